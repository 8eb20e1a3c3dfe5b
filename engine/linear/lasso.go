package linear

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"fitlab/engine/fault"
)

// lassoPiece is a stretch of the lasso path, down to α = until, on which the
// same weights are non-zero and each is start − α·slope.
type lassoPiece struct {
	until        float64
	active       []int
	start, slope []float64
}

// homotopy follows the minimiser of ½‖Bw − t‖² + α‖w‖₁ from α = ∞ towards 0. It is
// a straight line between the points where a weight leaves or reaches zero
// (Osborne, Presnell and Turlach, 2000), so the path is exact, where coordinate
// descent would crawl on columns as alike as powers of x.
type homotopy struct {
	columns [][]float64
	target  []float64
	alpha   float64
	active  []int
	signs   []float64
	factor  qr // of the active columns

	// pieces is the path so far. Most of its turns are near α = 0, so it is followed only as far as it is needed.
	pieces []lassoPiece
	mutex  sync.Mutex
}

func newHomotopy(columns [][]float64, target []float64) *homotopy {
	return &homotopy{columns: columns, target: target, alpha: math.Inf(1)}
}

// pieceAt returns the piece that holds alpha.
func (h *homotopy) pieceAt(alpha float64) (lassoPiece, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for h.alpha > alpha {
		if len(h.pieces) == 100*(len(h.columns)+1) {
			return lassoPiece{},
				fault.Numerics("the lasso path does not settle on these inputs; standardize them or use the l2 penalty")
		}
		piece, change := h.next()
		h.pieces, h.alpha = append(h.pieces, piece), piece.until
		if piece.until > 0 {
			change()
		}
	}
	return h.pieces[slices.IndexFunc(h.pieces, func(piece lassoPiece) bool { return alpha >= piece.until })], nil
}

// next solves for the active weights, and finds the largest α at which the set must change.
func (h *homotopy) next() (piece lassoPiece, change func()) {
	count := len(h.active)
	piece = lassoPiece{active: slices.Clone(h.active), start: make([]float64, count), slope: make([]float64, count)}
	residual := slices.Clone(h.target)
	h.factor.solve(piece.start, h.factor.project(residual))

	// The slope solves RᵀR·slope = signs; the residual grows by α·drift.
	half, drift := make([]float64, count), make([]float64, len(residual))
	for k, r := range h.factor.r {
		half[k] = (h.signs[k] - dot(r[:k], half[:k])) / r[k]
		addScaled(drift, half[k], h.factor.q[k])
	}
	h.factor.solve(piece.slope, half)

	for k, sign := range h.signs {
		if at := min(piece.start[k]/piece.slope[k], h.alpha); sign*piece.slope[k] < 0 && at > piece.until {
			piece.until, change = at, func() { h.remove(k) }
		}
	}
	if floats.Norm(residual, 2) <= 1e-14*floats.Norm(h.target, 2) {
		return piece, change
	}
	for _, e := range h.entries(residual, drift, piece.until) {
		if h.isNew(e.column) {
			piece.until = e.alpha
			return piece, func() { h.add(e.column, e.sign) }
		}
	}
	return piece, change
}

// entry is the α at which a column's weight would leave zero: when its correlation with the residual reaches α.
type entry struct {
	column      int
	sign, alpha float64
}

// entries lists those above an α, the first to come first.
func (h *homotopy) entries(residual, drift []float64, above float64) (entries []entry) {
	active := make([]bool, len(h.columns))
	for _, j := range h.active {
		active[j] = true
	}
	for j, column := range h.columns {
		if active[j] {
			continue
		}
		correlation := dot(column, residual)
		sign := math.Copysign(1, correlation)
		closing := 1 - sign*dot(column, drift)
		if at := min(sign*correlation/closing, h.alpha); closing > 1e-12 && at > above {
			entries = append(entries, entry{j, sign, at})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(b.alpha, a.alpha) })
	return entries
}

func (h *homotopy) isNew(j int) bool {
	rest := slices.Clone(h.columns[j])
	h.factor.project(rest)
	return floats.Norm(rest, 2) > 1e-13*floats.Norm(h.columns[j], 2)
}

func (h *homotopy) add(j int, sign float64) {
	h.active, h.signs = append(h.active, j), append(h.signs, sign)
	h.factor.add(slices.Clone(h.columns[j]), 0)
}

func (h *homotopy) remove(k int) {
	h.active, h.signs = slices.Delete(h.active, k, k+1), slices.Delete(h.signs, k, k+1)
	h.factor.remove(k)
}

func (p *Path) lassoAt(alpha float64, weights, fitted []float64) error {
	piece, err := p.lasso.pieceAt(alpha)
	clear(fitted)
	for k, j := range piece.active {
		weights[j] = piece.start[k] - alpha*piece.slope[k]
		addScaled(fitted, weights[j], p.penalised[j])
	}
	return err
}
