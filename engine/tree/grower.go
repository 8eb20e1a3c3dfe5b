package tree

import (
	"container/heap"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"fitlab/engine/dataset"
)

// Grower builds trees on one data set, a split at a time. It sorts each input
// once, however many trees it grows.
type Grower struct {
	data    dataset.Data
	options Options
	draws   Draws
	tree    Tree
	leaves  int
	// waiting holds the leaves that may yet split: a heap with MaxLeaves, else a stack.
	waiting queue

	rowStore
	target     []float64
	labels     []int32
	inputOrder []int
	perInput   []Candidate
	cuts       []cut
	sideCounts []int32
	countTerms []float64
}

// Draws is how one tree of an ensemble differs from the others.
type Draws struct {
	// Weights counts how often each row was drawn; nil is once each. Some row must be.
	Weights []int32
	// Target stands in for a number target, as boosting's residuals do.
	Target []float64
	// With Random, each node draws Inputs of the inputs and chooses among those.
	Random *rand.Rand
	Inputs int
	// Watch, if set, is told which inputs each node looked at.
	Watch func(node int, inputs []int)
}

// NewGrower returns a grower whose tree is a single leaf.
func NewGrower(d dataset.Data, o Options) (*Grower, error) {
	o, err := o.resolve(d.Classes())
	if err != nil {
		return nil, err
	}
	if err := d.Check(); err != nil {
		return nil, err
	}
	g := &Grower{
		data: d, options: o, rowStore: newRowStore(d), tree: Tree{classes: d.Classes()},
		inputOrder: make([]int, len(d.Inputs)), cuts: make([]cut, d.Rows()), sideCounts: make([]int32, 2*d.Classes()),
	}
	for _, input := range d.Inputs {
		g.tree.inputs = append(g.tree.inputs, dataset.Column{Name: input.Name, Levels: input.Levels})
	}
	if d.Classes() > 0 {
		g.labels = make([]int32, d.Rows())
		for row, class := range d.Target.Values {
			g.labels[row] = int32(class)
		}
	}
	g.Restart(Draws{})
	return g, nil
}

// Restart begins a new tree from a single leaf.
func (g *Grower) Restart(draws Draws) {
	g.draws, g.target = draws, g.data.Target.Values
	if draws.Target != nil {
		g.target = draws.Target
	}
	for input := range g.inputOrder {
		g.inputOrder[input] = input
	}
	g.tree.Nodes, g.tree.counts, g.waiting, g.leaves = g.tree.Nodes[:0], g.tree.counts[:0], g.waiting[:0], 1
	drawn := g.refill(draws.Weights)
	g.addNode(Node{parent: -1}, 0, drawn)
	if g.tree.classes > 0 {
		g.tabulateCountTerms(g.tree.Nodes[0].N)
	}
	g.enqueue(0)
}

// Tree returns a copy of the tree so far. Node indices stay the same as it grows.
func (g *Grower) Tree() *Tree {
	t := g.tree
	t.Nodes, t.counts = slices.Clone(t.Nodes), slices.Clone(t.counts)
	return &t
}

// Grow splits until no leaf can be, and returns the tree, unpruned.
func (g *Grower) Grow() *Tree {
	for {
		if _, grew := g.Step(); !grew {
			return g.Tree()
		}
	}
}

// Step makes the algorithm's next split, and returns the node that it split.
// An impure node is split even at zero gain: XOR gains nothing until the second cut.
func (g *Grower) Step() (node int, grew bool) {
	for len(g.waiting) > 0 {
		next, allowed := g.dequeue()
		if !allowed {
			continue
		}
		if limit := g.options.MaxLeaves; limit > 0 && g.leaves+g.branchCount(next.node, next.split)-1 > limit {
			continue
		}
		g.apply(next.node, next.split)
		return next.node, true
	}
	return 0, false
}

// Split gives a leaf a question chosen by hand, whatever the limits.
func (g *Grower) Split(node int, s Split) error {
	switch {
	case node < 0 || node >= len(g.tree.Nodes) || !g.tree.Nodes[node].Leaf():
		return fmt.Errorf("node %d is not a leaf", node)
	case s.Input < 0 || s.Input >= len(g.data.Inputs):
		return fmt.Errorf("there is no input %d", s.Input)
	case s.Kind < Threshold || s.Kind > EachCategory || (s.Kind == Threshold) == g.data.Inputs[s.Input].Categorical():
		return fmt.Errorf("that kind of split does not suit %q", g.data.Inputs[s.Input].Name)
	}
	g.repairOrder(node)
	if g.branchCount(node, s) < 2 {
		return errors.New("that split leaves every row on one side")
	}
	g.apply(node, s)
	return nil
}

