package plot

import (
	"fmt"
	"math"
	"slices"
	"time"

	"fitlab/engine/dataset"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
)

// Spacing is how an axis spreads its values.
type Spacing int

// The spacings.
const (
	Linear Spacing = iota
	// Log needs Min above 0.
	Log
	// SignedLog is linear within ±Unit and logarithmic beyond, on both sides of 0.
	SignedLog
)

// Axis is a fixed range of values. It should follow the data, never a model setting.
type Axis struct {
	Label    message.Text
	Min, Max float64
	Spacing  Spacing
	// Unit is where a SignedLog axis turns logarithmic; 0 means 1.
	Unit float64
	// Ticks overrides the round ticks, and Format how they are written.
	Ticks  []float64
	Format func(float64) string
	// Whole keeps ticks on whole numbers.
	Whole bool
	// Dates marks numbers of days since 1970, whose ticks are the starts of days, months or years.
	Dates bool
	// Hidden leaves out the ticks, the label and their margin.
	Hidden bool
	// Lane is set by WithLane.
	Lane Lane
}

// Names returns an axis with a labelled place at 0, 1, 2, … for each name.
// Along y, the first is at the top if you swap Min and Max.
func Names[T ~string](label message.Text, names ...T) Axis {
	a := Axis{Label: label, Min: -0.5, Max: float64(len(names)) - 0.5, Ticks: []float64{}, Whole: true}
	for i := range names {
		a.Ticks = append(a.Ticks, float64(i))
	}
	a.Format = func(v float64) string {
		if i := int(math.Round(v)); i >= 0 && i < len(names) {
			return fmt.Sprint(names[i])
		}
		return ""
	}
	return a
}

// Around returns an axis that holds the values with a margin.
func Around(label message.Text, values []float64) Axis {
	if len(values) == 0 {
		return Axis{Label: label, Max: 1}
	}
	low, high := slices.Min(values), slices.Max(values)
	margin := 0.07 * (high - low)
	if margin == 0 {
		margin = max(math.Abs(low)/10, 1)
	}
	return Axis{Label: label, Min: low - margin, Max: high + margin}
}

// RoundUp returns the smallest round number that is at least v, or 1 if v is not above 0.
func RoundUp(v float64) float64 {
	if !(v > 0) || math.IsInf(v, 0) {
		return 1
	}
	power := math.Pow10(int(math.Floor(math.Log10(v))))
	for _, mantissa := range []float64{1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8} {
		if v <= mantissa*power*(1+1e-9) {
			return mantissa * power
		}
	}
	return 10 * power
}

// Clamp returns the value on the axis that is nearest v.
func (a Axis) Clamp(v float64) float64 { return max(min(a.Min, a.Max), min(v, max(a.Min, a.Max))) }

// Grain returns a power of ten that is about a thousandth of the range: what a drag is rounded to.
func (a Axis) Grain() float64 {
	return math.Pow10(int(math.Floor(math.Log10(math.Abs(a.Max-a.Min) / 150))))
}

func (a Axis) warp(v float64) float64 {
	switch a.Spacing {
	case Log:
		return math.Log(max(v, 1e-300))
	case SignedLog:
		return math.Asinh(2 * v / a.unit())
	default:
		return v
	}
}

func (a Axis) unwarp(w float64) float64 {
	switch a.Spacing {
	case Log:
		return math.Exp(w)
	case SignedLog:
		return math.Sinh(w) * a.unit() / 2
	default:
		return w
	}
}

func (a Axis) unit() float64 {
	if a.Unit == 0 {
		return 1
	}
	return a.Unit
}

func (a Axis) text(v float64) string {
	switch {
	case a.Format != nil:
		return a.Format(v)
	case a.Dates:
		return dataset.DateText(v)
	case a.Spacing != Linear && math.Abs(v) >= 1e4:
		exponent := int(math.Round(math.Log10(math.Abs(v))))
		if math.Abs(v) == math.Pow10(exponent) {
			return format.Short(math.Copysign(10, v)) + format.Superscript(exponent)
		}
	}
	return format.Trimmed(v, 12)
}

