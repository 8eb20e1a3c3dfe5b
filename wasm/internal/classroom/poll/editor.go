package poll

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/study/document"
)

// Editor is the form for a question. It offers the predictions of a lab's lesson to start from.
func Editor(c *frame.Context, q Question, from Presets, save func(Question) error) g.Node {
	edit := func(change func(q *Question, text string)) func(string) error {
		return func(text string) error {
			next := q
			next.Choices = slices.Clone(q.Choices)
			change(&next, text)
			return save(next)
		}
	}
	c.On("question/right",
		frame.Target{Enter: edit(func(q *Question, text string) { q.Right, _ = strconv.Atoi(text) })})
	var choices g.Group
	// One empty box always follows the choices, and a second lets Tab reach it in time.
	for i := range min(len(q.Choices)+2, maxChoices) {
		number, text := strconv.Itoa(i+1), ""
		if i < len(q.Choices) {
			text = q.Choices[i]
		}
		choices = append(choices, h.Div(h.Class("inline"),
			ui.TextBox(c, "question/choice/"+number, message.Format("Choice {letter}", letter(i+1)), text, maxChoice,
				edit(func(q *Question, text string) { q.setChoice(i, text) })),
			h.Label(h.Class("switch"), h.Input(h.ID("question/right/"+number), h.Data("target", "question/right"),
				h.Type("radio"), h.Name("right"),
				h.Value(number), h.Aria("label", message.String("{letter} is right", letter(i+1))),
				g.If(q.Right == i+1, h.Checked()), g.If(text == "", h.Disabled())), ui.Say("right")),
		))
	}
	return h.Div(h.Class("form"), from.menu(c, save),
		ui.TextBox(c, "question/text", "Question", q.Text, maxText,
			edit(func(q *Question, text string) { q.Text = text })),
		choices,
		ui.TextBox(c, "question/why", "Explanation, shown with the answer", q.Why, maxText,
			edit(func(q *Question, text string) { q.Why = text })),
	)
}

// setChoice writes choice i, adds it if it is past the end, or removes it if the text is empty.
func (q *Question) setChoice(i int, text string) {
	switch known := i < len(q.Choices); {
	case known && text != "":
		q.Choices[i] = text
	case text != "":
		q.Choices = append(q.Choices, text)
	case known:
		q.Choices = slices.Delete(q.Choices, i, i+1)
		if q.Right == i+1 {
			q.Right = 0
		} else if q.Right > i {
			q.Right--
		}
	}
}

// Presets are the exercises of a lab's lesson, and a way to fetch that.
type Presets struct {
	Exercises []document.Exercise
	Lesson    func() (*document.Document, error)
}

func (from Presets) menu(c *frame.Context, save func(Question) error) g.Node {
	if len(from.Exercises) == 0 {
		return nil
	}
	options := param.Options("", "Start from one of this lab’s exercises…")
	for _, e := range from.Exercises {
		options = append(options, param.Option{Value: e.Section, Label: message.Verbatim(e.Title)})
	}
	return h.Select(h.Aria("label", message.String("Start from an exercise")), ui.OptionList(options, ""),
		ui.Target(c, "question/preset", frame.Target{Enter: func(id string) error {
			lesson, err := from.Lesson()
			if err != nil || lesson.Find(id) < 0 {
				return err
			}
			q := From(lesson.Sections[lesson.Find(id)].Task(), nil)
			// Its live numbers are those of the exercise's own state.
			q.Written[len(q.Written)-1].Names(func(string, int) { q.Why = "" })
			q.Written = nil
			return save(q)
		}}))
}
