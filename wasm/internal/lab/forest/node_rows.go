package forest

import (
	"fmt"
	"math"
	"slices"

	"fitlab/engine/dataset"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/ui"
)

const listedRows = 8

func (s *state) rowsPanel(at visit) ui.Panel {
	const leading = 2 // columns before the inputs
	train := s.data.Train
	// The drawn columns come first, so that they show without scrolling.
	leftOut := func(input int) bool { return !slices.Contains(at.inputs, input) }
	columns := slices.DeleteFunc(slices.Clone(at.listed), leftOut)
	for _, input := range at.listed {
		if leftOut(input) {
			columns = append(columns, input)
		}
	}
	is := func(role plot.Role) func(_, column int) bool {
		return func(_, column int) bool {
			if column < leading || column-leading >= len(columns) {
				return false
			}
			_, has := at.standing(at.draw, columns[column-leading])
			return has == role
		}
	}
	table := ui.Table{Headings: ui.Cells("row", format.Clip(train.Target.Name, 16)), Lit: is(plot.Model), Faded: is(plot.Border)}
	for _, input := range columns {
		table.Headings = append(table.Headings, format.Clip(train.Inputs[input].Name, 16))
	}
	for _, row := range at.rows[:min(len(at.rows), listedRows)] {
		cells := ui.Cells(format.Int(row+1), cell(train.Target, row))
		if at.copies[row] > 1 {
			cells[0] = fmt.Sprintf("%s\u00a0×%d", cells[0], at.copies[row])
		}
		for _, input := range columns {
			cells = append(cells, cell(train.Inputs[input], row))
		}
		table.Rows = append(table.Rows, cells)
	}
	return ui.Panel{ID: "rows", Title: "The node's rows", Hint: fmt.Sprintf("%d of %s; drawn columns first; ×2 is a repeat", len(table.Rows), format.Int(len(at.rows))), Body: table.Node()}
}

func cell(c dataset.Column, row int) string {
	switch v := c.Values[row]; {
	case c.Categorical():
		return format.Clip(c.Levels[int(v)], 16)
	case math.Abs(c.Values[0]) >= 0.01 && math.Abs(v) < 1:
		return format.Fixed(v, 2)
	default:
		return format.Trimmed(v, 3)
	}
}
