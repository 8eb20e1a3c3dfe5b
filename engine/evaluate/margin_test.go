package evaluate_test

import (
	"math"
	"testing"

	"fitlab/engine/evaluate"
)

func TestMarginOfOneToFive(t *testing.T) {
	// s² is 2.5, so the standard error is √0.5.
	if mean, margin := evaluate.MeanAndMargin([]float64{1, 2, 3, 4, 5}); mean != 3 || math.Abs(margin-1.385929) > 1e-6 {
		t.Errorf("got %g ± %g, want 3 ± 1.385929", mean, margin)
	}
	if _, margin := evaluate.MeanAndMargin([]float64{7}); margin != 0 {
		t.Errorf("one measurement has the margin %g", margin)
	}
}

func TestSpreadIsKeptForEachQuery(t *testing.T) {
	if d := evaluate.Decompose([][]float64{{1, 5}, {5, 5}}, []float64{0, 0}, 0); d.Spread[0] != 2 || d.Spread[1] != 0 {
		t.Errorf("got %v, want [2 0]", d.Spread)
	}
}
