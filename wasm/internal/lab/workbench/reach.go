package workbench

import (
	"errors"
	"fmt"
	"math"

	"fitlab/engine/linear"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/format"
)

// Work is counted in steps of about a nanosecond natively, and a few in a browser.
// It is estimated and never timed, so that a link means the same on every device.
const (
	maxStep  = 2e9  // in one piece, during which the page cannot answer
	maxTotal = 6e10 // in all the fits of one model
	maxNodes = 1.5e6
	// batchWork is what one batch of predictions should take.
	batchWork = 2e6
)

// effort is what one fit takes.
type effort struct {
	begin, grow, predictRow float64
	// nodes counts those of all its trees.
	nodes float64
}

func (r recipe) effort(t *table, rowCount int) (e effort) {
	rows, inputs := float64(rowCount), float64(len(t.Inputs))
	var mostLevels, allLevels float64
	for _, input := range t.Inputs {
		levels := min(float64(len(input.Levels)), rows)
		mostLevels, allLevels = max(mostLevels, levels), allLevels+levels
	}
	switch r.kind {
	case constant:
		return effort{predictRow: inputs}
	case line:
		w := float64(t.weights())
		return effort{begin: 2*rows*w*w + 10*w*w*w, predictRow: 10 * w}
	case knn:
		return effort{begin: 20 * rows * inputs, predictRow: rows*(5+3*inputs) + 200*r.knobs[neighbours]}
	}
	// Real trees are lopsided, and a two-way split takes off only one category at a time.
	deep := 2 * math.Log2(rows/r.knobs[leaf]+1)
	if r.kind != id3 && r.kind != c45 {
		deep = min(deep+mostLevels/3, tree.DepthLimit)
	}
	e.nodes = 2 * rows / r.knobs[leaf]
	if limit := r.knobs[depth]; limit > 0 {
		deep, e.nodes = min(deep, limit), min(e.nodes, math.Exp2(limit+1))
	}
	layer := 10*rows*inputs + allLevels*float64(300+15*t.Classes())
	e.begin, e.grow, e.predictRow = 100*rows*inputs, layer*deep, 20*deep
	each := 1.0
	switch r.kind {
	case bagging, forest:
		e.grow *= 0.3 + 0.4*r.knobs[perNode]/inputs
	case gbdt:
		if t.Classes() > 2 {
			each = float64(t.Classes())
		}
		e.grow = each * (e.grow + 100*rows)
	default:
		e.begin += e.grow
		return e
	}
	e.nodes *= each * r.knobs[treeCount]
	e.predictRow *= each * r.knobs[treeCount]
	return e
}

// weights counts those of a linear model.
func (t *table) weights() int {
	count := 1
	for _, input := range t.Inputs {
		count += max(len(input.Levels), 1)
	}
	return count
}

// refusal says at once why a model cannot be cross-validated within a total of work, or returns nil.
func (r recipe) refusal(t *table, folds int, total float64) error {
	target := quoted(t.Target.Name)
	switch {
	case r.kind == none:
		return errors.New("this place is empty; choose a kind of model for it")
	case r.kind == line && t.Classes() > 0:
		return fmt.Errorf("a linear model predicts a number, but %s holds classes", target)
	case (r.kind == id3 || r.kind == c45) && t.Classes() == 0:
		return fmt.Errorf("this tree predicts classes, but %s is a number; CART takes both", target)
	case r.kind == line && t.weights() > linear.MaxWeights:
		return fmt.Errorf("it needs %s weights and the limit is %d; leave out inputs with many categories", format.Int(t.weights()), linear.MaxWeights)
	}
	within := func(rows int) bool {
		e, n, k := r.effort(t, rows), float64(rows), float64(folds)
		all := k*(e.begin+e.grow*r.knobs[treeCount]) + e.predictRow*(n+k*trainingRowsScored)
		return max(e.begin, e.grow) <= maxStep && all <= total && e.nodes <= maxNodes && (r.kind != line || rows*t.weights() <= linear.MaxCells)
	}
	if within(t.Rows()) {
		return nil
	}
	other := ""
	if r.knobs[leaf] > 0 && r.knobs[depth] == 0 {
		other = ", or limit the depth"
	}
	for _, rows := range []int{100_000, 50_000, 30_000, 20_000, 10_000, 5000, 2000, 1000, 500} {
		if rows < t.Rows() && within(rows) {
			return fmt.Errorf("%s rows are too many for this model in a browser; lower “Rows used” to %s%s", format.Int(t.Rows()), format.Int(rows), other)
		}
	}
	return errors.New("this is too much work for a browser; use fewer inputs, trees or folds")
}
