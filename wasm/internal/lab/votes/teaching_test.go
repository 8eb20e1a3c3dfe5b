package votes_test

import (
	"testing"

	"fitlab/wasm/internal/labtest"
)

func TestExercises(t *testing.T) {
	labtest.Exercises(t, "votes", map[string]labtest.Solution{
		"poor": {
			Right: func(p *labtest.Page) {
				p.Type("set/members/typed", "101")
				p.Type("set/accuracy", "0.4")
			},
			Wrong: func(p *labtest.Page) { p.Type("set/accuracy", "0.4") }, Reply: "size",
		},
		"target": {
			Right: func(p *labtest.Page) {
				p.Type("set/members", "201")
				p.Says("0.502")
				p.Type("set/rho", "0.3")
			},
			Wrong: func(p *labtest.Page) {
				p.Type("set/members", "201")
				p.Type("set/rho", "0.4")
			},
			Reply: "above",
		},
		"disagree": {
			Right: func(p *labtest.Page) {
				p.Type("member/2", "0.45")
				p.Type("member/3", "0.45")
			},
			Wrong: func(p *labtest.Page) { p.Type("member/3", "0.3") }, Reply: "split",
		},
	})
}

func TestHowOftenTheClaimsHold(t *testing.T) {
	for link, want := range map[string]float64{"": 0.99, "accuracy=0.4": 0, "scene=mix": 0.12, "scene=mix&weight=0.8": 0.99} {
		claim, held := labtest.Open(t, "votes", link).Page().View.Claim, 0.0
		for i := range 500 {
			if lower, higher := claim.Run(i); lower < higher {
				held++
			}
		}
		labtest.Near(t, "the share at #"+link, held/500, want, 0.04)
	}
}

func TestNumbersOpenIntoTheirArithmetic(t *testing.T) {
	for _, c := range []struct{ link, number, arithmetic string }{
		{"members=3", "majority", "2 3 0.432 3 1 0.216 sum 0.648 as a percentage 64.8"},
		{"members=2", "majority", "1, halved 2 0.24 2 1 0.36 sum 0.6"},
		{"members=2", "majority", "counting ties as wrong would give 36%"},
		{"scene=rules", "votes", "1 0.9 1 2 0.4 0 3 0.4 0 sum 1"},
		{"scene=floor", "variance", "shared: 0.5 × 1 0.5 own: 0.5 × 1 ÷ 10 0.05 sum 0.55"},
		{"scene=mix", "mix", "A: 0.5² × 1 0.25 B: 0.5² × 4 1 sum 1.25"},
	} {
		p := labtest.Open(t, "votes", c.link)
		p.Tap("working/" + c.number)
		p.Shows(c.arithmetic)
	}
}
