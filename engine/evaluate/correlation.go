package evaluate

import "fitlab/engine/dataset"

// Members summarises the members of an ensemble fitted to one training set.
type Members struct {
	count  int
	means  []float64 // by query
	within float64   // the unbiased variance among members, averaged over the queries
}

// Summarize takes predictions[member][query], for at least two members.
func Summarize(predictions [][]float64) Members {
	m := Members{count: len(predictions), means: make([]float64, len(predictions[0]))}
	atQuery := make([]float64, m.count)
	for q := range m.means {
		for member := range predictions {
			atQuery[member] = predictions[member][q]
		}
		mean, spread := dataset.MeanAndSpread(atQuery)
		m.means[q] = mean
		m.within += spread * spread * float64(m.count) / float64(max(m.count-1, 1)*len(m.means))
	}
	return m
}

// Likeness says how much one member's prediction at one x varies over redrawn
// training sets, and how correlated two members' predictions there are.
// That is not the correlation of two fitted curves, which is far higher.
type Likeness struct {
	Variance, Correlation float64
}

// OfAverage returns the variance of the mean of m members: ρσ² + (1 − ρ)σ²/m.
func (l Likeness) OfAverage(m int) float64 {
	return l.Correlation*l.Variance + (1-l.Correlation)*l.Variance/float64(m)
}

// MemberLikeness finishes a nested simulation, with an entry for each
// independent training set: ρ = 1 − (variance within a set)/(total variance),
// both averaged over x first. It needs two sets, and some variance.
func MemberLikeness(sets []Members) (l Likeness, defined bool) {
	if len(sets) < 2 {
		return l, false
	}
	var within, ofMeans float64
	means := make([][]float64, len(sets))
	for i, set := range sets {
		within += set.within / float64(len(sets))
		means[i] = set.means
	}
	ofMeans = Decompose(means, means[0], 0).Variance * float64(len(sets)) / float64(len(sets)-1)
	// A set's mean still carries within/m of its members' own scatter.
	between := max(ofMeans-within/float64(sets[0].count), 0)
	if between+within == 0 {
		return l, false
	}
	return Likeness{Variance: between + within, Correlation: between / (between + within)}, true
}
