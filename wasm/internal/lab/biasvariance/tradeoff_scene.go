package biasvariance

import (
	"fmt"

	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/trials"
	"fitlab/wasm/internal/ui"
)

// sweep returns the outcome at each stop of the learner's dial, or at the first few so far.
func (s *state) sweep() []trials.Outcome {
	kind, stops := s.learner.Kind, s.learner.Dial.Stops
	return s.world.Run("sweep", len(stops), s.sets.Value, func(stop, set int, _ []float64) []float64 {
		return trials.Predict(trials.Learner{Kind: kind, Setting: stops[stop]}, s.data.Draw(set), s.world.Seed(set), trials.Queries)
	}, kind)
}

func lowest(sweep []trials.Outcome) (stop int) {
	for i, o := range sweep {
		if o.Total() < sweep[stop].Total()*(1-1e-9) {
			stop = i
		}
	}
	return stop
}

func (s *state) tradeoffScene(v ui.View) ui.View {
	now, sweep := s.outcome(s.shown), s.sweep()
	stop := lowest(sweep)
	best, least := trials.Learner{Kind: s.learner.Kind, Setting: s.learner.Dial.Stops[stop]}, sweep[stop]
	total, floor := s.world.WorkedTotal("total", now), trials.Term(now.Noise)
	switch {
	case !s.c.Progress().Finished():
		v.Caption = ui.Say("The expected error of {} is about {}. The other settings are still being tried.", s.learner.Name(), total)
	case now.Total() <= least.Total()*(1+1e-9):
		v.Caption = ui.Say("The expected error of {} is {}, the lowest on this curve. No model can beat the noise, {}.", s.learner.Name(), total, floor)
	default:
		v.Caption = ui.Say("The expected error of {} is {}. The lowest here is {}, for {}. No model can beat the noise, {}.",
			s.learner.Name(), total, s.world.WorkedTotal("lowest", least), best.Name(), floor)
	}
	if s.c.Progress().Finished() {
		v.Claim = s.claim(best)
	}
	cloud := s.world.CloudPanel("cloud", "The fits", now, s.learner.Stepped())
	cloud.Span, cloud.BelowShare, cloud.Below = 5, 0.38, &ui.Panel{
		ID: "sum", Title: "Yours and the best", Description: trials.Describe(now.Decomposition), PhoneHeight: 200,
		Plot: trials.StackPlot(2, s.errorAxisEnd(),
			trials.Stack{Name: "Yours, " + s.learner.Name(), Terms: now.Decomposition},
			trials.Stack{At: 1, Name: "Lowest, " + best.Name(), Terms: least.Decomposition},
		),
	}
	v.Rows = []ui.Row{{Panels: []ui.Panel{s.sweepPanel(sweep, best), cloud}}}
	return v
}

// claim asks whether the setting that is best on average also wins on a single sample:
// against the chosen one or, if that is the best, against an end of the dial.
func (s *state) claim(best trials.Learner) *ui.Claim {
	stops := s.learner.Dial.Stops
	for _, setting := range []float64{s.learner.Setting, stops[0], stops[len(stops)-1]} {
		if other := (trials.Learner{Kind: best.Kind, Setting: setting}); other != best {
			statement := fmt.Sprintf("%s beats %s on new points.", format.Capital(best.Name()), other.Name())
			return s.world.Beats(statement, s.world.Contender(best), s.world.Contender(other))
		}
	}
	return nil
}

func (s *state) sweepPanel(sweep []trials.Outcome, best trials.Learner) ui.Panel {
	dial, least := s.learner.Dial, sweep[lowest(sweep)].Total()
	var bias, variance, total []float64
	for _, o := range sweep {
		bias, variance, total = append(bias, o.BiasSquared), append(variance, o.Variance), append(total, o.Total())
	}
	return ui.Panel{
		ID: "sweep", Title: "Error by setting", Hint: "drag to choose",
		Description: fmt.Sprintf("Bias², variance and their total with the noise. The total is least for %s, at %s.", best.Name(), trials.Term(least)),
		Plot: &plot.Plot{X: dial.Axis, Y: plot.Axis{Label: "expected squared error (MSE)", Max: s.errorAxisEnd()}, Marks: plot.Marks{
			plot.Level{Y: sweep[0].Noise, Role: trials.NoiseRole, Label: "noise floor"},
			plot.Cursor{Name: dial.Axis.Label, X: s.learner.Setting, Role: plot.Muted, Move: dial.Drag},
			plot.Line{Points: plot.Points(dial.Stops, bias), Role: trials.BiasRole, Label: "bias²", Exits: true},
			plot.Line{Points: plot.Points(dial.Stops, variance), Role: trials.VarianceRole, Label: "variance", LabelAt: 0.85, Exits: true},
			plot.Line{Points: plot.Points(dial.Stops, total), Label: "total", LabelAt: 0.55, Dots: true, Exits: true},
			plot.Marker{At: plot.Point{X: best.Setting, Y: least}, Star: true, Label: "lowest"},
		}},
	}
}
