package boosting

import (
	"slices"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
)

// How many rows a slice of work may visit, over all its rounds. The rounds in view
// may take more and come at once, so that the fit does not flicker under a drag.
const (
	eagerWork = 30_000
	idleWork  = 1_500
)

// errorCurve holds the MSE, or for classes the log loss, after 0, 1, 2, … rounds.
type errorCurve []float64

// best returns the earliest round of least error.
func (e errorCurve) best() int {
	least := slices.Min(e)
	return slices.IndexFunc(e, func(v float64) bool { return ties(v, least) })
}

func (e errorCurve) least() float64 { return e[e.best()] }

func (e errorCurve) isLeast(round int) bool { return ties(e[round], slices.Min(e)) }

// ties reports whether an error is the least, but for rounding.
func ties(v, least float64) bool { return v-least <= 1e-12*least }

// grower boosts a round at a time, and outlives the frame. It is always one stage ahead of its errors.
type grower struct {
	*ensemble.Booster
	rows     dataset.Data
	trackers [2]*ensemble.Tracker
	errors   [2]errorCurve
	// err is set if the rows cannot be boosted.
	err error
}

// newGrower starts a run on d, which is scored on two sets of rows.
func newGrower(d dataset.Data, o ensemble.BoostOptions, first, second dataset.Data) *grower {
	b, err := ensemble.NewBooster(d, o)
	if err != nil {
		return &grower{err: err}
	}
	w := &grower{Booster: b, rows: d, trackers: [2]*ensemble.Tracker{b.Track(first), b.Track(second)}}
	w.growTo(0)
	return w
}

// growTo scores every round up to the last, and grows the stage that follows it.
func (w *grower) growTo(last int) {
	measure := ensemble.Squared
	if w.Loss == ensemble.Logistic {
		measure = ensemble.Logistic
	}
	for len(w.Stages) <= min(last, maxTrees) {
		for i, tracker := range w.trackers {
			if len(w.Stages) > 0 {
				tracker.Advance()
			}
			w.errors[i] = append(w.errors[i], tracker.Mean(measure, 0))
		}
		w.Grow()
	}
}

// roundsIn returns how many rounds visit that many rows.
func (w *grower) roundsIn(work int) int { return work / (w.rows.Rows() * len(w.Start)) }

func (w *grower) batchSize() int { return max(w.roundsIn(idleWork), 1) }

func (w *grower) growBatch(i int) struct{} {
	w.growTo((i + 1) * w.batchSize())
	return struct{}{}
}

// snapshot is a grower as it stood after some rounds. Results are cached by it.
type snapshot struct {
	*grower
	round int
}

func (at snapshot) model() *ensemble.Boosted { return at.First(at.round) }

// next returns the stage that follows the model.
func (at snapshot) next() ensemble.Stage { return at.Stages[at.round] }

// track returns the model's scores for the rows of d.
func (at snapshot) track(d dataset.Data) *ensemble.Tracker {
	tracker := at.model().Track(d)
	for range at.round {
		tracker.Advance()
	}
	return tracker
}
