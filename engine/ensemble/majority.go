package ensemble

import "math"

// RightVotes returns the chance that exactly k = 0, 1, … m of m independent
// voters are right, when each is with probability p:
//
//	C(m, k) · pᵏ · (1 − p)ᵐ⁻ᵏ
//
// It works in logarithms, since the three factors overflow and underflow long
// before their product does.
func RightVotes(m int, p float64) []float64 {
	chances := make([]float64, m+1)
	if p == 0 || p == 1 {
		chances[int(p)*m] = 1
		return chances
	}
	logChance, logOdds := float64(m)*math.Log1p(-p), math.Log(p)-math.Log1p(-p)
	for k := range chances {
		chances[k] = math.Exp(logChance)
		logChance += logOdds + math.Log(float64(m-k)/float64(k+1))
	}
	return chances
}

// MajorityAccuracy returns the chance that most of those voters are right. A
// coin settles a tie, so an even m does exactly as well as m − 1.
func MajorityAccuracy(m int, p float64) (accuracy float64) {
	for k, chance := range RightVotes(m, p) {
		if 2*k > m {
			accuracy += chance
		} else if 2*k == m {
			accuracy += chance / 2
		}
	}
	return min(accuracy, 1)
}
