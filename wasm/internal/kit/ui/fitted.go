package ui

import (
	"slices"

	"fitlab/engine/dataset"
	"fitlab/engine/ensemble"
	"fitlab/engine/experiment"
	"fitlab/engine/linear"
	"fitlab/engine/model"
	"fitlab/engine/tree"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
)

// Fitted is a model and the rows that it learned from.
type Fitted struct {
	Model model.Model
	Data  dataset.Data
	// Spec fits the same model to Data. It is nil if none can, as when the model was made by hand.
	Spec experiment.Spec
	// Rows holds the place of each row of Data among the sample's training rows. It is nil if they are those rows.
	Rows []int
	// OutOfFold is set by a scene that shows cross-validated predictions. They are exported instead of the model's.
	OutOfFold *OutOfFold
	// Untested keeps the held-out rows out of the exported predictions, which would give their score away.
	Untested bool
}

// OutOfFold holds, for each row, the prediction of the model that its fold was held out from.
type OutOfFold struct {
	Predictions []float64
	Folds       []dataset.Fold
}

// Settings puts the Spec into words.
func (f *Fitted) Settings() message.Text {
	if filled, is := f.Spec.(experiment.Filled); is {
		return message.Sentences((&Fitted{Spec: filled.Spec}).Settings(), "Gaps are filled first.")
	}
	return message.Format("{sentence}.", message.Capital(settings(f.Spec)))
}

// phrases is a model's settings, in the order in which they are told.
type phrases []message.Text

func (p *phrases) tell(holds bool, phrase message.Text) {
	if holds {
		*p = append(*p, phrase)
	}
}

var (
	algorithmWords = map[tree.Algorithm]message.Text{tree.CART: "CART", tree.ID3: "ID3", tree.C45: "C4.5"}
	criterionWords = map[tree.Criterion]message.Text{
		tree.Gini: "Gini impurity", tree.Entropy: "entropy", tree.SquaredError: "squared error",
	}
	basisWords   = map[linear.Basis]message.Text{linear.Polynomial: "polynomial basis", linear.Fourier: "Fourier basis"}
	penaltyWords = map[linear.Penalty]message.Text{linear.L1: "lasso penalty", linear.L2: "ridge penalty"}
	costWords    = map[linear.Cost]message.Text{linear.Mean: "mean cost", linear.Sum: "summed cost"}
	voteWords    = map[ensemble.Vote]message.Text{
		ensemble.Hard: "counting votes", ensemble.Soft: "averaging probabilities",
	}
	lossWords = map[ensemble.Loss]message.Text{
		ensemble.Squared: "squared loss", ensemble.Absolute: "absolute loss",
		ensemble.Huber: "Huber loss", ensemble.Logistic: "logistic loss",
	}
)

func settings(spec experiment.Spec) message.Text {
	var p phrases
	var seed uint64
	switch s := spec.(type) {
	case experiment.Linear:
		p = linearSettings(s)
	case experiment.KNN:
		p = phrases{"nearest neighbours", message.Format("k = {k}", s.K)}
		p.tell(s.Standardize, "standardised inputs")
		p.tell(s.Manhattan, "Manhattan distance")
		p.tell(s.ByDistance, "weighted by distance")
	case experiment.Logistic:
		p = phrases{"logistic regression", message.Format("λ = {lambda}", format.Short(s.Lambda))}
		p.tell(s.Standardize, "standardised inputs")
	case experiment.Tree:
		p = phrases{"decision tree", algorithmWords[s.Algorithm], criterionWords[s.Criterion]}
		p = append(p, treeLimits(tree.Options(s))...)
	case experiment.Bagging:
		base := message.Format("each a model of this kind ({base})", settings(s.Base))
		p, seed = phrases{
			"bagging", message.Format("{members, plural, one {# member} other {# members}}", s.Members), base,
			voteWords[s.Vote],
		}, s.Seed
	case experiment.Forest:
		p, seed = phrases{
			"random forest", criterionWords[s.Tree.Criterion],
			message.Format("{trees, plural, one {# tree} other {# trees}}", s.Trees),
		}, s.Seed
		p.tell(s.MaxInputs > 0,
			message.Format("{inputs, plural, one {# input} other {# inputs}} per node", s.MaxInputs))
		p.tell(s.NoBootstrap, "no bootstrap")
		p = append(append(p, voteWords[s.Vote]), treeLimits(s.Tree)...)
	case experiment.Boosting:
		rate := message.Format("learning rate {rate}", format.Short(s.Rate))
		p, seed = phrases{
			"gradient-boosted trees", message.Format("{trees, plural, one {# tree} other {# trees}}", s.Trees), rate,
			lossWords[s.Loss],
		}, s.Seed
		p.tell(s.FromZero, "starting from 0")
		p.tell(s.Subsample > 0 && s.Subsample < 1,
			message.Format("a share of {subsample} of the rows in each round", format.Short(s.Subsample)))
		p = append(p, treeLimits(tree.Options{
			MaxDepth: s.MaxDepth, MaxLeaves: s.MaxLeaves, MinLeaf: s.MinLeaf, Subsets: s.Subsets,
		})...)
	}
	p.tell(seed > 0, message.Format("seed {seed}", seed))
	return message.List(slices.DeleteFunc(p, func(phrase message.Text) bool { return phrase == "" })...)
}

func linearSettings(s experiment.Linear) phrases {
	p := phrases{"linear model", basisWords[s.Basis]}
	p.tell(basisWords[s.Basis] != "", message.Format("degree {degree}", s.Degree))
	p = append(p, penaltyWords[s.Penalty])
	p.tell(s.Lambda > 0 || s.Penalty != "", message.Verbatim("λ = "+format.Short(s.Lambda)))
	p = append(p, costWords[s.Cost])
	p.tell(s.PenalizeIntercept, "intercept penalised")
	p.tell(s.NoIntercept, "no intercept")
	p.tell(s.Standardize, "standardised inputs")
	if s.Descent {
		p = append(p, "gradient descent", message.Format("{steps, plural, one {# step} other {# steps}}", s.Steps),
			message.Format("learning rate {rate}", format.Short(s.Rate)))
	}
	return p
}

func treeLimits(o tree.Options) (p phrases) {
	p.tell(o.MaxDepth > 0, message.Format("depth at most {depth}", o.MaxDepth))
	p.tell(o.MaxLeaves == 1, "1 leaf")
	p.tell(o.MaxLeaves > 1, message.Format("at most {maxLeaves} leaves", o.MaxLeaves))
	p.tell(o.MinLeaf > 1, message.Format("at least {minLeaf} rows in a leaf", o.MinLeaf))
	p.tell(o.Alpha > 0, message.Format("pruned at α = {alpha}", format.Short(o.Alpha)))
	p.tell(o.Confidence > 0, message.Format("pruned at confidence {confidence}", format.Short(o.Confidence)))
	p.tell(o.Subsets, "subsets of categories")
	p.tell(o.NoAverageGuard, "no rule of average gain")
	return p
}
