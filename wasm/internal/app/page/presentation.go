package page

import (
	"cmp"
	"slices"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/lab"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/labs"
	"fitlab/wasm/internal/study/document"
)

// Show is a lecture being presented.
type Show struct {
	Doc *document.Document
	// Number counts from 1. Revealed is how far its section has come, after Step presses.
	Number, Step int
	document.Revealed
	// View is the slide's, whose panels may have been changed on the spot. Hidden would give its answer away.
	document.View
	Hidden []string
	// Strayed is set once the state is no longer the slide's.
	Strayed bool
	// Tinkering opens the side bar with every control.
	Tinkering bool
	Scale     Scale

	Next, Previous, Return, Exit, Tinker, OpenNotes func()
	// Choose shows other panels, Keep writes the state and the panels into the slide, and Switch goes to another lab.
	Choose func(panels []string)
	Keep   func(panels []string) error
	Switch func(*lab.Lab)
}

// Section returns the slide's.
func (s *Show) Section() *document.Section { return &s.Doc.Sections[s.Number-1] }

// These lengths mirror compact.css.
const (
	compactMargins = 2 * 12
	slideTitle     = 42
	slideBar       = 70
	slideSide      = 264 + gap
	widerSide      = 320 - 264
	captionLine    = 21
	titleLine      = 28
)

// captionHeight leaves room for about 190 characters.
func captionHeight(width int) int { return captionLine*min((190*8+width-1)/width, 3) + 6 }

// titleLines errs towards too many. The room's button shares the line.
func titleLines(title string, width int) int {
	return 1 + utf8.RuneCountInString(title)*12/max(width-150, 200)
}

// wordsShare is the percentage of a slide's width that its words take beside a lab.
const wordsShare = 46

func (p *Page) presentation() g.Node {
	show, screen := p.Show, p.Context.Screen
	width, height := screen.Width-compactMargins, screen.Height-slideTitle-slideBar-p.roomBarHeight()
	question, words := p.pollCard(false), p.slideWords()
	title, headline := p.slideHeadline()
	height -= titleLine*(titleLines(title, width)-1) + p.omittedHeight()
	// The caption would give the answer away, and a slide's own words take its place.
	var caption g.Node
	if p.Lab != nil && !p.Room.Poll.Pending() && !p.hides("caption") && words == nil {
		caption, height = h.P(h.ID("caption"), p.View.Caption), height-captionHeight(width)
	}
	if words != nil || p.Lab == nil {
		words = h.Div(h.ID("words"), h.Class("prose"), g.If(show.Doc.Lang != "", h.Lang(show.Doc.Lang)), words,
			g.If(question != nil, region(question)))
		question, width = nil, width*(100-wordsShare)/100-gap
	}
	var side g.Node
	if question != nil || show.Tinkering {
		if width -= slideSide; show.Scale.least() {
			width -= widerSide
		}
	}
	var stage g.Node
	if p.Lab != nil {
		panels := p.slidePanels(width, height, words != nil)
		stage = h.Div(h.Class("stage"), p.omitted(), p.progress(), panels)
	}
	if question != nil || show.Tinkering {
		side = region(h.Div(h.ID("side"), question, g.Iff(show.Tinkering, p.tinkering)))
	}
	return g.Group{p.roomBar(),
		region(h.Header(h.ID("story"), h.Div(h.H1(headline), p.Room.GoLiveButton(p.Context)), caption)),
		h.Main(h.Class("lab"), words, stage, side), region(p.slideBar()),
	}
}

// onSlide reports whether the lab on screen is the slide's own.
func (p *Page) onSlide() bool { return p.Lab == nil || p.Lab.ID == p.Show.Lab }

func (p *Page) slideHeadline() (plain string, headline g.Node) {
	title, w := p.Show.Section().Title, p.writer()
	switch {
	case p.onSlide() && (title != nil || p.Lab == nil):
		return title.Plain(w.Value), w.Line(title)
	case p.Room.Poll.Pending():
		plain = thinkFirst.String()
	default:
		plain = p.View.Headline.String()
	}
	return plain, g.Text(plain)
}

// slideWords is nil if the slide has none, or if they have made way for the settings.
func (p *Page) slideWords() g.Node {
	show := p.Show
	if len(show.Shown)+len(show.Held) == 0 || !p.onSlide() || (show.Tinkering && p.Lab != nil) {
		return nil
	}
	// What is still to come keeps its room, so that the slide does not change its scale on the way.
	return g.Group{
		regions(p.writer(), show.Shown, "shown/"),
		g.If(p.Room.Poll.Stage == "", regions(p.writer(), show.Held, "held/", h.Class("unrevealed"))),
	}
}

