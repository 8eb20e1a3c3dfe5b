package guide

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/lab"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/study/document"
	"fitlab/wasm/internal/study/progress"
	"fitlab/wasm/internal/study/prose"
)

// CardID is the element that takes the focus when the guide has Moved.
const CardID = "guide"

// Menu offers a lab's lesson and its exercises.
func (gd *Guide) Menu(c *frame.Context, lesson document.Outline) g.Node {
	standing := StandingIn(lesson, gd.Record)
	label, step := message.Text("Start the lesson"), gd.lastSteps[lesson.Ref]
	if step != "" {
		label = "Back to the lesson"
	} else if standing.Reached > 0 && standing.Reached < len(lesson.Steps) {
		// A step counts as read when it is opened, so the last one may not have been finished.
		label, step = "Go on with the lesson", lesson.Steps[standing.Reached-1]
	}
	type looks struct {
		label     message.Text
		exercises string
		narrow    bool
	}
	now := looks{label: label, narrow: c.Screen.Narrow()}
	for _, e := range slices.Concat(lesson.Exercises, standing.Solved) {
		now.exercises += e.ID + " " + e.Title + " "
	}
	return ui.Steady(c, "lesson/start", now, func() g.Node {
		exercises := gd.exerciseButtons(c, lesson, standing)
		return h.Div(h.Class("learn"),
			ui.Button(c, "lesson/start", label, func() { gd.Read(lesson.Ref, step) }, ui.Primary()),
			g.If(len(exercises) > 0, h.Div(h.Class("exercises"), h.H2(ui.Say("Exercises")), exercises)),
		)
	})
}

func (gd *Guide) exerciseButtons(c *frame.Context, lesson document.Outline, standing Standing) (exercises g.Group) {
	for i, e := range lesson.Exercises {
		mark := strconv.Itoa(i + 1)
		if slices.Contains(standing.Solved, e) {
			mark += "✓"
		}
		label := mark
		if c.Screen.Narrow() {
			label += " · " + e.Title
		}
		exercises = append(exercises, ui.Button(c, "exercise/"+e.ID, message.Verbatim(label),
			func() { gd.Read(lesson.Ref, e.Section) },
			h.Class("choice"), ui.Named(message.Verbatim(mark+" · "+e.Title))))
	}
	return exercises
}

// card draws the open section for one frame.
type card struct {
	*Guide
	prose.Writer
	c *frame.Context
	// buttons counts the terms so far, and symbols holds those whose letters are in a formula.
	buttons int
	symbols []*document.Term
}

// Card shows the open section. more may add ways to take the document elsewhere.
func (gd *Guide) Card(c *frame.Context, facts document.Facts, more g.Node) g.Node {
	w, section := &card{Guide: gd, c: c}, gd.Section()
	w.Writer = prose.Writer{Facts: facts, Images: gd.Doc.Images, Within: w.within, Symbols: w.tappable}
	if gd.Nameless() {
		return h.Div(h.ID(CardID), h.Class("card learn prose"), h.TabIndex("-1"), h.H3(g.Text(gd.Doc.Title)),
			w.askName())
	}
	var body g.Group
	for i, n := range section.Body {
		var q *document.Question
		block := w.Blocks(section.Body[i : i+1])
		if n.Kind == document.Asked {
			if q = &section.Questions[n.Number]; q.Task == "" {
				block = w.question(q)
			} else {
				block = w.task()
			}
		}
		if n.Kind != document.Pause {
			// As a region, an image is not sent again whenever a number beside it moves.
			body = append(body, ui.Region(h.Div(h.ID("block/"+strconv.Itoa(i)), g.If(q != nil, h.Class("learn")),
				block)))
		}
		if q != nil && q.Task != "" && !gd.attempt.finished() {
			break
		}
	}
	var leave message.Text = "Close"
	if gd.InLesson() {
		leave = "Free play"
	}
	return h.Div(h.ID(CardID), h.Class("card learn prose"), h.TabIndex("-1"), h.Role("region"),
		h.Aria("label", w.place()), g.If(gd.Doc.Lang != "", h.Lang(gd.Doc.Lang)),
		h.Header(h.H2(g.Text(w.place())), ui.Button(c, "lesson/leave", leave, func() {
			gd.leave()
			c.Focus("lesson/start")
		})),
		g.If(section.Title != nil, h.H3(w.Line(section.Title))), body, w.chips(), w.explanation(), w.turning(),
		w.contents(), more,
	)
}

// counted returns a section's number among the steps or the exercises, whichever it is one of, and their count.
func (w *card) counted(at int) (number, count int) {
	for i := range w.Doc.Sections {
		if (w.Doc.Sections[i].Task() == nil) == (w.Doc.Sections[at].Task() == nil) {
			if count++; i == at {
				number = count
			}
		}
	}
	return number, count
}

func (w *card) place() string {
	switch number, count := w.counted(w.at); {
	case !w.InLesson() && w.Doc.Title == "":
		return message.String("{section} of {sections}", w.at+1, len(w.Doc.Sections))
	case !w.InLesson():
		return message.String("{title} · {section} of {sections}", w.Doc.Title, w.at+1, len(w.Doc.Sections))
	case w.attempt != nil:
		return message.String("Predict, then try · {number} of {exercises}", number, count)
	default:
		return message.String("Lesson · {step} of {steps}", number, count)
	}
}

