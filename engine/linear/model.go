package linear

// Model is y = b + Σ wⱼφⱼ(x).
type Model struct {
	// Weights holds b, then each input's weights in turn: a number's basis
	// terms, or one for each category. To try others, use WithWeights.
	Weights []float64

	features      features
	stableWeights []float64 // the same curve in the stable features, if known
}

// Predict returns y for one row of inputs.
func (m *Model) Predict(x []float64) float64 {
	if m.stableWeights == nil {
		return dot(m.Features(x), m.Weights)
	}
	var space [2*MaxDegree + 1]float64
	row := append(space[:0], make([]float64, m.features.count)...)
	m.features.stable(x, row)
	var y float64
	for j, w := range m.stableWeights {
		y += w * row[j]
	}
	return y
}

// Features returns the row of the design matrix for x: 1, then each φⱼ(x).
func (m *Model) Features(x []float64) []float64 {
	row := make([]float64, m.features.count)
	m.features.written(x, row)
	return row
}

// WithWeights returns the model with the same features and as many other weights.
func (m *Model) WithWeights(weights []float64) *Model {
	return &Model{Weights: weights, features: m.features}
}
