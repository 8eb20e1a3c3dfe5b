package biasvariance_test

import (
	"slices"
	"strings"
	"testing"

	"fitlab/wasm/internal/catalog"
	"fitlab/wasm/internal/labtest"
)

func TestExercises(t *testing.T) {
	labtest.Exercises(t, id, map[string]labtest.Solution{
		"memory": {
			Right: func(p *labtest.Page) { p.Type("set/k", "1") },
			Wrong: func(p *labtest.Page) {
				p.Type("set/sets/typed", "5")
				p.Type("set/k", "1")
			},
			Reply: "few",
		},
		"below": {
			Right: func(p *labtest.Page) {
				p.Type("set/learner", "polynomial")
				p.Type("set/n/typed", "500")
				p.Type("set/degree", "5")
			},
			Wrong: func(p *labtest.Page) { p.Type("set/noise", "0.1") }, Reply: "noise",
		},
		"more": {
			Right: func(p *labtest.Page) { p.Type("set/n/typed", "200") },
			Wrong: func(p *labtest.Page) { p.Type("set/sets/typed", "300") }, Reply: "sets",
		},
	})
}

func TestTheNoiseIsFoundByItsOtherNames(t *testing.T) {
	for _, name := range []string{"Bayes error", "irreducible error"} {
		if !slices.Contains(catalog.Find(id).Lesson.Names, name) {
			t.Errorf("%q does not find the lab", name)
		}
	}
}

func TestTheBestSettingUsuallyBeatsOneNeighbour(t *testing.T) {
	claim, held := labtest.Open(t, id, "scene=tradeoff").Page().View.Claim, 0.0
	for i := range 300 {
		if best, one := claim.Run(i); best < one {
			held++
		}
	}
	labtest.Near(t, claim.Statement, held/300, 0.94, 0.04)
}

// With no noise and three even points on the sine, every target is 0, and so is every prediction.
func TestTheTermsOpenIntoTheirArithmetic(t *testing.T) {
	p := labtest.Open(t, id, "scene=terms&noise=0&n=3&spacing=even")
	p.Tap("working/bias")
	p.Shows("0.01 0.000 0.063 0.00394265", "sum 25", "÷ 50 0.5")

	p = labtest.Open(t, id, "scene=terms")
	p.Tap("working/total")
	p.Shows("noise, σ² = 0.3² 0.09", "every term is halved")
}

func TestOwnTable(t *testing.T) {
	for _, scene := range catalog.Find(id).Scenes {
		p := labtest.Open(t, id, "scene="+scene.Value)
		p.Upload(labtest.BigTable(60))
		p.Set("x1", labtest.Hostile)
		p.Says("needs the true curve")
		if p.Shows(labtest.Hostile); strings.Contains(p.HTML(), "<img src=x") {
			t.Errorf("%s writes a column's name as markup", scene.Value)
		}
	}
}
