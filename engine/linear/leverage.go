package linear

// leverage holds what the hat matrix H = Σᵢ keptᵢ·(Quᵢ)(Quᵢ)ᵀ needs at every λ.
type leverage struct {
	directions [][]float64 // Quᵢ
	outside    []float64   // 1 − Hₙₙ at λ = 0
}

// DegreesOfFreedom returns the trace of ridge's hat matrix, intercept
// included. It is not defined for the lasso.
func (p *Path) DegreesOfFreedom(lambda float64) (df float64, defined bool) {
	df = float64(p.freeRows)
	for _, sigma := range p.ridge.sigma {
		df += kept(sigma, p.options.Alpha(lambda, p.rows))
	}
	return df, p.options.Penalty != L1
}

// LeaveOneOut returns ridge's leave-one-out mean squared error without
// refitting: the mean of (residual/(1 − Hₙₙ))². It is not defined for the
// lasso, nor when the fit passes through some row whatever its target.
func (p *Path) LeaveOneOut(lambda float64) (mse float64, defined bool) {
	if p.options.Penalty == L1 {
		return 0, false
	}
	if p.leverage == nil {
		p.leverage = p.newLeverage()
	}
	// Both parts are built from what ridge gives up, α/(σ² + α), since
	// subtracting from 1 would leave no digits near an exact fit.
	alpha := p.options.Alpha(lambda, p.rows)
	residuals, slack := make([]float64, p.rows), make([]float64, p.rows)
	for n, outside := range p.leverage.outside {
		if outside > 0 {
			residuals[n], slack[n] = p.unexplained[n], outside
		}
	}
	for i, sigma := range p.ridge.sigma {
		lost := 1.0
		if sigma > 0 {
			lost = alpha / (sigma*sigma + alpha)
		}
		along := lost * dot(p.ridge.u[i], p.target[p.freeRows:])
		for n, v := range p.leverage.directions[i] {
			residuals[n] += along * v
			slack[n] += lost * v * v
		}
	}
	for n, residual := range residuals {
		if slack[n] == 0 {
			return 0, false
		}
		mse += (residual / slack[n]) * (residual / slack[n])
	}
	return mse / float64(p.rows), true
}

func (p *Path) newLeverage() *leverage {
	l := &leverage{directions: matrix(len(p.ridge.u), p.rows), outside: make([]float64, p.rows)}
	for i, u := range p.ridge.u {
		for k, share := range u {
			addScaled(l.directions[i], share, p.stable.q[p.freeRows+k])
		}
	}
	for n := range l.outside {
		outside := 1.0
		for _, q := range p.stable.q {
			outside -= q[n] * q[n]
		}
		if outside > 1e-13 {
			l.outside[n] = outside
		}
	}
	return l
}
