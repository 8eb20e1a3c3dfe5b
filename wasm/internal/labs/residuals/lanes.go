package residuals

import (
	"math"

	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
)

var (
	treeStep = plot.Style{Role: plot.Model, Width: 3}
	leftStep = plot.Style{Role: plot.Residual, Width: 2, Dashed: true}
)

// laneAxis has a named lane at 0, 1, 2, …, the first at the top.
func laneAxis[T ~string](names []T) plot.Axis {
	a := plot.Names("", names...)
	a.Min, a.Max = a.Max, a.Min
	return a
}

// laneBox returns the pixels of a lane.
func laneBox(c *plot.Canvas, lane int) plot.Box {
	box := c.Area
	box.Top, box.Bottom = c.Y.Pixel(float64(lane)-0.5), c.Y.Pixel(float64(lane)+0.5)
	return box
}

// pixelAt returns the place of a value on the x axis, at a height in pixels.
func pixelAt(c *plot.Canvas, value, y float64) plot.Pixel {
	return plot.Pixel{X: c.X.Pixel(c.X.Clamp(value)), Y: y}
}

// drawGuide joins the head of one arrow to the tail of the next, between two heights in pixels.
func drawGuide(c *plot.Canvas, value, top, bottom float64) {
	c.Line(pixelAt(c, value, top), pixelAt(c, value, bottom), plot.Style{Role: plot.Muted, Width: 1, Opacity: 0.6})
}

// drawStep draws a move along the x axis at a height in pixels, with its text beside it.
func drawStep(c *plot.Canvas, y, from, to float64, style plot.Style, text string) {
	tail, head := pixelAt(c, from, y), pixelAt(c, to, y)
	c.Arrow(tail, head, style)
	if text != "" && !isZero(c.X.Clamp(to)-to) && !isZero(to-from) {
		text = message.String("{step}, off the scale", text)
	}
	at := plot.Pixel{X: min(tail.X, head.X) - 14, Y: y}
	font := plot.Font{Role: style.Role, Bold: true, Halo: true, Anchor: plot.End}
	switch width := plot.TextWidth(text, 13); {
	case math.Abs(head.X-tail.X) > width+50:
		at, font.Anchor = plot.Pixel{X: (tail.X + head.X) / 2, Y: y - 11}, plot.Middle
	// Behind its tail, the text is clear of the age that the step heads for.
	case at.X-width < c.Area.Left, head.X < tail.X && tail.X+14+width < c.Area.Right:
		at.X, font.Anchor = max(tail.X, head.X)+14, plot.Start
	}
	c.Text(at, text, font)
}
