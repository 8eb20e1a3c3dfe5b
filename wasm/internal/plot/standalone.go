package plot

import "fmt"

// Document returns the figure as an SVG file that needs nothing else, in the light theme.
func (f Figure) Document(title string) string {
	var w svg
	w.raw(fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="figure" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`, f.Width, f.Height))
	w.raw("<title>").text(title).raw("</title><style>").text(StyleSheet).raw("</style>")
	w.raw(`<rect width="100%" height="100%" class="fill paper"/>`).raw(f.Body).raw("</svg>\n")
	return string(w)
}
