package dataset

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"fitlab/engine/fault"
)

// Limits on a table.
const (
	MaxBytes   = 64 << 20
	MaxRows    = 200_000
	MaxColumns = 500
)

var errTooManyRows = fault.Limit("the table has more than %d rows, which is the limit; use a sample of it", MaxRows)

// ReadOptions corrects the reader's guesses. The zero value lets it guess.
type ReadOptions struct {
	// Delimiter is "," ";" "|" a tab, or a space for aligned columns.
	Delimiter string
	// Decimal is "." or ",".
	Decimal string
	// Encoding, if set, decodes a file that has no byte-order mark. Nothing is guessed: without it, the text is UTF-8.
	Encoding encoding.Encoding
	// Dates is DayFirst or MonthFirst, for a column such as 01/02/2024 that none of its cells settles.
	Dates string
	// Skip leaves out that many lines at the top.
	Skip int
	// Header says whether the first row names the columns.
	Header *bool
	// Missing lists more spellings of a missing value.
	Missing []string
	// Plain guesses nothing about the layout: the first row is the header, and every other row and column is data.
	Plain bool
	// Names lists columns that the header is known to have, as a query's has the model's inputs.
	// A line that holds them all settles the delimiter and the header.
	Names []string
	// MaxBytes, if set, replaces the usual limit on the size of the file.
	MaxBytes int
	// Progress, if set, is told now and then what share of the work is done.
	Progress func(share float64)

	// headerFirst is set once the first line is known to be the header.
	headerFirst bool
}

func (o ReadOptions) report(share float64) {
	if o.Progress != nil {
		o.Progress(share)
	}
}

// Table is a file that has been read, before inputs and a target are chosen.
type Table struct {
	Fields []Field
	// Notes says what was guessed or left out.
	Notes []string
	// Header reports whether a row named the columns.
	Header bool
	// DecimalComma reports whether any column was read with one.
	DecimalComma bool
	// Dates is DayFirst or MonthFirst, if a column was read so.
	Dates string

	layout  *layout
	options ReadOptions
}

// Field is what the reader made of one column.
type Field struct {
	Name string
	// Unit is what its numbers were written with, such as "%" or "$". They are read as written: 12% is 12.
	Unit string
	// Numeric is set if at least half its cells are numbers. Clear it to have
	// the cells read as categories, exactly as they are written.
	Numeric bool
	// Date marks a Numeric field of dates, which are numbers of days since 1970.
	Date bool
	// Missing counts its missing cells.
	Missing int
	// Index marks the row numbers or names that pandas and R put first.
	Index bool
	// Problem, if set, is why it cannot be used as numbers.
	Problem error

	column int
	values []float64
	// merged names two cells that are different codes and the same number.
	merged string
	// doubt is a warning for a field that was read as categories, and might have been numbers or dates.
	doubt string
}

// Read understands a table as people save it: with commas, semicolons, tabs or
// aligned spaces, either decimal mark, titles, notes, empty rows and columns,
// and with or without a header. It also reads Weka's ARFF. The text is UTF-8, or UTF-16 with its byte-order mark.
func Read(file []byte, o ReadOptions) (*Table, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	if limit := cmp.Or(o.MaxBytes, MaxBytes); len(file) > limit {
		return nil, fault.Limit("the table is larger than the limit of %d MB; use a sample of it", limit>>20)
	}
	text, err := decode(file, o.Encoding)
	if err != nil {
		return nil, err
	}
	if isARFF(text) {
		return readARFF(text, o)
	}
	o = o.withNamedHeader(text)
	if o.Delimiter == "" {
		o.Delimiter = guessDelimiter(text)
	}
	g, err := cut(text, o.Delimiter, func(share float64) { o.report(0.4 * share) })
	if err != nil {
		return nil, err
	}
	return newTable(g, o)
}

func newTable(g *grid, o ReadOptions) (*Table, error) {
	l, err := findLayout(g, o)
	if err != nil {
		return nil, err
	}
	t := &Table{Notes: l.notes, Header: l.header != nil, layout: l, options: o}
	t.nameFields()
	t.typeFields()
	return t, nil
}

