package splits

import (
	"errors"
	"slices"

	g "maragu.dev/gomponents"

	"fitlab/engine/dataset"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/lesson"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/treeview"
	"fitlab/wasm/internal/ui"
)

// How much of a long table is listed.
const (
	listedRows     = 14
	listedColumns  = 14
	listedBranches = 4
)

func (s *state) pour(v *ui.View) error {
	v.Headline = map[tree.Algorithm]string{
		tree.ID3:  "ID3 asks the question that gains most",
		tree.C45:  "C4.5 divides the gain by the split’s entropy",
		tree.CART: "CART splits in two, leaving least Gini",
	}[s.chosen()]
	v.Controls = []g.Node{ui.Segments(s.c, s.algorithm), ui.Switch(s.c, s.withID), ui.Switch(s.c, s.withFlag)}
	if s.chosen() == tree.C45 {
		v.Controls = append(v.Controls, ui.Switch(s.c, s.casesGuard), ui.Switch(s.c, s.averageGuard))
	}
	v.More = []g.Node{ui.Select(s.c, s.column)}
	r, err := s.ranking()
	if err != nil {
		return err
	}
	if len(r.entries) == 0 {
		return errors.New("every row has the same inputs, so no question can part them")
	}
	e, tried := s.poured(r)
	grower, err := frame.Try(s.c, "grower", func() (*tree.Grower, error) { return tree.NewGrower(s.data, tree.Options{Algorithm: s.chosen()}) }, s.key, s.chosen())
	if err != nil {
		return err
	}
	t := treeview.Grown{Tree: stump(grower, e.all[tried].Split), Data: s.data}
	v.Fitted = &ui.Fitted{Model: t.Tree, Data: s.data}
	if t.Nodes[0].Split == r.Chosen.Split {
		v.Fitted.Spec = s.spec(s.chosen(), "maxDepth", 1)
	}
	v.Caption = s.pourCaption(scorer{s.c, r, grower, s.data}, t, e, e.all[tried])
	s.facts = func() lesson.Facts { return pourFacts(r, t) }
	picture, sums := pourPanel(t, map[bool]string{true: "Gini", false: "H"}[s.chosen() == tree.CART]), s.arithmeticPanel(t)
	picture.Tools = s.candidateTools(e, tried)
	ranks, table := s.rankPanel(r, e), s.tablePanel(e.Input)
	if s.c.Screen.Narrow() {
		// The columns stay next to the picture that they change.
		v.Rows = []ui.Row{{Panels: []ui.Panel{picture, ranks, sums, table}}}
		return nil
	}
	picture.Span, picture.Below, picture.BelowShare = 6, &sums, 0.45
	ranks.Below, ranks.BelowShare = &table, 0.655
	v.Rows = []ui.Row{{Panels: []ui.Panel{picture, ranks}}}
	return nil
}

// poured returns the column in hand, and which of its splits is tried.
func (s *state) poured(r ranking) (e entry, tried int) {
	place := r.place(s.column.Index() - 1)
	if place < 0 {
		place = max(slices.IndexFunc(r.entries, r.takes), 0)
	}
	e = r.entries[place]
	if tried = s.candidate.Value - 1; tried < 0 || tried >= len(e.all) {
		tried = slices.IndexFunc(e.all, func(c tree.Candidate) bool { return c.Split == e.Split })
	}
	return e, tried
}

// candidateTools walks through a column's values or thresholds.
func (s *state) candidateTools(e entry, tried int) g.Node {
	if len(e.all) < 2 {
		return nil
	}
	noun := map[tree.Kind]string{tree.OneCategory: "value", tree.Threshold: "threshold"}[e.Kind]
	move := func(by int) func() { return func() { s.candidate.Set((tried+by+len(e.all))%len(e.all) + 1) } }
	return g.Group{
		ui.Button(s.c, "candidate/previous", "‹", move(-1), ui.Named("Previous "+noun)),
		ui.Button(s.c, "candidate/next", noun+" ›", move(1), ui.Named("Next "+noun)),
	}
}

func (s *state) pourCaption(r scorer, t treeview.Grown, e entry, tried tree.Candidate) g.Node {
	scores := ui.Say("“{}” has {} {}", t.Question(0), r.scoreName(), r.worked("score", tried))
	if r.Chosen.Kind == 0 {
		return ui.Say("{}, but the minimum-cases guard bars every column.", scores)
	}
	taken, name := t.Asking(0, r.Chosen.Split), s.algorithm.Name()
	switch asked := s.column.Index() - 1; {
	case asked >= 0 && asked != e.Input:
		return ui.Say("“{}” is the same in every row, so it parts nothing. {}.", s.column.Value, scores)
	case e.barredBy == "average-gain":
		return ui.Say("{}, but its gain, {}, is below the average, {}. So C4.5 takes “{}”.", scores, r.workedGain(tried), r.workedAverage(), taken)
	case e.barredBy != "":
		return ui.Say("{}, but lacks two branches of at least two rows. So C4.5 takes “{}”.", scores, taken)
	case tried.Split != r.Chosen.Split && slices.Contains(r.Ties, tried):
		return ui.Say("{}. It ties with “{}”, which {} takes for coming first.", scores, taken, name)
	case tried.Split != r.Chosen.Split:
		return ui.Say("{}. {} takes “{}”, at {}.", scores, name, taken, r.worked("rival", r.Chosen))
	case len(r.Ties) > 0:
		return ui.Say("{}, tied with “{}”. {} takes the earlier.", scores, t.Asking(0, r.Ties[0].Split), name)
	case r.entries[0].barredBy != "":
		top := r.entries[0]
		return ui.Say("{}, and C4.5 takes it: the {} guard bars “{}”, at {}.", scores, top.barredBy, t.Asking(0, top.Split), r.worked("rival", top.Candidate))
	case len(r.entries) == 1:
		return ui.Say("{}, and no other column parts the rows.", scores)
	}
	next := r.entries[1]
	return ui.Say("{}, so {} takes it. Next comes “{}”, at {}.", scores, name, t.Asking(0, next.Split), r.worked("rival", next.Candidate))
}

