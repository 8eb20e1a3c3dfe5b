package ensemble

// OutOfBagPredictions returns the training rows that some member never drew,
// and what those members predict for each: the terms of OutOfBagError.
func (b *Bag) OutOfBagPredictions() (rows []int, predictions []float64) {
	b.OutOfBagError() // brings the tallies up to date
	width := max(b.data.Classes(), 1)
	for row, voters := range b.oob.voters {
		if voters == 0 {
			continue
		}
		verdict := b.decide(b.oob.tallies[row*width : (row+1)*width])
		if b.data.Classes() == 0 {
			verdict /= float64(voters)
		}
		rows, predictions = append(rows, row), append(predictions, verdict)
	}
	return rows, predictions
}