func (o ReadOptions) check() error {
	switch {
	case o.Delimiter != "" && !slices.Contains(delimiters, o.Delimiter):
		return fault.Option("delimiter", `delimiter %q is unknown; use ",", ";", "|", "\t" or " "`, o.Delimiter)
	case o.Decimal != "" && o.Decimal != "." && o.Decimal != ",":
		return fault.Option("decimal", `decimal %q is unknown; use "." or ","`, o.Decimal)
	case o.Dates != "" && o.Dates != DayFirst && o.Dates != MonthFirst:
		return fault.Option("dates", "dates %q is unknown; use dmy or mdy", o.Dates)
	case o.Skip < 0:
		return fault.Option("skip", "skip is %d; use 0 or more", o.Skip)
	}
	return nil
}

// lineEnds makes every kind of line end "\n".
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "")

// ErrNotText is in the error of a file that is not text in its encoding.
var ErrNotText = errors.New("is not UTF-8 text")

func decode(file []byte, named encoding.Encoding) ([]byte, error) {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return nil, fault.Data("this is a workbook or an archive, not text; save the sheet as CSV")
	}
	if bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")) {
		return nil, fault.Data(
			"this is an old .xls workbook, or one with a password; save it as .xlsx with no password, or as CSV")
	}
	decoder := encoding.UTF8Validator
	if named != nil {
		decoder = named.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), file)
	if zero := bytes.IndexByte(text, 0); err != nil || zero >= 0 {
		if zero >= 0 {
			text = text[:zero]
		}
		line := bytes.Count(text, []byte("\n")) + 1
		return nil, fault.Line(line, "line %d %w; save the table as CSV UTF-8", line, ErrNotText)
	}
	if bytes.IndexByte(text, '\r') >= 0 || bytes.IndexByte(text, '\x1a') >= 0 {
		text = []byte(lineEnds.Replace(string(text)))
	}
	// An é typed as one character or as two is the same category.
	return norm.NFC.Bytes(text), nil
}

func (t *Table) nameFields() {
	l, taken := t.layout, map[string]bool{}
	for column := range l.width {
		f := Field{column: column}
		if l.header != nil {
			f.Name = strings.Join(strings.Fields(l.cell(*l.header, column-l.shift)), " ")
		}
		filled := func(row gridRow) bool { return l.cell(row, column) != "" }
		if !slices.ContainsFunc(l.body, filled) && !slices.Contains(t.options.Names, f.Name) {
			if f.Name != "" {
				t.Notes = append(t.Notes, fmt.Sprintf("The column %q is empty and was left out.", f.Name))
			}
			continue
		}
		if column == 0 && !t.options.Plain {
			f.Name = strings.TrimPrefix(f.Name, "# ")
		}
		unnamed := f.Name == "" || f.Name == "index" || strings.HasPrefix(f.Name, "Unnamed: ")
		leading := len(t.Fields) == 0 || t.Fields[len(t.Fields)-1].Index
		if f.Index = t.Header && !t.options.Plain && unnamed && leading && l.width-column > 1 &&
			l.namesRows(column, l.body); f.Index && f.Name == "" {
			f.Name = "index"
		} else if f.Name == "" {
			f.Name = fmt.Sprintf("column %d", len(t.Fields)+1)
		}
		if original := f.Name; taken[original] {
			for n := 2; taken[f.Name]; n++ {
				f.Name = fmt.Sprintf("%s (%d)", original, n)
			}
			t.Notes = append(t.Notes,
				fmt.Sprintf("Two columns are named %q; the later one is now %q.", original, f.Name))
		}
		taken[f.Name] = true
		t.Fields = append(t.Fields, f)
	}
}

// Rows counts the rows of data.
func (t *Table) Rows() int { return len(t.layout.body) }

// Cell returns a cell as it was written.
func (t *Table) Cell(row, field int) string {
	return t.layout.cell(t.layout.body[row], t.Fields[field].column)
}

// Line returns the line of the file on which a row starts.
func (t *Table) Line(row int) int { return t.layout.body[row].line }

// Names lists the fields.
func (t *Table) Names() []string {
	names := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		names[i] = f.Name
	}
	return names
}

// Numeric reports whether a field can be used as numbers.
func (t *Table) Numeric(field int) bool {
	return t.Fields[field].Numeric && t.Fields[field].Problem == nil
}

// Number returns a cell of a Numeric field as it was understood, or NaN if it is missing.
func (t *Table) Number(row, field int) float64 { return t.Fields[field].values[row] }

func (t *Table) isMissing(cell string) bool {
	return cell == "" || slices.Contains(t.options.Missing, cell)
}
