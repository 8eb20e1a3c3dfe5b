package dataset

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
)

// Table is a read table.
type Table struct{ Columns []Column }

// ReadOptions corrects the reader's guesses.
type ReadOptions struct{}

// Selection says what to predict from what.
type Selection struct {
	Target string
	Inputs []string
}

// Selected is the outcome of Select.
type Selected struct {
	Data
	Dropped  int
	Warnings []string
}

// Names lists the columns.
func (t *Table) Names() (names []string) {
	for _, c := range t.Columns {
		names = append(names, c.Name)
	}
	return names
}

// Numeric reports whether a column holds numbers.
func (t *Table) Numeric(column int) bool { return !t.Columns[column].Categorical() }

// Read parses a table.
func Read(text []byte, _ ReadOptions) (*Table, error) {
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		return nil, err
	}
	t := &Table{}
	for j, name := range rows[0] {
		c := Column{Name: name}
		for _, row := range rows[1:] {
			if _, err := strconv.ParseFloat(row[j], 64); err != nil && row[j] != "" && row[j] != "NA" {
				c.Levels = append(c.Levels, row[j])
			}
		}
		slices.Sort(c.Levels)
		c.Levels = slices.Compact(c.Levels)
		for _, row := range rows[1:] {
			v, err := strconv.ParseFloat(row[j], 64)
			if k := slices.Index(c.Levels, row[j]); k >= 0 {
				v = float64(k)
			} else if err != nil {
				v = math.NaN()
			}
			c.Values = append(c.Values, v)
		}
		t.Columns = append(t.Columns, c)
	}
	return t, nil
}

// Select picks columns and leaves out incomplete rows.
func (t *Table) Select(s Selection) (Selected, error) {
	names := t.Names()
	if s.Target == "" {
		s.Target = names[len(names)-1]
	}
	if s.Inputs == nil {
		s.Inputs = slices.DeleteFunc(t.Names(), func(n string) bool { return n == s.Target })
	}
	d := Data{Target: t.Columns[slices.Index(names, s.Target)]}
	for _, name := range s.Inputs {
		d.Inputs = append(d.Inputs, t.Columns[slices.Index(names, name)])
	}
	var rows []int
	for i := range d.Rows() {
		if !slices.ContainsFunc(append(d.Row(i, nil), d.Target.Values[i]), math.IsNaN) {
			rows = append(rows, i)
		}
	}
	return Selected{Data: d.Subset(rows), Dropped: d.Rows() - len(rows)}, nil
}

// MaxBytes bounds a table's file.
const MaxBytes = 64 << 20
