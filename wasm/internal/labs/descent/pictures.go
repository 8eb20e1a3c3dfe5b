package descent

import (
	"math"

	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/views/costview"
)

// mapPlot frames the origin and the best line. Its scales are equal, so that
// right angles are true, unless the weights differ too much in size to show both.
func (s *state) mapPlot(r *run, marks ...plot.Mark) *plot.Plot {
	around := func(label message.Text, k int, least float64) plot.Axis {
		half := max(1.3*math.Abs(r.Best[k]), least)
		return plot.Axis{Label: label, Min: r.Best[k]/2 - half, Max: r.Best[k]/2 + half}
	}
	least := 0.17 * costview.Span(s.data.Y())
	x, y := around("weight w", costview.W, 0.3*costview.Steepness(s.data)), around("intercept b", costview.B, least)
	if r.standardized {
		x = around("weight w of standardised x", costview.W, least)
	}
	// From the origin, descent first drops to the valley's floor, which may lie away from the best line.
	floor := r.Step(costview.Weights{}, r.limit()/2)[costview.W]
	x.Min, x.Max = min(x.Min, 1.3*floor), max(x.Max, 1.3*floor)
	return &plot.Plot{
		X: x, Y: y, Equal: math.Abs(math.Log(costview.Span(x)/costview.Span(y))) < math.Log(4),
		Marks: append(plot.Marks{costview.Contours{Bowl: r.Bowl, Name: r.costName(), Best: "direct solution"}},
			marks...),
	}
}

// mapPanel is the map of the run on screen, with a handle on its start.
func (r result) mapPanel(marks ...plot.Mark) ui.Panel {
	w, b := r.lineTexts(r.here)
	return ui.Panel{
		ID: "map", Title: "The path", Hint: "drag the start",
		Description: message.Format("Contours of the cost over w and b. "+
			"After {steps} the line has w = {w} and b = {b}. The whole run: {outcome}.",
			stepCount(r.shown), w, b, r.brief()),
		Plot: r.mapPlot(r.run, append(marks, plot.Func(r.drawStart))...),
	}
}

// closeUp magnifies the bottom of the map, if the slow crawl along the valley's floor would hide under the star.
func (r result) closeUp(marks ...plot.Mark) plot.Mark {
	return plot.Func(func(c *plot.Canvas) {
		// A step of half the limit lands exactly on the floor.
		floor := r.Step(r.path[0], r.limit()/2)
		star, landing := c.At(costview.Point(r.Best)), c.At(costview.Point(floor))
		side := min(c.Area.Width(), c.Area.Height()) / 3
		zoom := param.Significant(side/3/max(math.Hypot(landing.X-star.X, landing.Y-star.Y), 1e-9), 1)
		label := message.String("zoom ×{zoom}", format.Short(zoom))
		if !r.Unique() || r.outcome == diverged || r.gap(floor) < r.tolerance() || zoom < 4 || zoom > 1000 ||
			c.X.Hidden || side < plot.TextWidth(label, 12)+8 {
			return
		}
		box := plot.Box{
			Left: c.Area.Left + 6, Top: c.Area.Top + 6, Right: c.Area.Left + 6 + side, Bottom: c.Area.Top + 6 + side,
		}
		corner := plot.Pixel{X: box.Right, Y: box.Bottom}
		if star.X < c.Area.Middle().X {
			box.Left, box.Right = c.Area.Right-6-side, c.Area.Right-6
			corner.X = box.Left
		}
		window := func(scale plot.Scale, centre float64) plot.Axis {
			half := costview.Span(scale.Axis) * side / math.Abs(scale.To-scale.From) / zoom / 2
			return plot.Axis{Min: centre - half, Max: centre + half}
		}
		c.Line(corner, star, plot.Style{Role: plot.Muted, Width: 1, Opacity: 0.4, Dashed: true})
		c.Rect(box, 0, plot.Style{Role: plot.Paper})
		c.Inset(box, window(c.X, r.Best[costview.W]), window(c.Y, r.Best[costview.B]), costview.Contours{Bowl: r.Bowl},
			plot.Marks(marks))
		c.Rect(box, 0, plot.Style{Role: plot.Muted, Width: 1})
		c.Text(plot.Pixel{X: box.Left + 5, Y: box.Top + 11}, label, plot.Font{Size: 12, Bold: true, Halo: true})
	})
}

