package dataset

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// tally is the evidence in one field's cells. Each row number is the first of its kind, or −1.
type tally struct {
	numbers, words, bare int
	// onlyPoint and onlyComma fit one decimal mark; either fits both, with different values.
	onlyPoint, onlyComma, either int
	word, withUnit, without      int
	otherUnit                    int
	unit                         string
	withComma                    []float64 // the values under a decimal comma
}

// typeFields finds the fields of numbers, and their decimal mark. A field that
// could be read either way follows the others.
func (t *Table) typeFields() {
	tallies, evidence := make([]tally, len(t.Fields)), map[string]bool{}
	for i := range t.Fields {
		tallies[i] = t.count(i)
		f, c := &t.Fields[i], &tallies[i]
		if f.Numeric = c.numbers > 0 && c.numbers >= c.words && !t.holdsCodes(i, c); f.Numeric {
			evidence["."], evidence[","] = evidence["."] || c.onlyPoint >= 0, evidence[","] || c.onlyComma >= 0
		}
		if c.onlyComma < 0 && c.either < 0 {
			c.withComma = nil
		}
	}
	usual := ""
	if evidence["."] != evidence[","] {
		usual = map[bool]string{true: ".", false: ","}[evidence["."]]
	}
	for i := range t.Fields {
		t.settle(i, &tallies[i], usual)
	}
}

func (t *Table) count(field int) tally {
	c := tally{onlyPoint: -1, onlyComma: -1, either: -1, word: -1, withUnit: -1, without: -1, otherUnit: -1, withComma: make([]float64, t.Rows())}
	f := &t.Fields[field]
	f.values = make([]float64, t.Rows())
	first := func(kind *int, row int, is bool) {
		if is && *kind < 0 {
			*kind = row
		}
	}
	for row := range t.Rows() {
		cell, r := t.Cell(row, field), reading{point: math.NaN(), comma: math.NaN()}
		if t.isMissing(cell) || isMissingWord(cell) {
			f.Missing++
		} else if r = readNumber(cell); !r.valid() || math.Abs(r.point) > MaxMagnitude || math.Abs(r.comma) > MaxMagnitude {
			c.words++
			first(&c.word, row, true)
		} else {
			c.numbers++
			first(&c.onlyPoint, row, math.IsNaN(r.comma))
			first(&c.onlyComma, row, math.IsNaN(r.point))
			first(&c.either, row, r.point < r.comma || r.point > r.comma)
			first(&c.withUnit, row, r.unit != "")
			first(&c.without, row, r.unit == "")
			c.unit = cmp.Or(c.unit, r.unit)
			first(&c.otherUnit, row, r.unit != "" && r.unit != c.unit)
			if r.unit == "" {
				c.bare++
			}
		}
		f.values[row], c.withComma[row] = r.point, r.comma
	}
	return c
}

// holdsCodes recognises labels such as 1st, 2nd or 4a, 4b, whose letters are no unit.
func (t *Table) holdsCodes(field int, c *tally) bool {
	return isWordUnit(c.unit) && 2*c.bare < c.numbers && (c.otherUnit >= 0 || c.words > 0) && !strings.Contains(t.Cell(c.withUnit, field), " ")
}

