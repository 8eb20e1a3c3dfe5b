package polynomial

import (
	"math"
	"slices"

	"fitlab/engine/dataset"
	"fitlab/engine/evaluate"
	"fitlab/engine/linear"
	"fitlab/engine/model"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
)

// fit is the least-squares model of one degree.
type fit struct {
	*linear.Model
	// unique is false when the points leave some weights free.
	unique bool
	// train and fresh are RMSE on the training points and on the scene's held-out ones.
	train, fresh float64
}

// fits returns the model of every degree, or of those below the first that
// cannot be fitted. It is an error if the chosen degree is not among them.
func (s *state) fits() ([]fit, error) {
	fits, err := frame.Try(s.c, "fits", func() (fits []fit, err error) {
		train := s.inPeriods(s.data.Train)
		for degree := range maxDegree + 1 {
			path, err := linear.NewPath(train, linear.Options{Basis: linear.Basis(s.basis.Value), Degree: degree})
			if err != nil {
				return fits, err
			}
			m, err := path.At(0)
			if err != nil {
				return fits, err
			}
			fits = append(fits, fit{Model: m, unique: path.Rank() == len(m.Weights), train: s.rmse(m, s.data.Train), fresh: s.freshError(m)})
		}
		return fits, nil
	}, s.data.Key, s.basis.Value, s.scene.Value == "choose")
	if s.degree.Value < len(fits) {
		return fits, nil
	}
	return nil, err
}

func (s *state) freshError(m *linear.Model) float64 {
	if s.scene.Value == "choose" {
		return s.rmse(m, s.data.Validation())
	}
	return s.testError(m)
}

// testError is the RMSE to expect on new points: exact if the truth is known.
func (s *state) testError(m *linear.Model) float64 {
	if s.data.Generator != nil {
		return math.Sqrt(evaluate.ExpectedMSE(s.curve(m), *s.data.Generator))
	}
	return s.rmse(m, s.data.Test())
}

func (s *state) rmse(m *linear.Model, d dataset.Data) float64 {
	return math.Sqrt(evaluate.Error(m, s.inPeriods(d)))
}

// rescaled reports whether x is far from [0, 1], where a wave of period 1 would make no sense.
func (s *state) rescaled() bool {
	return s.fourier() && s.data.Generator == nil && s.data.Source() != "blank"
}

// input returns what the features are computed from: x, or its share of the way across the plot.
func (s *state) input(x float64) float64 {
	if s.rescaled() {
		return (x - s.data.X.Min) / (s.data.X.Max - s.data.X.Min)
	}
	return x
}

func (s *state) inPeriods(d dataset.Data) dataset.Data {
	if s.rescaled() {
		d.Inputs = slices.Clone(d.Inputs)
		d.Inputs[0].Values = evaluate.At(s.input, d.Inputs[0].Values)
	}
	return d
}

func (s *state) curve(m *linear.Model) func(float64) float64 {
	f := model.Curve(m)
	return func(x float64) float64 { return f(s.input(x)) }
}

// featureName writes φⱼ(x).
func (s *state) featureName(j int) string {
	x := "x"
	if s.rescaled() {
		x = "u"
	}
	switch {
	case j == 0:
		return "1"
	case s.fourier():
		return [2]string{"cos ", "sin "}[j%2] + format.Int((j+1)/2*2) + "π" + x
	case j == 1:
		return x
	default:
		return x + format.Superscript(j)
	}
}

// modelName names the model of a degree, in the middle of a sentence.
func (s *state) modelName(degree int) string {
	if s.fourier() {
		return "M = " + format.Int(degree)
	}
	return "degree " + format.Int(degree)
}

// weightText shows a weight to three decimals, as textbooks do, or fewer when it is large.
func (s *state) weightText(weights []float64, j int) string {
	w := weights[j]
	switch size := math.Abs(w); {
	case size >= 1e9:
		return format.Number(w)
	case size >= 1e4:
		return format.Fixed(w, 0)
	case size >= 100:
		return format.Fixed(w, 2)
	case size >= 0.01 || size*s.reach(j) < 1e-9*s.data.Spread():
		return format.Fixed(w, 3)
	default:
		return format.Number(w)
	}
}

// reach is the largest size of feature j on the plot.
func (s *state) reach(j int) float64 {
	if s.fourier() {
		return 1
	}
	return math.Pow(max(s.data.X.Max, -s.data.X.Min), float64(j))
}

func best(fits []fit) (degree int) {
	for d, f := range fits {
		if f.fresh < fits[degree].fresh*(1-1e-9) {
			degree = d
		}
	}
	return degree
}
