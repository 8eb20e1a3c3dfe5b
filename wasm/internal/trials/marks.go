package trials

import (
	"fmt"

	g "maragu.dev/gomponents"

	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/sample"
	"fitlab/wasm/internal/ui"
)

// The colours of the three terms.
const (
	BiasRole     = plot.Residual
	VarianceRole = plot.Model
	NoiseRole    = plot.Muted
)

// CloudSize is the most curves that a Cloud draws.
const CloudSize = 20

// Trace joins predictions at xs. With stepped it jumps midway between them.
func Trace(xs, ys []float64, stepped bool) []plot.Point {
	if !stepped {
		return plot.Points(xs, ys)
	}
	points := []plot.Point{{X: xs[0], Y: ys[0]}}
	for i := 1; i < len(xs); i++ {
		if middle := (xs[i-1] + xs[i]) / 2; ys[i] != ys[i-1] {
			points = append(points, plot.Point{X: middle, Y: ys[i-1]}, plot.Point{X: middle, Y: ys[i]})
		}
	}
	return append(points, plot.Point{X: xs[len(xs)-1], Y: ys[len(xs)-1]})
}

// Cloud draws the last CloudSize of the curves, faintly.
func Cloud(xs []float64, curves [][]float64, stepped bool) (marks plot.Marks) {
	for _, ys := range curves[max(len(curves)-CloudSize, 0):] {
		marks = append(marks, plot.Line{Points: Trace(xs, ys, stepped), Role: plot.Model, Weight: plot.Faint})
	}
	return marks
}

// CloudPanel shows an outcome's curves, their average and the truth.
func (w *World) CloudPanel(id, title string, o Outcome, stepped bool) ui.Panel {
	return ui.Panel{
		ID: id, Title: title, Hint: "a curve for each of " + format.Count(len(o.Curves), "set"),
		Description: "The curves of different training sets, around their average. " + Describe(o.Decomposition),
		Plot: &plot.Plot{X: w.data.X, Y: w.data.Y, Marks: plot.Marks{
			Cloud(Queries, o.Curves, stepped),
			plot.Line{Points: plot.Points(Queries, o.Mean), Role: plot.Model, Label: "average", Exits: true},
			plot.Curve{F: w.Truth, Role: plot.Truth, Label: "truth", LabelAt: 0.3},
		}},
	}
}

// Unknown completes the view of a scene that needs a World and has none.
func Unknown(v ui.View, data *sample.Sample, marks ...plot.Mark) ui.View {
	v.Caption, v.Steps = g.Text(needsTruth), nil
	v.Rows = []ui.Row{{Panels: []ui.Panel{{
		ID: "fit", Title: "The only sample there is", Hint: data.Hint(), Tools: data.Tools(),
		Description: format.Count(len(data.Points), "point") + ", from an unknown curve.",
		Plot:        &plot.Plot{X: data.X, Y: data.Y, Marks: append(marks, data.Editor())},
	}}}}
	return v
}

// Term writes an error to three decimals. A very small or large one keeps its significant digits instead.
func Term(v float64) string {
	if v >= 100 {
		return format.Number(v)
	}
	if v > 0 && v < 0.00995 {
		return format.Digits(v, 2)
	}
	return format.Fixed(v, 3)
}

// Describe reads a decomposition aloud.
func Describe(d evaluate.Decomposition) string {
	return fmt.Sprintf("Bias² %s, variance %s and noise %s make %s.", Term(d.BiasSquared), Term(d.Variance), Term(d.Noise), Term(d.Total()))
}

// Stack is one bar of the three terms, at a place down the plot, with its name and total above it and its terms below.
type Stack struct {
	At    float64
	Name  string
	Terms evaluate.Decomposition
}

// StackWidth is the thickness of a Stack, whose neighbours are 1 away.
const StackWidth = 0.3

// StackPlot holds count stacks, at 0, 1, 2, … from the top, on an axis of error up to most.
func StackPlot(count int, most float64, marks ...plot.Mark) *plot.Plot {
	return &plot.Plot{
		X:     plot.Axis{Label: "expected squared error (MSE)", Max: most},
		Y:     plot.Axis{Min: float64(count) - 0.5, Max: -0.5, Hidden: true},
		Marks: marks,
	}
}

// Draw implements plot.Mark.
func (m Stack) Draw(c *plot.Canvas) {
	var bars []plot.Bar
	var sum float64
	below := plot.Pixel{X: c.Area.Left, Y: c.Y.Pixel(m.At+StackWidth/2) + 11}
	for _, term := range []struct {
		name  string
		value float64
		role  plot.Role
	}{{"bias²", m.Terms.BiasSquared, BiasRole}, {"variance", m.Terms.Variance, VarianceRole}, {"noise", m.Terms.Noise, NoiseRole}} {
		bars = append(bars, plot.Bar{At: m.At, From: sum, To: sum + term.value, Role: term.role, Name: m.Name + ": " + term.name})
		sum += term.value
		text := term.name + " " + Term(term.value)
		c.Text(below, text, plot.Font{Role: term.role, Size: 12, Halo: true})
		below.X += plot.TextWidth(text, 12) + 8
	}
	plot.Bars{Bars: bars, Across: true, Width: StackWidth}.Draw(c)
	Heading(c, m.At, m.Name+": "+Term(sum), plot.Ink)
}

// Heading writes above the bar at a place in a StackPlot.
func Heading(c *plot.Canvas, at float64, text string, role plot.Role) {
	c.Text(plot.Pixel{X: c.Area.Left, Y: c.Y.Pixel(at-StackWidth/2) - 11}, plot.Fit(text, 13, c.Area.Width()), plot.Font{Role: role, Bold: true, Halo: true})
}
