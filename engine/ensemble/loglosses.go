package ensemble

// LogLosses returns −ln p of each row's own class: the terms of Mean(Logistic, 0).
func (t *Tracker) LogLosses() []float64 {
	losses := make([]float64, t.data.Rows())
	for row, class := range t.data.Target.Values {
		losses[row] = logLoss(t.row(row), int(class))
	}
	return losses
}
