package page

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/engine/dataset"
	"fitlab/engine/experiment"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/sample"
	"fitlab/wasm/internal/kit/ui"
)

// download is a button that makes a file when it is pressed. The file's name starts with the lab's.
func (p *Page) download(
	id string, label message.Text, suffix, kind string, content func() ([]byte, error), more ...g.Node,
) g.Node {
	return ui.Button(p.Context, "export/"+id, label, func() {
		bytes, err := content()
		if p.Context.Report(err); err == nil {
			p.Offer(frame.File{Name: p.Lab.ID + suffix, Type: kind, Content: bytes})
		}
	}, more...)
}

func exportRow(title, note message.Text, buttons ...g.Node) g.Node {
	return h.Div(h.Class("export"), h.Div(h.H3(g.Text(title.String())), g.If(note != "", ui.Note(note))),
		h.Div(g.Group(buttons)))
}

func (p *Page) pictureButtons(panel ui.Panel) g.Node {
	picture := func() ([]byte, error) { return []byte(p.figures[panel.ID].Document(panel.Title.String(), true)), nil }
	return g.Group{
		p.download(panel.ID+"/svg", "SVG", "-"+panel.ID+".svg", "image/svg+xml", picture,
			ui.Named(message.Format("Save “{title}” as SVG", panel.Title))),
		// The page turns the same SVG into pixels.
		p.download(panel.ID+"/png", "PNG", "-"+panel.ID+".png", "image/png", picture,
			ui.Named(message.Format("Save “{title}” as PNG", panel.Title))),
	}
}

func (p *Page) export() g.Node {
	var rows g.Group
	if answers := p.View.Answers; answers != nil {
		rows = append(rows, p.answersRow(answers))
	}
	for _, panel := range p.View.Panels() {
		if panel.Plot != nil {
			rows = append(rows, exportRow(panel.Title, "", p.pictureButtons(panel)))
		}
	}
	data, fitted := p.View.Data.Rows, p.View.Fitted
	if fitted != nil {
		data = fitted.Data
	}
	if data.Rows() > 0 {
		content := func() ([]byte, error) { return spreadsheet(columnsOf(sample.StoredData(data))), nil }
		button := p.download("data", "Data CSV", "-data.csv", "text/csv", content)
		rows = append(rows, exportRow("The training rows", "", button))
	}
	if fitted != nil && data.Rows() > 0 {
		// A lab may rebuild its model in each frame, so the model is known by all that it can depend on.
		c := p.Context
		file := frame.CachedBy(c, p.predictionsFile, fmt.Sprint(c.Params.Values(), c.Aside, c.Progress()))
		rows = append(rows, p.predictionsRow(file), p.modelRow(&file.described, file.prefilled))
	}
	return p.Modal("Export", h.Div(h.Class("scroller"), rows,
		exportRow("Everything on screen", "A file with the settings and your data. Drop it on any lab to reopen it.",
			p.stateButton()),
	))
}

func (p *Page) answersRow(answers []dataset.Column) g.Node {
	var note message.Text = "A line for each row: its id and its prediction."
	for _, text := range slices.Concat(answers[0].Levels, answers[1].Levels) {
		if format.Defuse(text) != text {
			note = message.Sentences(note, message.Format(
				"Text such as “{text}” gets an apostrophe, so that no spreadsheet takes it for a formula.",
				format.Clip(text, 24)))
			break
		}
	}
	// Kaggle would read a byte-order mark as part of the first name.
	content := func() ([]byte, error) { return dataset.CSV(answers, format.Defuse), nil }
	return exportRow("The predictions for your second file", note,
		p.download("answers", "Submission CSV", "-submission.csv", "text/csv", content, ui.Primary()))
}

func (p *Page) stateButton() g.Node {
	return p.download("state", "fitlab file", ".fitlab.json", "application/json", p.StateFile)
}

func (p *Page) modelRow(fitted *ui.Fitted, prefilled bool) g.Node {
	if fitted.Spec == nil {
		return exportRow("The model",
			"It was shaped by hand or in a way that no experiment file describes, so it has no file and no script.")
	}
	data := sample.StoredData(fitted.Data)
	document := func() ([]byte, error) { return experiment.Document(data, fitted.Spec) }
	script := func() ([]byte, error) {
		text, err := experiment.PythonFor(data, fitted.Spec)
		return []byte(text), err
	}
	// A model that has no script says why when its button is pressed.
	differences, _ := experiment.PythonDifferences(data, fitted.Spec)
	settings := fitted.Settings()
	if prefilled {
		settings = message.Sentences(settings,
			"The rows are written as filled, because these rows alone would suggest another filling.")
	}
	var caveat message.Text
	if m, is := fitted.Model.(interface{ Threshold() float64 }); is && m.Threshold() != 0.5 {
		caveat = message.Format("It uses a threshold of 0.5, not your {threshold}.", format.Short(m.Threshold()))
	}
	return g.Group{
		exportRow("The model", message.Sentences(settings, caveat),
			p.download("experiment", "Experiment file", "-experiment.json", "application/json", document)),
		exportRow("The model in scikit-learn", message.Sentences(caveat, message.AllRelayed(differences)),
			p.download("python", "Python script", ".py", "text/x-python", script)),
	}
}

// predictionsRow writes its file while the dialog is open, because a large table's predictions take a while.
func (p *Page) predictionsRow(file *predictionsFile) g.Node {
	c := p.Context
	batches := frame.RunsBy(c, file.batches(), (*predictionsFile).batch, file)
	notes, ready := file.notes(), len(batches) == file.batches()
	if !ready {
		done, all := format.Int(len(batches)*linesPerBatch), format.Int(len(file.lines))
		notes = append(notes, message.Format("So far {done} of the {all} rows are predicted.", done, all))
	}
	if !ready && c.Stopped {
		notes = append(notes, "The work was stopped. Close this dialog and choose “Go on” to get the rest.")
	}
	content := func() ([]byte, error) {
		if !ready {
			return nil, message.Error("not all the rows are predicted yet")
		}
		return slices.Concat(batches...), nil
	}
	return exportRow("The predictions", message.Sentences(notes...),
		p.download("predictions", "Predictions CSV", "-predictions.csv", "text/csv", content, ui.Unavailable(!ready)))
}

func spreadsheet(columns []dataset.Column) []byte {
	return append([]byte(format.ByteOrderMark), dataset.CSV(columns, format.Defuse)...)
}

func (p *Page) predictionsFile(string) *predictionsFile {
	source, _ := p.View.Data.Source.(*sample.Sample)
	return newPredictionsFile(p.View.Fitted, source)
}
