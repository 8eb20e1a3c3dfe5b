package page

import (
	"cmp"
	"fmt"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/classroom/reach"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/ui"
)

const embedDialog = "embed"

// notesWidth is the column of text that an embed's height is worked out for.
const notesWidth = 720

// drafted returns the embed that the builder's entries in Aside describe. They belong to one scene.
func (p *Page) drafted() (e Embed, prefix string) {
	aside, prefix := p.Context.Aside, "embed/"+p.Scene.Value()+"/"
	e = Embed{
		Panels: strings.Fields(aside[prefix+"panels"]), Controls: strings.Fields(aside[prefix+"controls"]),
		Theme: aside["embed/theme"],
	}
	ids := panelIDs(p.View.Rows)
	if e.Panels = slices.DeleteFunc(e.Panels,
		func(id string) bool { return !slices.Contains(ids, id) }); len(e.Panels) == 0 {
		e.Panels = panelIDs(p.View.Rows[:1])
	}
	return e, prefix
}

func (p *Page) embedBuilder() g.Node {
	if p.Pictures != nil {
		return p.Modal("Embed",
			ui.Text("An embed needs fitlab on a web host, and this copy is a single file. "+
				"“fitlab export” writes the site for any host."))
	}
	if p.LargeData {
		return p.Modal("Embed",
			ui.Text("Your table is too large for a link, so an embed cannot carry it. Use fewer rows or columns."))
	}
	c := p.Context
	e, prefix := p.drafted()
	values, exercise := maps.Clone(c.Params.Values()), c.Aside["embed/exercise"]
	height := p.aroundEmbed(e, notesWidth-compactMargins) + naturalHeight(chosenRows(p.View.Rows, e.Panels))
	if exercise != "" {
		values, e.Panels, e.Controls, height = param.Values{"exercise": exercise}, nil, nil, 900
	}
	maps.Copy(values, e.keys())
	maps.Copy(values, p.Wording.Keys)
	attributes := `lab="` + p.Lab.ID + `"`
	for _, key := range slices.Sorted(maps.Keys(values)) {
		attributes += fmt.Sprintf(` %s="%s"`, key, html.EscapeString(values[key]))
	}
	source := p.Root + p.Lab.ID + "/" + p.Index + "#embed=1&" + cmp.Or(values.Link(), "v=1")
	frameTag := fmt.Sprintf(
		`<iframe src="%s" title="%s" width="100%%" height="%d" loading="lazy" style="border:0"></iframe>`,
		html.EscapeString(source), html.EscapeString(p.Lab.Title.String()), height)
	element := fmt.Sprintf(`<script src="%sembed.js" defer></script><fit-lab %s></fit-lab>`,
		html.EscapeString(p.Root), attributes)

	return p.Modal("Embed", h.Class("roomy"), h.Div(h.Class("builder"),
		h.Div(h.Class("form"),
			p.embedChoice("theme", "Theme", param.Options("", "The reader’s own", "light", "Light", "dark", "Dark")),
			p.embedChoice("exercise", "Exercise", p.exerciseOptions()),
			g.If(exercise != "", ui.Note("An exercise sets the lab up itself, and has every panel and control.")),
			g.Iff(exercise == "", func() g.Node {
				return g.Group{
					p.panelTicks("embed/panel/", e.Panels, func(ids []string) {
						c.Aside[prefix+"panels"] = strings.Join(ids, " ")
					}),
					p.controlTicks(e, prefix),
				}
			}),
		),
		// The bridge loads it, in a way that adds nothing to the history.
		h.IFrame(h.ID("embed/preview"), h.Title(message.String("Preview")), h.Data("preview", source),
			h.Height(strconv.Itoa(height))),
	),
		ui.Remark(embedWarning(p.Root)),
		ui.Note("The iframe needs no script, so Canvas and Moodle keep it. "+
			"The element needs scripts, and fits its own height."),
		ui.Copyable("embed/iframe", "The iframe’s HTML", frameTag, "Copy the iframe", ui.Primary()),
		ui.Copyable("embed/element", "The element’s HTML", element, "Copy the element"),
	)
}

func embedWarning(root string) message.Text {
	if reach.Of(root) == reach.Anywhere && strings.HasPrefix(root, "http:") {
		return "This address is plain HTTP. A page on HTTPS, as course sites are, will refuse to show it."
	}
	return reach.Warning(root)
}

func (p *Page) exerciseOptions() []param.Option {
	options := param.Options("", "None")
	for _, e := range p.lesson().Exercises {
		options = append(options, param.Option{Value: e.ID, Label: message.Verbatim(e.Title)})
	}
	return options
}

func (p *Page) embedChoice(name string, label message.Text, options []param.Option) g.Node {
	c, id := p.Context, "embed/"+name
	choose := func(value string) error {
		if slices.ContainsFunc(options, func(o param.Option) bool { return o.Value == value }) {
			c.Aside[id] = value
		}
		return nil
	}
	return h.Div(h.Class("select"), h.Label(h.For(id), g.Text(label.String())),
		h.Select(ui.Target(c, id, frame.Target{Enter: choose}), ui.OptionList(options, c.Aside[id])))
}

func (p *Page) controlTicks(e Embed, prefix string) g.Node {
	offers := append([]offer{{name: "scene", label: "The scenes’ tabs"}}, p.offers()...)
	var chosen, listed []string
	for _, o := range offers {
		if slices.Contains(e.Controls, o.name) || (len(e.Controls) == 0 && o.usual) {
			chosen = ui.Toggled(chosen, o.name, true)
		}
	}
	return h.FieldSet(h.Class("control"), h.Legend(ui.Say("Controls")), g.Map(offers, func(o offer) g.Node {
		if slices.Contains(listed, o.name) {
			return nil
		}
		listed = append(listed, o.name)
		return ui.Tick(p.Context, "embed/control/"+o.name, o.label, slices.Contains(chosen, o.name), func(on bool) {
			p.Context.Aside[prefix+"controls"] = cmp.Or(strings.Join(ui.Toggled(chosen, o.name, on), " "),
				ui.NoControls)
		})
	}))
}
