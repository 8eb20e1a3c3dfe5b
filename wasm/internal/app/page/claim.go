package page

import (
	"math"
	"slices"

	g "maragu.dev/gomponents"

	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/plot"
	"fitlab/wasm/internal/kit/ui"
)

const (
	claimDialog  = "claim"
	claimSamples = 200
)

func (p *Page) claimButton() g.Node {
	return g.If(p.View.Claim != nil && !p.held() && !p.Room.Poll.Pending(),
		ui.Button(p.Context, claimDialog, "Does that always happen?", p.Opens(claimDialog)))
}

func (p *Page) claim() g.Node {
	claim := p.View.Claim
	if claim == nil {
		return nil
	}
	// A claim may depend on any setting.
	runs := frame.RunsBy(p.Context, claimSamples, p.tryClaim, p.Context.Params.Values().Link())

	var held, failed []plot.Point
	var lowers, highers []float64
	ties := 0
	for _, run := range runs {
		lowers, highers = append(lowers, run.Y), append(highers, run.X)
		if tied := math.Abs(run.X-run.Y) <= 1e-9*math.Abs(run.X); !tied && run.Y < run.X {
			held = append(held, run)
		} else if failed = append(failed, run); tied {
			ties++
		}
	}
	count := ui.Key(message.Format("{held} of {runs}", len(held), len(runs)))
	share := format.Percent(float64(len(held)) / float64(len(runs)))
	verdict := ui.Say("It held in {count} fresh samples ({share}).", count, share)
	switch drawing := len(runs) < claimSamples; {
	case ties > 0 && drawing:
		verdict = ui.Say("It held in {count} fresh samples ({share}), and {ties} were ties, of {all} to be drawn.",
			count, share, ties, claimSamples)
	case ties > 0:
		verdict = ui.Say("It held in {count} fresh samples ({share}), and {ties} were ties.", count, share, ties)
	case drawing:
		verdict = ui.Say("It held in {count} fresh samples ({share}), of {all} to be drawn.",
			count, share, claimSamples)
	}
	write := format.Number
	if claim.Format != nil {
		write = claim.Format
	}
	spread := func(name string, values []float64) []any {
		slices.Sort(values)
		at := func(share float64) string { return write(values[int(math.Round(share*float64(len(values)-1)))]) }
		return ui.Cells(name, at(0.5), message.String("{low} to {high}", at(0.05), at(0.95)))
	}
	table := ui.Table{
		Headings: ui.Cells(claim.Measure, "Median", "Middle 90%"), Words: 1,
		Rows: [][]any{spread(claim.Lower.String(), lowers), spread(claim.Higher.String(), highers)},
	}
	x, y := claimAxes(claim, highers, lowers)
	picture := &plot.Plot{X: x, Y: y, Marks: plot.Marks{
		plot.Curve{F: func(x float64) float64 { return x }, Role: plot.Muted, Dashed: true, Label: "equal"},
		plot.Dots{Points: held, Role: plot.Model, Radius: 3.5, Name: "held"},
		plot.Dots{Points: failed, Role: plot.Residual, Radius: 3.5, Hollow: true, Name: "did not hold"},
	}}
	figure := picture.Render(p.Context, claimDialog, min(p.Context.Screen.Width*94/100, 680)-40, 250)
	return p.Modal("Does that always happen?", ui.Text("“{statement}” {verdict}", claim.Statement, verdict),
		SVG("claim", figure, "The samples", "One dot for each sample. The claim holds below the dashed line."),
		table.Node(),
		ui.Note("Each dot is a fresh random sample, drawn with the present settings. The claim holds below the line."),
	)
}

// claimAxes turn logarithmic when a few samples are wild, as a high degree's errors are. The values are sorted.
func claimAxes(claim *ui.Claim, highers, lowers []float64) (x, y plot.Axis) {
	last := len(lowers) - 1
	wild := min(lowers[0], highers[0]) > 0 && (lowers[last] > 20*lowers[0] || highers[last] > 20*highers[0])
	axis := func(name message.Text, values []float64) plot.Axis {
		a := plot.Around(name, values)
		if wild {
			a = plot.Axis{Label: name, Min: values[0] / 1.3, Max: values[last] * 1.3, Spacing: plot.Log}
		}
		a.Format = claim.Format
		return a
	}
	return axis(claim.Higher, highers), axis(claim.Lower, lowers)
}

func (p *Page) tryClaim(_ string, sample int) plot.Point {
	lower, higher := p.View.Claim.Run(sample)
	return plot.Point{X: higher, Y: lower}
}
