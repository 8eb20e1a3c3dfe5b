package ensemble

import (
	"math"
	"slices"

	"fitlab/engine/dataset"
)

// Loss is what boosting minimises. Leaf values follow Friedman, "Greedy
// function approximation" (2001).
type Loss string

// The losses. r is t − F, what is still to add.
const (
	Squared  Loss = "squared"  // r²; the trees fit r, the negative gradient of r²/2
	Absolute Loss = "absolute" // |r|
	Huber    Loss = "huber"    // r²/2 up to δ, then δ(|r| − δ/2)
	Logistic Loss = "logistic" // log loss in nats; softmax past two classes
)

// Of returns the loss of a number prediction that falls short by r. Only Huber uses δ.
func (l Loss) Of(r, delta float64) float64 {
	switch {
	case l == Absolute:
		return math.Abs(r)
	case l != Huber:
		return r * r
	case math.Abs(r) <= delta:
		return r * r / 2
	default:
		return delta * (math.Abs(r) - delta/2)
	}
}

// NegativeGradient returns the target of the next tree for a row that falls short by r.
func (l Loss) NegativeGradient(r, delta float64) float64 {
	switch {
	case l == Absolute && r != 0:
		return math.Copysign(1, r)
	case l == Huber:
		return max(-delta, min(r, delta))
	default:
		return r
	}
}

// leafValue returns the step for a leaf with these residuals, which it reorders.
// For Logistic they are t − p, and outputs is the number of trees in a stage.
func (l Loss) leafValue(residuals []float64, delta float64, outputs int) float64 {
	var sum, curvature float64
	switch l {
	case Absolute:
		return median(residuals)
	case Huber:
		middle := median(residuals)
		for _, r := range residuals {
			sum += l.NegativeGradient(r-middle, delta)
		}
		return middle + sum/float64(len(residuals))
	case Logistic:
		for _, r := range residuals {
			sum += r
			curvature += math.Abs(r) * (1 - math.Abs(r))
		}
		// Every probability in the leaf is 0 or 1, and a Newton step would be infinite.
		if curvature < 1e-150 {
			return 0
		}
		if outputs > 1 {
			sum *= float64(outputs-1) / float64(outputs)
		}
		return sum / curvature
	default:
		mean, _ := dataset.MeanAndSpread(residuals)
		return mean
	}
}

// bestConstant returns the scores of least loss before any tree.
func (l Loss) bestConstant(d dataset.Data) []float64 {
	if l == Squared {
		mean, _ := dataset.MeanAndSpread(d.Target.Values)
		return []float64{mean}
	}
	if l != Logistic {
		return []float64{median(slices.Clone(d.Target.Values))}
	}
	scores := make([]float64, d.Classes())
	for _, class := range d.Target.Values {
		scores[int(class)]++
	}
	for class, count := range scores {
		// A resample may lack a class; its score must still be finite.
		scores[class] = math.Log(max(count/float64(d.Rows()), 1e-15))
	}
	if len(scores) == 2 {
		return []float64{scores[1] - scores[0]}
	}
	return scores
}

// median is midway between the middle two of an even count. It sorts values.
func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// huberDelta is the smallest of the sizes that at least 90% of them do not exceed. It sorts sizes.
func huberDelta(sizes []float64) float64 {
	slices.Sort(sizes)
	return sizes[(9*len(sizes)+9)/10-1]
}

// softmax writes class probabilities. One score is the log-odds of the second of two classes.
func softmax(scores, into []float64) {
	if len(scores) == 1 {
		into[1] = 1 / (1 + math.Exp(-scores[0]))
		into[0] = 1 - into[1]
		return
	}
	top, sum := slices.Max(scores), 0.0
	for class, score := range scores {
		into[class] = math.Exp(score - top)
		sum += into[class]
	}
	for class := range into {
		into[class] /= sum
	}
}

// logLoss returns −ln p(class) from the scores, which stays finite where p rounds to 0.
func logLoss(scores []float64, class int) float64 {
	if len(scores) == 1 {
		against := scores[0] * float64(1-2*class)
		return max(against, 0) + math.Log1p(math.Exp(-math.Abs(against)))
	}
	top, sum := slices.Max(scores), 0.0
	for _, score := range scores {
		sum += math.Exp(score - top)
	}
	return top - scores[class] + math.Log(sum)
}
