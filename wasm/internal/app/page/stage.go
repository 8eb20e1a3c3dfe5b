package page

import (
	"cmp"
	"html"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
)

// Plots are drawn for their real size, so these lengths mirror the style sheet.
const (
	gap          = 12
	besideStage  = 20 + 20 + 20      // margins, without the side bar
	aroundRows   = 52 + 46 + 82 + 14 // the header, the tabs, the story and the bottom margin
	cardSides    = 2 * (10 + 1)
	cardHeader   = 32
	cardEnds     = 6 + 8 + 2
	leastRows    = 460
	leastAbreast = 640 // the width in which a preview sets panels side by side
	phoneMargins = 2 * 10
	phoneChrome  = 330 // the dock, a card's header and the story
)

// chosenPanels returns the ids of the panels to show, or none for the whole scene.
func (p *Page) chosenPanels() []string {
	// While a question is open or has words beside it, a follower sees no more than the projector shows.
	if p.Room.Following() && (p.Room.Poll.Pending() || p.followsWords()) && p.Room.Latest != nil {
		return p.Room.Latest.Panels
	}
	return p.Guide.View().Panels
}

func (p *Page) stage() g.Node {
	screen, chosen := p.Context.Screen, p.chosenPanels()
	shown := chosenRows(p.View.Rows, chosen)
	scenes := h.Div(h.Class("scenes"), p.tabs(), g.Iff(!screen.Narrow(), func() g.Node { return p.nextLab("next") }))
	if screen.Narrow() {
		guide, rest := p.guideWithPlot(shown)
		return h.Div(h.Class("stage"), scenes, p.pollCard(true), guide, p.opening(), p.story(), p.omitted(),
			p.progress(), p.stacked(rest), region(p.footer()))
	}
	height := screen.Height - aroundRows - p.roomBarHeight() - p.omittedHeight()
	width, height := screen.Width-besideStage-p.sideWidth(), max(height, leastRows)
	switch panels := (ui.View{Rows: shown}).Panels(); {
	case p.Desk != nil && width < leastAbreast:
		shown = oneToARow(panels)
		height = naturalHeight(shown)
	case len(chosen) == 2 && len(panels) == 2 && panels[0].Plot != nil && panels[1].Plot != nil:
		// As in an embed, a little squashing is better than two tall, narrow plots.
		shown = abreast(shown, height*5/4)
	}
	return h.Div(h.Class("stage"), scenes, p.story(), p.omitted(), p.progress(), p.tiled(shown, width, height))
}

// omitted stands above the plots, since every number in them depends on it.
func (p *Page) omitted() g.Node {
	return g.If(p.View.Data.Omitted != "",
		region(h.P(h.ID("omitted"), h.Class("remark"), g.Text(p.View.Data.Omitted.String()))))
}

func (p *Page) omittedHeight() int {
	if p.View.Data.Omitted == "" {
		return 0
	}
	return 36
}

func (p *Page) story() g.Node {
	headline, caption := p.View.Headline, p.View.Caption
	if p.Guide.Predicting() {
		// A headline states the scene's conclusion.
		headline = "Predict first"
	}
	if p.Room.Poll.Pending() || (p.hides("caption") && !p.Guide.Predicting()) {
		headline = thinkFirst
	}
	if p.Room.Following() && p.Room.Latest != nil {
		headline = cmp.Or(message.Verbatim(p.Room.Latest.Title), headline)
	}
	if p.Room.Poll.Pending() {
		caption = ui.Say("The result is hidden while the question is open.")
	}
	if p.hides("caption") && !p.Room.Poll.Pending() {
		caption = ui.Say("The result is hidden until you have made your prediction.")
	}
	return region(h.Div(h.ID("story"), p.heldStill(), h.H1(g.Text(headline.String())), h.P(h.ID("caption"), caption),
		g.If(!p.Context.Screen.Narrow() && p.Embed == nil, p.claimButton())))
}

// thinkFirst stands in for a headline while a question is open.
const thinkFirst message.Text = "What do you think?"

// held reports whether the lab holds still, until a prediction is made or a poll's answer is shown.
func (p *Page) held() bool { return p.Guide.Predicting() || p.Room.Voting() }

// heldStill keeps an element from being used meanwhile.
func (p *Page) heldStill() g.Node { return g.If(p.held(), g.Attr("inert")) }

// SVG draws a figure. Its layers are regions, so that the axes are seldom sent again.
func SVG(id string, figure plot.Figure, title, description message.Text) g.Node {
	// There are many, so their tags are written directly.
	opening := `<g id="layer/` + html.EscapeString(id) + "/"
	layer := func(name string, content g.Node) g.Node {
		return region(g.Group{g.Raw(opening + name + `">`), content, g.Raw("</g>")})
	}
	size := "0 0 " + strconv.Itoa(figure.Width) + " " + strconv.Itoa(figure.Height)
	var picture g.Group
	for i, markup := range figure.Picture {
		picture = append(picture, layer(strconv.Itoa(i), g.Raw(markup)))
	}
	return g.Group{h.SVG(h.Class("figure"), g.Attr("viewBox", size),
		h.Role("group"), h.Aria("label", title.String()), h.Aria("describedby", "about/"+id),
		layer("picture", picture), layer("handles", g.Raw(figure.Handles)),
	), region(h.P(h.ID("about/"+id), g.Attr("hidden"), g.Text(description.String())))}
}

