package tree

import (
	g "maragu.dev/gomponents"

	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/treeview"
	"fitlab/wasm/internal/ui"
)

func (s *state) own(v *ui.View) error {
	v.Headline = "Many trees fit; new points decide between them"
	f, err := s.ownFocus(v)
	v.Controls = append(v.Controls, ui.Segments(s.c, s.criterion))
	if err != nil {
		return err
	}
	all, err := s.growth()
	if err != nil {
		return err
	}
	mine := f.Grown
	splits := len(mine.Leaves()) - 1
	greedy := s.after(all, splits)
	if splits == 0 {
		greedy = s.after(all, s.splits.Value)
	}
	pickBox := plot.Func(func(c *plot.Canvas) {
		c.Surface("box", false, frame.Target{Tap: func(at plot.Pixel) error {
			p := c.PointAt(at)
			s.node.Set(addressOf(mine.Tree, mine.Find([]float64{p.X, p.Y})))
			return nil
		}})
	})
	diagram := s.diagramPanel(mine, f.node)
	diagram.Title, diagram.PhoneHeight = "Your tree", 260
	v.Caption = s.ownCaption(mine, greedy)
	v.Rows = []ui.Row{
		{Weight: 3, Panels: []ui.Panel{{
			ID: "own", Title: "Your boxes", Hint: "tap a box, cut it, drag the cut", Description: s.describeBoxes(mine),
			Plot: &plot.Plot{X: s.data.X, Y: s.data.Y, Marks: plot.Marks{treeview.Boxes{Tree: mine.Tree}, s.data.Dots(), pickBox, s.draggableCut(f)}},
		}, s.boxesPanel(greedy, "The greedy boxes")}},
		{Weight: 2, Panels: []ui.Panel{diagram, s.scorePanel(mine, greedy)}},
	}
	return nil
}

func (s *state) ownCaption(mine, greedy treeview.Grown) g.Node {
	if len(mine.Nodes) == 1 {
		return ui.Say("Your tree is one box, and gets {} of the points wrong. Cut it, and see if you can beat the greedy tree.",
			s.workedError("own/", "training", mine.Tree, s.data.Train))
	}
	wrong := func(whose string, t treeview.Grown) g.Node {
		train := s.workedError(whose, "training", t.Tree, s.data.Train)
		if !s.data.Held() {
			return train
		}
		return ui.Say("{} and {}", train, s.workedError(whose, "test", t.Tree, s.data.Test()))
	}
	rows := map[bool]string{true: "the training and test points", false: "the points"}[s.data.Held()]
	return ui.Say("With {} you miss {} of {}. The greedy tree misses {}.", format.Count(len(mine.Leaves())-1, "cut"), wrong("own/", mine), rows, wrong("greedy/", greedy))
}

func (s *state) scorePanel(mine, greedy treeview.Grown) ui.Panel {
	row := func(name string, measure func(treeview.Grown) string) []any {
		return ui.Cells(name, measure(mine), measure(greedy))
	}
	table := ui.Table{Headings: ui.Cells("Score", "Yours", "Greedy"), Words: 1, Rows: [][]any{
		row("Leaves", func(t treeview.Grown) string { return format.Int(len(t.Leaves())) }),
		row("Training error", func(t treeview.Grown) string { return format.Percent(evaluate.Error(t, s.data.Train)) }),
	}}
	note := s.data.WhyNoneHeld()
	if s.data.Held() {
		table.Rows = append(table.Rows, row("Test error, on "+format.Count(s.data.Test().Rows(), "new point"),
			func(t treeview.Grown) string { return format.Percent(evaluate.Error(t, s.data.Test())) }))
		note = "The greedy tree takes the best next cut and never looks ahead, so it can be beaten. Equal training errors need not mean equal test errors."
	}
	return ui.Panel{ID: "scores", Title: "The scores", Body: ui.Stack(table.Node(), ui.Note(note))}
}
