package catalog_test

import (
	"encoding/json"
	"math"
	"testing"

	"fitlab/engine/experiment"
	"fitlab/engine/model"
	"fitlab/wasm/internal/lab"
	"fitlab/wasm/internal/labtest"
)

// checkExperiment runs the exported experiment, and compares it with the model on screen.
func checkExperiment(t *testing.T, p *labtest.Page) {
	t.Helper()
	fitted := p.Page().View.Fitted
	if fitted == nil || fitted.Spec == nil {
		return
	}
	document, _ := experiment.Write(fitted.Data, fitted.Spec)
	text, err := experiment.Run(document, nil)
	var result struct{ Predictions []any }
	if err != nil || json.Unmarshal(text, &result) != nil || len(result.Predictions) != fitted.Data.Rows() {
		t.Fatalf("%v gives %d predictions, %v", fitted.Spec, len(result.Predictions), err)
	}
	for row, want := range model.Predictions(fitted.Model, fitted.Data) {
		got, isNumber := result.Predictions[row].(float64)
		if (isNumber && math.Abs(got-want) > 1e-7*(1+math.Abs(want))) || (!isNumber && result.Predictions[row] != fitted.Data.Target.Levels[int(want)]) {
			t.Fatalf("%v predicts %v for row %d, and the screen %g", fitted.Spec, result.Predictions[row], row+1, want)
		}
	}
}

func TestTheExportedModelIsTheOneOnScreen(t *testing.T) {
	eachScene(t, func(t *testing.T, l *lab.Lab, scene string) {
		p := labtest.Open(t, l.ID, "scene="+scene)
		if checkExperiment(t, p); p.Page().View.Data.Prefix == nil {
			return
		}
		p.Upload(labtest.BigTable(60))
		p.CheckShape()
		p.Tap("export")
		p.CheckText(labtest.Hostile)
		checkExperiment(t, p)
	})
}
