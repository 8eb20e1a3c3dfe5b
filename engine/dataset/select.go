package dataset

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fitlab/engine/fault"
)

// Selection says what to predict from what.
type Selection struct {
	// Target defaults to the last column, and Inputs to all the others but an index.
	Target string
	Inputs []string
	// Categorical lists columns to read as categories although they hold numbers.
	Categorical []string
	// KeepGaps keeps the rows that miss only inputs, and marks those inputs with Gaps.
	KeepGaps bool
}

// Selected is the data that a Selection picks.
type Selected struct {
	Data
	// Dropped counts the rows left out for a missing value.
	Dropped  int
	Warnings []string
	// Kept holds the table's row for each row of Data. It is nil if none was dropped.
	Kept []int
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
		if columns[i], err = t.Column(field,
			!t.Fields[field].Numeric || slices.Contains(s.Categorical, t.Fields[field].Name)); err != nil {
			return out, err
		}
	}
	needed := columns
	if s.KeepGaps {
		needed = columns[:1]
	}
	var kept []int
	var dropped []gridRow
	for row := range t.Rows() {
		if slices.ContainsFunc(needed, func(c Column) bool { return math.IsNaN(c.Values[row]) }) {
			dropped = append(dropped, t.layout.body[row])
		} else {
			kept = append(kept, row)
		}
	}
	if len(kept) == 0 && s.KeepGaps {
		return out, fault.Data("no row has a value of the target %q; choose another", columns[0].Name)
	}
	if len(kept) == 0 {
		worst := slices.MaxFunc(fields, func(a, b int) int { return t.Fields[a].Missing - t.Fields[b].Missing })
		return out, fault.Data("every row misses a value, most often in %q; leave that column out",
			t.Fields[worst].Name)
	}
	out.Data = Data{Inputs: columns[1:], Target: columns[0]}
	if out.Dropped = len(dropped); out.Dropped > 0 {
		out.Data, out.Kept = out.Subset(kept), kept
		out.warn("%s left out for a missing value: %d of %d rows. %s",
			linesWere(dropped), out.Dropped, t.Rows(), gapsIn(needed))
	}
	for i, field := range fields {
		if f := t.Fields[field]; f.merged != "" && !columns[i].Categorical() {
			out.warn("In %q, %s are the same number; if they are codes, read the column as categorical.",
				f.Name, f.merged)
		} else if f.doubt != "" && !slices.Contains(s.Categorical, f.Name) {
			out.warn("%s", f.doubt)
		}
	}
	out.tidy(&out.Target)
	for i := range out.Inputs {
		out.Inputs[i].Gaps = s.KeepGaps && slices.ContainsFunc(out.Inputs[i].Values, math.IsNaN)
		out.tidy(&out.Inputs[i])
		switch name := out.Inputs[i].Name; {
		case LooksLikeIdentifier(out.Inputs[i]):
			out.warn("%q looks like an identifier: a model can memorise it, but it says nothing about new rows.", name)
		case len(out.Inputs) > 1 && countsRows(columns[i+1]):
			out.warn("%q counts the rows. If it is only a row number, leave it out: a model can memorise it.", name)
		}
	}
	return out, nil
}

func (s *Selected) warn(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}

// gapsIn names the columns that miss most values.
func gapsIn(columns []Column) string {
	gaps := map[string]int{}
	for _, c := range columns {
		for _, v := range c.Values {
			if math.IsNaN(v) {
				gaps[c.Name]++
			}
		}
	}
	names := slices.Sorted(maps.Keys(gaps))
	slices.SortStableFunc(names, func(a, b string) int { return gaps[b] - gaps[a] })
	var worst []string
	for _, name := range names[:min(len(names), 3)] {
		worst = append(worst, fmt.Sprintf("%q (%d)", name, gaps[name]))
	}
	if len(names) > len(worst) {
		return "Most gaps are in " + strings.Join(worst, ", ") + "."
	}
	return "The gaps are in " + strings.Join(worst, ", ") + "."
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
			return nil, fault.Option("inputs", "inputs: %q is already the target or an input; list it once", name)
		}
		fields = append(fields, field)
	}
	for field, f := range t.Fields {
		switch {
		case s.Inputs != nil || field == target:
		case f.Index:
			out.warn("The column %q was taken for an index and is not an input.", f.Name)
		default:
			fields = append(fields, field)
		}
	}
	if len(fields) == 1 {
		return nil, fault.Data("there are no inputs to predict from; the table needs a column besides the target")
	}
	return fields, nil
}

