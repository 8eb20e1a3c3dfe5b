package ensemble_test

import (
	"testing"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
)

// From the median of 20 the residuals are −6, −4, 4 and 6. The stump is fitted
// to their signs, and its leaves then step by their medians.
func TestAStageKeepsItsFitToTheGradient(t *testing.T) {
	d := dataset.Ages()
	b, err := ensemble.Boost(d, ensemble.BoostOptions{Trees: 1, Rate: 1, MaxDepth: 1, Loss: ensemble.Absolute})
	if err != nil {
		t.Fatal(err)
	}
	stage, a := b.Stages[0], d.Row(0, nil)
	if fit, step := stage.Fits[0].Predict(a), stage.Trees[0].Predict(a); fit != -1 || step != -5 {
		t.Errorf("the fit is %g and the step %g, want −1 and −5", fit, step)
	}
}
