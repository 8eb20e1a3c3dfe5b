package tree

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"fitlab/engine/tree"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/treeview"
	"fitlab/wasm/internal/ui"
)

func (s *state) prune(v *ui.View) error {
	v.Headline = "A full tree memorises; pruning makes it forget"
	full, err := frame.Try(s.c, "full", func() (*tree.Tree, error) { return tree.Fit(s.data.Train, s.options()) }, s.data.Key, s.options())
	if err != nil {
		v.Controls = []g.Node{ui.Slider(s.c, s.alpha), ui.Slider(s.c, s.depth)}
		return err
	}
	s.full = full
	unpruned := limited(full, s.depth.Value)
	byAlpha := frame.Memo(s.c, "by alpha", func() []scored { return newScorer(unpruned, s.data.Validation()).byAlpha() }, full, s.depth.Value, s.data.Key)
	s.alpha.Stops = nil
	for _, step := range byAlpha {
		s.alpha.Stops = append(s.alpha.Stops, step.at)
	}
	collapsed := strings.Split(s.collapsed.Value, ",")
	weakened := unpruned.Prune(s.alpha.Value)
	t := s.grown(weakened.Collapse(func(node int) bool {
		return s.collapsed.Value != "" && slices.Contains(collapsed, addressOf(weakened, node))
	}))

	v.Controls = []g.Node{ui.Slider(s.c, s.alpha), ui.Slider(s.c, s.depth), ui.Segments(s.c, s.criterion), ui.Buttons(
		ui.Button(s.c, "best-alpha", "Best α by validation", func() { s.alpha.Set(lowest(byAlpha).at) }, ui.Unavailable(!s.data.Held())),
		ui.Button(s.c, "regrow", "Regrow", s.collapsed.Reset, ui.Unavailable(s.collapsed.Value == ""), ui.Named("Regrow what was collapsed by hand")),
	)}
	limits := map[string]any{"alpha": s.alpha.Value}
	if s.depth.Value < noLimit {
		limits["maxDepth"] = s.depth.Value
	}
	if len(t.Nodes) < len(weakened.Nodes) {
		limits = nil
	}
	s.export(v, t, limits)
	v.Caption, v.Claim = s.pruneCaption(t, len(full.Leaves())), s.pruningClaim()
	v.Convention = "Pruning minimises the leaves' impurity, weighted by their share of the points, plus α for each leaf. Choose α on the validation points; the test points only report."
	v.Rows = []ui.Row{
		{Weight: 1.8, Panels: []ui.Panel{s.boxesPanel(t, "The boxes"), s.collapsingPanel(t, collapsed)}},
		{Panels: []ui.Panel{s.alphaPanel(byAlpha), s.depthPanel(full)}},
	}
	return nil
}

func (s *state) pruneCaption(t treeview.Grown, fullLeaves int) g.Node {
	leaves := len(t.Leaves())
	size := ui.Say("The full tree has {}", ui.Key(format.Count(leaves, "leaf/leaves")))
	if leaves < fullLeaves {
		size = ui.Say("The tree keeps {} of its {} leaves", ui.Key(leaves), fullLeaves)
	}
	train := s.workedError("", "training", t.Tree, s.data.Train)
	if !s.data.Held() {
		return ui.Say("{} and misses {} of the points. None are held out to test it on.", size, train)
	}
	return ui.Say("{}. It misses {} of the training points, {} in validation and {} in the test.", size, train,
		s.workedError("", "validation", t.Tree, s.data.Validation()), s.workedError("", "test", t.Tree, s.data.Test()))
}

func (s *state) collapsingPanel(t treeview.Grown, collapsed []string) ui.Panel {
	isCollapsed := func(node int) bool { return slices.Contains(collapsed, addressOf(t.Tree, node)) }
	panel := s.diagramPanel(t, 0)
	panel.Hint = "tap a node to collapse it"
	panel.Plot = treeview.Diagram{
		Grown: t,
		Mark:  func(node int) string { return map[bool]string{true: "✂ " + t.Tally(node)}[isCollapsed(node)] },
		Tap: func(node int) {
			address := addressOf(t.Tree, node)
			others := slices.DeleteFunc(slices.Clone(collapsed), func(other string) bool { return other == "" || other == address })
			if !t.Nodes[node].Leaf() {
				others = append(others, address)
			}
			s.collapsed.Set(strings.Join(others, ","))
		},
	}.Plot()
	return panel
}

