package page

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/catalog"
	"fitlab/wasm/internal/plot"
	"fitlab/wasm/internal/ui"
)

// opens returns the action that opens a dialog, or with "" closes it.
func (p *Page) opens(dialog string) func() {
	return func() { p.Context.Aside["dialog"] = dialog }
}

func (p *Page) dialog() g.Node {
	name, subject, _ := strings.Cut(p.Context.Aside["dialog"], "/")
	switch name {
	case "share":
		return p.share()
	case "carry":
		return p.carry()
	case "figure":
		return p.figureDetails(subject)
	}
	return nil
}

// modal is a dialog. The bridge shows it, and taps its data-close when Escape is pressed.
func (p *Page) modal(title string, content ...g.Node) g.Node {
	return h.Dialog(h.ID("dialog"), h.Aria("labelledby", "dialog-title"),
		h.Header(h.H2(h.ID("dialog-title"), g.Text(title)), ui.Button(p.Context, "close", "Close", p.opens(""), h.Data("close", ""))),
		g.Group(content),
	)
}

func (p *Page) share() g.Node {
	return p.modal("Share this state",
		ui.Text("The link holds every setting, the seed and your edits to the points. None of it is sent to a server."),
		h.Div(h.Class("copy"),
			h.Input(h.ID("address"), h.Type("text"), h.ReadOnly(), h.Aria("label", "Link"), h.Value(p.Address)),
			h.Button(h.Type("button"), ui.Primary(), h.Data("copy", "address"), h.AutoFocus(), g.Text("Copy link")),
		),
	)
}

func (p *Page) carry() g.Node {
	data := p.View.Data
	destinations := catalog.Destinations(data.Kind, data.Carried, p.Lab)
	if len(destinations) == 0 {
		return p.modal("Take this data to another lab", ui.Text("No other lab can show exactly these rows ({}).", data.Summary))
	}
	return p.modal("Take this data to another lab", ui.Text("These labs open on the same rows: {}.", data.Summary),
		h.Div(h.Class("destinations"), g.Map(destinations, func(d catalog.Destination) g.Node {
			return p.link(d.Lab, d.Showing(data.Carried), h.Class("card next"), g.Text(numbered(d.Lab)))
		})),
	)
}

func (p *Page) figureDetails(id string) g.Node {
	for _, panel := range p.View.Panels() {
		figure, drawn := p.figures[id]
		if panel.ID != id || !drawn {
			continue
		}
		rows := figure.Table()
		table := ui.Table{Headings: ui.Cells(rows[0]...), Words: 1}
		for _, row := range rows[1:] {
			table.Rows = append(table.Rows, ui.Cells(row...))
		}
		return p.modal(panel.Title, h.P(g.Text(panel.Description)),
			g.If(len(rows) > plot.MaxTableRows, ui.Note("Each series shows its first {} rows.", plot.MaxTableRows)),
			g.If(len(rows) > 1, h.Div(h.Class("scroller"), h.TabIndex("0"), h.Role("group"), h.Aria("label", "Plotted values"), table.Node())),
		)
	}
	return nil
}
