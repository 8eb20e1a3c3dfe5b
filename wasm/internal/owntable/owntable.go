// Package owntable stores the user's own table, and names it in a state.
//
// A stored table is a line of kinds, "n" for numbers or "c" for categories,
// and then plain CSV, so that nothing is guessed when it is read again. Its
// reference is "z" and the text itself, deflated, if that is short enough for a
// link; otherwise "h" and its hash, and the page keeps the text.
package owntable

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"hash/fnv"
	"io"
	"strings"
	"sync"

	"fitlab/engine/dataset"
)

// Key is the setting that holds a reference, after a sample's prefix. Source is the "data" that shows it.
const (
	Key    = "own"
	Source = "own"
)

// MaxInline is the longest reference that travels in a link. Mail programs and course sites cut longer ones.
const MaxInline = 8000

// shelf holds the large tables by reference. Its entries never change, so every session may share it.
var shelf = struct {
	sync.Mutex
	texts     map[string][]byte
	lastRef   string
	lastTable *dataset.Table
}{texts: map[string][]byte{}}

// Encode returns the stored form of columns, in which NaN is a missing value.
func Encode(columns []dataset.Column) []byte {
	kinds := make([]byte, len(columns))
	for i, c := range columns {
		if kinds[i] = 'n'; c.Categorical() {
			kinds[i] = 'c'
		}
	}
	return append(append(kinds, '\n'), dataset.CSV(columns, nil)...)
}

// Put returns the reference of a stored table.
func Put(text []byte) string {
	if len(text) <= 50*MaxInline {
		var packed bytes.Buffer
		writer, _ := flate.NewWriter(&packed, flate.BestCompression)
		// Writing to memory cannot fail.
		_, _ = writer.Write(text)
		_ = writer.Close()
		if ref := "z" + base64.RawURLEncoding.EncodeToString(packed.Bytes()); len(ref) <= MaxInline {
			return ref
		}
	}
	return Shelve(text)
}

// Shelve keeps a table under its hash, and returns that reference.
func Shelve(text []byte) string {
	hash := fnv.New128a()
	_, _ = hash.Write(text)
	ref := "h" + hex.EncodeToString(hash.Sum(nil))
	shelf.Lock()
	defer shelf.Unlock()
	shelf.texts[ref] = text
	return ref
}

// Large returns the references in a state whose tables are not in it.
func Large(values map[string]string) (refs []string) {
	for key, ref := range values {
		if strings.HasSuffix(key, Key) && strings.HasPrefix(ref, "h") && len(ref) == 33 {
			refs = append(refs, ref)
		}
	}
	return refs
}

// Text returns the stored form of a large table, or nil if it is not here.
func Text(ref string) []byte {
	shelf.Lock()
	defer shelf.Unlock()
	return shelf.texts[ref]
}

var errDamaged = errors.New("the table in it is damaged or cut short; ask for the whole link")

// Get returns the table that a reference names.
func Get(ref string) (*dataset.Table, error) {
	shelf.Lock()
	defer shelf.Unlock()
	if ref == shelf.lastRef && ref != "" {
		return shelf.lastTable, nil
	}
	text := shelf.texts[ref]
	if inline, isInline := strings.CutPrefix(ref, "z"); isInline {
		var err error
		packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(inline))
		if text, err = io.ReadAll(io.LimitReader(flate.NewReader(packed), dataset.MaxBytes+1)); err != nil {
			return nil, errDamaged
		}
	} else if text == nil {
		return nil, errors.New("its table was too large for a link, and is not in this browser; ask for the fitlab file, and open that under “Your data”")
	}
	kinds, plain, _ := bytes.Cut(text, []byte("\n"))
	table, err := dataset.Read(plain, dataset.ReadOptions{Plain: true, Delimiter: ",", Decimal: "."})
	if err != nil || len(table.Fields) != len(kinds) {
		return nil, errDamaged
	}
	for i, kind := range kinds {
		if kind == 'n' && !table.Numeric(i) {
			return nil, errDamaged
		}
		table.Fields[i].Numeric = kind == 'n'
	}
	shelf.lastRef, shelf.lastTable = ref, table
	return table, nil
}