func (p *Page) tabs() g.Node {
	type looks struct {
		scene string
		held  bool
	}
	return region(ui.Steady(p.Context, "scenes", looks{p.Scene.Value(), p.held()}, p.sceneButtons))
}

func (p *Page) sceneButtons() g.Node {
	p.Context.On("set/scene", frame.Target{Enter: p.Scene.Enter})
	return h.Div(h.ID("scenes"), p.heldStill(), h.Role("radiogroup"), h.Aria("label", message.String("Scene")),
		g.Map(p.Scene.Choices, func(o param.Option) g.Node {
			return h.Label(
				h.Input(h.ID("set/scene/"+o.Value), h.Data("target", "set/scene"), h.Type("radio"),
					g.If(!p.Still, h.Name("scene")),
					h.Value(o.Value), g.If(o.Value == p.Scene.Value(), h.Checked())),
				h.Span(g.Text(o.Label.String())),
			)
		}))
}

// progress is rendered late, since drawing a plot may run a simulation.
func (p *Page) progress() g.Node {
	done := p.Context.Progress()
	var label, words message.Text = "Stop", "Computing: {share} done."
	if p.Context.Stopped {
		label, words = "Go on", "Stopped at {share}, so the numbers are not final."
	}
	return region(h.Div(h.ID("progress"), g.Iff(!done.Finished(), func() g.Node {
		return g.Group{
			h.Progress(h.Aria("label", message.String("Simulating")), h.Max(strconv.Itoa(done.Total)),
				h.Value(strconv.Itoa(done.Done))),
			// The style sheet shows this only once the work has taken a second.
			h.Div(h.ID("stopper"), h.Class("waiting"), ui.Text(words, format.Int(100*done.Done/done.Total)+"%"),
				ui.Button(p.Context, "stop", label, p.ToggleStop, ui.Once())),
		}
	})))
}

func (p *Page) tiled(rows []ui.Row, width, height int) g.Node {
	spare, weights := height+gap, 0.0
	for _, row := range rows {
		spare -= row.Height + gap
		if row.Height == 0 {
			weights += cmp.Or(row.Weight, 1)
		}
	}
	var tiers g.Group
	for tier, row := range rows {
		height := row.Height
		if height == 0 {
			height = max(int(float64(spare)*cmp.Or(row.Weight, 1)/weights), 150)
		}
		var columns g.Group
		for i, span := range spans(row.Panels) {
			columns = append(columns,
				h.Div(h.Class("span"+strconv.Itoa(span)), p.column(row.Panels[i], (width+gap)*span/12-gap, height)))
		}
		tiers = append(tiers, region(h.Div(h.ID("tier/"+strconv.Itoa(tier)), h.Class("row"), columns)))
	}
	return tiers
}

// spans shares out twelve columns.
func spans(panels []ui.Panel) []int {
	left, open := 12, 0
	for _, panel := range panels {
		left -= panel.Span
		if panel.Span == 0 {
			open++
		}
	}
	var spans []int
	for _, panel := range panels {
		if panel.Span == 0 {
			panel.Span = left / open
			left, open = left-panel.Span, open-1
		}
		spans = append(spans, panel.Span)
	}
	return spans
}

func (p *Page) column(panel ui.Panel, width, height int) g.Node {
	inside := func(panel ui.Panel, height int) g.Node {
		if panel.Title != "" {
			height -= cardHeader
		}
		return p.panel(panel, width-cardSides, max(height-cardEnds, 40))
	}
	if panel.Below == nil {
		return inside(panel, height)
	}
	below := int(float64(height-gap) * cmp.Or(panel.BelowShare, 0.5))
	return g.Group{inside(panel, height-gap-below), inside(*panel.Below, below)}
}

func (p *Page) panel(panel ui.Panel, width, height int) g.Node {
	if p.hides(panel.ID) {
		panel = ui.Panel{
			ID: panel.ID, Title: panel.Title, Body: ui.Stack(h.P(h.Class("veil"), ui.Say("Hidden until you predict"))),
		}
	}
	var body, details g.Node
	if panel.Plot != nil {
		figure := panel.Plot.Render(p.Context, panel.ID, width, height)
		p.figures[panel.ID] = figure
		body = SVG(panel.ID, figure, panel.Title, panel.Description)
		details = ui.Steady(p.Context, "details/"+panel.ID, panel.Title, func() g.Node {
			return ui.Button(p.Context, "details/"+panel.ID, "⋯", p.Opens("figure/"+panel.ID), h.Class("quiet"),
				h.Aria("label", message.String("{title}: description, table and export", panel.Title)),
				h.Title(message.String("Description, table and export")))
		})
	} else {
		class := "text"
		if panel.Listing {
			class += " listing"
		}
		// The empty svg holds the height, as the content security policy allows no style attribute.
		body = h.Div(h.Class(class), h.SVG(h.Width("0"), h.Height(strconv.Itoa(height)), h.Aria("hidden", "true")),
			h.Div(h.TabIndex("0"), h.Role("group"), h.Aria("label", cmp.Or(panel.Title, "Summary").String()),
				panel.Body))
	}
	return region(h.Section(h.ID("panel/"+panel.ID), h.Class("card"), g.If(p.held(), h.Data("held", "")),
		g.If(panel.Title != "", h.Header(
			h.H2(g.Text(panel.Title.String())),
			region(h.P(h.ID("hint/"+panel.ID), h.Title(panel.Hint.String()), g.Text(panel.Hint.String()))),
			h.Div(h.Class("tools"), panel.Tools, details),
		)),
		body,
	))
}
