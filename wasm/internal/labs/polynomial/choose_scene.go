package polynomial

import (
	g "maragu.dev/gomponents"

	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
)

func (s *state) chooseScene() ui.View {
	v := ui.View{
		Headline: "Choose on validation points, then test once",
		Controls: []g.Node{ui.Slider(s.c, s.degree), ui.Segments(s.c, s.basis)},
		Data:     s.data.Data(),
	}
	fits, err := s.fits()
	if err != nil {
		return s.data.Unfitted(v, "The fit", err)
	}
	degree, validation := s.degree.Value(), s.data.Validation()
	f, lowest := fits[degree], s.best(fits)
	fitPanel := s.fitPanel(f.at, s.modelName(degree),
		plot.Dots{
			Points: s.data.PointsOf(validation), Role: plot.Held, Hollow: true, Radius: 2.5, Opacity: 0.4,
			Name: "validation",
		})
	if !s.data.Held() {
		v.Caption = ui.Say(s.data.WhyNoneHeld())
		v.Rows = []ui.Row{{Panels: []ui.Panel{fitPanel, s.errorPanel(fits, "validation")}}}
		return v
	}
	fitPanel.Description = message.Sentences(fitPanel.Description, "Hollow dots are the validation points.")
	v.Caption = s.chooseCaption(fits)
	v.Rows = []ui.Row{
		{Panels: []ui.Panel{fitPanel, s.errorPanel(fits, "validation",
			plot.If(s.locked.Value(), plot.Marker{
				At: plot.Point{X: float64(lowest), Y: fits[lowest].fresh}, Role: plot.Held, Star: true, Label: "lowest",
			}),
		)}},
		{Height: 124, Panels: []ui.Panel{s.verdictPanel(f, lowest)}},
	}
	return v
}

func (s *state) chooseCaption(fits []fit) g.Node {
	degree, lowest := s.degree.Value(), s.best(fits)
	name, scored := s.modelName(degree), s.workedOn("validation", fits[degree].curve, s.data.Validation())
	beaten := s.beats(fits[lowest], fits[degree])
	if !s.locked.Value() {
		var advice message.Text = "No other M scores lower, so lock your choice."
		if beaten {
			advice = "Find the lowest, then lock your choice."
		}
		return ui.Sentences(ui.Say("{model} scores {rmse} on "+
			"{points, plural, one {# validation point} other {# validation points}} that it never saw.",
			message.Capital(name), scored, s.data.Validation().Rows()), ui.Say(advice))
	}
	test := s.workedTest(fits[degree].curve)
	if !beaten {
		return ui.Say(
			"You locked {model}, the validation minimum at {rmse}. Its test RMSE, the one to report, is {test}.",
			name, scored, test)
	}
	least := s.rmseText(fits[lowest].fresh)
	if least == s.rmseText(fits[degree].fresh) {
		return ui.Say("You locked {model}, with test RMSE {test}. Validation preferred {best}, but only just: "+
			"both round to {rmse}.", name, test, s.modelName(lowest), scored)
	}
	return ui.Say("You locked {model}, with test RMSE {test}. Validation preferred {best}: {least} against {rmse}.",
		name, test, s.modelName(lowest), least, scored)
}

func (s *state) verdictPanel(f fit, lowest int) ui.Panel {
	var test, lock message.Text = "hidden", "Lock and reveal the test"
	if s.locked.Value() {
		test, lock = message.Verbatim(s.rmseText(s.testError(f.curve))), "Unlock"
	}
	return ui.Panel{ID: "verdict", Body: ui.Stack(
		ui.Figures(
			ui.Figure{Label: "Training RMSE: sets the weights", Value: s.rmseText(f.train)},
			ui.Figure{
				Label: "Validation RMSE: chooses M", Value: s.rmseText(f.fresh), Role: plot.Held,
				Lit: !s.locked.Value(),
			},
			ui.Figure{Label: "Test RMSE: the last word", Value: test, Role: plot.Held, Lit: s.locked.Value()},
		),
		ui.Buttons(
			ui.Button(s.c, "pick", "Pick the validation minimum", func() { s.degree.Set(lowest) },
				ui.Unavailable(s.degree.Value() == lowest)),
			ui.Button(s.c, "lock", lock, func() { s.locked.Set(!s.locked.Value()) },
				g.If(!s.locked.Value(), ui.Primary())),
		),
	)}
}
