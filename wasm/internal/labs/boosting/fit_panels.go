package boosting

import (
	"slices"

	"fitlab/engine/ensemble"
	"fitlab/engine/evaluate"
	"fitlab/engine/model"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/views/treeview"
)

// staircase returns the corners of a model made of these trees. It is level between
// their cuts, so even a spike on one point is drawn, which even sampling would miss.
func staircase(m model.Model, trees []*tree.Tree, x plot.Axis) []plot.Point {
	// One cut in each of these cells is finer than any screen.
	const cells = 1500
	cuts := map[int]float64{}
	for _, t := range trees {
		for i := range t.Nodes {
			if n := &t.Nodes[i]; !n.Leaf() && x.Min < n.At && n.At < x.Max {
				cuts[int(cells*(n.At-x.Min)/(x.Max-x.Min))] = n.At
			}
		}
	}
	edges := []float64{x.Min, x.Max}
	for _, cut := range cuts {
		edges = append(edges, cut)
	}
	slices.Sort(edges)
	f := model.Curve(m)
	var corners []plot.Point
	for i, to := range edges[1:] {
		y := f((edges[i] + to) / 2)
		corners = append(corners, plot.Point{X: edges[i], Y: y}, plot.Point{X: to, Y: y})
	}
	return corners
}

// treesOf lists the trees of a model with a number target.
func treesOf(m *ensemble.Boosted) (trees []*tree.Tree) {
	for _, stage := range m.Stages {
		trees = append(trees, stage.Trees[0])
	}
	return trees
}

func (s *state) line(m *ensemble.Boosted) plot.Line {
	return plot.Line{Points: staircase(m, treesOf(m), s.data.X()), Role: plot.Model, Name: "model", Exits: true}
}

func (s *state) dataPlot(marks ...plot.Mark) *plot.Plot {
	return &plot.Plot{X: s.data.X(), Y: s.data.Y(), Marks: marks}
}

// besideTools drops a hint where the editing tools leave it no room.
func (s *state) besideTools(hint message.Text) message.Text { return ui.Briefly(s.c, hint, "") }

// fitPanel shows marks between the truth and the editable points. subject names them, for the description.
func (s *state) fitPanel(id string, title, subject message.Text, marks ...plot.Mark) ui.Panel {
	d, dots := s.data, s.data.Dots()
	if s.in("stop") {
		// Its three plots share a row, and full-sized dots would hide the steps.
		dots.Radius = 0.7 * plot.DotRadius(len(dots.Points))
	}
	truth := plot.Curve{F: d.Truth(), Role: plot.Truth, Label: "truth", LabelAt: 0.35}
	return ui.Panel{
		ID: id, Title: title, Hint: s.besideTools(d.Hint()), Tools: d.Tools(),
		Description: message.Format(
			"{points, plural, one {# training point} other {# training points}}, and {fit}.", len(d.Points()), subject),
		Plot: s.dataPlot(truth, plot.Marks(marks), d.EditorOf(dots)),
	}
}

func (s *state) modelPanel(r run, title message.Text, behind ...plot.Mark) ui.Panel {
	line := s.line(r.model())
	line.Label, line.LabelAt = treeCount(r.round), 0.85
	stems := plot.Stems{Points: s.data.PointsOf(drawn(r.rows)), To: s.drawnScores(r).Predictions(), Role: plot.Residual}
	return s.fitPanel("fit", title, message.Format("the sum of {trees}", line.Label), stems, plot.Marks(behind), line)
}

// residualAxis is as long as the target's, so that a stem keeps its length from one plot to the other.
func (s *state) residualAxis() plot.Axis {
	half := (s.data.Y().Max - s.data.Y().Min) / 2
	return plot.Axis{Label: "still to add, t − F", Min: -half, Max: half}
}

func (s *state) gradientPanel(r run) ui.Panel {
	var title message.Text = "The negative gradient"
	var bounds plot.Marks
	y, next := s.residualAxis(), r.next()
	switch r.Loss {
	case ensemble.Absolute:
		y = plot.Axis{Label: "sign of t − F", Min: -1.6, Max: 1.6, Whole: true}
	case ensemble.Huber:
		y.Label = "t − F, held within ±δ"
		bounds = plot.Marks{
			plot.Level{Y: next.Delta, Label: message.Verbatim("δ = " + format.Number(next.Delta))},
			plot.Level{Y: -next.Delta},
		}
	default:
		title = "What is left"
	}
	points := plot.Points(drawn(r.rows).Inputs[0].Values, evaluate.At(s.pull(r), s.drawnScores(r).Residuals(0)))
	steps := plot.Line{
		Points: treeview.Steps(next.Fits[0], s.data.X()), Exits: true,
		Label: message.Format("tree {number} fits these", r.round+1),
	}
	return ui.Panel{
		ID: "left", Title: title, Hint: "and the next tree",
		Description: message.Format("The target of tree {number} at each point, "+
			"and its {steps, plural, one {# step} other {# steps}}.", r.round+1, len(next.Fits[0].Leaves())),
		Plot: &plot.Plot{X: s.data.X(), Y: y, Marks: plot.Marks{
			plot.Stems{Points: points, Role: plot.Residual},
			plot.Dots{Points: points, Role: plot.Residual, Name: y.Label}, steps, bounds,
		}},
	}
}
