package workbench

import (
	"fitlab/engine/evaluate"
	"fitlab/wasm/internal/lab"
)

// Scores returns the cross-validation of the baseline, and then of each model.
func Scores(opened lab.State) (scores []evaluate.CrossValidation) {
	for _, e := range opened.(*state).entrants() {
		scores = append(scores, e.CrossValidation)
	}
	return scores
}
