package linear

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"fitlab/engine/dataset"
)

// Objective is the cost as a function of the weights, for any weights.
//
// With Standardize its weights are those of the features shifted to mean 0
// and scaled to variance 1; Model turns them back into the original units.
type Objective struct {
	options        Options
	features       features
	columns        [][]float64
	target         []float64
	means, spreads []float64
}

// NewObjective builds the design matrix of d.
func NewObjective(d dataset.Data, o Options) (*Objective, error) {
	if err := o.check(d); err != nil {
		return nil, err
	}
	f, err := newFeatures(d, o)
	if err != nil {
		return nil, err
	}
	j := &Objective{
		options: o, features: f, columns: f.columns(d, f.written), target: d.Target.Values,
		means: make([]float64, f.count), spreads: slices.Repeat([]float64{1}, f.count),
	}
	if o.NoIntercept {
		clear(j.columns[0])
	}
	if o.Standardize {
		j.standardize()
	}
	return j, nil
}

func (j *Objective) standardize() {
	for k := 1; k < len(j.columns); k++ {
		mean, spread := dataset.MeanAndSpread(j.columns[k])
		if spread == 0 {
			clear(j.columns[k])
			continue
		}
		// Only a free intercept can absorb the shift without changing the problem.
		if !j.options.NoIntercept && !j.options.PenalizeIntercept {
			j.means[k] = mean
		}
		j.spreads[k] = spread
		for n, v := range j.columns[k] {
			j.columns[k][n] = (v - j.means[k]) / spread
		}
	}
}

// Size returns the number of weights, the intercept included.
func (j *Objective) Size() int { return len(j.columns) }

// Row returns row n of the design matrix.
func (j *Objective) Row(n int) []float64 {
	row := make([]float64, len(j.columns))
	for k, column := range j.columns {
		row[k] = column[n]
	}
	return row
}

// Errors returns y − t for each row.
func (j *Objective) Errors(w []float64) []float64 {
	errors := make([]float64, len(j.target))
	for k, column := range j.columns {
		addScaled(errors, w[k], column)
	}
	floats.Sub(errors, j.target)
	return errors
}

// rowShare is 2c: what each row's half-squared error counts for.
func (j *Objective) rowShare() float64 { return 1 / j.options.Alpha(1, len(j.target)) }

func (j *Objective) firstPenalised() int {
	if j.options.PenalizeIntercept {
		return 0
	}
	return 1
}

// Fit returns J = c·‖Xw − t‖², the cost without its penalty.
func (j *Objective) Fit(w []float64) float64 {
	errors := j.Errors(w)
	return j.rowShare() * dot(errors, errors) / 2
}

// Penalty returns λR(w).
func (j *Objective) Penalty(w []float64) float64 {
	w = w[j.firstPenalised():]
	if j.options.Penalty == L1 {
		return j.options.Lambda * floats.Norm(w, 1)
	}
	return j.options.Lambda * dot(w, w) / 2
}

// Cost returns J + λR(w), which the solvers minimise.
func (j *Objective) Cost(w []float64) float64 { return j.Fit(w) + j.Penalty(w) }

// Gradient returns ∇J = 2c·Xᵀ(Xw − t), without the penalty's part.
func (j *Objective) Gradient(w []float64) []float64 {
	errors := j.Errors(w)
	gradient := make([]float64, len(j.columns))
	for k, column := range j.columns {
		gradient[k] = j.rowShare() * dot(column, errors)
	}
	return gradient
}

// RowGradient returns the gradient of row n's half-squared error: its error
// times its features. ∇J is the mean of these, or under the summed cost their sum.
func (j *Objective) RowGradient(w []float64, n int) []float64 {
	row := j.Row(n)
	floats.Scale(dot(row, w)-j.target[n], row)
	return row
}

// Hessian returns ∇²J = 2c·XᵀX, which is the same at every w.
func (j *Objective) Hessian() [][]float64 {
	hessian := matrix(len(j.columns), len(j.columns))
	for a := range hessian {
		for b := range hessian {
			hessian[a][b] = j.rowShare() * dot(j.columns[a], j.columns[b])
		}
	}
	return hessian
}

// Model returns the model that has the weights w.
func (j *Objective) Model(w []float64) *Model {
	weights := floats.DivTo(make([]float64, len(w)), w, j.spreads)
	weights[0] -= dot(weights, j.means)
	return &Model{Weights: weights, features: j.features}
}

// Weights is the inverse of Model.
func (j *Objective) Weights(m *Model) []float64 {
	w := floats.MulTo(make([]float64, len(m.Weights)), m.Weights, j.spreads)
	w[0] += dot(m.Weights, j.means)
	return w
}

// Decay returns w after the penalty's part of one step: each penalised weight
// times 1 − αλ, or for the lasso moved αλ towards 0 and no further.
func (j *Objective) Decay(w []float64, rate float64) []float64 {
	w = slices.Clone(w)
	pull := rate * j.options.Lambda
	for k := j.firstPenalised(); k < len(w); k++ {
		if j.options.Penalty == L1 {
			w[k] = math.Copysign(max(math.Abs(w[k])-pull, 0), w[k])
		} else {
			w[k] *= 1 - pull
		}
	}
	return w
}
