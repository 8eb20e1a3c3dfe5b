package workbench

import (
	"cmp"
	"slices"
	"strconv"

	"fitlab/engine/dataset"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/ui"
)

// fewValues is the most values that a number target may have to be read as classes.
const fewValues = 20

// The streams of a deal, apart from those of the folds and the forests.
const (
	partStream = iota + 1<<40
	shuffleStream
)

// table is the sample's rows after the lab's own settings, and what is worked out once about them.
type table struct {
	dataset.Data
	// err says why no model can be fitted.
	err error
	// fewValues is set if the target is, or could be, a number read as classes.
	fewValues   bool
	identifiers []string
	// mean and spread are those of a number target.
	mean, spread float64
}

func (s *state) prepare() *table {
	t, deal := &table{Data: s.sample.Train}, uint64(s.deal.Value)
	for _, input := range t.Inputs {
		if dataset.LooksLikeIdentifier(input) {
			t.identifiers = append(t.identifiers, input.Name)
		}
	}
	if classes, few := classesOf(t.Target); few {
		if t.fewValues = true; s.asClasses.Value {
			t.Target = classes
		}
	}
	if s.most.Value < t.Rows() {
		part := dataset.Random(deal, partStream).Perm(t.Rows())[:s.most.Value]
		slices.Sort(part)
		t.Data = t.Subset(part)
	}
	if s.shuffle.Value {
		t.Target = dataset.Data{Target: t.Target}.Subset(dataset.Random(deal, shuffleStream).Perm(t.Rows())).Target
	}
	t.err = t.Check()
	t.mean, t.spread = dataset.MeanAndSpread(t.Target.Values)
	return t
}

// classesOf reads a number column of few values as categories, sorted as the table reader sorts them.
func classesOf(c dataset.Column) (classes dataset.Column, few bool) {
	if c.Categorical() {
		return c, false
	}
	names := map[float64]string{}
	classes.Name = c.Name
	for _, v := range c.Values {
		if _, seen := names[v]; !seen {
			if len(names) == fewValues {
				return c, false
			}
			names[v] = strconv.FormatFloat(v+0, 'f', -1, 64)
			classes.Levels = append(classes.Levels, names[v])
		}
	}
	slices.Sort(classes.Levels)
	for _, v := range c.Values {
		classes.Values = append(classes.Values, float64(slices.Index(classes.Levels, names[v])))
	}
	return classes, len(names) > 1
}

// dustless turns the rounding error of an exact fit into 0.
func (t *table) dustless(mse float64) float64 { return format.Dustless(mse, t.spread*t.spread) }

// errorAxis reaches well past what a constant scores. It follows the data, and no model.
func (s *state) errorAxis() plot.Axis {
	reach := 1.4
	if s.shuffle.Value {
		reach = 2.5
	}
	axis := plot.Axis{Label: s.measure(), Max: reach * cmp.Or(s.table.spread*s.table.spread, 1)}
	if classes := float64(s.table.Classes()); classes > 0 {
		axis.Max, axis.Format = min(reach*(1-1/max(classes, 2)), 1), format.Percent
	}
	return axis
}

func (s *state) identifierWarning() ui.Row {
	names := s.table.identifiers
	subject, label := quoted(names[0])+" looks like an identifier", "Leave it out"
	if len(names) > 1 {
		subject, label = quoted(names[0])+" and "+format.Count(len(names)-1, "other input")+" look like identifiers", "Leave them out"
	}
	body := ui.Text("{}: a model can memorise it, but it says nothing about new rows.", subject)
	if len(names) < len(s.table.Inputs) {
		body = ui.Beside(body, ui.Button(s.c, "leave-out", label, func() { s.sample.LeaveOut(names...) }, ui.Primary()))
	}
	return ui.Row{Height: 60, Panels: []ui.Panel{{ID: "identifier", Body: ui.Stack(body)}}}
}

func short(name string) string  { return format.Clip(name, 24) }
func quoted(name string) string { return "“" + short(name) + "”" }