func (t *Table) find(role, name string) (int, error) {
	names := t.Names()
	if field := slices.Index(names, plainName(name)); field >= 0 {
		return field, nil
	}
	if exact, near := soleSpellings(names)[gist(plainName(name))]; near {
		return slices.Index(names, exact), nil
	}
	if len(names) > 20 {
		names = append(names[:20], "…")
	}
	return 0, fault.Option(role, "%s: the table has no column %q; its columns are %s",
		role, name, strings.Join(names, ", "))
}

// Column returns every row of a field, as numbers or as categories, with NaN for a missing cell.
func (t *Table) Column(field int, categorical bool) (Column, error) {
	f := t.Fields[field]
	if !categorical {
		return Column{Name: f.Name, Values: f.values, Unit: f.Unit, Date: f.Date}, f.Problem
	}
	// Each spelling is looked up once, and numbered as it is met; the levels are sorted afterwards.
	c := Column{Name: f.Name, Values: make([]float64, t.Rows()), Levels: []string{}}
	met, labels := map[string]int{}, []string{}
	for row := range c.Values {
		number, seen := met[t.Cell(row, field)]
		if !seen {
			number = len(labels)
			met[t.Cell(row, field)], labels = number, append(labels, t.label(row, field, t.Numeric(field)))
		}
		c.Values[row] = float64(number)
	}
	c.Levels = slices.DeleteFunc(append(c.Levels, labels...), func(label string) bool { return label == "" })
	slices.Sort(c.Levels)
	c.Levels = slices.Compact(c.Levels)
	places := make([]float64, len(labels))
	for number, label := range labels {
		place, found := slices.BinarySearch(c.Levels, label)
		if places[number] = float64(place); !found {
			places[number] = math.NaN()
		}
	}
	for row, number := range c.Values {
		c.Values[row] = places[int(number)]
	}
	return c, nil
}

// label returns a cell as a category, or "" if it is missing. As numbers, 1 and 1.0 are the same one.
func (t *Table) label(row, field int, asNumber bool) string {
	cell := t.Cell(row, field)
	switch {
	case t.isMissing(cell), t.Fields[field].Numeric && isMissingWord(cell):
		return ""
	case asNumber && t.Fields[field].Unit == "" && !t.Fields[field].Date && !isMissingMark(cell) &&
		(len(cell) < 2 || cell[0] != '0' || cell[1] < '0' || cell[1] > '9') && len(cell) < 16:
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
		if !math.IsNaN(level) {
			moved[int(level)] = 1
		}
	}
	levels, folded, warned := []string{}, map[string]string{}, false
	for old, name := range c.Levels {
		if moved[old] == 0 {
			continue
		}
		moved[old], levels = float64(len(levels)), append(levels, name)
		if isMissingWord(name) {
			s.warn("%q in %q was kept as a category; list it as missing if it means no value.", name, c.Name)
		}
		if twin, seen := folded[gist(name)]; seen && !warned {
			s.warn("%q and %q in %q are different categories.", twin, name, c.Name)
			warned = true
		}
		folded[gist(name)] = name
	}
	for row, level := range c.Values {
		if !math.IsNaN(level) {
			c.Values[row] = moved[int(level)]
		}
	}
	c.Levels = levels
}

// gist is what two spellings of one category have in common.
func gist(name string) string { return strings.ToLower(strings.Trim(norm.NFKC.String(name), ". ")) }

// plainName is a column's name as the reader keeps it.
func plainName(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }
