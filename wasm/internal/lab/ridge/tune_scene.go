package ridge

import (
	"fmt"
	"math"

	g "maragu.dev/gomponents"

	"fitlab/engine/model"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/ui"
)

// tuningPoints is about how many values of λ are scored.
const tuningPoints = 64

// judge is a way to measure a fit's RMSE.
type judge int

const (
	training judge = iota
	validation
	leaveOneOut
)

// trial holds each judge's RMSE at one λ, or NaN where it has none.
type trial struct {
	lambda float64
	rmse   [3]float64
}

func (t trial) has(j judge) bool { return !math.IsNaN(t.rmse[j]) }

func (s *state) try(p *problem, f fit) trial {
	t := trial{f.lambda, [3]float64{rmse(f, p.train), math.NaN(), math.NaN()}}
	if s.data.Held() {
		t.rmse[validation] = rmse(f, s.data.Validation())
	}
	if mse, defined := p.LeaveOneOut(f.lambda); defined {
		t.rmse[leaveOneOut] = math.Sqrt(mse)
	}
	return t
}

// trial is try, cached for the chosen λ.
func (s *state) trial(p *problem, f fit) trial {
	return frame.Memo(s.c, "trial", func() trial { return s.try(p, f) }, p, f.lambda)
}

func (s *state) trials(p *problem) []trial {
	fits := s.sweep(p, tuningPoints)
	return frame.Simulate(s.c, "trials", len(fits), func(i int) trial { return s.try(p, fits[i]) }, p)
}

// best returns the trial that a judge prefers. It has no score from that judge if none does.
func best(trials []trial, j judge) trial {
	winner := trials[0]
	for _, t := range trials {
		if t.rmse[j] < winner.rmse[j] || !winner.has(j) {
			winner = t
		}
	}
	return winner
}

func (s *state) tuneScene(v *ui.View) error {
	v.Headline = "Choose λ on rows that the fit never saw"
	v.Controls = append(v.Controls, ui.Segments(s.c, s.penalty), ui.Segments(s.c, s.inputs), g.If(!s.onTable(), ui.Slider(s.c, s.degree)))
	p, f, err := s.solve(v)
	if err != nil {
		return err
	}
	trials, now := s.trials(p), s.trial(p, f)
	var side ui.Panel
	if s.onTable() {
		side = s.predictionsPanel(p, f)
	} else {
		side = s.curvePanel(p, f, plot.Dots{
			Points: s.data.PointsOf(s.data.Validation()), Role: plot.Held, Hollow: true, Radius: 2.5, Opacity: 0.4, Name: "validation",
		})
	}
	v.Caption, v.Claim = s.tuneCaption(f, trials, now), s.tuningClaim(s.sweep(p, tuningPoints))
	v.Rows = []ui.Row{
		{Panels: []ui.Panel{s.errorsPanel(trials), side}},
		{Height: 124, Panels: []ui.Panel{s.picksPanel(p, trials, now)}},
	}
	return nil
}

func (s *state) tuneCaption(f fit, trials []trial, now trial) g.Node {
	held, left := best(trials, validation), best(trials, leaveOneOut)
	switch {
	case !s.c.Progress().Finished():
		return ui.Say("Scoring each λ in turn: {} so far.", len(trials))
	case !held.has(validation) && !left.has(leaveOneOut):
		return g.Text(s.data.WhyNoneHeld())
	case !held.has(validation):
		return ui.Say("No rows are held out, but leave-one-out needs none. It prefers λ = {}, with RMSE {}.",
			ui.Key(format.Short(left.lambda)), ui.Key(s.errorText(left.rmse[leaveOneOut])))
	}
	verdict := ui.Say("Validation RMSE is {} here; its least is {}, at λ = {}.",
		s.workedRMSE(inCaption, "validation", f, s.data.Validation(), now.rmse[validation]), s.errorText(held.rmse[validation]), ui.Key(format.Short(held.lambda)))
	if !left.has(leaveOneOut) {
		return verdict
	}
	return ui.Say("{} Leave-one-out, on {}, prefers {}.", verdict, format.Count(s.data.Train.Rows(), "row"), ui.Key(format.Short(left.lambda)))
}

