package dataset

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Random returns the generator for a seed. Each path of stream numbers gives
// an independent one, so that member 7 of sample 3 can be drawn on its own.
// Links depend on these draws: they never change.
func Random(seed uint64, streams ...uint64) *rand.Rand {
	state := scramble(seed)
	for _, stream := range streams {
		state = scramble(state ^ scramble(stream+1))
	}
	return rand.New(rand.NewPCG(state, scramble(state)))
}

// scramble is the SplitMix64 step, which sends neighbouring seeds far apart.
func scramble(z uint64) uint64 {
	z += 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// round keeps four decimals. Sin and Exp differ in their last bits between
// processors and WebAssembly; a seed must give the same rows on all of them.
func round(v float64) float64 { return math.Round(v*1e4) / 1e4 }

// Fold parts the rows into those to learn from and those to score on.
type Fold struct{ Train, Held []int }

// Folds deals the rows at random into k folds whose sizes differ by at most one.
func Folds(rows, k int, seed uint64) []Fold {
	folds := make([]Fold, k)
	for row, place := range Random(seed).Perm(rows) {
		for f := range folds {
			if place%k == f {
				folds[f].Held = append(folds[f].Held, row)
			} else {
				folds[f].Train = append(folds[f].Train, row)
			}
		}
	}
	return folds
}

// Holdout keeps back a random share of the rows, from 0 to 1. The training
// rows stay in order; the held ones are shuffled.
func Holdout(rows int, share float64, seed uint64) Fold {
	order := Random(seed).Perm(rows)
	held := int(math.Round(share * float64(rows)))
	slices.Sort(order[held:])
	return Fold{Train: order[held:], Held: order[:held:held]}
}
