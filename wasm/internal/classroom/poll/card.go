package poll

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/study/document"
	"fitlab/wasm/internal/study/prose"
)

// CardID is the element that shows a poll.
const CardID = "poll"

func letter(choice int) string { return string(rune('A' + choice - 1)) }

// Card draws a poll with a document's writer.
type Card struct {
	*Poll
	*prose.Writer
}

func (p Card) around(content ...g.Node) g.Node {
	return h.Div(h.ID(CardID), h.Class("card learn prose"), h.TabIndex("-1"), h.Role("region"),
		h.Aria("label", message.String("Question")),
		h.Div(h.Class("asked"), p.Line(p.words(0))), g.Group(content))
}

// Lines returns the question, each choice and the explanation.
func (p Card) Lines() (lines []g.Node) {
	for at := range len(p.Choices) + 2 {
		lines = append(lines, p.Line(p.words(at)))
	}
	return lines
}

// results lists the choices with as much as has been revealed. own is this device's choice, or 0.
func (p Card) results(own int) g.Node {
	shown := p.Public()
	var rows g.Group
	row := func(name string, words g.Node, right bool, votes int) {
		rows = append(rows, h.Li(g.If(right, h.Class("right")), h.Span(words, g.If(right, g.Text(" ✓")),
			g.If(len(rows)+1 == own && !p.Typed, h.Em(g.Group{g.Text(" "), ui.Say("(yours)")}))),
			g.If(shown.answers() > 0, g.Group{
				h.Strong(g.Text(format.Int(votes))),
				h.Progress(h.Aria("label", message.String("Votes for {letter}", name)),
					h.Max(strconv.Itoa(shown.answers())), h.Value(strconv.Itoa(votes))),
			})))
	}
	tally := append(slices.Clone(shown.Tally), make([]int, len(shown.Choices))...)
	for i := range shown.Choices {
		row(letter(i+1), g.Group{h.B(g.Text(letter(i+1) + " · ")), p.Line(p.words(i + 1))}, i+1 == shown.Right,
			tally[i])
	}
	right := 0
	for _, group := range shown.Groups {
		name := cmp.Or(group.Text, message.String("Other numbers"))
		row(name, g.Text(name), group.Right == group.Count, group.Count)
		right += group.Right
	}
	var verdict []g.Node
	if shown.Target != nil {
		verdict = append(verdict, ui.Say("The answer is {number}.", ui.Key(shown.Target.Text)),
			g.If(shown.answers() > 0, ui.Say("Right: {right} of {answers}.", right, shown.answers())))
	}
	if why := shown.words(1 + len(shown.Choices)); why != nil {
		verdict = append(verdict, p.Line(why))
	}
	return g.Group{
		g.If(len(rows) > 0, h.Ol(h.Class("results"), rows)),
		g.If(verdict != nil, h.Div(h.Class("remark good"), ui.Sentences(verdict...))),
	}
}

// Answer is for the speaker's eyes, whatever has been revealed. It is nil if there is none.
func (p Card) Answer() g.Node {
	switch {
	case p.Target != nil:
		return ui.Say("The answer is {number}.", ui.Key(p.Target.Text))
	case p.Right > 0:
		return ui.Sentences(ui.Say("The answer is {number}.", ui.Key(letter(p.Right))),
			p.Line(p.words(1+len(p.Choices))))
	}
	return nil
}

// Desk is what the presenter's card knows of the room, and what its buttons do. PutAway may be nil.
type Desk struct {
	Live                      bool
	Followers                 int
	Reveal, AskAgain, PutAway func()
}

// ForPresenter shows how many have answered, but not what, since the class sees this screen.
func (p Card) ForPresenter(c *frame.Context, desk Desk) g.Node {
	var label message.Text = "Show the answer"
	if p.Next(desk.Live) == Tallied {
		label = "Show the tally"
	}
	answered := ui.Say("{answers} of {followers} answered", p.answers(), max(desk.Followers, p.answers()))
	return p.around(p.results(0),
		g.If(desk.Live && p.Votable(), h.P(h.ID("poll/count"), h.Class("note"), answered)),
		ui.Buttons(
			g.If(p.Pending(), ui.Button(c, "poll/reveal", label, desk.Reveal, ui.Primary(), ui.Once())),
			g.If(!p.Pending(), ui.Button(c, "poll/again", "Ask again", desk.AskAgain, ui.Once())),
			g.If(desk.PutAway != nil, ui.Button(c, "poll/close", "Put away", desk.PutAway, ui.Once())),
		),
	)
}

// ForStudent takes an answer, which can be changed until the tally is shown.
func (p Card) ForStudent(c *frame.Context, own Vote, answer func(choice int, typed string)) g.Node {
	receipt := h.P(h.ID("poll/receipt"), h.Class("note"), h.Role("status"), g.Text(p.receipt(own)))
	if p.Stage != Open || !p.Votable() {
		return p.around(p.results(own.Own()), receipt)
	}
	var inputs g.Group
	for i := range p.Choices {
		inputs = append(inputs, ui.Button(c, "poll/"+strconv.Itoa(i+1), "", func() { answer(i+1, "") },
			h.Class("choice"), ui.Pressed(own.Choice == i+1), g.Text(letter(i+1)+" · "), p.Line(p.words(i+1))))
	}
	send := func(text string) error {
		_, err := document.ReadNumber(text)
		if err == nil {
			answer(1, text)
		}
		return err
	}
	// Pressing the button leaves the box, which sends its text.
	return p.around(inputs, g.Iff(p.Typed, func() g.Node {
		return h.Div(h.Class("inline"), ui.TextBox(c, "poll/typed", "Your answer", own.Typed, MaxTyped/3, send),
			ui.Button(c, "poll/send", "Send", func() {}, ui.Primary()))
	}), receipt)
}

// receipt says what has become of a vote.
func (p *Poll) receipt(own Vote) string {
	chosen := cmp.Or(own.Typed, letter(own.Choice))
	switch {
	case own.Choice == 0 && p.Stage == Open && p.Votable():
		return message.String("No name goes with your answer.")
	case own.Choice == 0:
		return ""
	case !own.Settled:
		return message.String("Sending {letter}… It has not been counted yet.", chosen)
	case own.Counted != own.Choice:
		return message.String("Your vote for {letter} arrived after the answer was shown, and was not counted.",
			chosen)
	case p.Stage == Open:
		return message.String("You chose {letter}, and it is counted. You can change it until the tally is shown.",
			chosen)
	}
	return ""
}
