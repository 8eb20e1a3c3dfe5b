package ensemble

import "math"

// DistinctShare returns the share of n rows that a Bootstrap is expected to
// draw at least once: 1 − (1 − 1/n)ⁿ, which falls from 1 towards 1 − 1/e.
func DistinctShare(n int) float64 { return 1 - math.Pow(1-1/float64(n), float64(n)) }
