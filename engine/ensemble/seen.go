package ensemble

// Saw returns a test of whether a stage, counting from 0, was fitted to a
// training row. Only a Subsample leaves any out.
func (b *Booster) Saw(stage int) func(row int) bool {
	then := *b
	then.Boosted = b.First(stage)
	seen := then.drawRows()
	return func(row int) bool { return seen == nil || seen[row] > 0 }
}
