package dataset

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// grid is a file cut into cells, before anything is known of its layout. The
// cells share one string, since a string each would triple a large table's memory.
type grid struct {
	text string
	ends []uint32 // of each cell in text
	rows []gridRow
}

// gridRow is a line that is not blank.
type gridRow struct {
	line, first, cells, filled int
	// afterGap is set if a blank line comes just before.
	afterGap bool
}

func (g *grid) cell(row gridRow, column int) string {
	if column < 0 || column >= row.cells {
		return ""
	}
	at := row.first + column
	if at == 0 {
		return g.text[:g.ends[0]]
	}
	return g.text[g.ends[at-1]:g.ends[at]]
}

// The delimiters, in order of preference. A run of two spaces lets aligned cells hold single ones.
var delimiters = []string{"\t", ";", "|", ",", "  ", " "}

// spareLines is the room for titles and notes above MaxRows.
const spareLines = 100

var errTooWide = fmt.Errorf("and the limit is %d; leave some out", MaxColumns)

// cut reads the cells of text, whose lines end in "\n".
func cut(text []byte, delimiter string) (*grid, error) {
	if delimiter == "  " || delimiter == " " {
		text = alignedAsTabs(text, len(delimiter))
		delimiter = "\t"
	}
	reader := csv.NewReader(bytes.NewReader(tidyQuotes(text, delimiter[0])))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = rune(delimiter[0]), -1, true
	g, gap, nextLine := &grid{}, false, 1
	var cells strings.Builder
	defer func() { g.text = cells.String() }()
	for {
		record, err := reader.Read()
		var malformed *csv.ParseError
		if errors.As(err, &malformed) {
			return g, fmt.Errorf("line %d has a quotation mark that is not closed before the next cell; close it, or write it twice inside quotes", malformed.StartLine)
		} else if errors.Is(err, io.EOF) {
			return g, nil
		}
		row := gridRow{first: len(g.ends)}
		row.line, _ = reader.FieldPos(0)
		for i, field := range record {
			if record[i] = strings.TrimFunc(field, isBlank); record[i] != "" {
				row.cells, row.filled = i+1, row.filled+1
			}
		}
		gap, nextLine = gap || row.filled == 0 || row.line > nextLine, row.line+1
		switch {
		case row.filled == 0:
			continue
		case row.cells > MaxColumns:
			return g, fmt.Errorf("line %d has %d columns %w", row.line, row.cells, errTooWide)
		case len(g.rows) >= MaxRows+spareLines:
			return g, errTooManyRows
		}
		row.cells = min(len(record), MaxColumns)
		for _, field := range record[:row.cells] {
			cells.WriteString(field)
			g.ends = append(g.ends, uint32(cells.Len()))
		}
		row.afterGap, gap = gap, false
		g.rows = append(g.rows, row)
	}
}

// isBlank includes the invisible marks that come with text copied from web pages.
func isBlank(r rune) bool {
	return r <= ' ' || (r > '~' && (unicode.IsSpace(r) || r == '\u200b' || r == '\u200e' || r == '\u200f' || r == '\ufeff'))
}

// tidyQuotes mends the two things that people write and the CSV standard
// forbids: spaces around a quoted cell, and a mark inside a plain one, as in 5'10".
func tidyQuotes(text []byte, delimiter byte) []byte {
	if bytes.IndexByte(text, '"') < 0 {
		return text
	}
	tidy, ends := make([]byte, 0, len(text)), string([]byte{delimiter, '\n'})
	for len(text) > 0 {
		start := len(text) - len(bytes.TrimLeft(text, " "))
		quoted, end := start < len(text) && text[start] == '"', start
		for open := quoted; open; open = end < len(text) && text[end] == '"' {
			closing := bytes.IndexByte(text[end+1:], '"')
			if closing < 0 {
				return append(tidy, text[start:]...)
			}
			end += closing + 2
		}
		if rest := bytes.IndexAny(text[end:], ends); rest >= 0 {
			end += rest
		} else {
			end = len(text)
		}
		if cell := bytes.TrimRight(text[start:end], " "); quoted || bytes.IndexByte(cell, '"') < 0 {
			tidy = append(tidy, cell...)
		} else {
			tidy = append(append(append(tidy, '"'), bytes.ReplaceAll(cell, []byte(`"`), []byte(`""`))...), '"')
		}
		tidy = append(tidy, text[end:min(end+1, len(text))]...)
		text = text[min(end+1, len(text)):]
	}
	return tidy
}

// alignedAsTabs turns each run of at least so many spaces, outside quotes, into a tab.
func alignedAsTabs(text []byte, least int) []byte {
	out := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		quoted, spaces := false, 0
		for _, b := range bytes.TrimSpace(line) {
			switch {
			case b == '\t' && !quoted:
				spaces += least
				continue
			case b == ' ' && !quoted:
				spaces++
				continue
			case spaces >= least:
				out = append(out, '\t')
			case spaces > 0:
				out = append(out, ' ')
			}
			out, spaces, quoted = append(out, b), 0, quoted != (b == '"')
		}
		out = append(out, '\n')
	}
	return out
}

// guessDelimiter picks the one that cuts most of the first lines into the same
// number of cells, counting for more if they come out as numbers.
func guessDelimiter(text []byte) string {
	const sampleBytes = 1 << 16
	if len(text) > sampleBytes {
		text = text[:max(bytes.LastIndexByte(text[:sampleBytes], '\n'), sampleBytes/2)]
	}
	best, top := "", 0.0
	for _, delimiter := range append(delimiters[:len(delimiters):len(delimiters)], noDelimiter) {
		if delimiter != noDelimiter && !bytes.Contains(text, []byte(delimiter)) {
			continue
		}
		// What was read before an error is evidence enough; the real reading reports it.
		g, err := cut(text, delimiter)
		if errors.Is(err, errTooWide) && (delimiter[0] != ' ' || top == 0) {
			return delimiter
		}
		if score := g.regularity(delimiter); score > top {
			best, top = delimiter, score
		}
	}
	if best == "" {
		return ","
	}
	return best
}

// noDelimiter reads each line as one cell.
const noDelimiter = "\x1f"

func (g *grid) regularity(delimiter string) float64 {
	width := usualWidth(g.rows)
	var lines, numbers, filled float64
	for _, row := range g.rows {
		if row.cells != width {
			continue
		}
		lines++
		for column := range row.cells {
			cell := g.cell(row, column)
			if delimiter[0] == ' ' && strings.ContainsAny(cell[max(len(cell)-1, 0):], ",;|") {
				return 0
			}
			if cell != "" {
				filled++
			}
			if looksLikeNumber(cell) {
				numbers++
			}
		}
	}
	score := lines * (1 + numbers/max(filled, 1)/2)
	switch {
	case delimiter == noDelimiter:
		return 0.62 * lines // wins only if no delimiter cuts most of the lines
	case width < 2:
		return 0
	case delimiter[0] == ' ':
		return 0.95 * score
	}
	return score
}

// usualWidth returns the most common number of cells in a row; a tie goes to the larger.
func usualWidth(rows []gridRow) (width int) {
	var counts [MaxColumns + 1]int
	for _, row := range rows {
		counts[row.cells]++
	}
	for cells, count := range counts {
		if count > 0 && count >= counts[width] {
			width = cells
		}
	}
	return width
}
