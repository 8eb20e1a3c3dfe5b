package ui

import (
	"math"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
)

// Working is the arithmetic behind a number: terms that are added up, then a few more operations.
type Working struct {
	Title string
	// Formula is the definition in symbols, as for Math.
	Formula string
	// Headings names the Cells of a term, and then its Value.
	Headings []string
	// Term returns each of Count terms. A long sum is abridged.
	Count int
	Term  func(i int) Term
	Then  []Operation
	// Result is the number as the engine gave it. The tests check that the terms come to it.
	Result float64
	// Note names the convention in force, and what another would give.
	Note string
}

// Term is one line of a sum. Cells runs only for the lines that are shown.
type Term struct {
	Value float64
	Cells func() []string
}

// Operation is one step after the sum.
type Operation struct {
	label string
	apply func(float64) float64
}

// DividedBy is a step such as "÷ 2N = 8".
func DividedBy(name string, v float64) Operation {
	return operation("÷", name, v, func(x float64) float64 { return x / v })
}

// Times is as DividedBy.
func Times(name string, v float64) Operation {
	return operation("×", name, v, func(x float64) float64 { return x * v })
}

// Plus is as DividedBy.
func Plus(name string, v float64) Operation {
	return operation("+", name, v, func(x float64) float64 { return x + v })
}

// Apply is any other step, such as Apply("square root", math.Sqrt).
func Apply(label string, f func(float64) float64) Operation { return Operation{label, f} }

func operation(sign, name string, v float64, apply func(float64) float64) Operation {
	if name != "" {
		name += " = "
	}
	return Operation{sign + " " + name + format.Short(v), apply}
}

// WorkingDialog starts the name of the dialog that shows a Working.
const WorkingDialog = "working"

// Worked is Key for a number that opens into its arithmetic. The id is unique in the scene.
func Worked(c *frame.Context, id string, value any, working func() Working) g.Node {
	id = WorkingDialog + "/" + id
	c.Attach(id, working)
	// A real button would let the line break between the number and its full stop.
	return h.Span(Target(c, id, frame.Target{Tap: frame.Do(func() { c.Aside[frame.DialogKey] = id })}),
		h.Role("button"), h.TabIndex("0"), h.Class("worked"), h.Title("Show the arithmetic"), node(value))
}

// Total returns what the terms and operations come to, and the size of the numbers on the way.
func (w Working) Total() (total, scale float64) {
	for i := range w.Count {
		total += w.Term(i).Value
		scale = max(scale, math.Abs(total))
	}
	for _, step := range w.Then {
		total = step.apply(total)
	}
	return total, scale
}

// The lines of a long sum that are shown, from its start and its end.
const firstTerms, lastTerms = 10, 2

// Node renders the arithmetic.
func (w Working) Node() g.Node {
	_, scale := w.Total()
	number := func(v float64) string {
		if math.Abs(v) < 1e-12*scale {
			return "0"
		}
		return format.Short(v)
	}
	table := Table{Headings: Cells(w.Headings...), Words: 1}
	var sum, hidden float64
	line := func(label string, v float64) []any {
		cells := make([]any, max(len(w.Headings), 2))
		cells[0], cells[len(cells)-1] = label, number(v)
		return cells
	}
	for i := range w.Count {
		term := w.Term(i)
		sum += term.Value
		if w.Count <= firstTerms+lastTerms+2 || i < firstTerms || i >= w.Count-lastTerms {
			table.Rows = append(table.Rows, Cells(append(term.Cells(), number(term.Value))...))
		} else if hidden += term.Value; i == w.Count-lastTerms-1 {
			table.Rows = append(table.Rows, line(format.Int(w.Count-firstTerms-lastTerms)+" more", hidden))
		}
	}
	terms := len(table.Rows)
	if w.Count != 1 {
		table.Rows = append(table.Rows, line("sum", sum))
	}
	for _, step := range w.Then {
		sum = step.apply(sum)
		table.Rows = append(table.Rows, line(step.label, sum))
	}
	table.Lit = func(row, _ int) bool { return row >= terms }
	return g.Group{
		g.If(w.Formula != "", Formula(Breakable(w.Formula)...)),
		h.Div(h.Class("scroller"), h.TabIndex("0"), h.Role("group"), h.Aria("label", "The terms"), table.Node()),
		g.If(w.Note != "", h.P(g.Text(w.Note))),
	}
}
