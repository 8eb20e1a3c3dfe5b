package page

import (
	"io"
	"strings"

	g "maragu.dev/gomponents"
)

// Markup is a rendered page, cut into regions that can be replaced one at a time.
type Markup struct {
	text  strings.Builder
	spans [][2]int
}

// region marks an element with an id as replaceable by itself. Regions do not nest.
func region(element g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		m, tracked := w.(*Markup)
		if !tracked {
			return element.Render(w)
		}
		start := m.text.Len()
		err := element.Render(w)
		m.spans = append(m.spans, [2]int{start, m.text.Len()})
		return err
	})
}

// Render returns the markup of a page.
func Render(page g.Node) *Markup {
	m := &Markup{}
	// Writing to memory cannot fail.
	_ = page.Render(m)
	return m
}

// Write implements io.Writer.
func (m *Markup) Write(p []byte) (int, error) { return m.text.Write(p) }

// WriteString implements io.StringWriter.
func (m *Markup) WriteString(s string) (int, error) { return m.text.WriteString(s) }

// String returns the whole page.
func (m *Markup) String() string { return m.text.String() }

// Since returns the elements that turn an earlier page into this one: the
// regions that changed, or the whole page if anything else did. before may be nil.
func (m *Markup) Since(before *Markup) string {
	if before == nil || len(before.spans) != len(m.spans) {
		return m.String()
	}
	now, then := m.String(), before.String()
	var changed strings.Builder
	var nowEnd, thenEnd int
	for i, span := range m.spans {
		a, b := now[span[0]:span[1]], then[before.spans[i][0]:before.spans[i][1]]
		if now[nowEnd:span[0]] != then[thenEnd:before.spans[i][0]] || idOf(a) != idOf(b) {
			return now
		}
		if a != b {
			changed.WriteString(a)
		}
		nowEnd, thenEnd = span[1], before.spans[i][1]
	}
	if now[nowEnd:] != then[thenEnd:] {
		return now
	}
	return changed.String()
}

func idOf(element string) string {
	_, rest, _ := strings.Cut(element, ` id="`)
	id, _, _ := strings.Cut(rest, `"`)
	return id
}