var judges = [3]struct {
	name string
	role plot.Role
}{{"training", plot.Ink}, {"validation", plot.Held}, {"leave-one-out", plot.Residual}}

func (s *state) errorsPanel(trials []trial) ui.Panel {
	floor, known := s.data.Floor()
	marks := plot.Marks{plot.If(known, plot.Level{Y: math.Sqrt(floor), Label: "noise floor"}), s.lambdaCursor()}
	description := "RMSE against λ."
	for j, look := range judges {
		line := plot.Line{Role: look.role, Label: look.name, LabelAt: 0.35, Exits: true}
		for _, t := range trials {
			if t.has(judge(j)) {
				line.Points = append(line.Points, plot.Point{X: s.place(t.lambda), Y: t.rmse[j]})
			}
		}
		marks = append(marks, line)
		if least := best(trials, judge(j)); judge(j) != training && least.has(judge(j)) {
			marks = append(marks, plot.Marker{At: plot.Point{X: s.place(least.lambda), Y: least.rmse[j]}, Role: look.role, Star: true})
			description += fmt.Sprintf(" The %s error is least at λ = %s.", look.name, format.Short(least.lambda))
		}
	}
	top := 1.3 * s.data.Spread()
	if !s.onTable() {
		top = 0.37 * (s.data.Y.Max - s.data.Y.Min)
	}
	return ui.Panel{
		ID: "errors", Title: "Error by λ", Hint: "drag to choose", Description: description,
		Plot: &plot.Plot{X: s.lambdaAxis(), Y: plot.Axis{Label: "RMSE", Max: plot.RoundUp(top)}, Marks: marks},
	}
}

func (s *state) predictionsPanel(p *problem, f fit) ui.Panel {
	rows, look := p.train, judges[training]
	if s.data.Held() {
		rows, look = s.data.Validation(), judges[validation]
	}
	x := plot.Around("target: "+rows.Target.Name, rows.Target.Values)
	y := x
	y.Label = "prediction"
	return ui.Panel{
		ID: "predictions", Title: "Predictions", Hint: "for the " + look.name + " rows",
		Description: fmt.Sprintf("Prediction against target for %s.", format.Count(rows.Rows(), look.name+" row")),
		Plot: &plot.Plot{X: x, Y: y, Marks: plot.Marks{
			plot.Line{Points: []plot.Point{{X: x.Min, Y: x.Min}, {X: x.Max, Y: x.Max}}, Role: plot.Muted, Dashed: true, Label: "perfect", LabelAt: 0.9},
			plot.Dots{Points: plot.Points(rows.Target.Values, model.Predictions(f.Model, rows)), Role: look.role, Name: look.name},
		}},
	}
}

func (s *state) picksPanel(p *problem, trials []trial, now trial) ui.Panel {
	var figures []ui.Figure
	var buttons []g.Node
	for j, look := range judges {
		figure := ui.Figure{Label: format.Capital(look.name) + " RMSE", Value: "none", Role: look.role}
		if now.has(judge(j)) {
			figure.Value = s.errorText(now.rmse[j])
		} else if judge(j) == leaveOneOut && s.lasso() {
			figure.Value = "ridge only"
		}
		figures = append(figures, figure)
		if least := best(trials, judge(j)); judge(j) != training && least.has(judge(j)) {
			buttons = append(buttons, ui.Button(s.c, "pick/"+look.name, "Pick by "+look.name,
				func() { s.lambda.Set(least.lambda) }, ui.Unavailable(least.lambda == now.lambda)))
		}
	}
	return ui.Panel{ID: "picks", Body: ui.Stack(ui.Figures(append(figures, p.alpha(now.lambda))...), ui.Buttons(buttons...))}
}
