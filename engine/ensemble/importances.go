package ensemble

import "fitlab/engine/tree"

// Importances returns each input's share of the squared error that the splits
// of all stages removed from their targets, so an early tree counts for more
// than a late one. They sum to 1, or are all 0 if no split gained anything.
// A model with no stages has none.
func (b *Boosted) Importances() []float64 {
	if len(b.Stages) == 0 {
		return nil
	}
	removed := make([]float64, len(b.Stages[0].Fits[0].Importances()))
	for _, stage := range b.Stages {
		for _, t := range stage.Fits {
			for i := range t.Nodes {
				if node := &t.Nodes[i]; !node.Leaf() {
					removed[node.Input] += float64(node.N) * node.Gain
				}
			}
		}
	}
	return tree.Shares(removed)
}
