package workbench

import (
	"cmp"
	"slices"
	"strconv"

	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/param"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/ui"
)

// tried lists the values on each knob's validation curve, as far as its range allows.
var tried = [knobCount][]float64{
	penalty:    {1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 100},
	neighbours: {1, 2, 3, 5, 10, 20, 50, 100, 200},
	depth:      {1, 2, 3, 4, 6, 8, 12, 20},
	leaf:       {1, 2, 5, 10, 20, 50, 100, 500, 2000},
	treeCount:  {1, 2, 5, 10, 20, 50, 100, 300},
	perNode:    {1, 2, 3, 5, 10, 20, 50, 100, 200},
	shrinkage:  {0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1},
}

// tunable lists the chosen model's knobs. An empty slot still declares one.
func (s *state) tunable() []knob {
	if s.chosen.kind.Value == none {
		return []knob{penalty}
	}
	return knobsOf[s.chosen.kind.Value]
}

func (s *state) declareVary() {
	spec := param.Choice{Key: "vary", Label: "Setting to vary", Help: "The setting along the validation curve. The others stay as they are."}
	for _, k := range s.tunable() {
		info, _ := s.chosen.setting(k)
		spec.Options = append(spec.Options, param.Option{Value: info.Key[1:], Label: info.Label})
	}
	s.vary = s.c.Params.Choice(spec)
}

// curve is the cross-validated error at several values of one knob.
type curve struct {
	values []float64
	trials []*trial
	// waiting counts the values still to be scored, and err says why any was left out.
	waiting int
	err     error
}

func (s *state) curve(k knob, values []float64) (c curve) {
	for i, value := range values {
		r := s.chosen.recipe()
		r.knobs[k] = value
		switch t := s.validate("curve/"+strconv.Itoa(i), r, maxTotal/2); {
		case t.done():
			c.values, c.trials = append(c.values, value), append(c.trials, t)
		case t.err == nil:
			c.waiting++
		default:
			c.err = cmp.Or(c.err, t.err)
		}
	}
	return c
}

func (s *state) tune(v *ui.View) {
	if len(s.vary.Options) > 1 {
		s.modelControls(v, ui.Select(s.c, s.vary))
	} else {
		s.modelControls(v)
	}
	k := s.tunable()[s.vary.Index()]
	info, drag := s.chosen.setting(k)
	values := slices.DeleteFunc(slices.Clone(tried[k]), func(value float64) bool { return value > *info.Max })
	if (k == perNode || k == neighbours) && !slices.Contains(values, *info.Max) {
		values = append(values, *info.Max)
	}
	base, now, c := s.baseline(), s.trialOf(s.chosen), s.curve(k, values)
	if len(c.trials) == 0 && c.waiting == 0 {
		s.unready(v, c.err)
		return
	}
	x := plot.Axis{Label: info.Label, Min: values[0] / 1.2, Max: *info.Max * 1.2, Spacing: plot.Log, Format: format.Short}
	if k != penalty {
		x.Ticks = values
	}
	// No penalty lies off the left end, and no depth limit off the right.
	at := s.chosen.recipe().knobs[k]
	if k == depth && at == 0 {
		at = x.Max
	}
	marks := plot.Marks{plot.If(base.done(), plot.Level{Y: base.Mean, Role: plot.Muted, Label: "baseline"}), c.marks()}
	v.Caption = ui.Say("Scoring {} at {}: {} to go…", s.chosen.name(), format.Count(len(values), "value"), c.waiting)
	description := "The curve is being worked out."
	if c.waiting == 0 {
		best := slices.Index(c.trials, slices.MinFunc(c.trials, func(a, b *trial) int { return cmp.Compare(a.Mean, b.Mean) }))
		value, least := format.Short(c.values[best]), c.trials[best]
		description = "Held-out " + s.measure() + " is least at " + value + "."
		ending := "Picking the best of many flatters it a little."
		if c.err != nil {
			ending = "Out of reach, and left out: " + format.Count(len(values)-len(c.values), "value") + "."
		}
		if now.done() {
			ending = "Yours gives " + s.outcome(now) + ". " + ending
		}
		v.Caption = ui.Say("Of the values tried, held-out {} is least at {}, with {}. {}", s.measure(), ui.Key(value), s.workedMean("least", least), ending)
		marks = append(marks, plot.Marker{At: plot.Point{X: c.values[best], Y: least.Mean}, Role: plot.Held, Star: true, Label: "least"})
	}
	marks = append(marks, plot.Cursor{Name: info.Label, X: x.Clamp(at), Role: s.chosen.role, Move: func(to float64) { drag(max(to, values[0])) }})
	v.Rows = []ui.Row{{Panels: []ui.Panel{{
		ID: "curve", Title: "Validation curve of " + s.chosen.name(), Hint: "drag across to change the setting", Description: description, PhoneHeight: 380,
		Plot: &plot.Plot{X: x, Y: s.errorAxis(), Marks: marks},
	}}}}
}

func (c curve) marks() plot.Mark {
	band := plot.Band{X: c.values, Role: plot.Held}
	var held, training []float64
	for _, t := range c.trials {
		held, training = append(held, t.Mean), append(training, t.training)
		band.Low, band.High = append(band.Low, max(t.Mean-t.Spread, 0)), append(band.High, t.Mean+t.Spread)
	}
	return plot.If(len(held) > 0, band,
		plot.Line{Points: plot.Points(c.values, training), Dots: true, Label: "training", LabelAt: 0.3},
		plot.Line{Points: plot.Points(c.values, held), Role: plot.Held, Dots: true, Exits: true, Label: "held out ± spread", LabelAt: 0.2},
	)
}
