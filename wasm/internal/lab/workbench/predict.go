package workbench

import (
	"slices"

	g "maragu.dev/gomponents"

	"fitlab/engine/dataset"
	"fitlab/engine/model"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/param"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/ui"
)

// sweepPoints is how many values of a number input are tried, and sweepLevels how many categories.
const sweepPoints, sweepLevels = 60, 6

// adviser is a model that has been fitted to all rows.
type adviser struct {
	*slot
	model model.Model
}

func (s *state) predict(v *ui.View) {
	s.modelControls(v, ui.Slider(s.c, s.start))
	v.Controls = slices.Insert(v.Controls, 0, ui.Select(s.c, s.along))
	x := s.query()
	var ready []adviser
	var answers []ui.Figure
	for _, m := range s.filled() {
		figure := ui.Figure{Label: m.name(), Value: "…", Role: m.role, Lit: m == s.chosen}
		if whole := s.fitAll(m); whole.done() {
			ready, figure.Value = append(ready, adviser{m, whole.model}), s.answer(whole.model.Predict(x))
		} else if whole.err != nil {
			figure.Value = "not fitted"
		}
		answers = append(answers, figure)
	}
	// For classes, the plot follows the true class of the row that the query started from.
	class := int(s.table.Target.Values[s.start.Value-1])
	v.Caption = s.advice(x)
	sweep := s.sweep(ready, x, class)
	v.Rows = []ui.Row{
		{Height: 84, Panels: []ui.Panel{{ID: "answers", Body: ui.Stack(ui.Figures(answers...))}}},
		{Panels: []ui.Panel{sweep, {
			ID: "query", Title: "The query", Hint: "type over any cell", Span: 4, Body: s.queryForm(x),
			Tools: g.If(s.typed.Value != "", ui.Button(s.c, "untype", "Restore", s.typed.Reset)),
		}}},
	}
}

func (s *state) answer(y float64) string {
	if s.table.Classes() > 0 {
		return cell(s.table.Target, y)
	}
	return format.Beside(y, s.table.spread)
}

func (s *state) advice(x []float64) g.Node {
	whole, row := s.fitAll(s.chosen), s.start.Value-1
	if whole.err != nil {
		return ui.Trouble(whole.err)
	}
	if !whole.done() {
		return ui.Say("Fitting {} to all rows…", s.chosen.name())
	}
	ending := "The query is not row " + format.Int(row+1) + " any more, so its true answer is unknown."
	if slices.Equal(x, s.table.Row(row, nil)) {
		ending = "Row " + format.Int(row+1) + " really has " + cell(s.table.Target, s.table.Target.Values[row]) + ", but the models learned from it: type a new one."
	}
	return ui.Say("{} predicts {} for {}. {}", ui.Tinted(s.chosen.role, s.chosen.name()), ui.Key(s.answer(whole.model.Predict(x))), quoted(s.table.Target.Name), ending)
}

// sweep plots each model's prediction, or its probability of a class, as one input moves and the rest are held.
func (s *state) sweep(ready []adviser, x []float64, class int) ui.Panel {
	j := s.along.Index()
	input := s.table.Inputs[j]
	across, places := s.sweepAxis(input)
	up := plot.Axis{Min: -0.03, Max: 1.03, Format: format.Percent}
	if s.table.Classes() > 0 {
		up.Label = "probability of " + short(s.table.Target.Levels[class])
	} else {
		up = frame.Memo(s.c, "target axis", func() plot.Axis { return plot.Around("", s.table.Target.Values) }, s.table)
		up.Label = "predicted " + short(s.table.Target.Name)
	}
	var marks plot.Marks
	for i, a := range ready {
		points := frame.Memo(s.c, "sweep/"+a.letter, func() (points []plot.Point) {
			moved := slices.Clone(x)
			for _, moved[j] = range places {
				y := a.model.Predict(moved)
				if classifier, can := a.model.(model.Classifier); can && s.table.Classes() > 0 {
					y = classifier.Probabilities(moved)[class]
				}
				points = append(points, plot.Point{X: moved[j], Y: y})
			}
			return points
		}, a.model, j, s.start.Value, s.typed.Value)
		weight := plot.Thin
		if a.slot == s.chosen {
			weight = plot.Normal
		}
		marks = append(marks, plot.Line{Points: points, Role: a.role, Weight: weight, Dots: input.Categorical(), Exits: true, Label: a.name(), LabelAt: 0.15 + 0.23*float64(i)})
	}
	marks = append(marks, plot.Cursor{Name: input.Name, Role: plot.Muted, X: across.Clamp(x[j]), Move: func(to float64) {
		if input.Categorical() {
			s.typeCell(input, max(0, min(param.Snap(to, 1), float64(len(places)-1))))
		} else {
			s.typeCell(input, param.Snap(to, across.Grain()))
		}
	}})
	return ui.Panel{
		ID: "sweep", Title: "One input moves, the rest are held", Hint: "drag across to change it", Plot: &plot.Plot{X: across, Y: up, Marks: marks},
		Description: "The " + up.Label + " by " + format.Count(len(ready), "model") + ", as " + quoted(input.Name) + " changes.",
	}
}

func (s *state) sweepAxis(input dataset.Column) (axis plot.Axis, places []float64) {
	if input.Categorical() {
		var names []string
		for level, name := range input.Levels[:min(len(input.Levels), sweepLevels)] {
			names, places = append(names, format.Clip(name, 10)), append(places, float64(level))
		}
		label := short(input.Name)
		if len(names) < len(input.Levels) {
			label += ": the first " + format.Int(len(names)) + " of " + format.Int(len(input.Levels))
		}
		return plot.Names(label, names...), places
	}
	axis = frame.Memo(s.c, "sweep axis", func() plot.Axis { return plot.Around(short(input.Name), input.Values) }, s.table, input.Name)
	for i := range sweepPoints {
		places = append(places, axis.Min+(axis.Max-axis.Min)*float64(i)/(sweepPoints-1))
	}
	return axis, places
}