func (s *state) errorPlot(x plot.Axis, steps []scored, stepped bool, cursor plot.Cursor) *plot.Plot {
	var train, validation []plot.Point
	for i, step := range steps {
		train, validation = append(train, plot.Point{X: x.Clamp(step.at), Y: step.train}), append(validation, plot.Point{X: x.Clamp(step.at), Y: step.validation})
		if end := x.Max; stepped {
			if i+1 < len(steps) {
				end = x.Clamp(steps[i+1].at)
			}
			train, validation = append(train, plot.Point{X: end, Y: step.train}), append(validation, plot.Point{X: end, Y: step.validation})
		}
	}
	floor, known := s.data.Floor()
	best := lowest(steps)
	return &plot.Plot{
		X: x, Y: plot.Axis{Label: "wrong", Max: min(1.1-1/float64(max(s.data.Train.Classes(), 2)), 1), Format: format.Percent},
		Marks: plot.Marks{
			plot.If(known, plot.Level{Y: floor, Label: "flipped labels"}), cursor,
			plot.Line{Points: train, Label: "training", LabelAt: 0.45},
			plot.If(s.data.Held(),
				plot.Line{Points: validation, Role: plot.Held, Label: "validation", LabelAt: 0.25},
				plot.Marker{At: plot.Point{X: x.Clamp(best.at), Y: best.validation}, Role: plot.Held, Label: "best: " + format.Count(best.leaves, "leaf/leaves")},
			),
		},
	}
}

func (s *state) describeErrors(steps []scored, setting string) string {
	if !s.data.Held() {
		return "The training error at each " + setting + ". " + s.data.WhyNoneHeld()
	}
	best := lowest(steps)
	return fmt.Sprintf("Validation error is least, %s, at %s %s.", format.Percent(best.validation), setting, format.Short(best.at))
}

func (s *state) alphaPanel(steps []scored) ui.Panel {
	// No leaf is worth less than a fraction of one point.
	x := plot.Axis{Label: "pruning α", Min: 0.2 / float64(max(s.data.Train.Rows(), 10)), Max: 1, Spacing: plot.Log}
	move := func(alpha float64) {
		at := 0.0
		for _, step := range steps {
			if step.at <= alpha && alpha > x.Min*1.001 {
				at = step.at
			}
		}
		s.alpha.Set(at)
	}
	return ui.Panel{
		ID: "alpha", Title: "Error by α", Hint: "drag through the weakest links", Description: s.describeErrors(steps, "α"), PhoneHeight: 200,
		Plot: s.errorPlot(x, steps, true, plot.Cursor{Name: "Pruning α", X: x.Clamp(s.alpha.Value), Role: plot.Ink, Move: move}),
	}
}

func (s *state) depthPanel(full *tree.Tree) ui.Panel {
	steps := frame.Memo(s.c, "by depth", func() []scored { return newScorer(full, s.data.Validation()).byDepth() }, full, s.data.Key)
	x := plot.Axis{Label: "depth limit", Min: 1, Max: noLimit, Ticks: []float64{1, 5, 10, 15, 20, noLimit}, Format: func(depth float64) string {
		if depth == noLimit {
			return "none"
		}
		return format.Short(depth)
	}}
	return ui.Panel{
		ID: "depth", Title: "Error by depth", Hint: "before pruning", Description: s.describeErrors(steps, "depth"), PhoneHeight: 200,
		Plot: s.errorPlot(x, steps, false, plot.Cursor{Name: "Depth limit", X: float64(s.depth.Value), Role: plot.Ink, Move: s.depth.Drag}),
	}
}
