// Package workbench is the lab that compares any models on any table.
package workbench

import (
	"slices"

	g "maragu.dev/gomponents"

	"fitlab/engine/experiment"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/lab"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/sample"
	"fitlab/wasm/internal/kit/ui"
)

// Lab scores up to four models on the same folds, against a constant.
var Lab = &lab.Lab{
	ID: "workbench", Title: "The workbench",
	Summary: "Take any table, try up to four models on the same folds, and see which one wins.",
	Scenes: param.Options(
		"compare", "Compare", "errors", "Errors", "tune", "Tune", "inside", "Inside", "predict", "Predict",
		"threshold", "ROC", "final", "Test"),
	Open: open, Facts: facts,
	Picture: "scene=errors", PicturePanel: "held",
	Takes: []lab.Intake{{Kind: sample.TableKind, Scene: "compare"}},
}

const controlsInView, usualFolds = 5, 5

type state struct {
	c      *frame.Context
	sample *sample.Sample
	slots  []*slot

	scene, choice, vary, along, plotted, positive *param.Chosen
	rowsUsed, foldCount, deal, member, start      *param.Number[int]
	shuffle, asClasses                            *param.Setting[bool]
	looks                                         *param.Number[int]
	threshold                                     *param.Number[float64]
	scored, typed                                 *param.Setting[string]
}

func open(c *frame.Context, scene *param.Chosen) lab.State {
	rows := sample.Table(c, sample.Config{Source: "diabetes", N: 200, Keeps: true, FillsItself: true})
	s := &state{c: c, scene: scene, sample: rows}
	p := c.Params
	s.asClasses = p.Bool(param.Bool{
		Key: "classes", Label: "Read the target as classes", Clears: []string{"plotted"},
		Help: "Each value of a number target becomes a class, if it has only a few.",
	})
	s.shuffle = p.Bool(param.Bool{
		Key: "shuffle", Label: "Shuffle the target",
		Help: "Gives the targets to the rows at random, so that there is nothing to learn.",
	})
	s.deal = p.Int(param.Int{
		Key: "deal", Label: "Seed of the folds", Help: "The seed of the folds, the shuffle and the forests.",
		Min: 1, Max: 9999, Default: 1, Log: true,
	})
	all := s.wholeTable().Data
	s.declareKinds(all)
	starting, _ := s.startingRows(all)
	s.rowsUsed = p.Int(param.Int{
		Key: "rows", Label: "Rows used",
		Help: "Works on a random part of the table, which brings slow models within reach.",
		Min:  2, Max: max(all.Rows(), 2), Default: starting, Log: true,
	})
	s.foldCount = p.Int(param.Int{
		Key: "folds", Label: "Folds", Help: "Each fold is held out once, while the others train.",
		Min: 2, Max: max(2, min(s.table().Rows(), 10)), Default: usualFolds,
	})
	for _, m := range s.slots {
		s.declareSettings(m)
	}
	s.choice = p.Choice(param.Choice{
		Key: "model", Label: "Model", Help: "The model whose settings and results are in view.",
		Options: param.Options("a", "A", "b", "B", "c", "C", "d", "D"), Clears: []string{"vary"},
	})
	s.declareVary()
	s.member = p.Int(param.Int{
		Key: "tree", Label: "Tree shown", Help: "Which tree of the ensemble is drawn.",
		Min: 1, Max: max(s.chosen().config().trees(), 2), Default: 1,
	})
	s.declareQuery()
	s.declareSweep()
	s.declareFinal()
	// These outlast a change of the inputs, so that two sets of inputs can be compared on equal terms.
	s.sample.ClearWithSource("rows", "row")
	s.sample.ClearWithTarget("classes", "query", "along", "plotted", "threshold", "positive")
	s.sample.ClearWithTable("ainputs", "binputs", "cinputs", "dinputs")
	return s
}

var scenes = map[string]struct {
	headline message.Text
	show     func(*state, *ui.View)
}{
	"compare":   {"Same rows, same folds: which model wins?", (*state).compareScene},
	"errors":    {"See where a model goes wrong", (*state).errorsScene},
	"tune":      {"Turn one setting, and watch the error", (*state).tuneScene},
	"inside":    {"What did the model learn?", (*state).insideScene},
	"predict":   {"Ask every model about one row", (*state).predictScene},
	"threshold": {"How sure must the model be?", (*state).thresholdScene},
	"final":     {"Test once, then predict new rows", (*state).finalScene},
}

func (s *state) View() ui.View {
	scene, t := scenes[s.scene.Value()], s.table()
	v := ui.View{
		Headline: scene.headline, Data: s.data(), Convention: s.convention(),
		More: []g.Node{ui.Slider(s.c, s.foldCount), ui.Slider(s.c, s.deal)},
	}
	if s.shuffle.Value() {
		v.Headline = "Shuffled, the target has nothing to teach"
	}
	if t.err != nil {
		v.Controls = []g.Node{ui.Select(s.c, s.sample.TargetChoice())}
		return s.sample.Unfitted(v, "The rows", t.err)
	}
	s.keepJobs()
	scene.show(s, &v)
	if t.Rows() > 1000 || s.usesPart() {
		v.Controls = slices.Insert(v.Controls, 1, ui.Slider(s.c, s.rowsUsed))
	}
	shown := min(len(v.Controls), controlsInView)
	v.Controls, v.More = v.Controls[:shown], slices.Concat(v.Controls[shown:], s.options(s.chosen()), v.More)
	if len(t.identifiers) > 0 {
		v.Rows = slices.Insert(v.Rows, 0, s.identifierWarning())
	}
	if s.usesPart() {
		v.Caption = ui.Sentences(v.Caption, s.partNotice())
	}
	v.Fitted = s.fitted(v.Data.Carried)
	return v
}

