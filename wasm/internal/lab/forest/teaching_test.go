package forest_test

import (
	"strings"
	"testing"

	"fitlab/wasm/internal/labtest"
)

func typing(id, value string) func(*labtest.Page) {
	return func(p *labtest.Page) { p.Type(id, value) }
}

func TestExercises(t *testing.T) {
	t.Parallel()
	labtest.Exercises(t, "forest", map[string]labtest.Solution{
		"fewer": {Right: typing("set/inputs", "1"), Wrong: typing("set/trees/typed", "2"), Reply: "model"},
		"hurts": {Right: typing("set/data", "sparse"), Wrong: typing("set/data", "wine"), Reply: "table"},
		"more":  {Right: typing("set/trees/typed", "200"), Wrong: typing("set/trees/typed", "40"), Reply: "further"},
	})
}

func TestHowOftenTheClaimsHold(t *testing.T) {
	const samples = 50
	for link, want := range map[string]float64{
		"scene=vote":                         1,
		"scene=subsets&inputs=1":             0.9,
		"scene=subsets&inputs=1&data=sparse": 0,
		"scene=count":                        1,
		"scene=bag":                          1,
	} {
		t.Run(link, func(t *testing.T) {
			claim, held := labtest.Open(t, "forest", link).Page().View.Claim, 0.0
			for i := range samples {
				if lower, higher := claim.Run(i); lower < higher {
					held++
				}
			}
			t.Log(held)
			labtest.Near(t, "the share of samples", held/samples, want, 0.1)
		})
	}
}

// With nothing left to chance, each tree gives each of the four corners a leaf of its own.
func TestTheVoteOpensIntoItsTrees(t *testing.T) {
	p := labtest.Open(t, "forest", "planedata=corners&trees=3&bootstrap=0&subsets=0&query=0,1")
	p.Tap("working/vote")
	p.Shows("The votes for B", "1 1 1 1 2 1 1 1 3 1 1 1 sum 3", "100% of the vote")
}

func TestEverySceneTakesATable(t *testing.T) {
	for _, scene := range []string{"vote", "nodes", "subsets", "count", "bag"} {
		p := labtest.Open(t, "forest", "trees=5&scene="+scene)
		p.Upload(labtest.BigTable(60))
		p.CheckShape()
		p.CheckWorkings()
		if strings.Contains(p.HTML(), "<img") || !strings.Contains(p.Text(), "<img") {
			t.Errorf("in %s a column's name is not shown as text", scene)
		}
	}
}
