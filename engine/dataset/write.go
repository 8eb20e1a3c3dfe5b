package dataset

import (
	"bytes"
	"encoding/csv"
	"math"
	"strconv"
)

// Text returns a cell as Read would take it back: a category's name, or a number with all its digits.
func (c Column) Text(row int) string {
	if math.IsNaN(c.Values[row]) {
		return ""
	}
	if c.Categorical() {
		return c.Levels[int(c.Values[row])]
	}
	if v := c.Values[row]; v == 0 || (v*v >= 1e-8 && v*v < 1e30) {
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strconv.FormatFloat(c.Values[row], 'g', -1, 64)
}

// CSV writes columns of equal length under a header. quote, if set, rewrites each name and category.
func CSV(columns []Column, quote func(string) string) []byte {
	var file bytes.Buffer
	writer, record := csv.NewWriter(&file), make([]string, len(columns))
	for row := -1; row < len(columns[0].Values); row++ {
		for i, c := range columns {
			if record[i] = c.Name; row >= 0 {
				record[i] = c.Text(row)
			}
			if quote != nil && (row < 0 || c.Categorical()) {
				record[i] = quote(record[i])
			}
		}
		// Writing to memory cannot fail.
		_ = writer.Write(record)
	}
	writer.Flush()
	return file.Bytes()
}
