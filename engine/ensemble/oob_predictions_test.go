package ensemble_test

import (
	"math"
	"testing"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
	"fitlab/engine/evaluate"
)

func TestOutOfBagPredictionsGiveItsError(t *testing.T) {
	for _, d := range []dataset.Data{dataset.Ages(), dataset.Corners()} {
		f, err := ensemble.FitForest(d, ensemble.ForestOptions{Trees: 6, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		rows, predictions := f.OutOfBagPredictions()
		want, count := f.OutOfBagError()
		if got := evaluate.Score(predictions, d.Subset(rows)); len(rows) != count || math.Abs(got-want) > 1e-12 {
			t.Errorf("%d rows score %g, want %d and %g", len(rows), got, count, want)
		}
	}
}
