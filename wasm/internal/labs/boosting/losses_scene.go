package boosting

import (
	g "maragu.dev/gomponents"

	"fitlab/engine/ensemble"
	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/views/boostview"
)

var lossNames = map[ensemble.Loss]message.Text{
	ensemble.Squared: "squared loss", ensemble.Absolute: "absolute loss", ensemble.Huber: "Huber loss",
}

func (s *state) setUpLosses(v *ui.View) {
	v.Headline = "The loss decides how much an outlier counts"
	v.Convention = "A point’s negative gradient is t − F under half-squared loss, " +
		"its sign under absolute loss, and t − F held within ±δ under Huber’s, where δ covers 90% of the points. " +
		"A tree is fitted to these; each leaf then steps to lower the loss itself."
	trees, rate, depth := v.Controls[0], v.Controls[1], v.Controls[2]
	v.Controls = []g.Node{ui.Segments(s.c, s.loss), trees, rate, ui.Switch(s.c, s.withOutlier)}
	v.More = append(v.More, depth)
}

func (s *state) showLosses(v *ui.View, r run) {
	fit, gradient := s.modelPanel(r, "The model so far"), s.gradientPanel(r)
	v.Caption = s.errorsCaption(r, "MSE", "")
	if at := s.outlierAt(); s.withOutlier.Value() {
		fit.Hint = s.besideTools(s.data.HintOr("drag the outlier"))
		fit.Plot.Marks = append(fit.Plot.Marks, plot.Handle{
			ID: "outlier", Name: "The outlier", Label: "outlier", At: at, Role: plot.Residual, Move: s.moveOutlier,
		})
		pulls := s.pulls(r)
		gradient.Plot.Marks = append(gradient.Plot.Marks, outlierRing(plot.Point{X: at.X, Y: pulls[0]}, "outlier"))
		distance, pull := s.workedOutlier(r)
		v.Claim = s.outlierClaim()
		v.Caption = ui.Say("The outlier is {distance} from the fit. Under {loss} its negative gradient is {gradient}: "+
			"{share} of the total size.", distance, lossNames[r.Loss], pull, s.workedShare(pulls))
	}
	v.Rows = []ui.Row{
		{Weight: 1.35, Panels: []ui.Panel{fit, gradient}},
		{Panels: []ui.Panel{s.lossPanel(r), s.lossTable()}},
	}
}

func outlierRing(at plot.Point, label message.Text) plot.Mark {
	return plot.Marker{At: at, Role: plot.Residual, Ring: true, Label: label}
}

func (s *state) lossPanel(r run) ui.Panel {
	x := s.residualAxis()
	x.Min, x.Max = 1.6*x.Min, 1.6*x.Max
	y, factor := plot.Axis{Label: lossNames[r.Loss], Max: x.Max * x.Max / 2}, 1.0
	switch r.Loss {
	case ensemble.Squared:
		y.Label, factor = "half-squared loss", 0.5
	case ensemble.Absolute:
		y.Max = x.Max
	}
	y.Min = -0.05 * y.Max
	loss := func(left float64) float64 { return factor * r.Loss.Of(left, r.next().Delta) }
	left := s.drawnScores(r).Residuals(0)
	points := plot.Points(left, evaluate.At(loss, left))
	marks := plot.Marks{
		plot.Curve{F: loss, Weight: plot.Thin}, plot.Dots{Points: points, Role: plot.Residual, Radius: 4},
	}
	if at := points[0]; s.withOutlier.Value() {
		slope := s.pull(r)(at.X)
		marks = append(marks,
			plot.Line{Points: boostview.Tangent(at, slope, 0.25*x.Max), Role: plot.Residual},
			outlierRing(at, message.Format("outlier: slope {slope}", s.pullText(slope))))
	}
	return ui.Panel{
		ID: "loss", Title: "The loss", Hint: "and its slope", PhoneHeight: 200,
		Description: message.Format("Each point on the curve of {loss} against t − F.", y.Label),
		Plot:        &plot.Plot{X: x, Y: y, Marks: marks},
	}
}

// lossTable sets side by side a run under each loss.
func (s *state) lossTable() ui.Panel {
	table := ui.Table{
		Headings: ui.Labels("Loss"), Words: 1, Lit: func(row, _ int) bool { return row == s.loss.Index() },
	}
	var runs []run
	for _, loss := range s.loss.Choices {
		j := s.job()
		j.options.Loss = ensemble.Loss(loss.Value)
		runs = append(runs, frame.Must(s.boost(j, s.trees.Value(), 0)))
		button := ui.Button(s.c, "loss/"+loss.Value, loss.Label, func() { s.loss.Set(loss.Value) })
		table.Rows = append(table.Rows, []any{button})
	}
	addColumn := func(heading message.Text, cell func(r run) string) {
		table.Headings = append(table.Headings, heading)
		for i, r := range runs {
			text := "…"
			if r.finished {
				text = cell(r)
			}
			table.Rows[i] = append(table.Rows[i], text)
		}
	}
	var title message.Text = "The three losses"
	if s.withOutlier.Value() {
		title = "The outlier under each loss"
		addColumn("Its share", func(r run) string { return format.Percent(outlierShare(s.pulls(r))) })
		addColumn("F there", func(r run) string { return s.scoreText(r.model().Predict(r.rows.Row(0, nil))) })
	}
	if !s.withOutlier.Value() || !s.data.Held() {
		addColumn("Training MSE", func(r run) string { return s.errorText(r.train[r.round]) })
	}
	if s.data.Held() {
		addColumn("Validation MSE", func(r run) string { return s.errorText(r.validation[r.round]) })
	}
	hint := message.Format("after {trees}", treeCount(s.trees.Value()))
	return ui.Panel{ID: "losses", Title: title, Hint: hint, Body: ui.Stack(table.Node())}
}
