package linear

// Direction is one singular direction of the penalised features.
type Direction struct {
	// Sigma is its singular value, and Kept the share of its fit that ridge keeps: σ²/(σ² + α).
	Sigma, Kept float64
}

// Directions returns the terms of DegreesOfFreedom, but for the 1 of a free intercept.
func (p *Path) Directions(lambda float64) []Direction {
	directions := make([]Direction, len(p.ridge.sigma))
	for i, sigma := range p.ridge.sigma {
		directions[i] = Direction{sigma, kept(sigma, p.options.Alpha(lambda, p.rows))}
	}
	return directions
}
