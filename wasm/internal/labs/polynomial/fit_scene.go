package polynomial

import (
	"math"

	g "maragu.dev/gomponents"

	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
)

func (s *state) fitScene() ui.View {
	v := ui.View{
		Headline: "More weights fit old points, not always new ones",
		Steps:    &ui.Steps{Setting: s.degree, Last: maxDegree},
		Controls: []g.Node{ui.Slider(s.c, s.degree), ui.Segments(s.c, s.basis)},
		Data:     s.data.Data("n", "noise"),
	}

	if s.data.Generated() {
		v.Controls = append(v.Controls, ui.Slider(s.c, s.data.Size()), ui.Slider(s.c, s.data.Noise()))
	}
	fits, err := s.fits()
	if err != nil {
		return s.data.Unfitted(v, "The fit", err)
	}
	f := fits[s.degree.Value()]
	errors := s.errorPanel(fits, "new points")
	errors.Span, errors.Below = 5, new(s.weightPanel(s.written(f.curve)))
	v.Caption, v.Claim = s.fitCaption(f), s.claim()
	v.Rows = []ui.Row{
		{Panels: []ui.Panel{s.fitPanel(f.at, s.modelName(s.degree.Value())), errors}},
		{Height: 84, Panels: []ui.Panel{{ID: "formula", Body: ui.Stack(s.formula(s.written(f.curve)))}}},
	}
	return v
}

func (s *state) fitCaption(f fit) g.Node {
	name, train := message.Capital(s.modelName(s.degree.Value())), s.workedRMSE(f.curve)
	var verdict g.Node
	switch exact := s.rmseText(f.train) == "0.000"; {
	case exact && s.data.Held():
		verdict = ui.Say("{model} hits every point (RMSE {train}) and misses new ones by {test}.",
			name, train, s.workedTest(f.curve))
	case exact:
		verdict = ui.Say("{model} hits every point (RMSE {train}).", name, train)
	case s.data.Held():
		verdict = ui.Say("{model} misses the training points by {train} (RMSE) and misses new ones by {test}.",
			name, train, s.workedTest(f.curve))
	default:
		verdict = ui.Say("{model} misses the training points by {train} (RMSE).", name, train)
	}
	switch {
	case f.unique:
		return verdict
	case s.written(f.curve).shift != f.shift:
		return ui.Sentences(verdict, ui.Say("{reason}; this is one.", s.whyManyFits(len(f.Weights))))
	}
	return ui.Sentences(verdict, ui.Say("{reason}; this has the smallest weights.", s.whyManyFits(len(f.Weights))))
}

// whyManyFits is a whole clause.
func (s *state) whyManyFits(weights int) message.Text {
	points, places := len(s.data.Points()), s.data.DistinctX()
	switch {
	case points < weights:
		return message.Format(
			"With {weights} weights for {points, plural, one {# point} other {# points}}, many curves tie",
			weights, points)
	case places == 1:
		return "Every point has the same x, so many curves tie"
	case places < weights:
		return message.Format("With {weights} weights for {places} different x values, many curves tie",
			weights, places)
	default:
		return "The features repeat each other at these x values, so many curves tie"
	}
}

// fitPanel keeps the axes of the data: if they followed the curve, a wild fit would look tame.
func (s *state) fitPanel(y func(float64) float64, label message.Text, behind ...plot.Mark) ui.Panel {
	d := s.data
	return ui.Panel{
		ID: "fit", Title: "The fit", Hint: d.Hint(), Tools: d.Tools(),
		Description: message.Format(
			"{points, plural, one {# training point} other {# training points}}, and the curve of {model}.",
			len(d.Points()), label),
		Plot: &plot.Plot{X: d.X(), Y: d.Y(), Marks: plot.Marks{
			plot.Marks(behind),
			plot.If(s.showTruth.Value(), plot.Curve{F: d.Truth(), Role: plot.Truth, Label: "truth", LabelAt: 0.3}),
			plot.Stems{Points: d.Points(), To: evaluate.At(y, d.Train().Inputs[0].Values), Role: plot.Residual},
			plot.Curve{F: y, Role: plot.Model, Label: label, Exits: true},
			d.Editor(),
		}},
	}
}

func (s *state) errorPanel(fits []fit, heldName message.Text, more ...plot.Mark) ui.Panel {
	var train, fresh []float64
	for _, f := range fits {
		train, fresh = append(train, f.train), append(fresh, f.fresh)
	}
	degree := s.degree.Value()
	description := message.Format("Training RMSE goes from {first} at M = 0 to {last} at M = {degree}.",
		train[0], s.rmseText(train[len(fits)-1]), len(fits)-1)
	if s.data.Held() {
		least := message.Format("On {rows} it is least at M = {best}.", heldName, s.best(fits))
		description = message.Sentences(description, least)
	}
	floor, known := s.data.Floor()
	return ui.Panel{
		ID: "errors", Title: "Error by degree", Hint: "drag to choose", Description: description,
		Plot: &plot.Plot{
			X: plot.Axis{Label: s.degree.Label, Min: -0.3, Max: maxDegree + 0.3, Whole: true},
			Y: plot.Axis{Label: "RMSE", Max: plot.RoundUp(0.37 * (s.data.Y().Max - s.data.Y().Min))},
			Marks: plot.Marks{
				plot.If(known, plot.Level{Y: math.Sqrt(floor), Label: "noise level"}),
				plot.Cursor{Name: s.degree.Label, X: float64(degree), Move: s.degree.Drag},
				plot.Line{Points: plot.Series(0, train), Dots: true, Exits: true, Label: "training", LabelAt: 0.4},
				plot.If(s.data.Held(), plot.Line{
					Points: plot.Series(0, fresh), Role: plot.Held, Dots: true, Exits: true, Label: heldName,
					LabelAt: 0.35,
				}),
				plot.Marks(more),
			},
		},
	}
}

func (s *state) weightPanel(f curve) ui.Panel {
	bars, largest := make([]plot.Bar, len(f.Weights)), 0
	for j, w := range f.Weights {
		bars[j] = plot.Bar{
			At: float64(j), To: w, Role: plot.Model, Name: message.Format("weight of {feature}", s.featureName(f, j)),
		}
		if math.Abs(w) > math.Abs(f.Weights[largest]) {
			largest = j
		}
	}
	size := format.Number(math.Abs(f.Weights[largest]))
	places := maxDegree
	if s.fourier() {
		places *= 2
	}
	return ui.Panel{
		ID: "weights", Title: "The weights",
		Hint: message.Format(ui.Briefly(s.c, "the largest has size {size}", "up to {size}"), size),
		Description: message.Format(
			"{weights, plural, one {# weight} other {# weights}}. The largest, on {feature}, has size {size}.",
			len(bars), s.featureName(f, largest), size),
		Plot: &plot.Plot{
			X: plot.Axis{Label: "feature j", Min: -0.6, Max: float64(places) + 0.6, Whole: true},
			Y: plot.Axis{
				Label: "weight, log scale", Min: -3e6, Max: 3e6, Spacing: plot.SignedLog,
				Ticks: []float64{-1e6, -1e3, 0, 1e3, 1e6},
			},
			Marks: plot.Marks{plot.Bars{Bars: bars}},
		},
	}
}
