package ensemble

import (
	"fitlab/engine/dataset"
	"fitlab/engine/model"
)

// Scorecard follows a growing bag's error on fixed rows. It asks each member
// about each row once, so a whole curve of errors costs no more than its last point.
type Scorecard struct {
	bag     *Bag
	data    dataset.Data
	counted int
	tallies []float64
	// alone sums the members' own errors.
	alone float64
}

// Scorecard returns one for the rows of d.
func (b *Bag) Scorecard(d dataset.Data) *Scorecard {
	return &Scorecard{bag: b, data: d, tallies: make([]float64, d.Rows()*max(b.data.Classes(), 1))}
}

// Errors returns the error of the bag as it now stands, and the mean error of
// its members taken singly: mean squared errors, or shares of wrong classes.
// Both are 0 with no members or no rows.
func (s *Scorecard) Errors() (together, alone float64) {
	b, targets := s.bag, s.data.Target.Values
	if len(b.Members) == 0 || len(targets) == 0 {
		return 0, 0
	}
	width := max(b.data.Classes(), 1)
	var x []float64
	for ; s.counted < len(b.Members); s.counted++ {
		for row, target := range targets {
			x = s.data.Row(row, x)
			s.alone += s.miss(s.count(s.tallies[row*width:(row+1)*width], b.Members[s.counted], x), target)
		}
	}
	for row, target := range targets {
		verdict := b.decide(s.tallies[row*width : (row+1)*width])
		if b.data.Classes() == 0 {
			verdict /= float64(s.counted)
		}
		together += s.miss(verdict, target)
	}
	return together / float64(len(targets)), s.alone / float64(len(targets)*s.counted)
}

// count adds a member's say to a row's tally, and returns its own prediction.
func (s *Scorecard) count(tally []float64, member model.Model, x []float64) float64 {
	prediction := member.Predict(x)
	if s.bag.data.Classes() == 0 {
		tally[0] += prediction
	} else {
		s.bag.count(tally, member, x)
	}
	return prediction
}

func (s *Scorecard) miss(prediction, target float64) float64 {
	switch {
	case s.bag.data.Classes() == 0:
		return (prediction - target) * (prediction - target)
	case prediction != target:
		return 1
	default:
		return 0
	}
}
