package boosting

import (
	"strconv"

	"fitlab/engine/ensemble"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/views/treeview"
)

// strip writes an ensemble as a sum of small pictures: total opening □ + □ + … + □ closing.
type strip struct {
	// total, if set, draws the whole model at the head of the sum.
	total            func(c *plot.Canvas, box plot.Box)
	opening, closing string
	count            int
	// picture draws a term, counting from 1.
	picture func(c *plot.Canvas, box plot.Box, term int)
	// chosen is outlined, and struck crossed out. Either may be 0.
	chosen, struck int
	// tap, if set, is told of a tap on a term, and tapLabel says what that does to tree {number}.
	tap      func(term int)
	tapLabel message.Text
}

const (
	signSize = 16
	plusRoom = 22
	gapRoom  = 42 // for "+ ⋯ +"
)

// stripHeight is the height of a strip's panel on a wide screen.
const stripHeight = 112

// Draw implements plot.Mark.
func (m strip) Draw(c *plot.Canvas) {
	line := plot.Box{Left: 1, Top: 2, Right: c.Width - 1, Bottom: c.Height - 2}
	wraps := c.Height > 100
	if wraps {
		line.Bottom = c.Height/2 - 4
	}
	if m.total != nil {
		box := take(&line, 1.6*line.Height())
		c.Card(box, false)
		m.total(c, box.Inset(4))
	}
	write(c, &line, plot.Fit(m.opening, signSize, line.Width()-12))
	if wraps {
		line = plot.Box{Left: 1, Top: c.Height/2 + 4, Right: c.Width - 1, Bottom: c.Height - 2}
	}
	room := line.Width() - plot.TextWidth(m.closing, signSize) - 12
	terms := m.visible(max(int((room+plusRoom)/(1.15*line.Height()+plusRoom)), 2))
	for i := 1; i < len(terms); i++ {
		room -= signRoom(terms[i-1], terms[i])
	}
	width := min(room/float64(max(len(terms), 1)), 1.85*line.Height())
	for i, term := range terms {
		if i > 0 {
			sign := "+"
			if term > terms[i-1]+1 {
				sign = "+…+"
			}
			c.Text(take(&line, signRoom(terms[i-1], term)).Middle(), sign, plot.Font{Size: 14, Anchor: plot.Middle})
		}
		m.drawTerm(c, take(&line, width), term)
	}
	if m.count == 0 {
		write(c, &line, message.String("no trees yet"))
	}
	write(c, &line, m.closing)
}

// visible picks the terms that fit: the first ones and the newest.
func (m strip) visible(places int) (terms []int) {
	for term := 1; term <= m.count; term++ {
		if term <= places/2 || term > m.count-(places+1)/2 {
			terms = append(terms, term)
		}
	}
	return terms
}

func signRoom(before, after int) float64 {
	if after > before+1 {
		return gapRoom
	}
	return plusRoom
}

// take cuts a box off the left of a line.
func take(line *plot.Box, width float64) plot.Box {
	box := *line
	box.Right = box.Left + width
	line.Left = box.Right
	return box
}

func write(c *plot.Canvas, line *plot.Box, text string) {
	c.Text(take(line, plot.TextWidth(text, signSize)+10).Middle(), text, plot.Font{Size: signSize, Anchor: plot.Middle})
}

func (m strip) drawTerm(c *plot.Canvas, box plot.Box, term int) {
	c.Card(box, term == m.chosen)
	inner := box.Inset(4)
	m.picture(c, inner, term)
	if term == m.struck {
		c.Rect(box.Inset(1), 7, plot.Style{Role: plot.Paper, Opacity: 0.7})
		c.Line(plot.Pixel{X: inner.Left, Y: inner.Bottom}, plot.Pixel{X: inner.Right, Y: inner.Top},
			plot.Style{Role: plot.Residual, Width: 2})
	}
	name := strconv.Itoa(term)
	c.Text(plot.Pixel{X: box.Right - 5, Y: box.Top + 11}, name,
		plot.Font{Role: plot.Muted, Size: 12, Anchor: plot.End, Halo: true})
	if m.tap != nil {
		c.Hotspot("tree"+name, message.Format(m.tapLabel, term), box,
			frame.Target{Tap: frame.Do(func() { m.tap(term) })})
	}
}

// stepsStrip is the strip of trees on one input. They share an axis, so late trees look as small as they are.
func (s *state) stepsStrip(trees []*tree.Tree, y plot.Axis) strip {
	return strip{count: len(trees), closing: ")", picture: func(c *plot.Canvas, box plot.Box, term int) {
		middle := box.Middle().Y
		c.Line(plot.Pixel{X: box.Left, Y: middle}, plot.Pixel{X: box.Right, Y: middle},
			plot.Style{Role: plot.Border, Width: 1, Opacity: 0.5})
		x := s.data.X()
		c.Inset(box, x, y, plot.Line{Points: treeview.Steps(trees[term-1], x), Weight: plot.Thin, Exits: true})
	}}
}

func (s *state) boostedStrip(m *ensemble.Boosted) strip {
	sum := s.stepsStrip(treesOf(m), s.stripAxis(0))
	sum.opening = s.opening(m)
	return sum
}

// stripAxis is the scale that a boosted model's small pictures share, about some middle.
func (s *state) stripAxis(middle float64) plot.Axis {
	half := 0.7 * s.residualAxis().Max
	return plot.Axis{Min: middle - half, Max: middle + half}
}

// opening writes what comes before the sum of a model's trees.
func (s *state) opening(m *ensemble.Boosted) string {
	return s.scoreText(m.Start[0]) + " + " + format.Short(m.Rate) + " × ("
}

// toggle returns a tap that sets a term, or clears it if it is the one already set.
func toggle(current int, set func(int)) func(term int) {
	return func(term int) {
		if term == current {
			term = 0
		}
		set(term)
	}
}
