package dataset

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Selection says what to predict from what.
type Selection struct {
	// Target defaults to the last column, and Inputs to all the others but an index.
	Target string
	Inputs []string
	// Categorical lists columns to read as categories although they hold numbers.
	Categorical []string
}

// Selected is the data that a Selection picks.
type Selected struct {
	Data
	// Dropped counts the rows left out for a missing value.
	Dropped  int
	Warnings []string
}

// Select returns the chosen columns, without the rows that miss a value in any of them.
func (t *Table) Select(s Selection) (Selected, error) {
	var out Selected
	fields, err := t.choose(s, &out)
	if err != nil {
		return out, err
	}
	columns := make([]Column, len(fields))
	for i, field := range fields {
		if columns[i], err = t.Column(field, !t.Fields[field].Numeric || slices.Contains(s.Categorical, t.Fields[field].Name)); err != nil {
			return out, err
		}
	}
	var kept []int
	var dropped []gridRow
	for row := range t.Rows() {
		if slices.ContainsFunc(columns, func(c Column) bool { return math.IsNaN(c.Values[row]) }) {
			dropped = append(dropped, t.layout.body[row])
		} else {
			kept = append(kept, row)
		}
	}
	if len(kept) == 0 {
		worst := slices.MaxFunc(fields, func(a, b int) int { return t.Fields[a].Missing - t.Fields[b].Missing })
		return out, fmt.Errorf("every row misses a value, most often in %q; leave that column out", t.Fields[worst].Name)
	}
	out.Data = Data{Inputs: columns[1:], Target: columns[0]}
	if out.Dropped = len(dropped); out.Dropped > 0 {
		out.Data = out.Subset(kept)
		out.Warnings = append(out.Warnings, fmt.Sprintf("%s left out for a missing value: %d of %d rows.", linesWere(dropped), out.Dropped, t.Rows()))
	}
	out.tidy(&out.Target)
	for i := range out.Inputs {
		if out.tidy(&out.Inputs[i]); LooksLikeIdentifier(out.Inputs[i]) {
			out.Warnings = append(out.Warnings, fmt.Sprintf("%q looks like an identifier: a model can memorise it, but it says nothing about new rows.", out.Inputs[i].Name))
		}
	}
	return out, nil
}