// LeafRows returns the training rows in a leaf. They are valid until the tree next changes.
func (g *Grower) LeafRows(leaf int) []int32 { return g.rowsOf(leaf, 0) }

func (g *Grower) apply(node int, s Split) {
	parent := g.tree.Nodes[node]
	first, start := len(g.tree.Nodes), g.spans[node].start
	// Leaves at the depth limit are never scanned, so their other inputs need no ordering.
	last := int(parent.depth)+1 >= g.options.MaxDepth
	after := 0.0
	for _, branch := range g.partition(node, s, g.data.Inputs[s.Input].Values, last) {
		child := g.addNode(Node{parent: int32(node), depth: parent.depth + 1, category: branch.category}, start, start+branch.rows)
		g.spans[len(g.spans)-1].unordered = last
		after += float64(child.N) * child.Impurity
		start += branch.rows
	}
	n := &g.tree.Nodes[node]
	n.Split, n.first, n.branches = s, int32(first), int32(len(g.tree.Nodes)-first)
	n.Gain = cleanGain(n.Impurity-after/float64(n.N), n.Impurity)
	g.leaves += int(n.branches) - 1
	for child := len(g.tree.Nodes) - 1; child >= first; child-- {
		g.enqueue(child)
	}
}

// addNode appends the node that holds positions start to end of each ordering.
func (g *Grower) addNode(n Node, start, end int32) *Node {
	rows, s := g.order[0][start:end], span{start: start, end: end}
	if classes := g.tree.classes; classes > 0 {
		g.tree.counts = append(g.tree.counts, make([]float64, classes)...)
		counts := g.tree.Counts(len(g.tree.Nodes))
		for _, row := range rows {
			counts[g.labels[row]] += float64(g.weights[row])
		}
		n.N, n.Impurity = int(total(counts)), g.options.Criterion.Impurity(counts)
		n.Value = float64(slices.Index(counts, slices.Max(counts)))
	} else {
		// Summing from the first target makes equal targets exactly pure.
		origin, shift := g.target[rows[0]], 0.0
		for _, row := range rows {
			n.N += int(g.weights[row])
			shift += float64(g.weights[row]) * (g.target[row] - origin)
		}
		shift /= float64(n.N)
		n.Value = origin + shift
		s.drift = shift - (n.Value - origin)
		for _, row := range rows {
			deviation := g.target[row] - origin - shift
			n.Impurity += float64(g.weights[row]) * deviation * deviation
		}
		n.Impurity /= float64(n.N)
	}
	g.tree.Nodes, g.spans = append(g.tree.Nodes, n), append(g.spans, s)
	return &g.tree.Nodes[len(g.tree.Nodes)-1]
}

func (g *Grower) enqueue(node int) {
	n := &g.tree.Nodes[node]
	if n.Impurity == 0 || n.N < 2*g.options.MinLeaf || n.Depth() >= g.options.MaxDepth {
		return
	}
	if g.options.MaxLeaves == 0 {
		g.waiting = append(g.waiting, waitingLeaf{node: node})
	} else if best, allowed := g.bestSplit(node); allowed {
		share := best.Gain * float64(n.N) / (g.tree.Nodes[0].Impurity * float64(g.tree.Nodes[0].N))
		heap.Push(&g.waiting, waitingLeaf{node, best.Split, math.Round(share / tieShare)})
	}
}

func (g *Grower) dequeue() (next waitingLeaf, allowed bool) {
	if g.options.MaxLeaves > 0 {
		next, _ = heap.Pop(&g.waiting).(waitingLeaf)
		return next, g.tree.Nodes[next.node].Leaf()
	}
	next, g.waiting = g.waiting[len(g.waiting)-1], g.waiting[:len(g.waiting)-1]
	if !g.tree.Nodes[next.node].Leaf() {
		return next, false
	}
	best, allowed := g.bestSplit(next.node)
	next.split = best.Split
	return next, allowed
}

type waitingLeaf struct {
	node     int
	split    Split
	priority float64
}

// queue puts the leaf that removes most impurity first; a tie goes to the older leaf.
type queue []waitingLeaf

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q queue) Less(i, j int) bool {
	return q[i].priority > q[j].priority || (q[i].priority == q[j].priority && q[i].node < q[j].node)
}

func (q *queue) Push(leaf any) { *q = append(*q, leaf.(waitingLeaf)) }
func (q *queue) Pop() any {
	leaf := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return leaf
}
