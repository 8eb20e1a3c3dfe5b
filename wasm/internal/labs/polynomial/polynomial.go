// Package polynomial is the lab on features and overfitting.
package polynomial

import (
	"fitlab/engine/dataset"
	"fitlab/engine/experiment"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/lab"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/sample"
	"fitlab/wasm/internal/kit/ui"
)

// Lab fits polynomials and waves of rising degree.
var Lab = &lab.Lab{
	ID: "polynomial", Title: "Polynomials and overfitting",
	Summary: "Raise the degree until the curve hits every point, and watch it fail on new ones.",
	Scenes:  param.Options("fit", "Fit", "features", "Features", "choose", "Choose the degree"),
	Open:    open, Picture: "degree=9",
	Facts: facts,
	Takes: []lab.Intake{{Kind: sample.CurveKind, Scene: "fit"}},
}

const maxDegree = 15

// mostRows keeps the fits of every degree, which are made together, within a second.
const mostRows = 30_000

const convention = "t is the target and y the prediction. The fit minimises J = SSE/2N. " +
	"RMSE is the root of the mean squared error."

type state struct {
	c      *frame.Context
	scene  *param.Chosen
	data   *sample.Sample
	degree *param.Number[int]
	basis  *param.Chosen
	// weights, if not empty, stand in for the fitted ones in the features scene.
	weights   *param.Listed
	locked    *param.Setting[bool]
	showTruth *param.Setting[bool]
	// limited says which rows of a large table are used.
	limited message.Text
}

func open(c *frame.Context, scene *param.Chosen) lab.State {
	s := &state{c: c, scene: scene}
	s.data = sample.Curve(c, sample.Config{N: 10, Spacing: dataset.Even, Bishop: true, Holdout: 0.4})
	s.limited = s.data.Limit(mostRows)
	s.basis = c.Params.Choice(param.Choice{
		Key: "basis", Label: "Features", Help: "Powers of x, or sines and cosines of rising frequency.",
		Options: param.Options("polynomial", "Polynomial", "fourier", "Fourier"), Clears: []string{"weights", "locked"},
	})
	degree := param.Int{
		Key: "degree", Label: "Degree M", Help: "The highest power of x that the curve may use.",
		Max: maxDegree, Default: 1, Clears: []string{"weights", "locked"},
	}
	if s.fourier() {
		degree.Label, degree.Help = "Harmonics M", "How many pairs of a sine and a cosine the curve may use."
	} else if scene.Value() == "features" {
		degree.Default = 3
	}
	s.degree = c.Params.Int(degree)
	s.weights = c.Params.List(param.List{
		Key: "weights", Label: "Your weights", Help: "Weights set by hand in the features scene, the intercept first.",
		Min: -1e100, Max: 1e100, MaxLength: 2*maxDegree + 1,
	})
	s.locked = c.Params.Bool(param.Bool{
		Key: "locked", Label: "Choice is locked", Help: "Locking the degree reveals its test error.",
	})
	s.weights.Work = "your weights"
	s.data.ClearWithTable("weights")
	s.data.ClearWithRows("locked")
	s.showTruth = c.Params.Bool(param.Bool{
		Key: "truth", Label: "Show the truth", Help: "The curve that the points were drawn from.", Default: true,
	})
	return s
}

func (s *state) fourier() bool { return s.basis.Value() == "fourier" }

func (s *state) View() ui.View {
	var v ui.View
	switch s.scene.Value() {
	case "features":
		v = s.featuresScene()
	case "choose":
		v = s.chooseScene()
	default:
		v = s.fitScene()
	}
	v.Convention, v.Data.Credit = convention, message.Sentences(v.Data.Credit, s.limited)
	v.Method = &ui.Method{
		Model: ui.Slot{
			Value: message.Format("{basis}, M = {degree}", s.basis.Name(), s.degree.Value()),
			Keys:  []string{"basis", "degree"}, Topic: true,
		},
		Loss:      ui.Slot{Value: "Half-squared error"},
		Penalty:   ui.Slot{Value: "None"},
		Optimiser: ui.Slot{Value: "Direct solution", Keys: []string{"weights"}},
	}
	if fits, err := s.fits(); err == nil {
		fitted := fits[s.degree.Value()]
		v.Fitted = &ui.Fitted{
			Model: fitted.Model, Data: fitted.rows(s.data.Train()),
			Spec: experiment.Linear{Options: s.options(s.degree.Value())},
		}
		if s.byHand(fitted) {
			yours := s.shown(fitted)
			v.Fitted, v.Method.Optimiser.Value = &ui.Fitted{Model: yours.Model, Data: yours.rows(s.data.Train())}, "You"
		}
	}
	v.More = append(v.More, ui.Switch(s.c, s.showTruth))
	return v
}
