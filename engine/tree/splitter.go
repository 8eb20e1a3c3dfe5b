package tree

import (
	"math"
	"slices"

	"fitlab/engine/dataset"
)

// Candidate is a split that a node could take, and its score.
type Candidate struct {
	Split
	Gain float64
	// SplitEntropy is the entropy of the branches' sizes.
	SplitEntropy float64
}

// GainRatio returns Gain over SplitEntropy.
func (c Candidate) GainRatio() float64 { return c.Gain / c.SplitEntropy }

// Survey is the splitter's view of one node.
type Survey struct {
	Impurity float64
	// All holds every allowed split of each input, by rising threshold or category.
	All [][]Candidate
	// Best holds the best split of each input that has an allowed one.
	Best []Candidate
	// AverageGain is the mean gain in Best: the bar that C4.5 sets.
	AverageGain float64
	// Chosen is the algorithm's choice; its Kind is 0 if no split is allowed.
	Chosen Candidate
	// Ties holds the other splits that score as well as Chosen.
	Ties []Candidate
}

// SurveyRows scores every split of d as a node. For a node inside a tree, pass
// d.Subset(t.Rows(d, node)).
func SurveyRows(d dataset.Data, o Options) (Survey, error) {
	g, err := NewGrower(d, o)
	if err != nil {
		return Survey{}, err
	}
	s := Survey{Impurity: g.tree.Nodes[0].Impurity, All: make([][]Candidate, len(d.Inputs))}
	for input := range d.Inputs {
		if best, ok := g.bestOn(0, input, &s.All[input]); ok {
			s.Best = append(s.Best, best)
		}
	}
	if len(s.Best) == 0 {
		return s, nil
	}
	s.AverageGain, s.Chosen = averageGain(s.Best), g.choose(s.Best, s.Impurity)
	rivals := s.Best
	if g.options.Algorithm != C45 {
		rivals = slices.Concat(s.All...)
	}
	chosen, tolerance := g.score(s.Chosen, s.AverageGain, s.Impurity), tieShare*s.Impurity
	for _, rival := range rivals {
		if rival.Split != s.Chosen.Split && math.Abs(g.score(rival, s.AverageGain, s.Impurity)-chosen) <= tolerance {
			s.Ties = append(s.Ties, rival)
		}
	}
	return s, nil
}

// bestSplit returns the split that the algorithm would give node.
func (g *Grower) bestSplit(node int) (Candidate, bool) {
	g.perInput = g.perInput[:0]
	tried := 0
	for ; tried < len(g.inputOrder); tried++ {
		// A forest goes on drawing past its quota only while no input can split.
		if g.draws.Random != nil {
			if tried >= g.draws.Inputs && len(g.perInput) > 0 {
				break
			}
			drawn := tried + g.draws.Random.IntN(len(g.inputOrder)-tried)
			g.inputOrder[tried], g.inputOrder[drawn] = g.inputOrder[drawn], g.inputOrder[tried]
		}
		if best, ok := g.bestOn(node, g.inputOrder[tried], nil); ok {
			g.perInput = append(g.perInput, best)
		}
	}
	if g.draws.Watch != nil {
		g.draws.Watch(node, slices.Sorted(slices.Values(g.inputOrder[:tried])))
	}
	if len(g.perInput) == 0 {
		return Candidate{}, false
	}
	return g.choose(g.perInput, g.tree.Nodes[node].Impurity), true
}

// choose ranks the inputs' best splits. Equal scores go to the earlier input.
func (g *Grower) choose(perInput []Candidate, impurity float64) Candidate {
	average, tolerance := averageGain(perInput), tieShare*impurity
	chosen, top := Candidate{}, math.Inf(-1)
	for _, c := range perInput {
		score := g.score(c, average, impurity)
		if score > top+tolerance || (score >= top-tolerance && c.Input < chosen.Input) {
			chosen, top = c, score
		}
	}
	return chosen
}

// score is the gain, or for C4.5 the gain ratio. A split that peels off one
// row has a tiny split entropy and so a large ratio; hence the average guard.
func (g *Grower) score(c Candidate, averageGain, impurity float64) float64 {
	switch {
	case g.options.Algorithm != C45:
		return c.Gain
	case !g.options.NoAverageGuard && c.Gain < averageGain-tieShare*impurity:
		return -1
	default:
		return c.GainRatio()
	}
}

func averageGain(candidates []Candidate) (average float64) {
	for _, c := range candidates {
		average += c.Gain
	}
	return average / float64(len(candidates))
}

// bestOn returns the best allowed split of node on one input; equal gains go
// to the lower threshold or earlier category. If all is not nil it gets every one.
func (g *Grower) bestOn(node, input int, all *[]Candidate) (Candidate, bool) {
	if g.data.Inputs[input].Levels != nil {
		return g.bestCategory(node, input, all)
	}
	rows, x := g.rowsOf(node, input), g.data.Inputs[input].Values
	if x[rows[0]] == x[rows[len(rows)-1]] {
		return Candidate{}, false
	}
	n := &g.tree.Nodes[node]
	best, top, tolerance := -1, math.Inf(-1), tieShare*n.Impurity
	cuts := g.scan(node, rows, x)
	for i := range cuts {
		if cuts[i].gain > top {
			best, top = i, cuts[i].gain+tolerance
		}
	}
	candidate := func(c cut) Candidate {
		found := Candidate{
			Split: Split{Kind: Threshold, Input: input, At: midway(x[rows[c.last]], x[rows[c.last+1]])},
			Gain:  cleanGain(c.gain, n.Impurity),
		}
		if all != nil || g.options.Algorithm == C45 {
			found.SplitEntropy = Entropy.Impurity([]float64{float64(c.left), float64(n.N - int(c.left))})
		}
		return found
	}
	if all != nil {
		for _, c := range cuts {
			*all = append(*all, candidate(c))
		}
	}
	if best < 0 {
		return Candidate{}, false
	}
	return candidate(cuts[best]), true
}

// midway returns a threshold with low ≤ threshold < high, even for neighbouring floats.
func midway(low, high float64) float64 {
	if middle := (low + high) / 2; middle < high {
		return middle
	}
	return low
}
