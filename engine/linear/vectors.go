package linear

// These take four terms to a turn, since a loop's jump costs more than its arithmetic in WebAssembly.

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	i := 0
	for ; i+3 < len(a); i += 4 {
		sum = sum + a[i]*b[i] + a[i+1]*b[i+1] + a[i+2]*b[i+2] + a[i+3]*b[i+3]
	}
	for ; i < len(a); i++ {
		sum += a[i] * b[i]
	}
	return sum
}

// addScaled adds scale·v to sum.
func addScaled(sum []float64, scale float64, v []float64) {
	v = v[:len(sum)]
	i := 0
	for ; i+3 < len(sum); i += 4 {
		sum[i] += scale * v[i]
		sum[i+1] += scale * v[i+1]
		sum[i+2] += scale * v[i+2]
		sum[i+3] += scale * v[i+3]
	}
	for ; i < len(sum); i++ {
		sum[i] += scale * v[i]
	}
}
