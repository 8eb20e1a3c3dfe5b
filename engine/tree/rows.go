package tree

import (
	"cmp"
	"slices"

	"fitlab/engine/dataset"
)

// rowStore keeps each node's rows in the order of every input. Inputs are
// sorted once; a split then deals each ordering to the children without
// reordering it, so no node ever sorts.
type rowStore struct {
	inputs   []dataset.Column
	sorted   [][]int32 // all rows, by each input
	order    [][]int32 // the drawn rows, grouped by node
	spans    []span    // by node
	weights  []int32
	ones     []int32
	branchOf []int32 // by row, during a split
	spare    []int32
	branches []branch
}

// span is where a node's rows lie in each ordering.
type span struct {
	start, end int32
	// drift is what rounding took from the node's mean.
	drift float64
	// unordered marks a leaf whose rows are in place for the first input only.
	unordered bool
}

type branch struct{ rows, category int32 }

func newRowStore(d dataset.Data) rowStore {
	n := d.Rows()
	s := rowStore{inputs: d.Inputs, ones: slices.Repeat([]int32{1}, n), branchOf: make([]int32, n), spare: make([]int32, n)}
	for _, input := range d.Inputs {
		rows := make([]int32, n)
		for row := range rows {
			rows[row] = int32(row)
		}
		sortRows(rows, input.Values)
		s.sorted, s.order = append(s.sorted, rows), append(s.order, make([]int32, n))
	}
	return s
}

func sortRows(rows []int32, x []float64) {
	slices.SortFunc(rows, func(a, b int32) int {
		if x[a] < x[b] {
			return -1
		}
		if x[a] > x[b] {
			return 1
		}
		return cmp.Compare(a, b)
	})
}

// refill gathers the rows of non-zero weight for a new root, and counts them.
func (s *rowStore) refill(weights []int32) (drawn int32) {
	s.spans, s.weights = s.spans[:0], weights
	if weights == nil {
		s.weights = s.ones
		for input, rows := range s.sorted {
			copy(s.order[input], rows)
		}
		return int32(len(s.ones))
	}
	for input, rows := range s.sorted {
		order := s.order[input]
		drawn = 0
		for _, row := range rows {
			order[drawn] = row
			drawn += min(weights[row], 1)
		}
	}
	return drawn
}

func (s *rowStore) rowsOf(node, input int) []int32 {
	return s.order[input][s.spans[node].start:s.spans[node].end]
}

// repairOrder restores the orderings of a leaf that was not expected to split.
func (s *rowStore) repairOrder(node int) {
	if s.spans[node].unordered {
		for input := 1; input < len(s.order); input++ {
			copy(s.rowsOf(node, input), s.rowsOf(node, 0))
			sortRows(s.rowsOf(node, input), s.inputs[input].Values)
		}
		s.spans[node].unordered = false
	}
}

// assign notes the branch of each of the node's rows, and returns the branches.
func (s *rowStore) assign(node int, split Split, x []float64) []branch {
	rows := s.rowsOf(node, split.Input)
	if split.Kind == EachCategory {
		s.branches = s.branches[:0]
		for i, row := range rows {
			if i == 0 || x[row] != x[rows[i-1]] {
				s.branches = append(s.branches, branch{category: int32(x[row])})
			}
			s.branchOf[row] = int32(len(s.branches) - 1)
			s.branches[len(s.branches)-1].rows++
		}
		return s.branches
	}
	var second int32
	for _, row := range rows {
		var side int32
		if x[row] > split.At || (split.Kind == OneCategory && x[row] != split.At) {
			side = 1
		}
		s.branchOf[row] = side
		second += side
	}
	s.branches = append(s.branches[:0], branch{rows: int32(len(rows)) - second}, branch{rows: second})
	return s.branches
}

// branchCount returns the number of branches that would get rows.
func (s *rowStore) branchCount(node int, split Split) (count int) {
	for _, b := range s.assign(node, split, s.inputs[split.Input].Values) {
		if b.rows > 0 {
			count++
		}
	}
	return count
}

// partition groups the node's rows by branch, in every ordering or only the first.
func (s *rowStore) partition(node int, split Split, x []float64, firstOnly bool) []branch {
	branches := s.assign(node, split, x)
	for input := range s.order {
		switch rows := s.rowsOf(node, input); {
		case input > 0 && firstOnly:
			return branches
		case input == split.Input && split.Kind != OneCategory: // sorted by it, so already grouped
		case len(branches) == 2:
			s.dealTwo(rows)
		default:
			s.dealMany(rows, branches)
		}
	}
	return branches
}

// dealTwo writes each row to both sides and advances one, which avoids an unpredictable jump.
func (s *rowStore) dealTwo(rows []int32) {
	branchOf, spare := s.branchOf, s.spare
	var left, right int32
	for _, row := range rows {
		side := branchOf[row]
		rows[left], spare[right] = row, row
		left += 1 - side
		right += side
	}
	copy(rows[left:], spare[:right])
}

func (s *rowStore) dealMany(rows []int32, branches []branch) {
	next := make([]int32, len(branches))
	for i := 1; i < len(next); i++ {
		next[i] = next[i-1] + branches[i-1].rows
	}
	for _, row := range rows {
		s.spare[next[s.branchOf[row]]] = row
		next[s.branchOf[row]]++
	}
	copy(rows, s.spare)
}
