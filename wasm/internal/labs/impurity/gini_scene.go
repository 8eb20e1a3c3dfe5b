package impurity

import (
	"gonum.org/v1/gonum/floats"
	g "maragu.dev/gomponents"

	"fitlab/engine/tree"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
)

func (s *state) giniScene() ui.View {
	draws, counts := s.draws(), s.counts()
	last := draws[len(draws)-1]
	bag := s.bagPanel(last.first, last.second)
	bag.Span, bag.Hint = 4, ui.Briefly(s.c, "the last pair is ringed", "tap one")
	redraw := func() { s.seed.Set((s.seed.Value() + 1) % int(*s.seed.Max)) }
	return ui.View{
		Headline: "Gini is the chance that two draws differ",
		Caption: ui.Say("A mix of {tally} has Gini {gini}. Of {pairs, plural, one {# pair} other {# pairs}} "+
			"drawn with replacement, {mismatches} differed: a rate of {rate}.",
			tally(counts), s.workedMix("gini", tree.Gini, "the bag", counts), len(draws), last.mismatches,
			s.workedRate(draws)),
		Rows: []ui.Row{
			{Weight: 1.35, Panels: []ui.Panel{bag, s.squarePanel(last), s.formsPanel()}},
			{Panels: []ui.Panel{ratePanel(draws, s.gini())}},
		},
		Claim: s.claim(),
		Steps: &ui.Steps{Setting: s.pairs, Last: maxPairs, Quicken: true},
		Controls: []g.Node{
			ui.Slider(s.c, s.pairs), ui.Segments(s.c, s.classes), s.bagButtons(),
			ui.Buttons(ui.Button(s.c, "redraw", "Draw other pairs", redraw)),
		},
		More:       []g.Node{ui.Select(s.c, s.naming)},
		Convention: "The first token goes back before the second is drawn, so a pair may be one token twice.",
	}
}

func (s *state) gini() float64 { return tree.Gini.Impurity(s.counts()) }

// fraction writes a/b for a formula.
func fraction(a, b float64) string { return `\frac{` + format.Short(a) + "}{" + format.Short(b) + "}" }

// formsPanel works Gini out from each formula's own numbers, so that their agreement is a result.
func (s *state) formsPanel() ui.Panel {
	counts, n := s.counts(), float64(len(s.tokens()))
	var title message.Text = "Two forms, one number"
	two := ui.Note("The two-class form, 2p(1 − p), needs two classes.")
	if p := counts[1] / n; len(counts) == 2 {
		title = "Three forms, one number"
		two = ui.Stack(ui.Note("For two classes"),
			ui.Formula(`2p(1 − p)`, "= 2 · "+fraction(counts[1], n)+" · "+fraction(counts[0], n),
				"= "+figure(2*p*(1-p))))
	}
	squares, matching := joined(counts, format.Short, "^2 + ")+"^2", floats.Dot(counts, counts)/(n*n)
	return ui.Panel{ID: "forms", Title: title, Body: ui.Stack(
		ui.Note("In general"), ui.Formula(`∑_k p_k (1 − p_k)`, "= "+figure(s.gini())),
		two,
		ui.Note("From the counts"),
		ui.Formula(`1 − \frac{`+squares+`}{`+format.Short(n)+`^2}`, "= "+figure(1-matching)),
		ui.Note("The fraction is the share of pairs that match."),
	)}
}

func ratePanel(draws []draw, gini float64) ui.Panel {
	rate := func(pairs int) plot.Point {
		return plot.Point{X: float64(pairs), Y: mismatchRate(draws[:pairs])}
	}
	var points []plot.Point
	for pairs := 1; pairs < len(draws); pairs += max(pairs/100, 1) {
		points = append(points, rate(pairs))
	}
	now := rate(len(draws))
	return ui.Panel{
		ID: "rate", Title: "Share that differed", Hint: "it settles on Gini",
		Description: message.Format(
			"After {pairs, plural, one {# pair} other {# pairs}} the rate is {rate}, and Gini is {gini}.",
			len(draws), figure(now.Y), figure(gini)),
		Plot: &plot.Plot{
			X: plot.Axis{Label: "pairs drawn", Min: 1, Max: maxPairs, Spacing: plot.Log},
			Y: plot.Axis{Label: "mismatch rate", Max: 1},
			Marks: plot.Marks{
				plot.Curve{
					F: func(float64) float64 { return gini }, Role: plot.Truth,
					Label: message.Format("Gini {gini}", figure(gini)), LabelAt: 0.95,
				},
				plot.Line{Points: append(points, now), Name: "rate"},
				plot.Marker{At: now, Label: message.Verbatim(figure(now.Y))},
			},
		},
	}
}
