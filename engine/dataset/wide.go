package dataset

import "math/rand/v2"

var wideInputs = []string{"x₁", "x₂", "x₃", "x₄", "x₅", "x₆", "x₇", "x₈", "x₉", "x₁₀"}

// Redundant draws ten blurred views xⱼ = z + 0.7ε of one hidden z ~ N(0, 1),
// and t = z + noise·ε.
func Redundant(n int, noise float64, random *rand.Rand) Data {
	d := wide(n)
	for i := range n {
		z := random.NormFloat64()
		for _, input := range d.Inputs {
			input.Values[i] = round(z + 0.7*random.NormFloat64())
		}
		d.Target.Values[i] = round(z + noise*random.NormFloat64())
	}
	return d
}

// Sparse draws ten independent inputs, of which one matters: t = x₁ + noise·ε.
func Sparse(n int, noise float64, random *rand.Rand) Data {
	d := wide(n)
	for i := range n {
		for _, input := range d.Inputs {
			input.Values[i] = round(random.NormFloat64())
		}
		d.Target.Values[i] = round(d.Inputs[0].Values[i] + noise*random.NormFloat64())
	}
	return d
}

func wide(n int) Data {
	d := Data{Target: Column{Name: "t", Values: make([]float64, n)}}
	for _, name := range wideInputs {
		d.Inputs = append(d.Inputs, Column{Name: name, Values: make([]float64, n)})
	}
	return d
}
