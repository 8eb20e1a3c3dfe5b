package poll

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/ui"
)

// CardID is the element that shows a poll.
const CardID = "poll"

func letter(choice int) string { return string(rune('A' + choice - 1)) }

func (p *Poll) card(content ...g.Node) g.Node {
	return h.Div(h.ID(CardID), h.Class("card learn"), h.TabIndex("-1"), h.Role("region"), h.Aria("label", "Question"),
		h.H2(g.Text(p.Text)), g.Group(content))
}

// results lists the choices with as much as has been revealed. own is this device's choice, or 0.
func (p *Poll) results(own int) g.Node {
	shown := p.Public()
	var rows g.Group
	for i, text := range shown.Choices {
		var count g.Node
		if shown.answers() > 0 {
			count = g.Group{
				h.Strong(g.Text(format.Int(shown.Tally[i]))),
				h.Progress(h.Aria("label", "Votes for "+letter(i+1)), h.Max(strconv.Itoa(shown.answers())), h.Value(strconv.Itoa(shown.Tally[i]))),
			}
		}
		rows = append(rows, h.Li(g.If(i+1 == shown.Right, h.Class("right")),
			h.Span(h.B(g.Text(letter(i+1)+" · ")), g.Text(text), g.If(i+1 == shown.Right, g.Text(" ✓")), g.If(i+1 == own, h.Em(g.Text(" (yours)")))), count))
	}
	return g.Group{g.If(len(rows) > 0, h.Ol(h.Class("results"), rows)), g.If(shown.Why != "", h.P(h.Class("remark good"), g.Text(shown.Why)))}
}

// ForPresenter shows how many have answered, but not what, since the class sees this screen. putAway may be nil.
func (p *Poll) ForPresenter(c *frame.Context, live bool, followers int, putAway func()) g.Node {
	label := "Show the answer"
	if p.Next(live) == Tallied {
		label = "Show the tally"
	}
	return p.card(p.results(0),
		g.If(live && len(p.Choices) > 0, h.P(h.ID("poll/count"), h.Class("note"), g.Textf("%d of %d answered", p.answers(), max(followers, p.answers())))),
		ui.Buttons(
			g.If(p.Pending(), ui.Button(c, "poll/reveal", label, func() { p.Stage = p.Next(live) }, ui.Primary())),
			g.Iff(putAway != nil, func() g.Node { return ui.Button(c, "poll/close", "Put away", putAway) }),
		),
	)
}

// ForStudent takes an answer, which can be changed until the tally is shown.
func (p *Poll) ForStudent(c *frame.Context, own int, answer func(choice int)) g.Node {
	if p.Stage != Open || len(p.Choices) == 0 {
		return p.card(p.results(own))
	}
	var buttons g.Group
	for i, text := range p.Choices {
		buttons = append(buttons, ui.Button(c, "poll/"+strconv.Itoa(i+1), letter(i+1)+" · "+text, func() { answer(i + 1) }, h.Class("choice"), ui.Pressed(own == i+1)))
	}
	note := "No name goes with your answer."
	if own > 0 {
		note = "You chose " + letter(own) + ". You can change it until the tally is shown."
	}
	return p.card(buttons, ui.Note("{}", note))
}
