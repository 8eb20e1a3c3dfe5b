package catalog_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fitlab/engine/experiment"
	"fitlab/engine/model"
	"fitlab/wasm/internal/app/labtest"
	"fitlab/wasm/internal/kit/lab"
)

// checkExperiment runs the exported experiment, and compares it with the model on screen.
func checkExperiment(t *testing.T, p *labtest.Page) {
	t.Helper()
	fitted := p.Page().View.Fitted
	if fitted == nil || fitted.Spec == nil {
		return
	}
	document, _ := experiment.Document(fitted.Data, fitted.Spec)
	text, err := experiment.Run(document, nil)
	var result struct{ Predictions []any }
	if err != nil || json.Unmarshal(text, &result) != nil || len(result.Predictions) != fitted.Data.Rows() {
		t.Fatalf("%v gives %d predictions, %v", fitted.Spec, len(result.Predictions), err)
	}
	for row, want := range model.Predictions(fitted.Model, fitted.Data) {
		got, isNumber := result.Predictions[row].(float64)
		if (isNumber && math.Abs(got-want) > 1e-7*(1+math.Abs(want))) ||
			(!isNumber && result.Predictions[row] != fitted.Data.Target.Levels[int(want)]) {
			t.Fatalf("%v predicts %v for row %d, and the screen %g", fitted.Spec, result.Predictions[row], row+1, want)
		}
	}
}

// download returns the rows of the predictions file, each by the names of its columns.
func download(t *testing.T, p *labtest.Page) (rows []map[string]string) {
	t.Helper()
	p.Tap("export")
	p.Tap("export/predictions")
	records, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(p.Last.File.Content, []byte("\ufeff")))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		rows = append(rows, row)
	}
	p.Tap("close")
	return rows
}

// checkDialog checks that the settings are in words, and that the dialog and the script name the same differences.
func checkDialog(t *testing.T, p *labtest.Page) {
	t.Helper()
	fitted := p.Page().View.Fitted
	if fitted == nil || fitted.Spec == nil {
		return
	}
	p.Tap("export")
	p.Shows(fitted.Settings().String())
	if key := regexp.MustCompile(`[a-z][A-Z]|kind:|map\[`).FindString(fitted.Settings().String()); key != "" {
		t.Errorf("the settings read %q", fitted.Settings())
	}
	differences, err := experiment.PythonDifferences(fitted.Data, fitted.Spec)
	if p.Shows(differences...); err != nil {
		t.Error(err)
	}
	p.Tap("close")
}

// checkPredictions traces each line of the file back to the table, by its weight.
func checkPredictions(t *testing.T, p *labtest.Page, table string) {
	t.Helper()
	if p.Page().View.Fitted == nil {
		return
	}
	lines, sets := strings.Split(strings.TrimSpace(table), "\n"), map[string]int{}
	for _, row := range download(t, p) {
		number, err := strconv.Atoi(row["row"])
		if err != nil {
			continue // a point of the scene's own
		}
		sets[row["set"]]++
		got, _ := strconv.ParseFloat(row["weight"], 64)
		if want := strings.Split(lines[number], ",")[3]; fmt.Sprintf("%.2f", got) != want {
			t.Fatalf("the file has %v, and the table %s", row, lines[number])
		}
	}
	if p.Tap("export"); sets["validation"] != 9 || sets["test"] != 9 {
		p.Shows("The held-out rows are left out")
	}
	if sets["training"]+sets["cross-validation"] != 42 {
		t.Errorf("the file has %v", sets)
	}
}

func TestTheExportedModelIsTheOneOnScreen(t *testing.T) {
	eachScene(t, func(t *testing.T, l *lab.Lab, scene string) {
		p := labtest.Open(t, l.ID, "scene="+scene)
		checkDialog(t, p)
		if checkExperiment(t, p); p.Page().View.Data.Prefix == nil {
			return
		}
		table := labtest.BigTable(60)
		p.Upload(table)
		p.CheckShape()
		p.Tap("export")
		p.CheckText(labtest.Hostile)
		p.Tap("close")
		checkExperiment(t, p)
		p.Set(*p.Page().View.Data.Prefix+"holdout", 0.3)
		checkPredictions(t, p, table)
	})
}

