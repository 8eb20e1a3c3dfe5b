package bagging

import (
	"fmt"

	g "maragu.dev/gomponents"

	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/trials"
	"fitlab/wasm/internal/ui"
)

// comparison is one fit to the rows as they stand, beside the first member and the average of all.
type comparison struct{ single, first, last trials.Outcome }

func (s *state) varianceScene() ui.View {
	v := ui.View{
		Headline: "Averaging cuts variance, not bias",
		Controls: []g.Node{ui.Slider(s.c, s.m), ui.Segments(s.c, s.mode), s.learner.Menu(), s.learner.Slider()},
		More:     []g.Node{ui.Slider(s.c, s.sets)},
		Data:     s.data.Data(),
		Convention: "Bias² and variance are taken over independent training sets at 50 values of x, and the noise is σ². " +
			"An average keeps the bias of one member, which need not be that of one fit to the original rows.",
	}
	if s.world == nil {
		return trials.Unknown(v, s.data)
	}
	v.Steps = &ui.Steps{Setting: s.m, Last: maxMembers, Quicken: true}
	single, averages := s.single(), s.averages()
	name := "Bag of " + format.Int(len(averages))
	if s.fresh() {
		name = "Average of " + format.Int(len(averages))
	}
	s.compared = &comparison{single, averages[0], averages[len(averages)-1]}
	v.Caption, v.Claim = s.varianceCaption(averages), s.averagingClaim(s.fresh())
	many := s.world.CloudPanel("many", name, averages[len(averages)-1], s.learner.Stepped())
	one := s.world.CloudPanel("one", "One fit", single, s.learner.Stepped())
	many.Span, many.Below, many.PhoneHeight, one.PhoneHeight = 6, &one, 220, 220
	stacks := s.stackPanel(name, single, averages)
	stacks.Below = new(s.fallPanel(averages))
	v.Rows = []ui.Row{{Panels: []ui.Panel{many, stacks}}}
	return v
}

func (s *state) varianceCaption(averages []trials.Outcome) g.Node {
	first, last, rows := averages[0], averages[len(averages)-1], format.Count(s.rowsUsed(), "row")
	variance, bias := s.world.WorkedVariance("first-variance", first), s.world.WorkedBias("first-bias", first)
	if len(averages) == 1 {
		return ui.Say("One member has variance {} and bias² {}. Raise m to average more.", variance, bias)
	}
	cost := "reusing the same " + rows
	if s.fresh() {
		cost = "at the price of " + format.Count(len(averages)*s.data.Size().Value, "row")
	}
	return ui.Say("From 1 member to {}, variance goes from {} to {} and bias² from {} to {}, {}.", len(averages),
		variance, s.world.WorkedVariance("variance", last), bias, s.world.WorkedBias("bias", last), cost)
}

// errorAxisEnd leaves room for a line through the sine, and for a fit that copies the noise.
func (s *state) errorAxisEnd() float64 {
	return max(0.6*s.world.FlatError(), 2.6*s.world.Noise*s.world.Noise)
}

func (s *state) stackPanel(name string, single trials.Outcome, averages []trials.Outcome) ui.Panel {
	n, last := s.data.Size().Value, averages[len(averages)-1]
	stack := func(at float64, name string, rows int, o trials.Outcome) plot.Mark {
		return trials.Stack{At: at, Name: name + ", from " + format.Count(rows, "row"), Terms: o.Decomposition}
	}
	marks := plot.Marks{stack(0, "One fit", n, single)}
	switch {
	case !s.fresh():
		marks = append(marks, stack(1, "One member", n, averages[0]), stack(2, name, n, last))
	case s.rowsUsed() <= maxPooled:
		marks = append(marks, stack(1, name, n*len(averages), last), stack(2, "One pooled fit", s.rowsUsed(), s.pooled()))
	default:
		marks = append(marks, stack(1, name, n*len(averages), last), plot.Func(func(c *plot.Canvas) {
			trials.Heading(c, 2, "Pooling stops at "+format.Count(maxPooled, "row"), plot.Muted)
		}))
	}
	return ui.Panel{
		ID: "stacks", Title: "The three terms", Hint: "rows used: " + format.Int(s.rowsUsed()), PhoneHeight: 260,
		Description: fmt.Sprintf("One fit: %s %s: %s", trials.Describe(single.Decomposition), name, trials.Describe(last.Decomposition)),
		Plot:        trials.StackPlot(3, s.errorAxisEnd(), marks),
	}
}

func (s *state) fallPanel(averages []trials.Outcome) ui.Panel {
	top := plot.RoundUp(s.errorAxisEnd())
	y := plot.Axis{Label: "variance, log scale", Min: top / 1000, Max: top, Spacing: plot.Log}
	// A log axis has no place for 0, so it is drawn just off the bottom.
	var variances []float64
	for _, o := range averages {
		variances = append(variances, max(o.Variance, y.Min/10))
	}
	last := plot.Point{X: float64(len(averages)), Y: variances[len(averages)-1]}
	lastText := trials.Term(averages[len(averages)-1].Variance)
	return ui.Panel{
		ID: "fall", Title: "Variance by members", Hint: "drag to choose",
		Description: fmt.Sprintf("Variance goes from %s with one member to %s with %d.", trials.Term(averages[0].Variance), lastText, len(averages)),
		Plot: &plot.Plot{X: membersAxis, Y: y, Marks: plot.Marks{
			plot.Cursor{Name: s.m.Label, X: float64(s.m.Value), Role: plot.Muted, Move: s.m.Drag},
			plot.Curve{F: func(m float64) float64 { return variances[0] / m }, Role: plot.Muted, Dashed: true, Label: "if independent: 1/m", LabelAt: 0.85},
			plot.Line{Points: plot.Series(1, variances), Role: trials.VarianceRole, Label: s.mode.Name(), LabelAt: 0.3, Exits: true},
			plot.Marker{At: last, Role: trials.VarianceRole, Label: lastText},
		}},
	}
}
