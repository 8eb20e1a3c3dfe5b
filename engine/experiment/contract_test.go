package experiment

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"fitlab/engine/dataset"
	"fitlab/engine/model"
)

// Every model of the engine, and which targets it takes.
var contractModels = []struct {
	object           string
	numbers, classes bool
}{
	{`{"kind": "linear"}`, true, false},
	{`{"kind": "linear", "basis": "polynomial", "degree": 4, "lambda": 0.1, "standardize": true}`, true, false},
	{`{"kind": "linear", "basis": "fourier", "degree": 2, "penalty": "l1", "lambda": 0.01}`, true, false},
	{`{"kind": "linear", "intercept": false}`, true, false},
	{`{"kind": "linear", "solver": "gd", "standardize": true}`, true, false},
	{`{"kind": "knn", "k": 1, "standardize": true}`, true, true},
	{`{"kind": "tree", "alpha": 0.01}`, true, true},
	{`{"kind": "tree", "algorithm": "id3"}`, false, true},
	{`{"kind": "tree", "algorithm": "c45", "minLeaf": 2, "confidence": 0.25}`, false, true},
	{`{"kind": "bagging", "members": 5, "vote": "hard", "base": {"kind": "knn", "k": 1}}`, true, true},
	{`{"kind": "bagging", "members": 5, "base": {"kind": "linear"}}`, true, false},
	{`{"kind": "forest", "trees": 5, "seed": 3}`, true, true},
	{`{"kind": "gbdt", "trees": 5, "subsample": 0.6}`, true, true},
	{`{"kind": "gbdt", "trees": 5, "loss": "huber"}`, true, false},
	{`{"kind": "gbdt", "trees": 5, "loss": "absolute"}`, true, false},
}

// contractData has two numbers and a category as inputs.
func contractData(rows int, classes bool) dataset.Data {
	d := dataset.Blobs(rows, 0.5, dataset.Random(1))
	d.Inputs = append(d.Inputs, dataset.Column{Name: "kind", Levels: []string{"p", "q"}, Values: make([]float64, rows)})
	for row := range rows {
		d.Inputs[2].Values[row] = float64(row % 2)
	}
	if !classes {
		d.Target.Levels = nil
	}
	return d
}

func eachModel(t *testing.T, test func(t *testing.T, learn model.Learner, data func(rows int) dataset.Data)) {
	for _, m := range contractModels {
		for _, classes := range []bool{false, true} {
			learn, err := Learner([]byte(m.object))
			if err != nil {
				t.Fatal(err)
			}
			if takes := (classes && m.classes) || (!classes && m.numbers); takes {
				t.Run(fmt.Sprint(m.object, classes), func(t *testing.T) {
					test(t, learn, func(rows int) dataset.Data { return contractData(rows, classes) })
				})
			} else if _, err := learn(contractData(20, classes)); err == nil {
				t.Errorf("%s takes a target that it cannot predict", m.object)
			}
		}
	}
}

func predictions(t *testing.T, learn model.Learner, train, query dataset.Data) []float64 {
	t.Helper()
	m, err := learn(train)
	if err != nil {
		t.Fatal(err)
	}
	all := model.Predictions(m, query)
	for row, y := range all {
		if !finite(y) {
			t.Fatalf("row %d is predicted as %g", row, y)
		}
		if alone := m.Predict(query.Row(row, nil)); alone != y {
			t.Fatalf("row %d is predicted as %g among the others, and as %g alone", row, y, alone)
		}
		if train.Classes() == 0 {
			continue
		}
		shares, sum := m.(model.Classifier).Probabilities(query.Row(row, nil)), 0.0
		for _, share := range shares {
			sum += share
		}
		if !(math.Abs(sum-1) < 1e-12) || model.Winner(shares) != int(y) {
			t.Fatalf("row %d is predicted as %g from %v", row, y, shares)
		}
	}
	return all
}

func TestTheSameSeedGivesTheSameModelAndDataIsLeftAlone(t *testing.T) {
	eachModel(t, func(t *testing.T, learn model.Learner, data func(int) dataset.Data) {
		train := data(40)
		if !slices.Equal(predictions(t, learn, train, data(90)), predictions(t, learn, train, data(90))) {
			t.Error("two fits differ")
		}
		if !reflect.DeepEqual(train, data(40)) {
			t.Error("fitting changed the data")
		}
	})
}

func TestDegenerateDataGetsAnAnswer(t *testing.T) {
	eachModel(t, func(t *testing.T, learn model.Learner, data func(int) dataset.Data) {
		oneValue, constant := data(20), data(20)
		clear(oneValue.Target.Values)
		for _, input := range constant.Inputs {
			clear(input.Values)
		}
		for name, train := range map[string]dataset.Data{"one row": data(1), "one class or value": oneValue} {
			if got := predictions(t, learn, train, data(9)); slices.Min(got) < -1e-9 || slices.Max(got) > 1e-9 {
				t.Errorf("with %s of 0, predicts %v", name, got)
			}
		}
		sameCategory := data(9)
		clear(sameCategory.Inputs[2].Values)
		if got := predictions(t, learn, constant, sameCategory); slices.Max(got)-slices.Min(got) > 1e-9 {
			t.Errorf("learns %v from constant columns", got)
		}
		unseen := data(3)
		unseen.Inputs[2].Values[0] = -1
		predictions(t, learn, data(20), unseen)
	})
}

func TestUnusableDataIsRefused(t *testing.T) {
	eachModel(t, func(t *testing.T, learn model.Learner, data func(int) dataset.Data) {
		for _, bad := range []float64{math.NaN(), math.Inf(1), -1e200} {
			inInput, inTarget := data(9), data(9)
			inInput.Inputs[1].Values[4], inTarget.Target.Values[4] = bad, bad
			for _, train := range []dataset.Data{inInput, inTarget, data(0)} {
				if m, err := learn(train); err == nil || m != nil {
					t.Errorf("fits %d rows with %g in them", train.Rows(), bad)
				}
			}
		}
	})
}