func (p *Page) slidePanels(width, height int, besideWords bool) g.Node {
	show := p.Show
	rows := chosenRows(p.View.Rows, show.Panels)
	if !slices.ContainsFunc(panelIDs(p.View.Rows), func(id string) bool { return slices.Contains(show.Panels, id) }) {
		if rows = fittingRows(rows, height); besideWords {
			rows = chosenRows(rows, panelIDs(rows)[:1])
		} else if show.Scale.trimmed {
			rows = upperPanels(rows)
		}
	}
	p.Shown = panelIDs(rows)
	switch pair := (ui.View{Rows: rows}).Panels(); {
	case p.Context.Screen.Narrow():
		return p.stacked(rows)
	case (len(pair) == 2 && show.Scale.stacked) || (len(pair) > 1 && besideWords && width < 3*height/2):
		return p.tiled(oneToARow(pair), width, height)
	}
	return p.tiled(abreast(rows, height), width, height)
}

// slideControls are those that the slide chooses, as far as the bar has room, or else the scene's first.
func (p *Page) slideControls() g.Node {
	show := p.Show
	switch {
	case show.Tinkering || len(p.View.Controls) == 0:
		return nil
	case len(show.Controls) == 0 || !p.onSlide():
		return g.Group{p.playButton(), p.View.Controls[0]}
	}
	others := append(ui.Toggled(show.Controls, ui.PlayControl, false), ui.NoControls)
	chosen := p.embedControls(Embed{Controls: others})
	return g.Group{
		g.If(slices.Contains(show.Controls, ui.PlayControl), p.playButton()), chosen[:min(len(chosen), mostAtHand)],
	}
}

func (p *Page) slideBar() g.Node {
	c, show, count := p.Context, p.Show, len(p.Show.Doc.Sections)
	return h.Nav(h.ID("bar"), h.Aria("label", message.String("Slides")),
		ui.Button(c, "slide/previous", "←", show.Previous, ui.Named("Previous slide"), ui.Keys("PageUp", "ArrowLeft"),
			ui.Unavailable(show.Number == 1 && show.Step == 0)),
		h.Span(h.ID("slide/number"), g.Textf("%d / %d", show.Number, count)),
		ui.Button(c, "slide/next", "→", show.Next, ui.Named("Next slide"), ui.Keys("PageDown", "ArrowRight"),
			ui.Unavailable(show.Number == count && show.Step == show.Steps && !p.Room.Poll.Pending())),
		h.Div(h.Class("at-hand"), p.slideControls()),
		// It keeps its place, so that the slider does not move under the pointer.
		ui.Button(c, "slide/return", "↺", show.Return, ui.Keys("R"), ui.Named("Back to slide"),
			ui.Unavailable(!show.Strayed), g.If(show.Strayed, ui.Primary())),
		g.If(!c.Screen.Narrow(), ui.Button(c, "slide/notes", "Notes", show.OpenNotes, h.Data("notes", ""),
			h.Title(message.String("Open a second window with your notes, the next slide and a clock")))),
		ui.Button(c, "slide/settings", "Settings", show.Tinker, ui.Keys("S"), ui.Pressed(show.Tinkering)),
		ui.Button(c, "slide/exit", "Exit", show.Exit),
	)
}

// tinkering is every control, with the other labs and scenes, and the choice of panels.
func (p *Page) tinkering() g.Node {
	c, show := p.Context, p.Show
	var choices []param.Option
	for _, l := range labs.All {
		choices = append(choices, param.Option{Value: l.ID, Label: message.Verbatim(numbered(l))})
	}
	switchLab := frame.Target{Enter: func(id string) error {
		show.Switch(cmp.Or(labs.Find(id), p.Lab))
		return nil
	}}
	labMenu := func(chosen string) g.Node {
		return h.Select(ui.Target(c, "slide/lab", switchLab),
			h.Aria("label", message.String("Lab")),
			ui.OptionList(choices, chosen))
	}
	full := ui.Button(c, "slide/full", "Full screen", func() {}, ui.FullScreen())
	if p.Lab == nil {
		choices = append(param.Options("", "Show a lab…"), choices...)
		return h.Div(h.Class("card form"), labMenu(""), full)
	}
	return g.Group{
		p.settings(labMenu(p.Lab.ID), ui.Select(c, p.Scene)),
		h.Div(h.Class("card form"), p.panelTicks("slide/panel/", p.Shown, show.Choose), ui.Buttons(
			ui.Button(c, "slide/keep", "Keep this as the slide", func() { c.Report(show.Keep(p.Shown)) }),
			full, p.claimButton(),
		)),
	}
}

// panelTicks chooses among the scene's panels. The last one cannot be taken away.
func (p *Page) panelTicks(prefix string, shown []string, choose func(ids []string)) g.Node {
	return h.FieldSet(h.Class("control"), h.Legend(ui.Say("Panels")),
		g.Map(p.View.Panels(), func(panel ui.Panel) g.Node {
			return ui.Tick(p.Context, prefix+panel.ID, panel.Name(), slices.Contains(shown, panel.ID), func(on bool) {
				if ids := ui.Toggled(shown, panel.ID, on); len(ids) > 0 {
					choose(ids)
				}
			})
		}))
}
