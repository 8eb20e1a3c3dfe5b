package evaluate

import (
	"fmt"

	"fitlab/engine/dataset"
	"fitlab/engine/model"
)

// CrossValidation is the outcome of scoring a learner on held-out folds.
type CrossValidation struct {
	// Errors holds each fold's Score; Mean and Spread are their mean and standard deviation.
	Errors       []float64
	Mean, Spread float64
	// Predictions holds, for each row, the prediction of the model that did not see it.
	Predictions []float64
}

// CrossValidate fits a model for each of k seeded folds. The learner sees
// only that fold's training rows, so whatever it scales, it scales from those.
func CrossValidate(learn model.Learner, d dataset.Data, k int, seed uint64) (CrossValidation, error) {
	if k < 2 || k > d.Rows() {
		return CrossValidation{}, fmt.Errorf("cannot make %d folds of %d rows; use at least 2 folds, and no more folds than rows", k, d.Rows())
	}
	folds := dataset.Folds(d.Rows(), k, seed)
	var held [][]float64
	for i, fold := range folds {
		m, err := learn(d.Subset(fold.Train))
		if err != nil {
			return CrossValidation{}, fmt.Errorf("fold %d: %w", i+1, err)
		}
		held = append(held, model.Predictions(m, d.Subset(fold.Held)))
	}
	return Gather(d, folds, held), nil
}

// Gather scores the predictions for the held rows of the first len(held) folds.
// It lets a caller fit the folds at its own pace.
func Gather(d dataset.Data, folds []dataset.Fold, held [][]float64) CrossValidation {
	cv := CrossValidation{Predictions: make([]float64, d.Rows())}
	targets := dataset.Data{Target: d.Target}
	for i, predictions := range held {
		cv.Errors = append(cv.Errors, Score(predictions, targets.Subset(folds[i].Held)))
		for j, row := range folds[i].Held {
			cv.Predictions[row] = predictions[j]
		}
	}
	cv.Mean, cv.Spread = dataset.MeanAndSpread(cv.Errors)
	return cv
}
