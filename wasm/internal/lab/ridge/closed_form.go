package ridge

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/engine/linear"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/param"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/ui"
)

// closedFormPanel writes out the normal equations, with the penalty on their diagonal.
func (s *state) closedFormPanel(p *problem, f fit) ui.Panel {
	// The derivatives of J at 0 are XᵀX and −Xᵀt, divided by N if the cost is a mean.
	rows, name := p.divisor(), p.alphaName()
	hessian, gradient := p.unit.Hessian(), p.unit.Gradient(make([]float64, 2))
	number := func(v, scale float64) string {
		if format.Beside(v, scale) == "0.000" {
			return "0"
		}
		return format.Trimmed(rows*v, 4)
	}
	diagonal := func(j int) string {
		if j < p.first() {
			return number(hessian[j][j], 0)
		}
		return number(hessian[j][j], 0) + `+\tint{` + string(plot.Model) + `}{` + number(f.lambda, 0) + `}`
	}
	cross, alpha := number(hessian[0][1], hessian[0][0]), p.alpha(f.lambda)
	note := ""
	if f.lambda == 0 && p.Rank() < 2 {
		note = " Many lines tie at λ = 0; this has the least penalty."
	}
	return ui.Panel{ID: "closed", Title: "The closed form", Hint: "XᵀX, plus " + name + " for each penalised weight", Span: 7, Body: ui.Stack(
		h.Div(h.Class("formula"),
			g.El("math", matrix([]string{diagonal(0), cross}, []string{cross, diagonal(1)}), matrix([]string{"b"}, []string{"w"})),
			g.El("math", g.El("mo", g.Text("=")), matrix([]string{number(-gradient[0], 0)}, []string{number(-gradient[1], 0)})),
		),
		ui.Note("{} = {}.{}", alpha.Label, alpha.Value, note),
	)}
}

// matrix sets formulas in brackets, row by row.
func matrix(rows ...[]string) g.Node {
	table := g.El("mtable", g.Map(rows, func(row []string) g.Node {
		return g.El("mtr", g.Map(row, func(cell string) g.Node { return g.El("mtd", ui.Math(cell)) }))
	}))
	return g.El("mrow", g.El("mo", g.Text("[")), table, g.El("mo", g.Text("]")))
}

// conventionsPanel shows how one λ gives four different lines.
func (s *state) conventionsPanel(p *problem) ui.Panel {
	solution := func(cost, intercept param.Option) string {
		o := p.options
		o.Cost, o.PenalizeIntercept = linear.Cost(cost.Value), intercept.Value == "penalised"
		other, err := frame.Try(s.c, "convention/"+cost.Value+intercept.Value, func() (*problem, error) { return newProblem(p.train, o) }, p)
		if err != nil {
			return "no fit"
		}
		f, err := other.fit(s.lambda.Value)
		if err != nil {
			return "no fit"
		}
		return decimals(f.w[0]) + ", " + decimals(f.w[1])
	}
	table := ui.Table{
		Headings: ui.Cells("Cost", "b free", "b penalised"), Words: 1,
		Lit: func(row, column int) bool { return row == s.cost.Index() && column == 1+s.intercept.Index() },
	}
	for _, cost := range s.cost.Choices {
		table.Rows = append(table.Rows, ui.Cells(cost.Label, solution(cost, s.intercept.Choices[0]), solution(cost, s.intercept.Choices[1])))
	}
	return ui.Panel{ID: "conventions", Title: "Four conventions", Hint: "b, w at λ = " + s.lambdaText(), Body: table.Node()}
}
