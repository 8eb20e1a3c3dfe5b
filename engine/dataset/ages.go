package dataset

// Ages returns four people, A to D, whose ages two stumps add up to exactly.
// It is our reconstruction of a well-known tutorial example. The order of the
// inputs matters: it settles the ties in a deeper tree.
func Ages() Data {
	return people([]float64{0, 0, 1, 0}, []float64{1.05, 1.15, 3, 0.5})
}

// Newcomers returns four more people with the columns of Ages. They are
// invented, and chosen so that the splits which fit Ages by luck fail on them.
func Newcomers() Data {
	return people([]float64{0, 0, 0, 1}, []float64{2, 0.8, 2, 2})
}

// people fills in what both tables share: age is 15 or 25 by spend, then one
// more or one less by whether the person answers questions.
func people(daytime, hours []float64) Data {
	return Data{
		Inputs: []Column{
			{Name: "spend", Values: []float64{500, 500, 1500, 1500}},
			{Name: "daytime", Values: daytime, Levels: []string{"no", "yes"}},
			{Name: "hours online", Values: hours},
			{Name: "answers questions", Values: []float64{0, 1, 0, 1}, Levels: []string{"no", "yes"}},
		},
		Target: Column{Name: "age", Values: []float64{14, 16, 24, 26}},
	}
}
