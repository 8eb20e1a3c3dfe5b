package catalog

import (
	"fitlab/wasm/internal/lab"
	"fitlab/wasm/internal/lab/bagging"
	"fitlab/wasm/internal/lab/biasvariance"
	"fitlab/wasm/internal/lab/boosting"
	"fitlab/wasm/internal/lab/descent"
	"fitlab/wasm/internal/lab/forest"
	"fitlab/wasm/internal/lab/impurity"
	"fitlab/wasm/internal/lab/line"
	"fitlab/wasm/internal/lab/neighbors"
	"fitlab/wasm/internal/lab/polynomial"
	"fitlab/wasm/internal/lab/residuals"
	"fitlab/wasm/internal/lab/ridge"
	"fitlab/wasm/internal/lab/splits"
	"fitlab/wasm/internal/lab/tree"
	"fitlab/wasm/internal/lab/votes"
	"fitlab/wasm/internal/lab/workbench"
)

// Labs is the course, in teaching order.
var Labs = []*lab.Lab{
	line.Lab,
	descent.Lab,
	polynomial.Lab,
	ridge.Lab,
	neighbors.Lab,
	biasvariance.Lab,
	impurity.Lab,
	splits.Lab,
	tree.Lab,
	bagging.Lab,
	votes.Lab,
	forest.Lab,
	residuals.Lab,
	boosting.Lab,
	workbench.Lab,
}