// ticks returns at most about room round values.
func (a Axis) ticks(room int) []float64 {
	low, high := min(a.Min, a.Max), max(a.Min, a.Max)
	var ticks []float64
	switch {
	case a.Ticks != nil:
		ticks = slices.Clone(a.Ticks)
	case a.Dates:
		ticks = dateTicks(low, high, room)
	case a.Spacing == Log:
		ticks = decadeTicks(low, high, room)
	case a.Spacing == SignedLog:
		ticks = []float64{0}
		for _, v := range decadeTicks(a.unit(), max(high, -low), room/2) {
			if a.warp(v) > (a.warp(high)-a.warp(low))/float64(3*room) {
				ticks = slices.Concat([]float64{-v}, ticks, []float64{v})
			}
		}
	default:
		step := tickStep(low, high, room, a.Whole)
		for k, first := 0.0, math.Ceil(low/step-1e-9); k <= float64(room+2); k++ {
			ticks = append(ticks, param.Snap((first+k)*step, step))
		}
	}
	slack := 1e-9 * (a.warp(high) - a.warp(low))
	return slices.DeleteFunc(ticks, func(v float64) bool {
		return a.warp(v) < a.warp(low)-slack || a.warp(v) > a.warp(high)+slack || a.Lane.Holds(v)
	})
}

func dateTicks(low, high float64, room int) (ticks []float64) {
	const daysPerMonth, secondsPerDay = 30.44, 24 * 60 * 60
	days := (high - low) / float64(max(room, 2))
	if days < daysPerMonth/2 {
		return Axis{Min: low, Max: high, Whole: days > 0.5}.ticks(room)
	}
	months := 12 * int(roundStep(days/daysPerMonth/12, true))
	for _, fewer := range []int{6, 3, 2, 1} {
		if float64(fewer)*daysPerMonth >= days {
			months = fewer
		}
	}
	first := time.Unix(int64(low*secondsPerDay), 0).UTC()
	for k, month := 0, (12*first.Year()+int(first.Month())-1)/months*months; k <= room+2; k++ {
		start := time.Date(0, time.Month(1+month+k*months), 1, 0, 0, 0, 0, time.UTC)
		ticks = append(ticks, float64(start.Unix())/secondsPerDay)
	}
	return ticks
}

// tickStep is finer than the room asks for where one tick would stand alone, and give no scale.
func tickStep(low, high float64, room int, whole bool) float64 {
	usual := roundStep((high-low)/float64(max(room, 2)), whole)
	for _, step := range []float64{usual, usual / 2} {
		if math.Floor(high/step+1e-9) > math.Ceil(low/step-1e-9) && (!whole || step == math.Floor(step)) {
			return step
		}
	}
	return roundStep(0.4*usual, whole)
}

func roundStep(least float64, whole bool) float64 {
	if whole {
		least = max(least, 1)
	}
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, mantissa := range []float64{1, 2, 5} {
		if mantissa*power >= least*(1-1e-9) {
			return mantissa * power
		}
	}
	return 10 * power
}

func decadeTicks(low, high float64, room int) (ticks []float64) {
	first, last := int(math.Floor(math.Log10(low))), int(math.Ceil(math.Log10(high)))
	decades := math.Log10(high / low)
	stride := max(int(math.Ceil(decades/float64(max(room, 1)))), 1)
	for exponent := first; exponent <= last; exponent++ {
		if exponent%stride == 0 {
			ticks = append(ticks, math.Pow10(exponent))
		}
		if 2*decades <= float64(room) {
			ticks = append(ticks, param.Significant(3*math.Pow10(exponent), 1))
		}
	}
	return ticks
}

// Scale lays an axis over a run of pixels.
type Scale struct {
	Axis
	// From and To are the pixels of Min and Max.
	From, To float64

	origin, perUnit float64
}

func newScale(a Axis, from, to float64) Scale {
	return Scale{
		Axis: a, From: from, To: to, origin: a.warp(a.Min), perUnit: (to - from) / (a.warp(a.Max) - a.warp(a.Min)),
	}
}

// farAway keeps wild values drawable: browsers drop paths with huge coordinates.
const farAway = 1e5

// Pixel returns where v lies.
func (s *Scale) Pixel(v float64) float64 {
	if s.Spacing != Linear {
		v = s.warp(v)
	}
	return clamp(s.From+(v-s.origin)*s.perUnit, -farAway, farAway)
}

// Value returns what lies at a pixel.
func (s Scale) Value(pixel float64) float64 { return s.unwarp(s.origin + (pixel-s.From)/s.perUnit) }
