// Package course is the door through which the server renders the labs.
package course

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/catalog"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/page"
	"fitlab/wasm/internal/param"
	"fitlab/wasm/internal/session"
)

// Shell is what every page needs besides its content. Paths are relative to the site's root.
type Shell struct {
	Script, StyleSheet, Engine, Workbook, Icon string
	// Policy is the content security policy, for hosts that send none.
	Policy string
}

// Files returns a way to render each page and picture, by its path in the site.
func Files(shell Shell) map[string]func() ([]byte, error) {
	files := map[string]func() ([]byte, error){"index.html": func() ([]byte, error) { return document("", shell) }}
	for _, l := range catalog.Labs {
		files[l.ID+"/index.html"] = func() ([]byte, error) { return document(l.ID, shell) }
		files[l.ID+"/"+page.PictureFile] = func() ([]byte, error) { return picture(l.ID, l.Picture, l.PicturePanel) }
	}
	return files
}

// Describe returns the labs and their settings as JSON.
func Describe() ([]byte, error) {
	type description struct {
		ID     string        `json:"id"`
		Title  string        `json:"title"`
		Params []*param.Info `json:"params"`
	}
	var labs []description
	for _, l := range catalog.Labs {
		labs = append(labs, description{l.ID, l.Title, catalog.Settings(l, nil).Declared()})
	}
	return json.MarshalIndent(labs, "", "  ")
}

func still(id, link string) (*session.Session, error) {
	s := session.New()
	s.Unsliced, s.Still = true, true
	if fault := s.Handle(session.Event{Type: "open", Page: id, Link: link}).Fault; fault != "" {
		return nil, errors.New(fault)
	}
	return s, nil
}

// document draws the default state for a wide and a narrow screen, to be seen until the engine arrives.
func document(id string, shell Shell) ([]byte, error) {
	s, err := still(id, "")
	if err != nil {
		return nil, err
	}
	root, description := "", "A browser sandbox for the first weeks of a machine-learning course."
	stills := s.HTML()
	if l := catalog.Find(id); l != nil {
		root, description = "../", l.Summary
	}
	s.Handle(session.Event{Type: "screen", Screen: frame.Screen{Width: 390, Height: 844}})
	// The second copy must not repeat the first one's ids, nor join its radio groups.
	stills += strings.NewReplacer(` id="set/`, ` id="narrow/`, ` for="set/`, ` for="narrow/`, ` name="`, ` data-name="`).Replace(s.HTML())

	var out strings.Builder
	err = h.Doctype(h.HTML(h.Lang("en"), h.Data("state", "loading"), h.Data("page", id),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content(shell.Policy)),
			h.Meta(h.Name("description"), h.Content(description)),
			h.TitleEl(g.Text(s.Page().Title())),
			h.Link(h.Rel("icon"), h.Href(root+shell.Icon)),
			h.Link(h.Rel("stylesheet"), h.Href(root+shell.StyleSheet)),
			// It is small, and must run before the first paint to pick the theme and hide a picture that a link overrides.
			h.Script(h.Src(root+shell.Script), h.Data("engine", root+shell.Engine), h.Data("workbook", root+shell.Workbook)),
		),
		h.Body(
			h.Div(h.ID("root"), g.Raw(stills)),
			h.P(h.ID("status"), h.Role("status"), h.Span(g.Text("Loading the engine…")),
				h.NoScript(g.Text(" It needs JavaScript, which is turned off, so this picture cannot move."))),
			h.P(h.ID("announcement"), h.Role("status")),
		),
	)).Render(&out)
	return []byte(out.String()), err
}

func picture(id, link, panelID string) ([]byte, error) {
	s, err := still(id, link)
	if err != nil {
		return nil, err
	}
	for _, panel := range s.Page().View.Panels() {
		if panel.Plot != nil && (panel.ID == panelID || panelID == "") {
			return []byte(panel.Plot.Thumbnail(s.Page().Context, page.PictureWidth, page.PictureHeight).Document(panel.Title, false)), nil
		}
	}
	return nil, fmt.Errorf("the lab %s has no plot %q for its picture", id, panelID)
}
