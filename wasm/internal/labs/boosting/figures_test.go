package boosting_test

import (
	"math"
	"slices"
	"testing"

	"fitlab/engine/evaluate"
	"fitlab/engine/model"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/app/labtest"
	"fitlab/wasm/internal/labs/boosting"
)

// measure returns the best round, its validation error, and both errors at the last round.
func measure(t *testing.T, p *labtest.Page) []float64 {
	t.Helper()
	_, train, validation := boosting.Errors(p.State())
	for round := 1; round < len(train); round++ {
		if train[round] > train[round-1]+1e-15 {
			t.Errorf("at #%s the training error rises in round %d", p.Last.Link, round)
		}
	}
	least := slices.Min(validation)
	return []float64{float64(slices.Index(validation, least)), least, validation[500], train[500]}
}

func TestBoostingOverfitsSlowly(t *testing.T) {
	var excess []float64
	mean := labtest.MeanOverSeeds(t, "boosting", "rate=0.1", func(p *labtest.Page) []float64 {
		m := measure(t, p)
		excess = append(excess, m[2]/m[1]-1)
		// x has four decimals, so some samples repeat one. No model fits both of its
		// targets, and the error that a full tree is left with is taken off.
		rows := p.Page().View.Fitted.Data
		full, _ := tree.Fit(rows, tree.Options{})
		m[3] -= evaluate.Error(full, rows)
		return m
	})
	slices.Sort(excess)
	labtest.About(t, "the best round", mean[0], 22)
	labtest.About(t, "its validation MSE", mean[1], 0.31)
	labtest.About(t, "validation MSE at round 500", mean[2], 0.48)
	labtest.About(t, "training MSE at round 500", mean[3], 0.0004)
	labtest.About(t, "the median excess of round 500", (excess[9]+excess[10])/2, 0.52)
	if excess[0] < 0.19 {
		t.Errorf("in one sample round 500 is only %g worse than the best", excess[0])
	}
}

func TestFullStepsPeakAtOnce(t *testing.T) {
	mean := labtest.MeanOverSeeds(t, "boosting", "rate=1", func(p *labtest.Page) []float64 { return measure(t, p) })
	labtest.Near(t, "the best round", mean[0], 2.5, 1.5)
	labtest.About(t, "its validation MSE", mean[1], 0.35)
}

func TestScrubbingRefitsNothing(t *testing.T) {
	p := labtest.Open(t, "boosting", "")
	before, _, _ := boosting.Errors(p.State())
	p.Set("trees", 300)
	if after, _, _ := boosting.Errors(p.State()); after.Stages[0].Trees[0] != before.Stages[0].Trees[0] {
		t.Error("the first tree was grown again")
	}
}

func TestDeletingATreeMovesBoostingMost(t *testing.T) {
	p := labtest.Open(t, "boosting", "scene=forest")
	p.Tap("delete")
	m, _, _ := boosting.Errors(p.State())
	rows := p.Page().View.Fitted.Data
	whole := m.Rate * math.Sqrt(evaluate.MSE(model.Predictions(m.Stages[0].Trees[0], rows),
		make([]float64, rows.Rows())))
	boosted, forest := boosting.Shifts(p.State())
	labtest.Near(t, "the boosted shift", boosted, whole, 1e-12)
	if !(forest > 0 && forest < boosted/10) {
		t.Errorf("the forest shifts by %g and boosting by %g", forest, boosted)
	}
}

func TestAbsoluteLossPullsEveryPointAlike(t *testing.T) {
	p := labtest.Open(t, "boosting", "scene=losses&trees=6")
	if pulls := boosting.Pulls(p.State()); pulls[0] != slices.Max(pulls) {
		t.Errorf("under squared loss the outlier pulls with only %g", pulls[0])
	}
	p.Set("loss", "absolute")
	for _, pull := range boosting.Pulls(p.State()) {
		labtest.Near(t, "the size of a pull", math.Abs(pull), 1, 0)
	}
}

func TestAnOutlierThatIsFittedHasNoPull(t *testing.T) {
	for _, link := range []string{
		"depth=2&noise=0.8609992356939521&rate=1&subsample=0.95", "data=sine&depth=6&n=1&noise=0.5&points=0.44,2",
	} {
		p := labtest.Open(t, "boosting", "scene=losses&loss=absolute&trees=500&"+link)
		p.Says("is 0.000 from the fit", "gradient is 0.000: 0%")
		p.CheckWorkings()
	}
}

func TestLogLossFallsAndValidationTurns(t *testing.T) {
	m := measure(t, labtest.Open(t, "boosting", "scene=classes"))
	if m[1] >= math.Ln2 || m[2] <= m[1] {
		t.Errorf("the validation log loss is %g at best and %g at the end", m[1], m[2])
	}
}

func TestTheSpecRefitsTheModel(t *testing.T) {
	fitted := labtest.Open(t, "boosting", "scene=losses&loss=huber&subsample=0.5").Page().View.Fitted
	spec := fitted.Spec
	again, err := spec.Fit(fitted.Data)
	if err != nil ||
		!slices.Equal(model.Predictions(again, fitted.Data), model.Predictions(fitted.Model, fitted.Data)) {
		t.Errorf("%v gives another model: %v", spec, err)
	}
}
