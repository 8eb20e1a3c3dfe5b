package tree

import (
	"fmt"
	"math"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"fitlab/engine/evaluate"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/param"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/treeview"
	"fitlab/wasm/internal/ui"
)

// scored is a subtree's size and errors, at one depth limit or one α.
type scored struct {
	at, train, validation float64
	leaves                int
}

func (s *state) score(t *tree.Tree, at float64) scored {
	return scored{at, evaluate.Error(t, s.data.Train), evaluate.Error(t, s.data.Validation()), len(t.Leaves())}
}

func limited(t *tree.Tree, depth int) *tree.Tree {
	return t.Collapse(func(node int) bool { return depth < noLimit && t.Nodes[node].Depth() >= depth })
}

func (s *state) prune(v *ui.View) error {
	v.Headline = "A full tree memorises; pruning makes it forget"
	full, err := frame.Try(s.c, "full", func() (*tree.Tree, error) { return tree.Fit(s.data.Train, s.options()) }, s.data.Key, s.options())
	if err != nil {
		v.Controls = []g.Node{ui.Slider(s.c, s.alpha), ui.Slider(s.c, s.depth)}
		return err
	}
	unpruned := limited(full, s.depth.Value)
	byAlpha := frame.Memo(s.c, "by alpha", func() []scored { return s.scoreAlphas(unpruned) }, full, s.depth.Value, s.data.Key)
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
	v.Caption = s.pruneCaption(t, len(full.Leaves()))
	v.Convention = "Pruning minimises the leaves' impurity, weighted by their share of the points, plus α for each leaf. Choose α on the validation points; the test points only report."
	v.Rows = []ui.Row{
		{Weight: 1.8, Panels: []ui.Panel{s.boxesPanel(t, "The boxes"), s.collapsingPanel(t, collapsed)}},
		{Panels: []ui.Panel{s.alphaPanel(byAlpha), s.depthPanel(full)}},
	}
	return nil
}

// denseSteps is how many of the smallest subtrees are all scored. A huge tree's larger ones are sampled.
const denseSteps = 60

// scoreAlphas scores the subtrees of the pruning path, each at the shortest α that gives it.
func (s *state) scoreAlphas(t *tree.Tree) []scored {
	path, steps := t.PruningPath(), []scored{s.score(t, 0)}
	for i := 1; i < len(path); i += 1 + (len(path)-i)/denseSteps {
		alpha, next := max(path[i].Alpha, 1e-12), math.Inf(1)
		if i+1 < len(path) {
			next = path[i+1].Alpha
		}
		for digits := 2; digits < 12; digits++ {
			grain := math.Pow10(int(math.Floor(math.Log10(alpha))) + 1 - digits)
			if rounded := param.Snap(math.Ceil(alpha/grain)*grain, grain); rounded < next*(1-1e-9) {
				alpha = rounded
				break
			}
		}
		steps = append(steps, s.score(t.Prune(alpha), alpha))
	}
	return steps
}

// lowest returns the step of least validation error; a tie goes to the smaller tree.
func lowest(steps []scored) scored {
	best := steps[0]
	for _, step := range steps {
		if step.validation < best.validation || (step.validation == best.validation && step.leaves < best.leaves) {
			best = step
		}
	}
	return best
}

func (s *state) pruneCaption(t treeview.Grown, fullLeaves int) g.Node {
	leaves := len(t.Leaves())
	size := ui.Say("The full tree has {}", ui.Key(format.Count(leaves, "leaf/leaves")))
	if leaves < fullLeaves {
		size = ui.Say("The tree keeps {} of its {} leaves", ui.Key(leaves), fullLeaves)
	}
	train := ui.Key(format.Percent(evaluate.Error(t, s.data.Train)))
	if !s.data.Held() {
		return ui.Say("{} and misses {} of the points. None are held out to test it on.", size, train)
	}
	return ui.Say("{}. It misses {} of the training points, {} in validation and {} in the test.", size, train,
		ui.Key(format.Percent(evaluate.Error(t, s.data.Validation()))), ui.Key(format.Percent(evaluate.Error(t, s.data.Test()))))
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
	steps := frame.Memo(s.c, "by depth", func() (steps []scored) {
		for depth := 1; depth <= noLimit; depth++ {
			steps = append(steps, s.score(limited(full, depth), float64(depth)))
		}
		return steps
	}, full, s.data.Key)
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
