package ensemble_test

import (
	"testing"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
)

// A stump that sees one row is a single leaf, whose value names that row.
func TestSawNamesTheRowsOfEachStage(t *testing.T) {
	d := dataset.Ages()
	b, err := ensemble.NewBooster(d, ensemble.BoostOptions{Rate: 0.1, MaxDepth: 1, Subsample: 0.25, Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	for range 10 {
		b.Grow()
	}
	tracker := b.Track(d)
	for stage := range b.Stages {
		for row, left := range tracker.Residuals(0) {
			if fitted := b.Stages[stage].Trees[0].Nodes[0].Value == left; b.Saw(stage)(row) != fitted {
				t.Errorf("stage %d was fitted to row %d: %v, but Saw disagrees", stage, row, fitted)
			}
		}
		tracker.Advance()
	}
}
