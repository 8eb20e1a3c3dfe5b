package impurity_test

import (
	"math"
	"testing"

	"fitlab/wasm/internal/labtest"
)

func TestExercises(t *testing.T) {
	labtest.Exercises(t, "impurity", map[string]labtest.Solution{
		"half": {
			Right: func(p *labtest.Page) { p.Type("set/p", "0.11") },
			Wrong: func(p *labtest.Page) { p.Type("set/p", "0.25") }, Reply: "linear",
		},
		"ceiling": {
			Right: func(p *labtest.Page) {
				p.Type("set/classes", "3")
				p.Tap("even")
			},
			Wrong: func(p *labtest.Page) { p.Tap("double") }, Reply: "more",
		},
		"child": {
			Right: func(p *labtest.Page) {
				for range 3 {
					p.Tap("bags/right0")
				}
			},
			Wrong: func(p *labtest.Page) { p.Tap("question/independent") }, Reply: "same",
		},
	})
}

func TestTenTimesThePairsUsuallyLandCloser(t *testing.T) {
	claim, held := labtest.Open(t, "impurity", "scene=gini").Page().View.Claim, 0.0
	for i := range 1000 {
		if long, short := claim.Run(i); long < short {
			held++
		}
	}
	// The ratio of two normal gaps is Cauchy.
	labtest.Near(t, "the share of runs", held/1000, 2/math.Pi*math.Atan(math.Sqrt(10)), 0.04)
}

func TestNumbersOpenIntoTheirArithmetic(t *testing.T) {
	for _, c := range []struct {
		link, id string
		lines    []string
	}{
		{"bag=abbb", "entropy", []string{"no 1/4 2.0000 0.5", "sum 0.811278", "0.5623 nats"}},
		{"scene=curve&p=0.5&unit=nats", "entropy", []string{"yes 50/100 1.0000 0.5", "× ln 2 = 0.693147 0.693147"}},
		{"scene=gini&bag=abbb", "gini", []string{"no 1/4 0.7500 0.1875", "sum 0.375", "half: 0.1875"}},
		{"scene=gini", "rate", []string{"÷ 200", "settle on 0.4945"}},
		{"scene=joint", "after", []string{"high 7/14 0.9852 0.492614", "sum 0.78845"}},
		{"scene=joint", "gain", []string{"0.9403 − sum 0.151836"}},
	} {
		p := labtest.Open(t, "impurity", c.link)
		p.Tap("working/" + c.id)
		p.Shows(c.lines...)
	}
}

func TestYesLooksAsItDoesInTheWeatherTable(t *testing.T) {
	for _, id := range []string{"impurity", "splits"} {
		labtest.Open(t, id, "").Shows("● no", "▲ yes", "5 : 9")
	}
}
