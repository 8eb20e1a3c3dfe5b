package evaluate_test

import (
	"math"
	"testing"

	"fitlab/engine/dataset"
	"fitlab/engine/evaluate"
)

func TestCDFsAgainstClosedForms(t *testing.T) {
	flat := dataset.Curve{Truth: func(float64) float64 { return 1 }, Noise: 2}
	step := evaluate.TargetCDF(dataset.Curve{Truth: dataset.Step})
	above, _ := evaluate.CDFGap([]float64{0.7, 0.1, 0.4}, func(v float64) float64 { return v })
	below, _ := evaluate.CDFGap([]float64{0.8, 0.9}, func(v float64) float64 { return v })
	tied, _ := evaluate.CDFGap([]float64{-0.75, 0.75}, step)
	for name, c := range map[string]struct{ got, want, within float64 }{
		"ties count together":   {evaluate.EmpiricalCDF([]float64{3, 1, 2, 2})(2), 0.75, 0},
		"Φ(1), from the tables": {evaluate.TargetCDF(flat)(3), 0.841345, 1e-6},
		"the arcsine law":       {evaluate.TargetCDF(dataset.Curve{Truth: dataset.Sine})(0.5), 2.0 / 3, 0.005},
		"a gap at a value":      {above, 0.3, 1e-12},
		"a gap below a value":   {below, 0.8, 1e-12},
		"two equal staircases":  {tied, 0, 0},
	} {
		if !(math.Abs(c.got-c.want) <= c.within) {
			t.Errorf("%s: got %g, want %g", name, c.got, c.want)
		}
	}
}