func (t *Table) settle(field int, c *tally, usual string) {
	f := &t.Fields[field]
	problem := func(row int, cause string, args ...any) {
		if f.Problem == nil {
			f.Problem = fmt.Errorf("line %d, column %q: %q %s", t.Line(row), f.Name, clip(t.Cell(row, field)), fmt.Sprintf(cause, args...))
		}
	}
	const remedy = "correct it, list it as missing, or read the column as categorical"
	switch {
	case c.word >= 0 && readNumber(t.Cell(c.word, field)).valid():
		problem(c.word, "is past the limit of ±%g; rescale the column", MaxMagnitude)
	case c.word >= 0:
		problem(c.word, "is not a number; %s", remedy)
	case c.otherUnit >= 0:
		problem(c.otherUnit, "is not in %s, as line %d is; write the column in one unit", c.unit, t.Line(c.withUnit))
	case c.withUnit >= 0 && c.without >= 0 && isWordUnit(c.unit) && 2*c.bare >= c.numbers:
		problem(c.withUnit, "is not a number; %s", remedy)
	case c.withUnit >= 0 && c.without >= 0 && !strings.ContainsFunc(c.unit, isCurrency) && f.values[c.without] != 0:
		problem(c.without, "lacks the %s that line %d has; write the column in one unit", c.unit, t.Line(c.withUnit))
	}
	mark := t.options.Decimal
	switch {
	case mark == "." && c.onlyComma >= 0:
		problem(c.onlyComma, "does not have a decimal point; correct it, or change the decimal setting")
	case mark == "," && c.onlyPoint >= 0:
		problem(c.onlyPoint, "does not have a decimal comma; correct it, or change the decimal setting")
	case mark != "":
	case c.onlyPoint >= 0 && c.onlyComma >= 0:
		problem(max(c.onlyPoint, c.onlyComma), "has another decimal mark than line %d; use one mark throughout", t.Line(min(c.onlyPoint, c.onlyComma)))
	case c.onlyComma >= 0:
		mark = ","
	case c.onlyPoint < 0 && c.either >= 0:
		if mark = cmp.Or(usual, t.markByDelimiter(field, c.either)); mark == "" {
			problem(c.either, `could be %g or %g; set decimal to "." or ","`, f.values[c.either], c.withComma[c.either])
		}
	}
	if mark == "," && c.withComma != nil {
		f.values, t.DecimalComma = c.withComma, t.DecimalComma || f.Numeric
	}
	if f.Numeric {
		f.Unit = c.unit
		return
	}
	// Among words, NA may be North America.
	f.Missing = 0
	for row := range t.Rows() {
		if t.isMissing(t.Cell(row, field)) {
			f.Missing++
		}
	}
	if f.Problem != nil {
		f.values = nil
	}
}

// markByDelimiter settles a cell such as 1,234 when no other cell does, or returns "" if it stays ambiguous.
func (t *Table) markByDelimiter(field, row int) (mark string) {
	cell, semicolons := t.Cell(row, field), t.options.Delimiter == ";"
	switch hasComma := strings.Contains(cell, ","); {
	case !hasComma && !semicolons:
		return "."
	case hasComma && semicolons:
		mark = ","
	case hasComma && t.options.Delimiter == ",":
		mark = "."
	default:
		return ""
	}
	r := readNumber(cell)
	t.Notes = append(t.Notes, fmt.Sprintf("In %q, %s on line %d was read as %g; set the decimal mark if that is wrong.",
		t.Fields[field].Name, cell, t.Line(row), map[string]float64{".": r.point, ",": r.comma}[mark]))
	return mark
}

func clip(text string) string {
	if runes := []rune(text); len(runes) > 40 {
		return string(runes[:39]) + "…"
	}
	return text
}

// LooksLikeIdentifier reports whether a column seems to name its rows rather than describe them.
func LooksLikeIdentifier(c Column) bool {
	n := len(c.Values)
	if n < 8 {
		return false
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(c.Values)))
	if c.Categorical() {
		return 10*len(distinct) >= 9*n
	}
	if len(distinct) < n || slices.ContainsFunc(distinct, func(v float64) bool { return v != math.Trunc(v) }) {
		return false
	}
	words := strings.FieldsFunc(strings.ToLower(c.Name), func(r rune) bool { return strings.ContainsRune(" _-.", r) })
	named := strings.HasSuffix(c.Name, "ID") || strings.HasSuffix(c.Name, "Id") || slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains([]string{"id", "index", "key", "no", "nr", "number", "row", "#"}, word)
	})
	return named || (n >= 30 && distinct[n-1]-distinct[0] < 1.1*float64(n) && slices.IsSorted(c.Values) && distinct[0] <= 1)
}
