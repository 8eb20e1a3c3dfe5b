package boosting

import (
	"math"

	"gonum.org/v1/gonum/floats"
	g "maragu.dev/gomponents"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/views/boostview"
)

// outlierAt returns the wild point. One that was placed on other data, off these axes, starts afresh.
func (s *state) outlierAt() plot.Point {
	x, y := s.data.X(), s.data.Y()
	if at := s.outlier.Value(); len(at) == 2 && x.Clamp(at[0]) == at[0] && y.Clamp(at[1]) == at[1] {
		return plot.Point{X: at[0], Y: at[1]}
	}
	along := func(a plot.Axis, share float64) float64 { return param.Snap(a.Min+share*(a.Max-a.Min), a.Grain()) }
	return plot.Point{X: along(x, 0.72), Y: along(y, 0.95)}
}

func (s *state) moveOutlier(to plot.Point) {
	x, y := s.data.X(), s.data.Y()
	s.outlier.Set([]float64{x.Clamp(param.Snap(to.X, x.Grain())), y.Clamp(param.Snap(to.Y, y.Grain()))})
}

// withFirst returns d with one more row, before the others.
func withFirst(at plot.Point, d dataset.Data) dataset.Data {
	input, target := d.Inputs[0], d.Target
	input.Values = append([]float64{at.X}, input.Values...)
	target.Values = append([]float64{at.Y}, target.Values...)
	return dataset.Data{Inputs: []dataset.Column{input}, Target: target}
}

// pull returns the negative gradient that the next tree is fitted to, by residual.
// One that is written as 0 has none here, though the tree takes the sign of its rounding dust.
func (s *state) pull(r run) func(left float64) float64 {
	spread := s.data.Spread()
	return func(left float64) float64 {
		return r.Loss.NegativeGradient(format.Dustless(left, spread), r.next().Delta)
	}
}

// pulls returns the negative gradient of every training row, drawn or not.
func (s *state) pulls(r run) []float64 {
	return evaluate.At(s.pull(r), s.scores(r.snapshot, trainingRows).Residuals(0))
}

// outlierShare returns the outlier's part of the summed size of every row's pull.
func outlierShare(pulls []float64) float64 {
	if pulls[0] == 0 {
		return 0
	}
	return math.Abs(pulls[0]) / floats.Norm(pulls, 1)
}

// workedOutlier writes how far the outlier is from the fit, and how hard that makes it pull.
func (s *state) workedOutlier(r run) (distance, pull g.Node) {
	far := boostview.Residual(r.model(), boostview.RowOf(r.rows, 0, "the outlier"))
	pulling, gradient := far, s.pull(r)
	far.Then, far.Result = []ui.Operation{ui.Apply("its size", math.Abs)}, math.Abs(far.Result)
	far.Note = "The negative gradient keeps the sign of t − F; the distance drops it."

	pulling.Title, pulling.Result = "The outlier's negative gradient", gradient(pulling.Result)
	if r.Loss != ensemble.Squared {
		var bound message.Text = "its sign"
		if r.Loss == ensemble.Huber {
			bound = message.Format("held within ±δ = {delta}", r.next().Delta)
		}
		pulling.Then = []ui.Operation{ui.Apply(bound, gradient)}
		pulling.Note = "Under half-squared loss the negative gradient would be the whole of t − F."
	}
	return ui.Worked(s.c, "distance", s.scoreText(far.Result), func() ui.Working { return far }),
		ui.Worked(s.c, "pull", s.pullText(pulling.Result), func() ui.Working { return pulling })
}

// workedShare writes the outlier's part of all the pull.
func (s *state) workedShare(pulls []float64) g.Node {
	share, own := outlierShare(pulls), math.Abs(pulls[0])
	if own == 0 {
		return ui.Key(format.Percent(share))
	}
	return ui.Worked(s.c, "share", format.Percent(share), func() ui.Working {
		divide := func(all float64) float64 { return own / all }
		return ui.Working{
			Title:    "The outlier's share of the gradients",
			Formula:  `\text{share} = \frac{|\text{its gradient}|}{∑ |\text{gradient}|}`,
			Headings: []message.Text{"Other point", "−gradient", "size"}, Count: len(pulls) - 1, Result: share,
			Term: func(i int) ui.Term {
				return ui.Term{Value: math.Abs(pulls[i+1]), Cells: func() []string {
					return []string{format.Int(i + 1), format.Short(pulls[i+1])}
				}}
			},
			Then: []ui.Operation{
				ui.Plus("the outlier's", own), ui.Apply(message.Format("{size} ÷ that", format.Short(own)), divide),
			},
			Note: message.Format("If all were the same size, each would have {share}.",
				format.Percent(1/float64(len(pulls)))),
		}
	})
}
