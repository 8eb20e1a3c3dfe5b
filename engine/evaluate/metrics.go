// Package evaluate measures models: errors, cross-validation, bias and
// variance, and how alike an ensemble's members are.
package evaluate

import (
	"fitlab/engine/dataset"
	"fitlab/engine/model"
)

// MSE returns the mean of (y − t)², or 0 for no rows.
func MSE(predictions, targets []float64) (mse float64) {
	for i, y := range predictions {
		mse += (y - targets[i]) * (y - targets[i])
	}
	return mse / float64(max(len(predictions), 1))
}

// errorRate returns the share of wrong classes, or 0 for no rows.
func errorRate(predictions, targets []float64) (rate float64) {
	for i, y := range predictions {
		if y != targets[i] {
			rate++
		}
	}
	return rate / float64(max(len(predictions), 1))
}

// Score returns the MSE of predictions for d, or their error rate if its target holds classes.
func Score(predictions []float64, d dataset.Data) float64 {
	if d.Classes() > 0 {
		return errorRate(predictions, d.Target.Values)
	}
	return MSE(predictions, d.Target.Values)
}

// Error returns the Score of m on d.
func Error(m model.Model, d dataset.Data) float64 { return Score(model.Predictions(m, d), d) }

// GridPoints is how many even steps of x, from 0 to 1, ExpectedMSE averages over.
const GridPoints = 501

// ExpectedMSE returns the error that f would make on endless new rows from a
// curve: its mean squared gap from the truth over the grid, plus σ².
func ExpectedMSE(f func(x float64) float64, curve dataset.Curve) (mse float64) {
	for i := range GridPoints {
		x := float64(i) / (GridPoints - 1)
		gap := f(x) - curve.Truth(x)
		mse += gap * gap
	}
	return mse/GridPoints + curve.Noise*curve.Noise
}

// Confusion counts the rows of each true class (first index) by predicted class.
func Confusion(predictions []float64, d dataset.Data) [][]int {
	counts := make([][]int, d.Classes())
	for class := range counts {
		counts[class] = make([]int, d.Classes())
	}
	for row, y := range predictions {
		counts[int(d.Target.Values[row])][int(y)]++
	}
	return counts
}