func (w *card) turning() g.Node {
	var label message.Text = "Next"
	onward := func() { w.turnTo(w.at + 1) }
	if w.at+1 == len(w.Doc.Sections) {
		label, onward = "Finish", w.leave
	} else if number, _ := w.counted(w.at + 1); w.InLesson() && w.Doc.Sections[w.at+1].Task() != nil {
		label = message.Format("Exercise {number}", number)
	}
	return ui.Buttons(
		ui.Button(w.c, "lesson/back", "Previous", func() { w.turnTo(w.at - 1) }, ui.Unavailable(w.at == 0)),
		ui.Button(w.c, "lesson/next", label, onward, g.If(w.attempt == nil || w.attempt.finished(), ui.Primary())),
	)
}

func (w *card) contents() g.Node {
	options := make([]param.Option, len(w.Doc.Sections))
	for i := range options {
		s := &w.Doc.Sections[i]
		label := strings.TrimSuffix(strconv.Itoa(i+1)+" · "+s.Title.Plain(nil), " · ")
		if task := s.Task(); w.recorded(s.ID, progress.Read) != "" ||
			(task != nil && w.recorded(task.ID, progress.Solved) != "") {
			label += " ✓"
		}
		options[i] = param.Option{Value: s.ID, Label: message.Verbatim(label)}
	}
	return h.Select(h.Aria("label", message.String("Contents")), ui.OptionList(options, w.Section().ID),
		ui.Target(w.c, "lesson/contents", frame.Target{Enter: func(id string) error {
			w.turnTo(w.Doc.Find(id))
			return nil
		}}))
}

// Remark returns the reply to what the student just did, for a phone's dock, where the card may be out of view.
func (gd *Guide) Remark(c *frame.Context, facts document.Facts) g.Node {
	a := gd.attempt
	if a == nil || a.finding == "" {
		return nil
	}
	if a.finding == lab.Solved {
		return ui.Button(c, "lesson/see", "That did it. See why ↑", func() { gd.Moved = true }, h.Class("remark good"))
	}
	w := prose.Writer{Facts: facts}
	return g.If(a.Reply(a.finding) != nil,
		h.Div(h.Class("remark"), h.Aria("hidden", "true"), w.Line(a.Reply(a.finding))))
}

func (w *card) termID(id string) string {
	w.buttons++
	return "term/" + id + "/" + strconv.Itoa(w.buttons)
}

func (w *card) explain(id string) func() {
	return func() {
		if w.term == id {
			id = ""
		}
		w.term = id
	}
}

// within makes a button of a link to a term, a section, or another document of the course.
func (w *card) within(address string, label g.Node) g.Node {
	file, id, _ := strings.Cut(address, "#")
	button := func(id string, action func(), more ...g.Node) g.Node {
		return ui.Button(w.c, id, "", action, h.Class("term"), g.Group(more), label)
	}
	switch {
	case file == "" && w.Doc.Term(id) != nil:
		return button(w.termID(id), w.explain(id), h.Aria("expanded", strconv.FormatBool(w.term == id)))
	case (file == "" && w.Doc.Find(id) >= 0) || OtherDocument(file) != "":
		return button("link/"+w.termID(id), func() { w.Read(cmp.Or(OtherDocument(file), w.Ref), id) })
	}
	return nil
}

// OtherDocument returns the name of the document whose file an address is, or "".
func OtherDocument(address string) string {
	if name, is := strings.CutSuffix(address, ".md"); is && !strings.Contains(address, ":") {
		return path.Base(strings.ReplaceAll(name, "%20", " "))
	}
	return ""
}

// tappable tells the bridge which letters of a formula open a term.
func (w *card) tappable(tex string) g.Node {
	var pairs []string
	for i := range w.Doc.Terms {
		if term := &w.Doc.Terms[i]; term.Symbol != "" && prose.HasSymbol(tex, term.Symbol) {
			id := w.termID(term.ID)
			w.c.On(id, frame.Target{Tap: frame.Do(w.explain(term.ID))})
			if pairs = append(pairs, w.written(term.Symbol), id); !slices.Contains(w.symbols, term) {
				w.symbols = append(w.symbols, term)
			}
		}
	}
	return g.If(pairs != nil, h.Data("symbols", strings.Join(pairs, " ")))
}

// written returns a term's symbol or its name in the reader's notation.
func (w *card) written(words string) string {
	return document.Node{Text: words, Literal: w.Doc.Notation != ""}.Written()
}

// chips has those letters again, as buttons of a finger's size.
func (w *card) chips() g.Node {
	var chips g.Group
	for _, term := range w.symbols {
		chips = append(chips, ui.Button(w.c, w.termID(term.ID), "", w.explain(term.ID), h.Class("symbol"),
			h.Aria("expanded", strconv.FormatBool(w.term == term.ID)), ui.Named(message.Verbatim(w.written(term.Name))),
			ui.TeX(w.written(term.Symbol))))
	}
	return g.If(chips != nil, h.Div(h.Class("symbols"), chips))
}

func (w *card) explanation() g.Node {
	term := w.Doc.Term(w.term)
	if term == nil {
		return nil
	}
	now := w.Blocks(term.Now)
	if !w.Knows(term.Now) {
		now = ui.Text("This scene does not show its value.")
	}
	w.Symbols = nil
	return h.Div(h.ID("lesson/term"), h.Class("explanation"), h.Role("status"),
		h.Div(h.Strong(g.Text(term.Name+". ")), w.Line(term.Text)), now)
}
