package evaluate

import (
	"math"
	"math/rand/v2"
)

// Draw returns the errors of m members with this variance and correlation ρ ≥ 0:
//
//	σ · (√ρ · shared + √(1 − ρ) · own)
//
// with standard normal parts. A larger m keeps the errors of a smaller one.
func (l Likeness) Draw(m int, random *rand.Rand) []float64 {
	shared, own := math.Sqrt(l.Variance*l.Correlation)*random.NormFloat64(), math.Sqrt(l.Variance*(1-l.Correlation))
	errors := make([]float64, m)
	for i := range errors {
		errors[i] = shared + own*random.NormFloat64()
	}
	return errors
}

// Mix is two independent, unbiased members, with variances A and B.
type Mix struct{ A, B float64 }

// Variance returns that of w times the first plus 1 − w times the second: w²A + (1 − w)²B.
func (m Mix) Variance(w float64) float64 { return w*w*m.A + (1-w)*(1-w)*m.B }

// BestWeight returns the w of least variance, B/(A + B), which weights each
// member by the inverse of its variance. If neither varies it is ½.
func (m Mix) BestWeight() float64 {
	if m.A+m.B == 0 {
		return 0.5
	}
	return m.B / (m.A + m.B)
}
