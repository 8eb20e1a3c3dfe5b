package tree_test

import (
	"strings"
	"testing"

	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/labtest"
	"fitlab/wasm/internal/session"
)

// dragAcross paints one point of each class, 60 pixels apart, and drags the second to within gap pixels of the first.
func dragAcross(p *labtest.Page, gap float64) {
	for i, tool := range []string{"tool/paint0", "tool/paint1"} {
		p.Tap(tool)
		p.Send(session.Event{Type: "tap", ID: "boxes/space", X: 100 + 60*float64(i), Y: 40})
	}
	p.Tap("tool/paint1")
	p.Drag("boxes/points", frame.Pixel{X: 160, Y: 40}, frame.Pixel{X: 100 + gap, Y: 40})
}

func TestExercises(t *testing.T) {
	labtest.Exercises(t, "tree", map[string]labtest.Solution{
		"branches": {
			Right: func(p *labtest.Page) { p.Tap("best-alpha") },
			Wrong: func(p *labtest.Page) { p.Type("set/alpha/typed", "1") }, Reply: "worse",
		},
		"perfect": {
			Right: func(p *labtest.Page) { dragAcross(p, 3) },
			Wrong: func(p *labtest.Page) { dragAcross(p, 10) }, Reply: "parted",
		},
		"xor": {
			Right: func(p *labtest.Page) { p.Type("set/splits/typed", "3") },
			Wrong: func(p *labtest.Page) { p.Tap("step") }, Reply: "level",
		},
	})
}

func TestPruningAlmostAlwaysHelpsUnlessItIsOverdone(t *testing.T) {
	for link, want := range map[string]float64{"": 0.99, "&alpha=0.012": 0.99, "&alpha=1": 0} {
		claim, held := labtest.Open(t, "tree", "scene=prune"+link).Page().View.Claim, 0.0
		for i := range 200 {
			if pruned, full := claim.Run(i); pruned < full {
				held++
			}
		}
		labtest.Near(t, claim.Statement, held/200, want, 0.03)
	}
}

func TestGainsAndLeavesOpenIntoTheirArithmetic(t *testing.T) {
	p := labtest.Open(t, "tree", row+"&chooser=me&cuts=r:1,1.5")
	p.Tap("working/gain")
	p.Shows("before (3 : 1 : 0) 4/4 0.375 0.375", "x₁ > 1.5 (1 : 1 : 0) 2/4 0.5 −0.25", "sum 0.125", "By entropy the gain is 0.311")
	labtest.Near(t, "the best cut's gain", p.Workings()["rival"].Result, 0.375, 1e-12)

	p = labtest.Open(t, "tree", "scene=numbers&curvedata=four&splits=1")
	p.Tap("working/no")
	p.Shows("3 5 4 6 sum 11 ÷ n = 2 5.5")
}

func TestEverySceneTakesATable(t *testing.T) {
	for _, scene := range []string{"grow", "rules", "own", "prune", "numbers"} {
		p := labtest.Open(t, "tree", "scene="+scene)
		p.Upload(labtest.BigTable(60))
		p.CheckShape()
		p.CheckWorkings()
		if strings.Contains(p.HTML(), "<img src=x") || p.Page().View.Fitted == nil {
			t.Errorf("%s lets a column name through as markup, or fits nothing: %s", scene, p.Caption())
		}
	}
}
