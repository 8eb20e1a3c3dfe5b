package sample

import (
	"slices"

	"fitlab/wasm/internal/param"
)

// TargetChoice returns the setting that picks a table's target, for a lab that
// wants it in view. It then passes its key to Data.
func (s *Sample) TargetChoice() *param.Chosen { return s.target }

// LeaveOut asks for a state of a whole table without these inputs, unless none would remain.
func (s *Sample) LeaveOut(names ...string) {
	chosen := s.inputNames()
	var places []float64
	for place, name := range s.readTable().Names() {
		if slices.Contains(chosen, name) && !slices.Contains(names, name) {
			places = append(places, float64(place+1))
		}
	}
	if places != nil {
		s.columns.Set(places)
	}
}
