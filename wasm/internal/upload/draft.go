// Package upload is the dialog in which a user's table is read, checked and
// corrected. The lab's state changes only when the table is accepted.
package upload

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"

	"fitlab/engine/dataset"
)

// Sheet is a table as text: a file, pasted cells, or one sheet of a workbook.
type Sheet struct {
	Name string
	Text []byte
}

// Draft is a table on its way in. The zero Draft has none yet.
type Draft struct {
	name    string
	sheets  []Sheet
	sheet   int
	options dataset.ReadOptions
	// cells, with the header first, replaces the sheet once any is typed in.
	cells [][]string

	table *dataset.Table
	err   error
	// numeric holds the kinds that the user chose, by column name.
	numeric map[string]bool
	roles
	firstShown int
	holdOut    bool
}

// maxEditableCells bounds a table whose cells can be typed in.
const maxEditableCells = 200_000

// Open replaces the draft with a new file.
func (d *Draft) Open(name string, sheets []Sheet) {
	*d = Draft{name: name, sheets: sheets, numeric: map[string]bool{}}
	d.read()
}

// Refuse replaces the draft with the reason that a file could not be opened.
func (d *Draft) Refuse(name string, err error) { *d = Draft{name: name, err: err} }

// Empty reports whether nothing has been opened.
func (d *Draft) Empty() bool { return d.name == "" }

// Resume opens a table that is already in use.
func (d *Draft) Resume(table *dataset.Table) {
	*d = Draft{name: "Your table", table: table, numeric: map[string]bool{}}
	for _, f := range table.Fields {
		d.numeric[f.Name] = f.Numeric
	}
}

func (d *Draft) startTyping(name string, header []string, rows [][]string) {
	*d = Draft{name: name, cells: append([][]string{header}, rows...), numeric: map[string]bool{}}
	for len(d.cells) < 6 {
		d.cells = append(d.cells, make([]string, len(header)))
	}
	d.read()
}

func (d *Draft) read() {
	if d.cells == nil {
		d.table, d.err = dataset.Read(d.sheets[d.sheet].Text, d.options)
	} else if !slices.ContainsFunc(d.cells[1:], func(row []string) bool { return slices.Max(row) != "" }) {
		d.table, d.err = nil, errors.New("type at least one row")
	} else {
		var text bytes.Buffer
		writer := csv.NewWriter(&text)
		if d.options.Decimal == "," {
			writer.Comma = ';'
		}
		_ = writer.WriteAll(d.cells) // to memory
		d.table, d.err = dataset.Read(text.Bytes(), dataset.ReadOptions{
			Plain: true, Delimiter: string(writer.Comma), Decimal: d.options.Decimal, Missing: d.options.Missing,
		})
	}
	d.checked = nil
}

// grid returns the names and the number of rows on show.
func (d *Draft) grid() (names []string, rows int) {
	switch {
	case d.cells != nil:
		return d.cells[0], len(d.cells) - 1
	case d.table != nil:
		return d.table.Names(), d.table.Rows()
	}
	return nil, 0
}

func (d *Draft) cell(row, column int) string {
	if d.cells != nil {
		return d.cells[row+1][column]
	}
	return d.table.Cell(row, column)
}

func (d *Draft) line(row int) int {
	if d.cells != nil {
		return row + 2
	}
	return d.table.Line(row)
}

func (d *Draft) editable() bool {
	names, rows := d.grid()
	return len(names)*rows <= maxEditableCells
}

// edit changes the cells, header included, and reads them again.
func (d *Draft) edit(change func()) {
	if d.cells == nil {
		names, rows := d.grid()
		cells := [][]string{names}
		for row := range rows {
			record := make([]string, len(names))
			for column := range record {
				record[column] = d.cell(row, column)
			}
			cells = append(cells, record)
		}
		d.keepDecimalMark()
		d.cells = cells
	}
	change()
	d.read()
}

// keepDecimalMark holds on to a decimal comma that the file's semicolons implied, which the cells alone do not.
func (d *Draft) keepDecimalMark() {
	if d.options.Decimal == "" && d.table.DecimalComma {
		d.options.Decimal = ","
	}
}

func (d *Draft) rename(column int, name string) error {
	names, _ := d.grid()
	old := names[column]
	if name == "" || (name != old && slices.Contains(names, name)) {
		return errors.New("each column needs a name of its own")
	}
	if kind, chosen := d.numeric[old]; chosen {
		d.numeric[name] = kind
	}
	d.renameRole(old, name)
	d.edit(func() { d.cells[0][column] = name })
	return nil
}

func (d *Draft) addRow() {
	d.edit(func() { d.cells = append(d.cells, make([]string, len(d.cells[0]))) })
	d.firstShown = max(len(d.cells)-1-shownRows, 0)
}

func (d *Draft) addColumn() {
	d.edit(func() {
		name := ""
		for n := len(d.cells[0]) + 1; name == "" || slices.Contains(d.cells[0], name); n++ {
			name = fmt.Sprint("column ", n)
		}
		for row := range d.cells {
			d.cells[row] = append(d.cells[row], "")
		}
		d.cells[0][len(d.cells[0])-1] = name
	})
}

// field returns what was understood of a column, or nil if it has no values.
func (d *Draft) field(name string) *dataset.Field {
	if d.table != nil {
		if i := slices.Index(d.table.Names(), name); i >= 0 {
			return &d.table.Fields[i]
		}
	}
	return nil
}

func (d *Draft) isNumeric(f dataset.Field) bool {
	if kind, chosen := d.numeric[f.Name]; chosen {
		return kind
	}
	return f.Numeric
}
