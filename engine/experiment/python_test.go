package experiment

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// runner executes each script that it is given, and prints their predictions.
const runner = `
import contextlib, io, json, sys, warnings
warnings.simplefilter("ignore")
results = {}
for name, script in json.load(sys.stdin).items():
    scope = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(script, name, "exec"), scope)
    results[name] = scope["predictions"].tolist()
json.dump(results, sys.stdout)
`

// unlike lists the cases whose scripts cannot match, and the words with which they must say so.
var unlike = map[string]string{
	"bagging-trees": "other random", "forest-classification": "other random", "forest-regression": "other random",
	"id3-unseen-category": "no ID3", "c45-refuses-the-identifier": "no C4.5", "gbdt-absolute": "median",
}

var moreScripts = map[string]string{
	"hostile names": `{"data": {"text": "\"a\"\"\"\"\"\"\nimport os\",b\\,t\n1,'x,\"\"\"p\"\n2,y\\,#q\n3,é,#q"}, "model": {"kind": "tree"}}`,
	"categories":    `{"data": {"builtin": "auto-mpg"}, "model": {"kind": "linear", "lambda": 0.1, "standardize": true}}`,
	"one-hot":       `{"data": {"builtin": "auto-mpg"}, "model": {"kind": "linear"}}`,
	"scaled knn":    `{"data": {"builtin": "penguins", "target": "body_mass_g"}, "model": {"kind": "knn", "standardize": true}}`,
	"no intercept":  `{"data": {"builtin": "diabetes"}, "model": {"kind": "linear", "intercept": false, "lambda": 2, "cost": "sum", "standardize": true}}`,
	"summed lasso":  `{"data": {"builtin": "diabetes"}, "model": {"kind": "linear", "penalty": "l1", "lambda": 900, "cost": "sum", "standardize": true}}`,
	"lasso descent": `{"data": {"builtin": "diabetes"}, "model": {"kind": "linear", "penalty": "l1", "lambda": 2, "solver": "gd", "standardize": true}}`,
	"penalised b":   `{"data": ` + four + `, "model": {"kind": "linear", "lambda": 1, "penalizeIntercept": true, "solver": "gd"}}`,
	"root alone":    `{"data": ` + four + `, "model": {"kind": "tree", "maxLeaves": 1}}`,
	"plain forest":  `{"data": {"builtin": "iris"}, "model": {"kind": "forest", "trees": 3, "bootstrap": false, "maxInputs": 4}}`,
}

// FITLAB_PYTHON names a Python with scikit-learn, and makes its absence a failure.
func TestScriptsMatchScikitLearn(t *testing.T) {
	python := cmp.Or(os.Getenv("FITLAB_PYTHON"), "python3")
	const recent = "import sklearn.linear_model as m; m.LinearRegression(tol=0)"
	if err := exec.Command(python, "-c", recent).Run(); err != nil && python == "python3" {
		t.Skip("python3 lacks scikit-learn 1.7 or later, so the exported scripts were not run")
	}
	documents, scripts := map[string]string{}, map[string]string{}
	eachCase(t, func(_ *testing.T, name string, c referenceCase) {
		if c.Refuse == nil && name != "descent-diverges" {
			documents[name] = string(c.Experiment)
		}
	})
	for name, document := range moreScripts {
		documents[name] = document
	}
	for name, document := range documents {
		var err error
		if scripts[name], err = Python([]byte(document), openCaseTable); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	input, _ := json.Marshal(scripts)
	command := exec.Command(python, "-c", runner)
	command.Stdin, command.Stderr = strings.NewReader(string(input)), os.Stderr
	var theirs map[string][]any
	if output, err := command.Output(); err != nil || json.Unmarshal(output, &theirs) != nil {
		t.Fatalf("the scripts failed: %v", err)
	}
	for name, document := range documents {
		t.Run(name, func(t *testing.T) {
			ours := run(t, document)["predictions"].([]any)
			if words, differs := unlike[name]; !differs {
				referenceCase{Rtol: 1e-6, Atol: 1e-6}.compare(t, "predictions", theirs[name], ours)
			} else if !strings.Contains(scripts[name], words) || len(theirs[name]) != len(ours) {
				t.Errorf("the script does not say %q, or predicts %d rows of %d", words, len(theirs[name]), len(ours))
			}
		})
	}
}

func ExamplePython() {
	script, _ := Python([]byte(`{"data": `+four+`, "model": {"kind": "linear", "lambda": 0.5}}`), nil)
	fmt.Print(script[strings.Index(script, "N = "):])
	// Output:
	// N = len(t)
	//
	// # Ridge's alpha goes with the summed cost, so alpha = N * lambda.
	// model = Ridge(alpha=N * 0.5, solver="svd")
	// model.fit(X, t)
	// predictions = model.predict(X)
	// print(predictions)
}
