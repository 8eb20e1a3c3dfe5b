package ensemble

import "math"

// twoClasses keeps the one exponential that a row's loss and its residual share.
// Exponentials and logarithms would otherwise take half of a stage's time.
type twoClasses struct {
	// odds holds e^−|F| by row, as it was after oddsAt stages.
	odds   []float64
	oddsAt int
}

func (t *Tracker) oddsAgainst() []float64 {
	if t.odds == nil {
		t.odds, t.oddsAt = make([]float64, len(t.scores)), -1
	}
	if t.oddsAt != t.stages {
		for row, score := range t.scores {
			t.odds[row] = math.Exp(-math.Abs(score))
		}
		t.oddsAt = t.stages
	}
	return t.odds
}

// twoClassLoss sums logLoss. It takes one logarithm of Π(1 + odds), kept less 1 so that tiny odds count.
func (t *Tracker) twoClassLoss() (sum float64) {
	var product float64
	for row, odds := range t.oddsAgainst() {
		if against := t.scores[row] * (1 - 2*t.data.Target.Values[row]); against > 0 {
			sum += against
		}
		if product += odds + product*odds; product > 1e100 {
			sum, product = sum+math.Log1p(product), 0
		}
	}
	return sum + math.Log1p(product)
}

func (t *Tracker) twoClassResiduals(into []float64) []float64 {
	for row, odds := range t.oddsAgainst() {
		p := 1 / (1 + odds)
		if t.scores[row] < 0 {
			p *= odds
		}
		into[row] = t.data.Target.Values[row] - p
	}
	return into
}