func pourPanel(t treeview.Grown, measure string) ui.Panel {
	p := pouring{t, measure}
	branches := format.Count(len(t.Nodes[0].Children()), "branch/branches")
	hint := branches
	if p.stride() > 1 {
		hint = "1 row in " + format.Int(p.stride()) + " drawn"
	}
	return ui.Panel{
		ID: "pour", Title: "Poured by " + format.Clip(t.Data.Inputs[t.Nodes[0].Input].Name, 18), Hint: hint, Plot: plot.Drawing(p.draw), PhoneHeight: 250,
		Description: format.Count(t.Data.Rows(), "row") + " are parted by " + t.Question(0) + " into " + branches + ".",
	}
}

func (s *state) arithmeticPanel(t treeview.Grown) ui.Panel {
	w, children, criterion := t.Work(0), t.Nodes[0].Children(), criterionOf(s.chosen())
	measure := format.Capital(string(criterion))
	impurity := func(node int, of string) g.Node {
		return ui.Worked(s.c, "node"+format.Int(node), figure(t.Nodes[node].Impurity), func() ui.Working {
			return treeview.MixWorking(criterion, of, t.Counts(node), t.Data.Target.Levels)
		})
	}
	after := ui.Worked(s.c, "after", figure(w.After), func() ui.Working { return parting(t).AfterWorking(criterion) })
	table := ui.Table{Words: 1, Headings: ui.Cells("Branch", "Rows", "Share", measure, "Product"), Total: []any{"Weighted", "", "", "", after}}
	rest := w.After
	for i, child := range children {
		if i == listedBranches-1 && len(children) > listedBranches {
			table.Rows = append(table.Rows, ui.Cells(format.Int(len(children)-i)+" more", "…", "…", "…", figure(rest)))
			break
		}
		product := w.Shares[i] * w.Impurities[i]
		rest -= product
		name := format.Clip(branchName(t, child), 24)
		table.Rows = append(table.Rows, []any{
			name, t.Tally(child), format.Int(t.Nodes[child].N) + "/" + format.Int(t.Nodes[0].N), impurity(child, "“"+name+"”"), figure(product),
		})
	}
	if s.c.Screen.Narrow() && t.Data.Rows() > listedRows {
		// Long tallies would push the products out of view, and the picture has them too.
		withoutTally := func(cells []any) []any { return slices.Delete(cells, 1, 2) }
		table.Headings, table.Total = withoutTally(table.Headings), withoutTally(table.Total)
		for i, row := range table.Rows {
			table.Rows[i] = withoutTally(row)
		}
	}
	gain := ui.Worked(s.c, "gain", figure(w.Gain), func() ui.Working { return parting(t).GainWorking(criterion) })
	blocks := []g.Node{table.Node(), ui.Text("gain = {} − {} = {}", impurity(0, "all the rows"), figure(w.After), gain)}
	legend := "The gain is the impurity before, less that after."
	if s.chosen() == tree.C45 {
		legend = "The ratio divides the gain by the split entropy."
		blocks = append(blocks, ui.Text("ratio = {} ÷ {} = {}", figure(w.Gain),
			ui.Worked(s.c, "split", figure(w.SplitEntropy), func() ui.Working { return parting(t).SplitEntropyWorking() }),
			ui.Worked(s.c, "ratio", figure(w.GainRatio), func() ui.Working { return parting(t).RatioWorking() })))
	}
	return ui.Panel{ID: "arithmetic", Title: "The arithmetic", Hint: "tap an underlined number", Body: ui.Stack(append(blocks, ui.Note(legend))...)}
}

func (s *state) tablePanel(poured int) ui.Panel {
	d := s.data
	first := max(0, poured-listedColumns+1)
	inputs := d.Inputs[first:min(first+listedColumns, len(d.Inputs))]
	// The class comes first, where a table that scrolls sideways cannot hide it.
	table := ui.Table{Headings: []any{"#", format.Clip(d.Target.Name, 18)}, Lit: func(_, column int) bool { return first+column-2 == poured }}
	for i, input := range inputs {
		table.Headings = append(table.Headings, ui.Button(s.c, "column/"+format.Int(first+i+1), format.Clip(input.Name, 18), func() { s.column.Set(input.Name) },
			ui.Pressed(first+i == poured), ui.Named("Pour by "+input.Name)))
	}
	for row := range min(d.Rows(), listedRows) {
		cells := []any{row + 1, ui.ClassName(int(d.Target.Values[row]), d.Target.Levels)}
		for _, input := range inputs {
			cells = append(cells, cell(input, input.Values[row]))
		}
		table.Rows = append(table.Rows, cells)
	}
	hint := "tap a column"
	if d.Rows() > listedRows {
		hint += "; the first " + format.Int(listedRows) + " of " + format.Count(d.Rows(), "row")
	}
	return ui.Panel{ID: "table", Title: "The table", Hint: hint, Body: table.Node()}
}

func cell(column dataset.Column, v float64) string {
	if column.Categorical() {
		return format.Clip(column.Levels[int(v)], 24)
	}
	return format.Short(v)
}
