package ensemble_test

import (
	"testing"

	"gonum.org/v1/gonum/floats"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
)

// The ages 14, 16, 24 and 26 have a squared error of 104. Spend leaves 4, and answering questions none.
func TestBoostedImportancesShareOutTheErrorRemoved(t *testing.T) {
	b, err := ensemble.Boost(dataset.Ages(), ensemble.BoostOptions{Trees: 2, Rate: 1, MaxDepth: 1})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := b.Importances(), []float64{100.0 / 104, 0, 0, 4.0 / 104}; !floats.EqualApprox(got, want, 1e-12) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := b.First(0).Importances(); got != nil {
		t.Errorf("no stages gave %v", got)
	}
}
