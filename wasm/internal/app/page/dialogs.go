package page

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/app/catalog"
	"fitlab/wasm/internal/classroom/live"
	"fitlab/wasm/internal/classroom/reach"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
)

// Opens returns the action that opens a dialog, or with "" closes it.
func (p *Page) Opens(dialog string) func() {
	return func() { p.Context.Aside[frame.DialogKey] = dialog }
}

func (p *Page) dialog() g.Node {
	name, subject, _ := strings.Cut(p.Context.Aside[frame.DialogKey], "/")
	switch name {
	case "share":
		return p.share()
	case embedDialog:
		return p.embedBuilder()
	case live.Dialog:
		return p.Modal("Live room", p.Room.Invitation(p.Context, p.Root, p.Offer), h.Class("inviting"))
	case live.AskDialog:
		return p.askForm()
	case languageDialog:
		return p.languageMenu()
	case joinDialog:
		return p.joinForm()
	case claimDialog:
		return p.claim()
	case progressDialog:
		return p.progressDetails()
	case ui.WorkingDialog:
		if working, shown := p.Context.Attached()[name+"/"+subject].(func() ui.Working); shown {
			w := working()
			return p.Modal(w.Title, w.Node())
		}
	case "export":
		return p.export()
	case frame.UploadDialog:
		return p.upload()
	case "carry":
		return p.carry()
	case "figure":
		return p.figureDetails(subject)
	}
	if p.Dialog != nil {
		return p.Dialog(name, subject)
	}
	return nil
}

// Modal is a dialog. The bridge shows it, and taps its data-close when Escape is pressed.
func (p *Page) Modal(title message.Text, content ...g.Node) g.Node {
	return h.Dialog(h.ID("dialog"), h.Aria("labelledby", "dialog-title"),
		h.Header(h.H2(h.ID("dialog-title"), g.Text(title.String())),
			ui.Button(p.Context, "close", "Close", p.Opens(""), h.Data("close", ""))),
		p.notice(), g.Group(content),
	)
}

func (p *Page) upload() g.Node {
	data := p.View.Data
	if data.Prefix == nil {
		return nil
	}
	return p.Modal("Your data", h.Class("roomy"), p.Draft.Dialog(p.Context, data, p.UseTable))
}

// openUpload shows the table in use, if no other is on its way in.
func (p *Page) openUpload() {
	p.Draft.Resume(p.View.Data)
	p.Opens(frame.UploadDialog)()
}

func (p *Page) share() g.Node {
	explanation := ui.Text(
		"The link holds every setting, the seed, your edits and any table of yours. None of it is sent to a server.")
	if p.LargeData {
		explanation = exportRow("Your table is too large for a link",
			"This link works only in this browser, which keeps the table. To share the state, send the file: "+
				"it reopens everything.", p.stateButton())
		explanation = g.Group{explanation, ui.StorageWarning("Save the file to keep your table.")}
	}
	return p.Modal("Share this state", explanation, ui.Remark(reach.Warning(p.Root)),
		ui.Copyable("address", "Link", p.Address, "Copy link", ui.Primary(), h.AutoFocus()),
		g.If(p.Embed == nil, exportRow("Put it in your own page", "Course notes, Canvas, Moodle or a slide deck.",
			ui.Button(p.Context, embedDialog, "Embed…", p.Opens(embedDialog)))),
	)
}

func (p *Page) carry() g.Node {
	data := p.View.Data
	destinations := catalog.Destinations(data.Kind, data.Carried, p.Lab)
	if len(destinations) == 0 {
		return p.Modal("Take this data to another lab",
			ui.Text("No other lab can show exactly these rows ({summary}).", data.Summary))
	}
	return p.Modal("Take this data to another lab",
		ui.Text("These labs open on the same rows: {summary}.", data.Summary),
		h.Div(h.Class("destinations"), g.Map(destinations, func(d catalog.Destination) g.Node {
			return p.Link(d.Lab, d.Showing(data.Carried), h.Class("card next"), g.Text(numbered(d.Lab)))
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
		return p.Modal(panel.Title, exportRow("What it shows", panel.Description, p.pictureButtons(panel)),
			g.If(len(rows) > plot.MaxTableRows,
				ui.Note("Each series shows its first {maxTableRows} rows.", plot.MaxTableRows)),
			g.If(len(rows) > 1, h.Div(h.Class("scroller"), h.TabIndex("0"), h.Role("group"),
				h.Aria("label", message.String("Plotted values")), table.Node())),
		)
	}
	return nil
}

// ExportRow is one thing that a dialog offers to save.
func ExportRow(title, note message.Text, buttons ...g.Node) g.Node {
	return exportRow(title, note, buttons...)
}
