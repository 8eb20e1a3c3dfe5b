package ensemble_test

import (
	"math"
	"testing"

	"fitlab/engine/ensemble"
)

func TestDistinctShare(t *testing.T) {
	// Of the 27 resamples of three rows, 3 hold one row, 18 hold two and 6 hold all.
	for n, want := range map[int]float64{1: 1, 2: 0.75, 3: (3 + 18*2 + 6*3) / 81.0, 10_000_000: 1 - 1/math.E} {
		if got := ensemble.DistinctShare(n); math.Abs(got-want) > 1e-7 {
			t.Errorf("%d rows: got %g, want %g", n, got, want)
		}
	}
}
