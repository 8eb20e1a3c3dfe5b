package tree

import "math"

// cut parts a node's sorted rows after position last, leaving left rows on the left.
type cut struct {
	last, left int32
	gain       float64
}

// scan is the tuned loop: it scores every allowed threshold in one pass over
// the sorted rows, moving one row at a time from the right side to the left.
// The result is valid until the next scan.
func (g *Grower) scan(node int, rows []int32, x []float64) []cut {
	if g.options.Criterion == SquaredError {
		return g.scanNumbers(node, rows, x)
	}
	return g.scanClasses(node, rows, x)
}

// scanNumbers uses gain = s²/(nₗ·nᵣ), where s sums t − mean over the left side.
// Centring first keeps the digits of a target such as 1000000000.1.
func (g *Grower) scanNumbers(node int, rows []int32, x []float64) []cut {
	n, mean := int32(g.tree.Nodes[node].N), g.tree.Nodes[node].Value
	drift, least := g.spans[node].drift, int32(g.options.MinLeaf)
	target, weights, cuts, count := g.target, g.weights, g.cuts, 0
	var left int32
	var sum float64
	value := x[rows[0]]
	for i, row := range rows[:len(rows)-1] {
		left += weights[row]
		sum += float64(weights[row]) * (target[row] - mean - drift)
		next := x[rows[i+1]]
		if next != value && left >= least && n-left >= least {
			cuts[count] = cut{int32(i), left, sum * sum / (float64(left) * float64(n-left))}
			count++
		}
		value = next
	}
	return cuts[:count]
}

// scanClasses keeps Σ f(count) for each side, with f(c) = c² for Gini and
// c·log₂ c for entropy. A side of n rows then has n·Gini = n − Σf/n, and
// n·entropy = f(n) − Σf.
func (g *Grower) scanClasses(node int, rows []int32, x []float64) []cut {
	n, impurity := int32(g.tree.Nodes[node].N), g.tree.Nodes[node].Impurity
	least, gini, f := int32(g.options.MinLeaf), g.options.Criterion == Gini, g.countTerms
	onLeft, onRight := g.sideCounts[:g.tree.classes], g.sideCounts[g.tree.classes:]
	var sumLeft, sumRight float64
	for class, count := range g.tree.Counts(node) {
		onLeft[class], onRight[class] = 0, int32(count)
		sumRight += f[int(count)]
	}
	labels, weights, cuts, count := g.labels, g.weights, g.cuts, 0
	var left int32
	value, perRow := x[rows[0]], 1/float64(n)
	for i, row := range rows[:len(rows)-1] {
		class, weight := labels[row], weights[row]
		l, r := onLeft[class], onRight[class]
		sumLeft += f[l+weight] - f[l]
		sumRight += f[r-weight] - f[r]
		onLeft[class], onRight[class] = l+weight, r-weight
		left += weight
		next := x[rows[i+1]]
		if right := n - left; next != value && left >= least && right >= least {
			var after float64
			if gini {
				after = float64(n) - sumLeft/float64(left) - sumRight/float64(right)
			} else {
				after = f[left] - sumLeft + f[right] - sumRight
			}
			cuts[count] = cut{int32(i), left, impurity - after*perRow}
			count++
		}
		value = next
	}
	return cuts[:count]
}

// tabulateCountTerms extends the table of f to counts up to n.
func (g *Grower) tabulateCountTerms(n int) {
	for count := float64(len(g.countTerms)); count <= float64(n); count++ {
		term := count * count
		if g.options.Criterion == Entropy && count > 0 {
			term = count * math.Log2(count)
		}
		g.countTerms = append(g.countTerms, term)
	}
}