// Held out alone, each of 0, 3 and 6 is predicted by the mean of the other two.
func TestTheErrorsSceneExportsWhatItShows(t *testing.T) {
	p := labtest.Open(t, "workbench", "scene=errors")
	p.Upload("name,x,t\n=Ann,1,0\nBob,,5\nCy,1,3\nDi,1,6\n")
	p.Set("columns", "2")
	var got, folds []string
	for _, row := range download(t, p) {
		y, _ := strconv.ParseFloat(row["predicted t"], 64)
		got, folds = append(got, fmt.Sprintf("%s %s %.6g", row["row"], row["name"], y)), append(folds, row["fold"])
	}
	slices.Sort(folds)
	if !slices.Equal(got, []string{"1 '=Ann 4.5", "3 Cy 3", "4 Di 1.5"}) ||
		!slices.Equal(folds, []string{"1", "2", "3"}) {
		t.Errorf("the file has %q in the folds %v", got, folds)
	}
}

func TestRowsKeepTheirNumbersThroughEditsAndSampling(t *testing.T) {
	var numbers []string
	for _, row := range download(t, labtest.Open(t, "line", "data=four&points=2:x;9,9")) {
		numbers = append(numbers, row["row"])
	}
	if !slices.Equal(numbers, []string{"1", "3", "4", ""}) {
		t.Errorf("the rows are numbered %q", numbers)
	}
	// Iris lists fifty of each species in turn.
	rows := download(t, labtest.Open(t, "workbench", "scene=errors&data=iris&rows=20&shuffle=1"))
	for _, row := range rows {
		number, _ := strconv.Atoi(row["row"])
		want := []string{"setosa", "versicolor", "virginica"}[(number-1)/50]
		if len(rows) != 20 || row["species"] != want {
			t.Fatalf("one of %d rows is %v", len(rows), row)
		}
	}
}

func TestHeldOutRowsArePredictedAndMarkedOnceTheyAreScored(t *testing.T) {
	p := labtest.Open(t, "workbench", "scene=final")
	p.Upload("x,t\n1,3\n2,5\n3,7\n4,9\n5,11\n6,13\n7,15\n8,17\n")
	p.Set("holdout", 0.5)
	if rows := download(t, p); len(rows) != 4 {
		t.Errorf("before the final test, the file has %v", rows)
	}
	p.Tap("export")
	p.Shows("left out until you score this model")
	p.Tap("close")
	p.Tap("final/score")
	p.Set("scene", "errors")
	var sets []string
	for i, row := range download(t, p) {
		y, _ := strconv.ParseFloat(row["predicted t"], 64)
		labtest.Near(t, "the prediction", y, float64(2*i+3), 1e-9)
		if sets = append(sets, row["set"]); (row["fold"] != "") != (row["set"] == "cross-validation") {
			t.Errorf("the file has %v", row)
		}
	}
	slices.Sort(sets)
	if len(sets) != 8 ||
		!slices.Equal(sets[3:], []string{"cross-validation", "test", "test", "validation", "validation"}) {
		t.Errorf("the sets are %v", sets)
	}
}

func TestTheDialogSaysThatScikitLearnHasNoC45(t *testing.T) {
	p := labtest.Open(t, "workbench", "scene=inside&data=weather&akind=c45")
	p.Tap("export")
	p.Shows("Decision tree, C4.5, at least 2 rows in a leaf", "scikit-learn has no C4.5")
	if p.Tap("export/python"); !bytes.Contains(p.Last.File.Content, []byte("# scikit-learn has no C4.5")) {
		t.Errorf("the script is %s", p.Last.File.Content)
	}
}
