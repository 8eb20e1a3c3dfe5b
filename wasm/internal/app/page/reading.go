package page

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/study/document"
	"fitlab/wasm/internal/study/guide"
	"fitlab/wasm/internal/study/prose"
)

// The link keys that open a document as slides, as a handout and in the editor.
const (
	LectureKey = "lecture"
	SlideKey   = "slide"
	PrintKey   = "print"
	EditKey    = "edit"
)

func (p *Page) lesson() document.Outline { return p.Contents.Lesson(p.Lab.ID) }

func (p *Page) lessonMenu() g.Node {
	if p.lesson().Ref == "" || p.Guide.Active() {
		return nil
	}
	return p.Guide.Menu(p.Context, p.lesson())
}

// opening says what a lab's first scene shows, to someone who has come with no lesson.
func (p *Page) opening() g.Node {
	return g.If(p.lesson().Summary != "" && p.Scene.Value() == p.Lab.Scenes[0].Value && !p.Guide.Active() &&
		!p.Room.Member(), region(h.P(h.ID("opening"), g.Text(p.lesson().Summary))))
}

// followsWords reports whether a follower has a slide's words to read.
func (p *Page) followsWords() bool {
	return p.Room.Member() && !p.Guide.Active() && p.Room.Latest != nil &&
		(len(p.Room.Words.Words) > 0 || (p.Room.Latest.Lab == "" && p.Room.Latest.Title != ""))
}

// reading reports whether the side bar comes first, as a column of words.
func (p *Page) reading() bool {
	return !p.Context.Screen.Narrow() && (p.Guide.Active() || p.followsWords())
}

// sideWidth mirrors document.css. Words get more room only beside chosen panels, as a whole scene has none to spare.
func (p *Page) sideWidth() int {
	switch width := p.Context.Screen.Width; {
	case !p.reading() || width < 1150 || len(p.chosenPanels()) == 0:
		return 300
	case width < 1400:
		return 380
	}
	return 440
}

// hides reports whether a panel, or the "caption", would give an answer away.
func (p *Page) hides(id string) bool {
	if p.Show != nil {
		return slices.Contains(p.Show.Hidden, id)
	}
	return p.Guide.Hides(id) || (p.Room.Following() && p.Room.Latest != nil &&
		slices.Contains(p.Room.Latest.Hidden, id))
}

// writer draws the words of a slide, on the projector or in the room.
func (p *Page) writer() *prose.Writer {
	if p.Show != nil {
		return &prose.Writer{Facts: p.Facts, Images: p.Show.Doc.Images}
	}
	return &prose.Writer{Facts: p.Facts, Images: p.Room.Words.Images}
}

// regions keeps an image from being sent again whenever a number beside it moves.
func regions(w *prose.Writer, words document.Prose, prefix string, more ...g.Node) (blocks g.Group) {
	for i := range words {
		blocks = append(blocks, region(h.Div(h.ID(prefix+message.Write(i)), g.Group(more), w.Blocks(words[i:i+1]))))
	}
	return blocks
}

// words is the open section, or the presenter's. It may be nil.
func (p *Page) words() g.Node {
	switch {
	case p.Guide.Active():
		return p.guideCard()
	case p.followsWords():
		return h.Div(h.ID(guide.CardID), h.Class("card learn prose"), h.Role("region"),
			h.Aria("label", message.String("The slide")), g.If(p.Lab == nil, h.H1(g.Text(p.Room.Latest.Title))),
			regions(p.writer(), p.Room.Words.Words, "block/"))
	}
	return nil
}

// wordsAlone is a section that has no lab.
func (p *Page) wordsAlone() g.Node {
	return h.Main(h.Class("alone"), region(p.words()), p.pollCard(true))
}

func (p *Page) guideCard() g.Node {
	var ways g.Node
	// Each of them would show the answers.
	if p.Embed == nil && p.Desk == nil && !p.InLMS && !p.Guide.Doc.Unmarked {
		ways = p.ways(p.Guide.Ref, p.Guide.At())
	}
	return p.Guide.Card(p.Context, p.Facts, g.Group{p.handInButton(), ways})
}

// ways links to the other ways of showing a document.
func (p *Page) ways(ref string, section int) g.Node {
	return h.Div(h.Class("ways"),
		p.Link(nil, param.Values{LectureKey: ref, SlideKey: message.Write(section + 1)}, ui.FullScreen(),
			ui.Say("Present")),
		p.Link(nil, param.Values{PrintKey: ref}, ui.Say("Print")),
		p.Link(nil, param.Values{EditKey: ref}, ui.Say("Edit a copy")),
	)
}
