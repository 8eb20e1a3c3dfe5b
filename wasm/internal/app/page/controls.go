package page

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/labs"
)

func (p *Page) controls() g.Node {
	if p.Context.Screen.Narrow() {
		return region(p.dock())
	}
	menu := p.lessonMenu()
	return region(h.Aside(h.ID("controls"), h.Aria("label", message.String("Settings")),
		p.opening(), p.words(), p.pollCard(false), p.settings(),
		g.If(menu != nil, h.Div(h.ID("menu"), h.Class("card"), p.heldStill(), menu)),
		p.footer(),
	))
}

func (p *Page) settings(first ...g.Node) g.Node {
	v := p.View
	if chosen := p.Guide.View().Controls; len(chosen) > 0 {
		var others []g.Node
		for _, o := range p.offers() {
			if !slices.Contains(chosen, o.name) {
				others = append(others, o.node)
			}
		}
		return region(h.Div(h.ID("settings"), h.Class("card"), p.heldStill(), p.embedControls(Embed{Controls: chosen}),
			fold("more", "More settings", others)))
	}
	return region(h.Div(h.ID("settings"), h.Class("card"), p.heldStill(), g.Group(first), p.transport(),
		g.Group(v.Controls), p.dataActions(),
		fold("data", message.Format("Data: {summary}", v.Data.Summary), p.dataControls()),
		fold("more", "More settings", v.More),
	))
}

func fold(id string, summary message.Text, controls []g.Node) g.Node {
	return g.If(len(controls) > 0, h.Details(h.ID("fold/"+id), h.Class("fold"),
		region(h.Summary(h.ID("summary/"+id), g.Text(summary.String()))),
		region(h.Div(h.ID("folded/"+id), g.Group(controls))),
	))
}

// dock keeps one control under the thumb, so that the plot stays in view above it.
func (p *Page) dock() g.Node {
	v, c := p.View, p.Context
	first := min(len(v.Controls), 1)
	data := p.dataControls()
	if actions := p.dataActions(); actions != nil {
		data = append([]g.Node{actions}, data...)
	}
	var lesson []g.Node
	if menu := p.lessonMenu(); menu != nil {
		lesson = []g.Node{menu}
	}
	// What a lesson names comes to hand, and the usual control then joins the other settings.
	atHand, others := p.named(slices.Concat(v.Controls, v.More, data)), v.Controls
	if atHand == nil && len(p.Guide.View().Controls) == 0 {
		atHand, others = v.Controls[:first], v.Controls[first:]
	}
	sheets := []struct {
		name     message.Text
		controls []g.Node
	}{
		{"Model", atHand},
		{"Settings", slices.Concat(others, v.More)},
		{"Data", data},
		{"Lesson", lesson},
	}
	open, shown := cmp.Or(message.Text(c.Aside["sheet"]), "Model"), sheets[0].controls
	var tabs g.Group
	for _, sheet := range sheets {
		if sheet.name == open && len(sheet.controls) == 0 {
			open = "Model"
		}
	}
	for _, sheet := range sheets {
		if sheet.name == open {
			shown = sheet.controls
		}
		if len(sheet.controls) > 0 {
			tabs = append(tabs, ui.Button(c, "sheet/"+string(sheet.name), sheet.name, func() {
				c.Aside["sheet"] = string(sheet.name)
			}, ui.Pressed(sheet.name == open)))
		}
	}
	playing := open == "Model" && slices.Contains(p.Guide.View().Controls, ui.PlayControl)
	// The slider's − and + are Back and Step, when the steps are its setting.
	return h.Aside(h.ID("controls"), h.Aria("label", message.String("Settings")), p.heldStill(),
		g.Iff(p.Guide.Active(), func() g.Node { return p.Guide.Remark(c, p.Facts) }),
		h.Div(h.ID("sheet-"+string(open)), h.Class("sheet"), g.Group(shown)),
		h.Div(h.Class("tabs"), g.If(!playing, p.playButton()), h.Div(h.Class("joined"), tabs)),
	)
}

func (p *Page) transport() g.Node {
	steps := p.View.Steps
	if steps == nil {
		return nil
	}
	at := min(steps.Setting.Value(), steps.Last)
	return region(h.Div(h.ID("transport"), h.Class("control joined"),
		ui.Button(p.Context, "back", "Back", func() { steps.Setting.Set(at - 1) },
			ui.Unavailable(float64(at) <= *steps.Setting.Min)),
		p.playButton(),
		ui.Button(p.Context, "step", "Step", func() { steps.Setting.Set(min(at+1, steps.Last)) },
			ui.Unavailable(at >= steps.Last)),
	))
}

func (p *Page) playButton() g.Node {
	if p.View.Steps == nil {
		return nil
	}
	var label message.Text = "Play"
	if p.Playing {
		label = "Pause"
	}
	return ui.Button(p.Context, "play", label, p.TogglePlay, ui.Primary())
}

func (p *Page) dataActions() g.Node {
	data := p.View.Data
	if data.Action == nil && data.Prefix == nil {
		return nil
	}
	return ui.Buttons(data.Action, g.If(data.Prefix != nil, ui.Button(p.Context, "upload", "Your data…", p.openUpload)))
}

func (p *Page) dataControls() []g.Node {
	data := p.View.Data
	if data.Kind == "" {
		return data.Controls
	}
	carry := ui.Buttons(ui.Button(p.Context, "carry", "Take this data to another lab…", p.Opens("carry")))
	return append(data.Controls[:len(data.Controls):len(data.Controls)], carry)
}

func (p *Page) footer() g.Node {
	var method g.Node
	if p.View.Method != nil {
		method = p.View.Method.Node(p.Context)
	}
	return region(h.Div(h.ID("footer"), method, g.Iff(!p.Guide.Active(), p.homeworkLinks),
		g.If(p.View.Convention != "", h.P(h.Class("note"), g.Text(p.View.Convention.String()))),
		g.If(p.View.Data.Credit != "", h.P(h.Class("note"), g.Text(p.View.Data.Credit.String()))),
		g.Iff(p.Context.Screen.Narrow(), func() g.Node { return p.nextLab("card next") }),
	))
}

func (p *Page) nextLab(class string) g.Node {
	l := labs.After(p.Lab)
	if l == nil {
		return nil
	}
	return ui.Steady(p.Context, "next", [...]string{class, p.Index}, func() g.Node {
		return p.Link(l, nil, h.ID("next"), h.Class(class), h.Span(ui.Say("Next")), h.Span(g.Text(numbered(l))))
	})
}
