package line

import (
	_ "embed"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"fitlab/engine/dataset"
	"fitlab/engine/linear"
	"fitlab/wasm/internal/costview"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/lesson"
)

//go:embed lesson.md
var lessonText string

func (s *state) Facts() lesson.Facts {
	if s.scene.Value == "plane" {
		return s.plane.facts()
	}
	rows := len(s.data.Points)
	facts := lesson.Facts{"rows": rows}
	if s.err != nil {
		return facts
	}
	line := s.line()
	w, b := costview.Texts(line, s.data)
	facts["w"], facts["b"], facts["line"] = w, b, w+"x "+format.Plus(b)
	facts["weights"] = "w is " + w + " and b is " + b
	for name, m := range map[string]costview.Measure{"J": costview.J, "MSE": costview.MSE, "SSE": costview.SSE} {
		facts[name] = s.costText(s.surface.Measured(m, line, rows))
	}
	facts["least"], facts["errorSum"] = s.costText(s.surface.Least), costview.Tidy(s.errorSum(), costview.Span(s.data.Y)*float64(rows))
	facts["slopeW"], facts["measuredW"] = s.slopeText(costview.W), costview.Text(s.difference(costview.W))

	row, selected := s.data.Selected()
	if !selected {
		row = min(2, rows-1)
	}
	p := s.data.Points[row]
	y := costview.Graph(line)(p.X)
	facts["row"], facts["x"], facts["t"], facts["y"], facts["error"] = row+1, costview.Text(p.X), costview.Text(p.Y), s.height(y), s.height(y-p.Y)
	facts["prediction"] = "in row " + format.Int(row+1) + " is " + s.height(y)

	facts["shape"] = shape(rows, s.columns())
	if s.scene.Value == "solve" {
		if n, err := s.normal(); err == nil {
			size := len(n.solution)
			facts["shape"], facts["gram"], facts["rank"], facts["columns"] = shape(rows, size), shape(size, size), n.rank, size
		}
	}
	return facts
}

func (p plane) facts() lesson.Facts {
	var terms, weights []string
	for j := range p.size() {
		terms = append(terms, costview.Factor(p.weights[j].Display())+" · "+p.query[j].Display())
		weights = append(weights, "w"+format.Subscript(j+1)+" is "+p.weights[j].Display())
	}
	y, b := costview.Text(p.predict(p.at())), p.intercept.Display()
	return lesson.Facts{
		"plane": strings.Join(append(terms, b), " + ") + " = " + y, "b": b,
		"prediction": "at the dot is " + y, "weights": strings.Join(weights, ", ") + " and b is " + b,
	}
}

func (s *state) errorSum() float64 {
	line := s.line()
	return floats.Sum(s.surface.Objective.Errors(line[:]))
}

func (s *state) Check(exercise string, _ lesson.Attempt) string {
	if s.err != nil || s.data.Source() != "four" {
		return "data"
	}
	return map[string]func() string{
		"zero": s.checkZero, "outlier": s.checkOutlier, "cancel": s.checkCancel,
		"shape": s.checkShape, "twice": s.checkTwice, "unique": s.checkUnique,
	}[exercise]()
}

// notByHand names what keeps this from being the student's own line on the four points.
func (s *state) notByHand() string {
	switch {
	case !costview.OnFour(s.data):
		return "data"
	case s.scene.Value != "fit" || s.fitter() != "hand":
		return "helped"
	}
	return ""
}

func (s *state) checkZero() string {
	const pass, near = 0.03 + 1e-12, 0.1
	switch cost, fault := s.surface.Cost(s.line()), s.notByHand(); {
	case fault != "":
		return fault
	case cost <= pass:
		return lesson.Solved
	case cost < near:
		return "near"
	}
	return ""
}

func (s *state) checkOutlier() string {
	const target = 16
	four, points := s.data.PointsOf(dataset.Four()), s.data.Points
	switch {
	case len(points) != len(four) || !slices.Equal(points[:3], four[:3]):
		return "data"
	case points[3].X != four[3].X:
		return "sideways"
	case points[3] == four[3]:
		return ""
	case points[3].Y != target:
		return "further"
	case !s.atBest(s.line()):
		return "stale"
	}
	return lesson.Solved
}

func (s *state) checkCancel() string {
	cancels, bad := math.Abs(s.errorSum()) < 0.05, s.surface.Cost(s.line()) > 1
	switch fault := s.notByHand(); {
	case fault != "":
		return fault
	case cancels && bad:
		return lesson.Solved
	case cancels:
		return "good"
	case bad && s.errorSum() > 0:
		return "high"
	case bad:
		return "low"
	}
	return ""
}

func (s *state) checkShape() string {
	switch rows := len(s.data.Points); {
	case s.twin.Value:
		return "column"
	case rows == 8:
		return lesson.Solved
	case rows != 4:
		return "count"
	}
	return ""
}

func (s *state) checkTwice() string {
	before, err := linear.NewBowl(dataset.Four(), linear.Options{})
	switch {
	case s.twin.Value:
		return "column"
	case costview.OnFour(s.data):
		return ""
	// Twice the rows at the same J is twice the SSE.
	case err == nil && len(s.data.Points) == 8 && before.Excess(s.surface.Best) < 1e-12 && math.Abs(s.surface.Least-before.Least) < 1e-12:
		return lesson.Solved
	}
	return "other"
}

func (s *state) checkUnique() string {
	switch n, err := s.normal(); {
	case err != nil:
		return "data"
	case n.rank < 2:
		return lesson.Solved
	case s.twin.Value:
		return "column"
	case s.data.Edited():
		return "still"
	}
	return ""
}