// fitted returns the model in view for export, or nil while it is unfinished.
func (s *state) fitted(data param.Values) *ui.Fitted {
	m, t := s.chosen(), s.table()
	whole := s.fit(m)
	if !whole.done() {
		return nil
	}
	f := &ui.Fitted{Model: whole.model, Data: whole.data, Spec: m.config().spec(), Rows: t.positions}
	f.Untested = s.sample.Held() && !s.isScored(data)
	if _, fills := whole.model.(filledModel); fills {
		f.Data, f.Spec = t.Data, experiment.Filled{Spec: f.Spec}
	}
	if scene := s.scene.Value(); scene == "threshold" || scene == "final" {
		f.Model = s.atThreshold(f.Model)
	}
	if s.shuffle.Value() {
		f.Data.Target.Name = message.String("{target} (shuffled)", t.Target.Name)
	}
	if s.scene.Value() == "errors" {
		cv := s.validate(m)
		if !cv.done() {
			return nil
		}
		f.OutOfFold = &ui.OutOfFold{Predictions: cv.Predictions, Folds: cv.Folds}
	}
	return f
}

// data leaves out the target and the holdout where the scene shows them, and a holdout that is not in use.
func (s *state) data() ui.Data {
	var elsewhere []string
	if s.scene.Value() == "compare" || s.table().err != nil {
		elsewhere = append(elsewhere, "target")
	}
	if !s.sample.Held() || (s.scene.Value() == "final" && s.table().err == nil) {
		elsewhere = append(elsewhere, "holdout")
	}
	data := s.sample.Data(elsewhere...)
	data.Credit = message.Sentences(data.Credit, s.fillingNotice())
	if s.asClasses.Value() && s.table().fewValues {
		// Only a lab that has this setting is offered the rows.
		data.Carried[s.asClasses.Key] = s.asClasses.Text
		data.Summary = message.Format("{summary}, target as classes", data.Summary)
	}
	return data
}

// modelControls picks a model and sets it, after any controls of the scene's own.
func (s *state) modelControls(v *ui.View, own ...g.Node) {
	v.Controls = slices.Concat(
		[]g.Node{ui.Segments(s.c, s.choice), ui.Select(s.c, s.chosen().kind)}, own, s.chosen().controls(s.c))
	v.More = append(v.More, s.targetSwitches()...)
}

func (s *state) targetSwitches() []g.Node {
	if s.table().fewValues {
		return []g.Node{ui.Switch(s.c, s.asClasses), ui.Switch(s.c, s.shuffle)}
	}
	return []g.Node{ui.Switch(s.c, s.shuffle)}
}

func (s *state) convention() message.Text {
	text := message.Format("Errors are means over {folds, plural, one {# fold} other {# folds}}, "+
		"± their standard deviation. Scaling is learned inside each fold.", s.foldCount.Value())
	if s.table().Classes() > 0 {
		text = message.Sentences(text, "A tied vote goes to the class that is listed first.")
	}
	if s.table().gaps > 0 {
		text = message.Sentences(text,
			"A gap is filled with the median or commonest category of the fold’s training rows.")
	}
	if s.table().Rows() > trainingRowsScored {
		text = message.Sentences(text,
			message.Format("Training error is measured on at most {rows} rows a fold.", trainingRowsScored))
	}
	return text
}

// noResult completes a scene whose model has no result: not yet, or not at all.
func (s *state) noResult(v *ui.View, err error) {
	name := s.chosen().name()
	note := message.Format("{model} has no result yet.", name)
	v.Caption = ui.Say(note)
	if err != nil {
		note, v.Caption = "Choose another model, or other settings, to go on.", ui.Trouble(err)
	}
	v.Rows = []ui.Row{{Panels: []ui.Panel{{ID: "unready", Title: name, Body: ui.Stack(ui.Note(note))}}}}
}

// partNotice says that the models see only some of the rows.
func (s *state) partNotice() g.Node {
	used, all := s.table().Rows(), s.wholeTable().Data
	if starting, slowest := s.startingRows(all); slowest != nil && used == starting {
		return ui.Say("The models use a random {used} of the {all} rows, "+
			"since {model} would be slow or too large on more.", used, all.Rows(), slowest.name())
	}
	return ui.Say("The models use a random {used} of the {all} rows.", used, all.Rows())
}

func (s *state) identifierWarning() ui.Row {
	names := s.table().identifiers
	var label message.Text = "Leave it out"
	body := ui.Text("{input} looks like an identifier: a model can memorise it, but it says nothing about new rows.",
		quoted(names[0]))
	if len(names) > 1 {
		label = "Leave them out"
		body = ui.Text("{input} and {others, plural, one {# other input} other {# other inputs}} look like "+
			"identifiers: a model can memorise it, but it says nothing about new rows.", quoted(names[0]), len(names)-1)
	}
	if len(names) < len(s.table().Inputs) {
		body = ui.Beside(body, ui.Button(s.c, "leave-out", label, func() { s.sample.LeaveOut(names...) }, ui.Primary()))
	}
	return ui.Row{Height: 60, Panels: []ui.Panel{{ID: "identifier", Body: ui.Stack(body)}}}
}
