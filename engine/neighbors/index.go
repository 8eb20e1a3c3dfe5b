package neighbors

import (
	"cmp"
	"slices"
	"sort"
)

// leastIndexed is the number of rows from which an index beats looking at them all.
const leastIndexed = 2000

const rowsPerCell = 16

// index is a k-d tree over the number inputs. A category only ever adds to a
// distance, so a cell that is too far on the numbers alone is too far.
type index struct {
	*Model
	cells []cell
}

// cell holds rows, or else two cells: those with the input at most at, and those with it at least at.
type cell struct {
	rows             []int
	input, low, high int
	at               float64
	// identical is set when the rows, which are in order, are all the same in every input.
	identical bool
}

func (m *Model) newIndex() *index {
	rows := make([]int, m.data.Rows())
	for row := range rows {
		rows[row] = row
	}
	ix := &index{Model: m}
	ix.add(rows)
	return ix
}

// add halves rows along their widest input, and returns their cell.
func (ix *index) add(rows []int) int {
	id := len(ix.cells)
	ix.cells = append(ix.cells, cell{})
	input, varies := ix.widest(rows)
	if input < 0 || len(rows) <= rowsPerCell {
		slices.Sort(rows)
		ix.cells[id] = cell{rows: rows, identical: !varies}
		return id
	}
	values, half := ix.data.Inputs[input].Values, len(rows)/2
	slices.SortFunc(rows, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	// Equal values stay together, so that a heap of identical rows ends in one cell.
	middle := values[rows[half]]
	if half = sort.Search(len(rows), func(i int) bool { return values[rows[i]] >= middle }); half == 0 {
		half = sort.Search(len(rows), func(i int) bool { return values[rows[i]] > middle })
	}
	c := cell{input: input, at: (values[rows[half-1]] + values[rows[half]]) / 2}
	c.low, c.high = ix.add(rows[:half]), ix.add(rows[half:])
	ix.cells[id] = c
	return id
}

// widest returns the number input on which rows spread most, or −1, and whether they differ in any input.
func (ix *index) widest(rows []int) (widest int, varies bool) {
	widest, most := -1, 0.0
	for j, input := range ix.data.Inputs {
		low, high := input.Values[rows[0]], input.Values[rows[0]]
		for _, row := range rows {
			low, high = min(low, input.Values[row]), max(high, input.Values[row])
		}
		varies = varies || low < high
		if spread := (high - low) * ix.scales[j][0]; !input.Categorical() && spread > most {
			widest, most = j, spread
		}
	}
	return widest, varies
}

// search returns what scan would.
func (ix *index) search(x []float64) []Neighbor {
	nearest := make([]Neighbor, 0, ix.k)
	var visit func(c *cell)
	visit = func(c *cell) {
		if c.rows == nil {
			gap, near, far := (x[c.input]-c.at)*ix.scales[c.input][0], c.low, c.high
			if gap > 0 {
				near, far = far, near
			}
			if visit(&ix.cells[near]); len(nearest) < ix.k || gap*gap <= nearest[ix.k-1].Distance*(1+tieShare) {
				visit(&ix.cells[far])
			}
			return
		}
		for i, row := range c.rows {
			if c.identical && i == ix.k {
				break
			}
			if next := (Neighbor{row, ix.squaredDistance(x, row)}); len(nearest) < ix.k || before(next, nearest[ix.k-1]) {
				place := sort.Search(len(nearest), func(i int) bool { return before(next, nearest[i]) })
				nearest = slices.Insert(nearest[:min(len(nearest), ix.k-1)], min(place, ix.k-1), next)
			}
		}
	}
	visit(&ix.cells[0])
	return nearest
}

// before orders neighbours by distance, and equally distant ones by row.
func before(a, b Neighbor) bool {
	return a.Distance*(1+tieShare) < b.Distance || (a.Distance <= b.Distance*(1+tieShare) && a.Row < b.Row)
}
