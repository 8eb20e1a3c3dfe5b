package polynomial

import (
	"math"
	"slices"

	g "maragu.dev/gomponents"

	"fitlab/engine/dataset"
	"fitlab/engine/linear"
	"fitlab/engine/model"
	"fitlab/wasm/internal/kit/lab"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/ui"
)

func (s *state) workedRMSE(m curve) g.Node { return s.workedOn("training", m, s.data.Train()) }

func (s *state) workedOn(rows message.Text, m curve, d dataset.Data) g.Node {
	return ui.Worked(s.c, string(rows), s.rmseText(m.rmse(d)), func() ui.Working {
		return ui.ErrorWorking(rows, model.Predictions(m.Model, m.rows(d)), d).Rooted()
	})
}

func (s *state) workedTest(m curve) g.Node {
	if s.data.Generator() == nil {
		return s.workedOn("test", m, s.data.Test())
	}
	return ui.Worked(s.c, "test", s.rmseText(s.testError(m)), func() ui.Working {
		return ui.ExpectedErrorWorking(m.at, *s.data.Generator()).Rooted()
	})
}

// claim compares the chosen degree with 3, or 3 with 9.
func (s *state) claim() *ui.Claim {
	if s.data.Generator() == nil || s.fourier() {
		return nil
	}
	other := s.degree.Value()
	if other == 3 {
		other = 9
	}
	testError := func(d dataset.Data, degree int) float64 {
		m, err := linear.Fit(d, s.options(degree))
		if err != nil {
			panic(err) // generated points on [0, 1] always fit
		}
		return s.testError(curve{Model: m})
	}
	return &ui.Claim{
		Statement: message.Format("Degree {other} loses to degree 3 on new points.", other),
		Measure:   "Test RMSE", Lower: "degree 3", Higher: s.modelName(other),
		Run: func(i int) (float64, float64) {
			d := s.data.Draw(i)
			return testError(d, 3), testError(d, other)
		},
	}
}

func (s *state) Check(exercise string, tried lab.Attempt) string {
	fits, err := s.fits()
	if err != nil || s.data.Source() != "sine" || s.data.Edited() {
		return "data"
	}
	f := fits[s.degree.Value()]
	switch exercise {
	case "winners":
		return s.checkWinners(fits, tried)
	case "rescue":
		return s.checkRescue(f)
	default:
		return s.checkWave(f)
	}
}

func (s *state) checkWinners(fits []fit, tried lab.Attempt) string {
	// On other points no degree may be exact, or the exact one may also validate best.
	if s.fourier() || !slices.Equal(s.data.Train().Target.Values, dataset.Ten().Target.Values) {
		return "data"
	}
	f := fits[s.degree.Value()]
	exact := f.train < 1e-6
	tried.Note("exact", exact)
	switch {
	case s.scene.Value() != "choose":
		return "scene"
	case !s.locked.Value():
		if tried.Has("exact") {
			return "halfway"
		}
		return ""
	case exact:
		return "memorised"
	case f.fresh > 1.05*fits[s.best(fits)].fresh:
		return "stiff"
	case !tried.Has("exact"):
		return "other-half"
	}
	return lab.Solved
}

func (s *state) checkRescue(f fit) string {
	switch rows := len(s.data.Points()); {
	case s.degree.Value() != 9 || s.fourier():
		return "degree"
	case s.data.Noise().Value() != 0.3:
		return "noise"
	case rows < 10:
		return "fewer"
	case rows > 10 && math.Pow(s.testError(f.curve), 2) < 0.12:
		return lab.Solved
	case rows > 10:
		return "more"
	case s.data.Seed() != 0:
		return "luck"
	}
	return ""
}

func (s *state) checkWave(f fit) string {
	line, err := linear.Fit(s.data.Train(), linear.Options{})
	switch {
	case len(f.Weights) > 3:
		return "many"
	case !s.fourier() && len(f.Weights) == 3:
		return "parabola"
	case len(f.Weights) < 3:
		return ""
	case err == nil && f.unique && s.testError(f.curve) < s.testError(curve{Model: line}):
		return lab.Solved
	}
	return "few"
}
