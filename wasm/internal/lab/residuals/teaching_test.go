package residuals_test

import (
	"slices"
	"testing"

	"fitlab/wasm/internal/labtest"
)

func typeTargets(targets ...string) func(*labtest.Page) {
	return func(p *labtest.Page) {
		for row, target := range targets {
			p.Type("guess/"+"ABCD"[row:row+1], target)
		}
	}
}

func moveRight(person string) func(*labtest.Page) {
	return func(p *labtest.Page) { p.Press("hours/hours"+person, slices.Repeat([]string{"ArrowRight"}, 5)...) }
}

func TestExercises(t *testing.T) {
	labtest.Exercises(t, "residuals", map[string]labtest.Solution{
		"targets": {Right: typeTargets("−1", "1", "-1", "1"), Wrong: typeTargets("1", "-1", "1", "-1"), Reply: "sign"},
		"hours":   {Right: moveRight("A"), Wrong: moveRight("D"), Reply: "others"},
		"half": {
			Right: func(p *labtest.Page) {
				p.Type("set/start", "best")
				p.Type("set/rate", "0.5")
				p.Shows("The sums are 16.25, 16.25, 23.75, 23.75")
			},
			Wrong: func(p *labtest.Page) { p.Type("set/rate", "0.5") }, Reply: "start",
		},
	})
}

func TestNumbersOpenIntoTheirArithmetic(t *testing.T) {
	for id, lines := range map[string][]string{
		"sumA":   {"start F₀ 20", "tree 1 0.5 × −5 −2.5", "tree 2 0.5 × −2.5 −1.25", "sum 16.25"},
		"leftA":  {"target t 14", "start F₀ −20", "sum −2.25", "other sign: 2.25"},
		"leaf2A": {"A 14 17.5 −3.5", "B 16 17.5 −1.5", "÷ rows = 2 −2.5", "× ν = 0.5 −1.25"},
	} {
		p := labtest.Open(t, "residuals", "start=best&rate=0.5")
		p.Tap("working/" + id)
		p.Shows(lines...)
	}
}
