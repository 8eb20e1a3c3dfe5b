package page

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/lab"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/labs"
)

// Header is the bar at the top.
func (p *Page) Header() g.Node {
	if p.Lab == nil {
		return region(h.Header(h.ID("top"), p.brand(),
			h.Div(h.Class("actions"), h.Span(p.asleep(), p.teaching(), p.languageButton(false)), themeButton())))
	}
	type looks struct {
		undo, redo, reset, held, narrow, member bool
		live                                    message.Text
	}
	now := looks{
		p.Undo != nil, p.Redo != nil, p.Reset != nil, p.held(), p.Context.Screen.Narrow(), p.Room.Member(),
		p.Room.LiveLabel(),
	}
	return region(h.Header(h.ID("top"), ui.Steady(p.Context, "top", p.Index, p.shortcuts),
		region(ui.Steady(p.Context, "actions", now, p.actions))))
}

func (p *Page) brand() g.Node { return p.Link(nil, nil, h.Class("brand"), ui.Say("fitlab")) }

func themeButton() g.Node {
	return h.Button(h.Type("button"), h.Data("theme-switch", ""), ui.Say("Theme"),
		h.Title(message.String("Switch between light and dark")))
}

// shortcuts lead to the controls, the course and the other labs.
func (p *Page) shortcuts() g.Node {
	skip := h.Button(h.Type("button"), h.Class("skip"), h.Data("skip", "controls"), ui.Say("Skip to the controls"))
	return g.Group{skip, p.brand(), p.labMenu()}
}

func (p *Page) actions() g.Node {
	action := func(id string, label message.Text, do func()) g.Node {
		if do == nil || (p.held() && id != "share") {
			return ui.Button(p.Context, id, label, func() {}, ui.Unavailable(true))
		}
		return ui.Button(p.Context, id, label, do)
	}
	others := g.Group{
		action("redo", "Redo", p.Redo), action("reset", "Reset", p.Reset), action("share", "Share", p.Opens("share")),
		action("export", "Export", p.Opens("export")), p.teaching(), p.languageButton(p.Context.Screen.Narrow()),
		themeButton(),
	}
	if p.Context.Screen.Narrow() {
		others = g.Group{
			h.Details(h.Class("menu more"), h.Summary(h.Aria("label", message.String("More actions")), g.Text("⋯")),
				h.Div(others)),
		}
	}
	return h.Div(h.ID("actions"), h.Class("actions"), p.asleep(), action("undo", "Undo", p.Undo), others)
}

func (p *Page) labMenu() g.Node {
	return h.Details(h.Class("menu labs"), h.Summary(h.Span(g.Text(numbered(p.Lab)))),
		h.Nav(h.Aria("label", message.String("Labs")), g.Map(labs.Chapters, func(chapter labs.Chapter) g.Node {
			return g.Group{h.P(g.Text(chapter.Title.String())), g.Map(chapter.Labs, func(l *lab.Lab) g.Node {
				return p.Link(l, nil, g.If(l == p.Lab, h.Aria("current", "page")), g.Text(numbered(l)))
			})}
		})),
	)
}
