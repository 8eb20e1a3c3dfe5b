// Package experiment runs the JSON experiment format.
package experiment

import "errors"

// Opener reads the table that an experiment names as a file.
type Opener func(name string) ([]byte, error)

// Run answers an experiment.
func Run([]byte, Opener) (map[string]any, error) { return nil, errors.New("not built yet") }
