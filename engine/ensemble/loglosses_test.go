package ensemble_test

import (
	"math"
	"testing"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
)

func TestLogLossesAreThoseOfEachRowsClass(t *testing.T) {
	d := dataset.Corners()
	threeToOne := &ensemble.Boosted{Start: []float64{math.Log(3)}, Loss: ensemble.Logistic}
	for row, loss := range threeToOne.Track(d).LogLosses() {
		if want := -math.Log(0.25 + 0.5*d.Target.Values[row]); math.Abs(loss-want) > 1e-12 {
			t.Errorf("row %d has log loss %g, want %g", row, loss, want)
		}
	}
}
