package tree

import (
	"math"
	"slices"

	"fitlab/engine/dataset"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/param"
)

// scored is a subtree's size and errors, at one depth limit or one α.
type scored struct {
	at, train, validation float64
	leaves                int
}

// scorer scores any subtree of one tree without sending the rows down it again.
type scorer struct {
	*tree.Tree
	// misses counts the validation rows that each node would get wrong as a leaf.
	misses []float64
	rows   int
}

func newScorer(t *tree.Tree, validation dataset.Data) scorer {
	sc := scorer{t, make([]float64, len(t.Nodes)), validation.Rows()}
	var x []float64
	for row, class := range validation.Target.Values {
		x = validation.Row(row, x)
		for node := t.Find(x); node >= 0; node = t.Nodes[node].Parent() {
			if t.Nodes[node].Value != class {
				sc.misses[node]++
			}
		}
	}
	return sc
}

// score measures the subtree in which each node that cut names is a leaf.
func (sc scorer) score(at float64, cut func(node int) bool) scored {
	total := scored{at: at}
	for open := []int{0}; len(open) > 0; {
		node := open[len(open)-1]
		open = open[:len(open)-1]
		if n := &sc.Nodes[node]; !n.Leaf() && !cut(node) {
			open = append(open, n.Children()...)
		} else {
			total.leaves++
			total.train += float64(n.N) - slices.Max(sc.Counts(node))
			total.validation += sc.misses[node]
		}
	}
	total.train /= float64(sc.Nodes[0].N)
	total.validation /= float64(max(sc.rows, 1))
	return total
}

func tooDeep(t *tree.Tree, depth int) func(node int) bool {
	return func(node int) bool { return depth < noLimit && t.Nodes[node].Depth() >= depth }
}

func limited(t *tree.Tree, depth int) *tree.Tree { return t.Collapse(tooDeep(t, depth)) }

func (sc scorer) byDepth() (steps []scored) {
	for depth := 1; depth <= noLimit; depth++ {
		steps = append(steps, sc.score(float64(depth), tooDeep(sc.Tree, depth)))
	}
	return steps
}

// denseSteps is how many of the smallest subtrees are all scored. A huge tree's larger ones are sampled.
const denseSteps = 60

// byAlpha scores the subtrees of the pruning path, each at the shortest α that gives it.
func (sc scorer) byAlpha() []scored {
	path, strengths := sc.PruningPath(), sc.Strengths()
	steps := []scored{sc.score(0, func(int) bool { return false })}
	for i := 1; i < len(path); i += 1 + (len(path)-i)/denseSteps {
		next := math.Inf(1)
		if i+1 < len(path) {
			next = path[i+1].Alpha
		}
		steps = append(steps, sc.score(shortest(max(path[i].Alpha, 1e-12), next), func(node int) bool { return strengths[node] < next }))
	}
	return steps
}

// shortest returns a number of few digits from low up to, but not at, high.
func shortest(low, high float64) float64 {
	for digits := 2; digits < 12; digits++ {
		grain := math.Pow10(int(math.Floor(math.Log10(low))) + 1 - digits)
		if rounded := param.Snap(math.Ceil(low/grain)*grain, grain); rounded < high*(1-1e-9) {
			return rounded
		}
	}
	return low
}

// lowest returns the step of least validation error; a tie goes to the smaller tree.
func lowest(steps []scored) scored {
	best := steps[0]
	for _, step := range steps {
		if step.validation < best.validation || (step.validation == best.validation && step.leaves < best.leaves) {
			best = step
		}
	}
	return best
}