// choose returns the fields of a selection, the target first.
func (t *Table) choose(s Selection, out *Selected) ([]int, error) {
	for _, name := range s.Categorical {
		if _, err := t.find("categorical", name); err != nil {
			return nil, err
		}
	}
	target, err := len(t.Fields)-1, error(nil)
	if s.Target != "" {
		if target, err = t.find("target", s.Target); err != nil {
			return nil, err
		}
	}
	fields := []int{target}
	for _, name := range s.Inputs {
		field, err := t.find("inputs", name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(fields, field) {
			return nil, fmt.Errorf("inputs: %q is already the target or an input; list it once", name)
		}
		fields = append(fields, field)
	}
	for field, f := range t.Fields {
		switch {
		case s.Inputs != nil || field == target:
		case f.Index:
			out.Warnings = append(out.Warnings, fmt.Sprintf("The column %q was taken for an index and is not an input.", f.Name))
		default:
			fields = append(fields, field)
		}
	}
	if len(fields) == 1 {
		return nil, errors.New("there are no inputs to predict from; the table needs a column besides the target")
	}
	return fields, nil
}

func (t *Table) find(role, name string) (int, error) {
	names := t.Names()
	if field := slices.Index(names, strings.Join(strings.Fields(norm.NFC.String(name)), " ")); field >= 0 {
		return field, nil
	}
	if len(names) > 20 {
		names = append(names[:20], "…")
	}
	return 0, fmt.Errorf("%s: the table has no column %q; its columns are %s", role, name, strings.Join(names, ", "))
}

// Column returns every row of a field, as numbers or as categories, with NaN for a missing cell.
func (t *Table) Column(field int, categorical bool) (Column, error) {
	f := t.Fields[field]
	if !categorical {
		return Column{Name: f.Name, Values: f.values}, f.Problem
	}
	places := map[string]float64{}
	for row := range t.Rows() {
		places[t.label(row, field, t.Numeric(field))] = 0
	}
	delete(places, "")
	c := Column{Name: f.Name, Values: make([]float64, t.Rows()), Levels: append([]string{}, slices.Sorted(maps.Keys(places))...)}
	for place, level := range c.Levels {
		places[level] = float64(place)
	}
	places[""] = math.NaN()
	for row := range c.Values {
		c.Values[row] = places[t.label(row, field, t.Numeric(field))]
	}
	return c, nil
}

// label returns a cell as a category, or "" if it is missing. As numbers, 1 and 1.0 are the same one.
func (t *Table) label(row, field int, asNumber bool) string {
	cell := t.Cell(row, field)
	switch {
	case t.isMissing(cell), t.Fields[field].Numeric && isMissingWord(cell):
		return ""
	case asNumber && t.Fields[field].Unit == "" && (len(cell) < 2 || cell[0] != '0' || cell[1] < '0' || cell[1] > '9') && len(cell) < 16:
		return strconv.FormatFloat(t.Number(row, field)+0, 'f', -1, 64)
	}
	return cell
}

// tidy drops the categories that no row has any longer, and warns of doubtful ones.
func (s *Selected) tidy(c *Column) {
	if !c.Categorical() {
		return
	}
	moved := make([]float64, len(c.Levels))
	for _, level := range c.Values {
		moved[int(level)] = 1
	}
	levels, folded, warned := []string{}, map[string]string{}, false
	for old, name := range c.Levels {
		if moved[old] == 0 {
			continue
		}
		moved[old], levels = float64(len(levels)), append(levels, name)
		if isMissingWord(name) {
			s.Warnings = append(s.Warnings, fmt.Sprintf("%q in %q was kept as a category; list it as missing if it means no value.", name, c.Name))
		}
		if twin, seen := folded[gist(name)]; seen && !warned {
			s.Warnings, warned = append(s.Warnings, fmt.Sprintf("%q and %q in %q are different categories.", twin, name, c.Name)), true
		}
		folded[gist(name)] = name
	}
	for row, level := range c.Values {
		c.Values[row] = moved[int(level)]
	}
	c.Levels = levels
}

// gist is what two spellings of one category have in common.
func gist(name string) string { return strings.ToLower(strings.Trim(norm.NFKC.String(name), ". ")) }

// Query returns this table's rows as inputs for a model of train. Columns are
// matched by name. A missing cell is NaN, and a category that train lacks is −1.
func (t *Table) Query(train Data) (rows [][]float64, warnings []string, err error) {
	rows = make([][]float64, t.Rows())
	for row := range rows {
		rows[row] = make([]float64, len(train.Inputs))
	}
	for j, input := range train.Inputs {
		field, err := t.find("query", input.Name)
		if err != nil {
			return nil, nil, err
		}
		if f := t.Fields[field]; !input.Categorical() {
			if f.Problem != nil {
				return nil, nil, fmt.Errorf("query: %w", f.Problem)
			}
			for row := range rows {
				rows[row][j] = f.values[row]
			}
			continue
		}
		unseen := ""
		for row := range rows {
			if rows[row][j] = t.level(row, field, input.Levels); rows[row][j] < 0 && unseen == "" {
				unseen = t.Cell(row, field)
			}
		}
		if unseen != "" {
			warnings = append(warnings, fmt.Sprintf("The query has %q in %q, which training never saw.", clip(unseen), input.Name))
		}
	}
	return rows, warnings, nil
}

func (t *Table) level(row, field int, levels []string) float64 {
	label := t.label(row, field, t.Numeric(field))
	for _, spelling := range []string{t.Cell(row, field), label} {
		if place, found := slices.BinarySearch(levels, spelling); found {
			return float64(place)
		}
	}
	if label == "" {
		return math.NaN()
	}
	return -1
}
