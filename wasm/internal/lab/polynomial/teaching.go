package polynomial

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	g "maragu.dev/gomponents"

	"fitlab/engine/dataset"
	"fitlab/engine/linear"
	"fitlab/engine/model"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/lesson"
	"fitlab/wasm/internal/ui"
)

//go:embed lesson.md
var lessonText string

func (s *state) workedRMSE(m *linear.Model) g.Node { return s.workedOn("training", m, s.data.Train) }

func (s *state) workedOn(rows string, m *linear.Model, d dataset.Data) g.Node {
	return ui.Worked(s.c, rows, format.Beside(s.rmse(m, d), s.data.Spread()), func() ui.Working {
		return ui.ErrorWorking(rows, model.Predictions(m, s.inPeriods(d)), d).Rooted()
	})
}

func (s *state) workedTest(m *linear.Model) g.Node {
	if s.data.Generator == nil {
		return s.workedOn("test", m, s.data.Test())
	}
	return ui.Worked(s.c, "test", format.Beside(s.testError(m), s.data.Spread()), func() ui.Working {
		return ui.ExpectedErrorWorking(s.curve(m), *s.data.Generator).Rooted()
	})
}

// claim compares the chosen degree with 3, or 3 with 9.
func (s *state) claim() *ui.Claim {
	if s.data.Generator == nil || s.fourier() {
		return nil
	}
	other := s.degree.Value
	if other == 3 {
		other = 9
	}
	testError := func(d dataset.Data, degree int) float64 {
		m, err := linear.Fit(d, linear.Options{Basis: linear.Polynomial, Degree: degree})
		if err != nil {
			panic(err) // generated points on [0, 1] always fit
		}
		return s.testError(m)
	}
	return &ui.Claim{
		Statement: fmt.Sprintf("Degree %d loses to degree 3 on new points.", other),
		Measure:   "Test RMSE", Lower: "degree 3", Higher: s.modelName(other), Inputs: []any{s.data.Key},
		Run: func(i int) (float64, float64) {
			d := s.data.Draw(i)
			return testError(d, 3), testError(d, other)
		},
	}
}

func (s *state) Facts() lesson.Facts {
	facts := lesson.Facts{"rows": len(s.data.Points)}
	fits, err := s.fits()
	if err != nil {
		return facts
	}
	f := fits[s.degree.Value]
	facts["train"], facts["columns"] = format.Beside(f.train, s.data.Spread()), len(f.Weights)
	facts["largest"] = max(slices.Max(f.Weights), -slices.Min(f.Weights))
	facts["curve"], facts["middle"] = s.shortFormula(f.Weights), s.curve(f.Model)((s.data.X.Min+s.data.X.Max)/2)
	if s.data.Held() {
		test := s.testError(f.Model)
		facts["test"], facts["testMSE"], facts["validation"] = test, test*test, s.rmse(f.Model, s.data.Validation())
	}
	return facts
}

func (s *state) shortFormula(weights []float64) string {
	text := s.weightText(weights, 0)
	for j := 1; j < min(len(weights), 4); j++ {
		text += " " + format.Plus(s.weightText(weights, j)) + s.featureFormula(j)
	}
	if len(weights) > 4 {
		text += " + …"
	}
	return text
}

func (s *state) Check(exercise string, tried lesson.Attempt) string {
	fits, err := s.fits()
	if err != nil || s.data.Source() != "sine" || s.data.Edited() {
		return "data"
	}
	f := fits[s.degree.Value]
	switch exercise {
	case "winners":
		return s.checkWinners(fits, tried)
	case "rescue":
		return s.checkRescue(f)
	default:
		return s.checkWave(f)
	}
}

func (s *state) checkWinners(fits []fit, tried lesson.Attempt) string {
	if s.fourier() {
		return "data"
	}
	f := fits[s.degree.Value]
	exact := f.train < 1e-6
	tried.Note("exact", exact)
	switch {
	case !s.locked.Value || s.scene.Value != "choose":
		if tried.Has("exact") {
			return "halfway"
		}
		return ""
	case exact:
		return "memorised"
	case f.fresh > 1.05*fits[best(fits)].fresh:
		return "stiff"
	case !tried.Has("exact"):
		return "other-half"
	}
	return lesson.Solved
}

func (s *state) checkRescue(f fit) string {
	switch {
	case s.degree.Value != 9 || s.fourier():
		return "degree"
	case s.data.Noise().Value != 0.3:
		return "noise"
	case math.Pow(s.testError(f.Model), 2) < 0.12:
		return lesson.Solved
	case len(s.data.Points) > 10:
		return "more"
	case s.data.Seed() != 0:
		return "luck"
	}
	return ""
}

func (s *state) checkWave(f fit) string {
	line, err := linear.Fit(s.data.Train, linear.Options{})
	switch {
	case len(f.Weights) > 3:
		return "many"
	case !s.fourier() && len(f.Weights) == 3:
		return "parabola"
	case err == nil && len(f.Weights) == 3 && s.testError(f.Model) < s.testError(line):
		return lesson.Solved
	}
	return ""
}
