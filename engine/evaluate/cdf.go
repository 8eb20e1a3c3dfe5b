package evaluate

import (
	"math"
	"slices"

	"fitlab/engine/dataset"
)

// EmpiricalCDF returns the function that gives the share of the values at or below t.
func EmpiricalCDF(values []float64) func(t float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return func(t float64) float64 {
		count, _ := slices.BinarySearch(sorted, math.Nextafter(t, math.Inf(1)))
		return float64(count) / float64(max(len(sorted), 1))
	}
}

// TargetCDF returns the chance that a curve's target is at or below t, for uniform x:
//
//	F(t) = ∫ Φ((t − truth(x))/σ) dx
//
// The integral is a mean over 200 values of x. At σ = 0, Φ is a step.
func TargetCDF(curve dataset.Curve) func(t float64) float64 {
	truth := At(curve.Truth, Queries(200))
	if curve.Noise == 0 {
		return EmpiricalCDF(truth)
	}
	return func(t float64) (chance float64) {
		for _, y := range truth {
			chance += math.Erfc((y-t)/(curve.Noise*math.Sqrt2)) / 2
		}
		return chance / float64(len(truth))
	}
}

// CDFGap returns the largest distance between the values' EmpiricalCDF and cdf
// (the Kolmogorov–Smirnov statistic), and the t at which it lies. The empirical
// function is level between values, so that is at a value or just below one.
func CDFGap(values []float64, cdf func(t float64) float64) (gap, at float64) {
	empirical := EmpiricalCDF(values)
	for _, v := range values {
		for _, t := range [2]float64{math.Nextafter(v, math.Inf(-1)), v} {
			if distance := math.Abs(empirical(t) - cdf(t)); distance > gap {
				gap, at = distance, t
			}
		}
	}
	return gap, at
}
