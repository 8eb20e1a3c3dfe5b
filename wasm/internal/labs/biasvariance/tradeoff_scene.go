package biasvariance

import (
	g "maragu.dev/gomponents"

	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/views/trials"
)

// bestWords is what the best setting is called at its star, on its bar and in the plot's description.
type bestWords struct{ star, bar, sentence message.Text }

var (
	lowest      = bestWords{"lowest", "Lowest, {learner}", "The lowest is {total}, for {learner}."}
	lowestSoFar = bestWords{"lowest so far", "Lowest so far, {learner}", "The lowest so far is {total}, for {learner}."}
)

func (f fits) tradeoffScene(v ui.View) ui.View {
	now, curve := trial{f.Learner, f.overall()}, f.sweep()
	best, words := curve.least(total), lowestSoFar
	if f.c.Progress().Finished() {
		// A typed λ lies between those that were tried, and must not be shown below “the lowest”.
		if now.Total.Value < best.Total.Value && !level(now, best) {
			best = now
		}
		v.Claim, words = f.claim(best.Learner), lowest
		if !curve.tradesOff() {
			v.Headline = "These settings show no clear trade-off"
		}
	}
	v.Caption = f.tradeoffCaption(now, best)
	cloud := f.CloudPanel("cloud", "The fits", now.Outcome, f.Stepped())
	cloud.Span, cloud.BelowShare = 6, 0.42
	cloud.Below = &ui.Panel{
		ID: "sum", Title: "Yours and the best", Description: now.Describe(), PhoneHeight: 200,
		Plot: trials.StackPlot(2, f.errorAxisEnd(), []trials.Stack{
			{Name: message.Format("Yours, {learner}", now.Name()), Terms: now.Outcome},
			{At: 1, Name: message.Format(words.bar, best.Name()), Terms: best.Outcome},
		}),
	}
	v.Rows = []ui.Row{{Panels: []ui.Panel{f.sweepPanel(curve, best, words), cloud}}}
	return v
}

// level reports whether two totals are the same to the digits shown.
func level(a, b trial) bool { return trials.Term(a.Total.Value) == trials.Term(b.Total.Value) }

func (f fits) tradeoffCaption(now, best trial) g.Node {
	name, total := now.Name(), f.WorkedTotal("total", now.Outcome)
	var verdict g.Node
	switch {
	case !f.c.Progress().Finished():
		return ui.Say("The expected error of {learner} is about {total}. Not all the training sets are in yet.",
			name, total)
	case now.Learner == best.Learner:
		verdict = ui.Say("The expected error of {learner} is {total}, the lowest on this curve.", name, total)
	case level(now, best):
		verdict = ui.Say(
			"The expected error of {learner} is {total}, the same to these digits as for {best}, at the star.",
			name, total, best.Name())
	default:
		verdict = ui.Say("The expected error of {learner} is {total}. The lowest here is {lowest}, for {best}.",
			name, total, f.WorkedTotal("lowest", best.Outcome), best.Name())
	}
	return ui.Sentences(verdict, ui.Say("No model can beat the noise, {noise}.", trials.Term(now.Noise)))
}

// claim asks whether the setting that is best on average also wins on a single sample:
// against the chosen one or, if that is the best, against an end of the dial.
func (f fits) claim(best trials.Learner) *ui.Claim {
	stops := f.learner.Dial.Stops
	for _, setting := range []float64{f.Setting, stops[0], stops[len(stops)-1]} {
		if other := (trials.Learner{Kind: f.Kind, Setting: setting}); other != best {
			return f.Beats(
				message.Format("{best} beats {other} on new points.", message.Capital(best.Name()), other.Name()),
				f.Contender(best), f.Contender(other))
		}
	}
	return nil
}

func (f fits) sweepPanel(curve sweep, best trial, words bestWords) ui.Panel {
	dial, margin := f.learner.Dial, plot.Band{Role: trials.BiasRole}
	for _, t := range curve {
		bias := t.BiasSquared
		margin.X = append(margin.X, t.Setting)
		margin.Low = append(margin.Low, max(bias.Value-bias.Margin, 0))
		margin.High = append(margin.High, bias.Value+bias.Margin)
	}
	y := plot.Axis{Label: "expected MSE", Max: f.errorAxisEnd()}
	return ui.Panel{
		ID: "sweep", Title: "Error by setting", Hint: "drag to choose",
		Description: message.Sentences("Bias² with its margin, variance, and their total with the noise.",
			message.Format(words.sentence, best.Total, best.Name())),
		Plot: &plot.Plot{X: dial.Axis, Y: y, Marks: plot.Marks{
			margin,
			plot.Level{Y: best.Noise, Role: trials.NoiseRole, Label: "Bayes error"},
			plot.Cursor{Name: dial.Axis.Label, X: f.Setting, Role: plot.Muted, Move: dial.Drag},
			plot.Line{Points: curve.points(biasSquared), Role: trials.BiasRole, Label: "bias²", Exits: true},
			plot.Line{
				Points: curve.points(variance), Role: trials.VarianceRole, Exits: true,
				Label: "variance", LabelAt: 0.85,
			},
			plot.Line{Points: curve.points(total), Label: "total", LabelAt: 0.55, Dots: !dial.Continuous, Exits: true},
			plot.Marker{At: plot.Point{X: best.Setting, Y: best.Total.Value}, Star: true, Label: words.star},
		}},
	}
}
