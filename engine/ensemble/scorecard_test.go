package ensemble_test

import (
	"math"
	"testing"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
	"fitlab/engine/evaluate"
)

func TestScorecardAgreesWithScoringAfresh(t *testing.T) {
	for _, shape := range []dataset.Shape{dataset.Sparse, dataset.Blobs} {
		held := shape(100, 0.7, dataset.Random(2))
		f, err := ensemble.NewForest(shape(40, 0.7, dataset.Random(1)), ensemble.ForestOptions{})
		if err != nil {
			t.Fatal(err)
		}
		card, sum := f.Scorecard(held), 0.0
		for m := 1; m <= 12; m++ {
			if err := f.Grow(); err != nil {
				t.Fatal(err)
			}
			if sum += evaluate.Error(f.Tree(m-1), held); m%3 == 2 {
				continue // it must catch up on the members that it missed
			}
			together, alone := card.Errors()
			if want := evaluate.Error(f, held); math.Abs(together-want)+math.Abs(alone-sum/float64(m)) > 1e-12 {
				t.Errorf("%d trees score %g and %g, want %g and %g", m, together, alone, want, sum/float64(m))
			}
		}
	}
}