// wholePath draws the run from start to end.
func (r result) wholePath() plot.Mark {
	paths := plot.Marks{r.ghostPath(), costview.Path{Steps: r.path, Name: "path", Exit: r.exit()}}
	return plot.Marks{paths, r.closeUp(paths)}
}

// ghostPath is the path on the mean cost, left behind by the switch to the sum.
func (r result) ghostPath() plot.Mark {
	ghost, found := r.ghostRun()
	if !found {
		return nil
	}
	return costview.Path{Steps: ghost.path, Role: plot.Held, Ghost: true, Name: "mean cost"}
}

func (r result) ghostRun() (ghost *run, found bool) {
	if !r.summed {
		return nil, false
	}
	onMean := r.withRate(r.ghost.Value())
	onMean.summed = false
	ghost, err := r.descend(onMean)
	return ghost, err == nil
}

// curve is one run's J − J* by step, as far as a step.
func (r *run) curve(upTo int, role plot.Role, weight plot.Weight, label message.Text) plot.Line {
	line := plot.Line{Role: role, Weight: weight, Label: label, LabelAt: 0.95, Exits: weight == plot.Normal}
	// The axis is logarithmic, so late steps lie on top of each other.
	for step := 0; step < upTo; step += 1 + step/40 {
		line.Points = append(line.Points, plot.Point{X: float64(step), Y: r.gap(r.path[step])})
	}
	line.Points = append(line.Points, plot.Point{X: float64(upTo), Y: r.gap(r.path[upTo])})
	return line
}

// curvePanel has room for any run, so that it holds still while α moves.
func (r result) curvePanel(marks ...plot.Mark) ui.Panel {
	tolerance := r.tolerance()
	top := 300 * max(r.gap(costview.Weights{}), r.data.Spread()*r.data.Spread())
	return ui.Panel{
		ID: "curve", Title: "Cost still to lose", Hint: ui.Briefly(r.c, "both scales are logarithmic", "log scales"),
		Description: message.Format("J − J* by step. It begins at {first}, and is {now} after {steps}.",
			r.costText(r.gap(r.path[0])), r.costText(r.gap(r.here)), stepCount(r.shown)),
		Plot: &plot.Plot{
			X: plot.Axis{
				Label: "step", Max: maxSteps, Spacing: plot.SignedLog, Unit: 2, Ticks: []float64{0, 1, 10, 100, 1000},
				Whole: true,
			},
			Y:     plot.Axis{Label: "J − J*", Min: tolerance / 5, Max: top, Spacing: plot.Log},
			Marks: append(plot.Marks{plot.Level{Y: tolerance, Role: plot.Truth, Label: "arrived"}}, marks...),
		},
	}
}

// linePanel shows the line of this step, over those of the last few.
func (r result) linePanel() ui.Panel {
	const trail = 5
	d := r.data
	var marks plot.Marks
	for _, w := range r.path[max(r.shown-trail, 0):r.shown] {
		marks = append(marks, plot.Curve{F: costview.Graph(r.Line(w)), Role: plot.Model, Weight: plot.Faint})
	}
	line := costview.Graph(r.Line(r.here))
	w, b := r.lineTexts(r.here)
	formula := message.Verbatim(message.Symbols("y = ") + w + "x " + format.Plus(b))
	return ui.Panel{
		ID: "fit", Title: "The line", Hint: ui.Briefly(r.c, d.Hint(), ""), Tools: d.Tools(),
		Description: message.Format("{points, plural, one {# point} other {# points}}, and the line {formula}.",
			r.pointCount(), formula),
		Plot: &plot.Plot{X: d.X(), Y: d.Y(), Marks: append(marks,
			plot.Curve{F: costview.Graph(r.Line(r.Best)), Role: plot.Truth, Label: "best", LabelAt: 0.9},
			plot.Stems{Points: d.Points(), To: evaluate.At(line, d.Train().Inputs[0].Values), Role: plot.Residual},
			plot.Curve{F: line, Role: plot.Model, Label: formula, LabelAt: 0.5, Exits: true},
			d.Editor(),
		)},
	}
}
