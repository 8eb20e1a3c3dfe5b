package linear

import (
	"slices"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/lapack64"

	"fitlab/engine/fault"
)

// svd is B = UΣVᵀ, with the vectors of U and V as slices.
type svd struct {
	u, v  [][]float64
	sigma []float64
}

// factorSVD factors a matrix of full row rank, given by column. Powers of x
// differ in size by many orders; a pivoted QR first, BP = QR, sorts those
// scales so that the small singular values keep their digits too.
func factorSVD(columns [][]float64, rank int) (svd, error) {
	if rank == 0 {
		return svd{}, nil
	}
	width := len(columns)
	b := general(rank, width)
	for j, column := range columns {
		for i, v := range column {
			b.Data[i*width+j] = v
		}
	}
	work := make([]float64, 8*(width+1))
	order, reflectors := slices.Repeat([]int{-1}, width), make([]float64, rank)
	lapack64.Geqp3(b, order, reflectors, work, len(work))

	rTransposed := general(width, rank)
	for i := range rank {
		for j := i; j < width; j++ {
			rTransposed.Data[j*rank+i] = b.Data[i*width+j]
		}
	}
	left, right := general(width, rank), general(rank, rank)
	f := svd{u: matrix(rank, rank), v: matrix(rank, width), sigma: make([]float64, rank)}
	if !lapack64.Gesvd(lapack.SVDStore, lapack.SVDStore, rTransposed, left, right, f.sigma, work, len(work)) {
		return f, fault.Numerics("the factorisation did not converge; rescale the inputs or lower the degree")
	}
	q := blas64.General{Rows: rank, Cols: rank, Stride: width, Data: b.Data}
	lapack64.Orgqr(q, reflectors, work, len(work))
	for k := range rank {
		for j, original := range order {
			f.v[k][original] = left.Data[j*rank+k]
		}
		for i := range rank {
			for l := range rank {
				f.u[k][i] += q.Data[i*width+l] * right.Data[k*rank+l]
			}
		}
	}
	return f, nil
}

func general(rows, columns int) blas64.General {
	return blas64.General{Rows: rows, Cols: columns, Stride: columns, Data: make([]float64, rows*columns)}
}
