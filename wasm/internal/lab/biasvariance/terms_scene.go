package biasvariance

import (
	"fmt"

	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/trials"
	"fitlab/wasm/internal/ui"
)

func (s *state) termsScene(v ui.View) ui.View {
	all := s.shown
	o := s.outcome(all)
	mse, margin := evaluate.MeanAndMargin(all.scores())
	v.Controls = append(v.Controls, ui.Switch(s.c, s.targets))
	v.Caption = ui.Say("For {}: bias² {} + variance {} + noise {} ≈ {}. Measured on new targets: {}.", s.learner.Name(),
		s.world.WorkedBias("bias", o), s.world.WorkedVariance("variance", o),
		trials.Term(o.Noise), s.world.WorkedTotal("total", o), s.workedMeasured(all, mse, margin))
	sum := s.sumPanel(o, len(all), mse, margin)
	sum.Span, sum.Below, sum.BelowShare = 5, new(s.alongPanel(o)), 0.42
	v.Rows = []ui.Row{
		{Panels: []ui.Panel{s.spreadPanel(all, o), sum}},
		{Height: 64, Panels: []ui.Panel{{ID: "formula", Body: ui.Stack(ui.Formula(
			`\text{E}[(y − t)^2]`, `{} = \tint{residual}{(\text{E}[y] − \text{truth})^2}`, `{} + \tint{model}{\text{Var}(y)}`, `{} + \tint{muted}{\text{Var}(t | x)}`,
		))}}},
	}
	return v
}

func withMargin(mse, margin float64) string {
	if margin < 1e-18 && mse < 1e-18 {
		return trials.Term(0)
	}
	return trials.Term(mse) + "\u00a0±\u00a0" + format.Digits(margin, 1)
}

func (s *state) spreadPanel(all throws, o trials.Outcome) ui.Panel {
	var low, high []float64
	for q, mean := range o.Mean {
		low, high = append(low, mean-o.Spread[q]), append(high, mean+o.Spread[q])
	}
	var targets []plot.Point
	for _, t := range all[:min(len(all), 3)] {
		targets = append(targets, plot.Points(grid, t.targets)...)
	}
	average := plot.Points(trials.Queries, o.Mean)
	return ui.Panel{
		ID: "spread", Title: "The average fit", Hint: "orange: bias · band: ± one standard deviation",
		Description: "The average prediction, its spread, and its gap from the truth. " + trials.Describe(o.Decomposition),
		Plot: &plot.Plot{X: s.data.X, Y: s.data.Y, Marks: plot.Marks{
			plot.If(s.targets.Value, plot.Dots{Points: targets, Role: plot.Held, Hollow: true, Radius: 2.2, Opacity: 0.4, Name: "new target"}),
			plot.Band{X: trials.Queries, Low: low, High: high, Role: trials.VarianceRole},
			plot.Stems{Points: average, To: s.world.AtQueries, Role: trials.BiasRole},
			plot.Line{Points: average, Role: plot.Model, Label: "average fit", Exits: true},
			plot.Curve{F: s.world.Truth, Role: plot.Truth, Label: "truth", LabelAt: 0.3},
		}},
	}
}

func (s *state) sumPanel(o trials.Outcome, sets int, mse, margin float64) ui.Panel {
	measured := plot.Func(func(c *plot.Canvas) {
		plot.Bars{Bars: []plot.Bar{{At: 1, To: mse, Role: plot.Held, Opacity: 0.55, Name: "measured"}}, Across: true, Width: trials.StackWidth}.Draw(c)
		for _, end := range []float64{mse - margin, mse + margin} {
			plot.Line{Points: []plot.Point{{X: end, Y: 0.9}, {X: end, Y: 1.1}, {X: end, Y: 1}, {X: mse, Y: 1}}, Weight: plot.Thin}.Draw(c)
		}
		trials.Heading(c, 1, "Measured: "+withMargin(mse, margin), plot.Held)
		c.Text(plot.Pixel{X: c.Area.Left, Y: c.Y.Pixel(1+trials.StackWidth/2) + 11}, "on new targets, with a 95% margin", plot.Font{Role: plot.Held, Size: 12})
	})
	return ui.Panel{
		ID: "sum", Title: "The sum, and a check", Hint: "over " + format.Count(sets, "set"), PhoneHeight: 270,
		Description: fmt.Sprintf("%s Measured directly it is %s. The truth itself would score the noise alone.", trials.Describe(o.Decomposition), withMargin(mse, margin)),
		Plot: trials.StackPlot(3, s.errorAxisEnd(),
			trials.Stack{Name: format.Capital(s.learner.Name()), Terms: o.Decomposition},
			measured,
			trials.Stack{At: 2, Name: "The truth itself, the floor", Terms: evaluate.Decomposition{Noise: o.Noise}},
		),
	}
}

func (s *state) alongPanel(o trials.Outcome) ui.Panel {
	var ground, noise, variance, total []float64
	for q, mean := range o.Mean {
		bias, scatter := mean-s.world.AtQueries[q], o.Noise+o.Spread[q]*o.Spread[q]
		ground, noise, variance, total = append(ground, 0), append(noise, o.Noise), append(variance, scatter), append(total, scatter+bias*bias)
	}
	layer := func(low, high []float64, role plot.Role) plot.Mark {
		return plot.Band{X: trials.Queries, Low: low, High: high, Role: role, Opacity: 0.6}
	}
	return ui.Panel{
		ID: "along", Title: "The same terms at each x", PhoneHeight: 190,
		Description: "Noise, variance and bias², stacked at each x. The bar above is their average.",
		Plot: &plot.Plot{X: s.data.X, Y: plot.Axis{Label: "squared error", Max: 1.8 * s.errorAxisEnd()}, Marks: plot.Marks{
			layer(ground, noise, trials.NoiseRole), layer(noise, variance, trials.VarianceRole), layer(variance, total, trials.BiasRole),
			plot.Line{Points: plot.Points(trials.Queries, total), Weight: plot.Thin, Label: "total", Exits: true},
		}},
	}
}
