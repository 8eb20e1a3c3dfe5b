package page

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/engine/dataset"
	"fitlab/engine/experiment"
	"fitlab/engine/model"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/ui"
)

// download is a button that makes a file when it is pressed. The file's name starts with the lab's.
func (p *Page) download(id, label, suffix, kind string, content func() ([]byte, error), more ...g.Node) g.Node {
	return ui.Button(p.Context, "export/"+id, label, func() {
		bytes, err := content()
		if p.Context.Report(err); err == nil {
			p.Offer(frame.File{Name: p.Lab.ID + suffix, Type: kind, Content: bytes})
		}
	}, more...)
}

func exportRow(title, note string, buttons ...g.Node) g.Node {
	return h.Div(h.Class("export"), h.Div(h.H3(g.Text(title)), g.If(note != "", ui.Note("{}", note))), h.Div(g.Group(buttons)))
}

func (p *Page) pictureButtons(panel ui.Panel) g.Node {
	picture := func() ([]byte, error) { return []byte(p.figures[panel.ID].Document(panel.Title, true)), nil }
	return g.Group{
		p.download(panel.ID+"/svg", "SVG", "-"+panel.ID+".svg", "image/svg+xml", picture, ui.Named("Save “"+panel.Title+"” as SVG")),
		// The page turns the same SVG into pixels.
		p.download(panel.ID+"/png", "PNG", "-"+panel.ID+".png", "image/png", picture, ui.Named("Save “"+panel.Title+"” as PNG")),
	}
}

func (p *Page) export() g.Node {
	var rows g.Group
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
		columns := append(slices.Clone(data.Inputs), data.Target)
		rows = append(rows, exportRow("The training rows", "",
			p.download("data", "Data CSV", "-data.csv", "text/csv", func() ([]byte, error) { return spreadsheet(columns), nil }),
			g.Iff(fitted != nil, func() g.Node {
				return p.download("predictions", "Predictions CSV", "-predictions.csv", "text/csv", func() ([]byte, error) {
					return spreadsheet(append(columns, predictionColumns(fitted)...)), nil
				})
			}),
		))
	}
	return p.modal("Export", h.Div(h.Class("scroller"), rows, p.modelRow(fitted),
		exportRow("Everything on screen", "A file with the settings and your data. Drop it on any lab to reopen it.", p.stateButton()),
	))
}

func (p *Page) stateButton() g.Node {
	return p.download("state", "fitlab file", ".fitlab.json", "application/json", p.StateFile)
}

func (p *Page) modelRow(fitted *ui.Fitted) g.Node {
	if fitted == nil {
		return nil
	}
	if fitted.Spec == nil {
		return exportRow("The model", "It was shaped by hand or in a way that no experiment file describes, so it has no file and no script.")
	}
	document := func() ([]byte, error) { return experiment.Write(fitted.Data, fitted.Spec) }
	settings, _ := json.Marshal(fitted.Spec)
	return exportRow("The model", strings.NewReplacer(`"`, "", ":", ": ", ",", ", ").Replace(string(settings[1:len(settings)-1])),
		p.download("experiment", "Experiment file", "-experiment.json", "application/json", document),
		p.download("python", "Python script", ".py", "text/x-python", func() ([]byte, error) {
			text, err := document()
			script, scriptErr := experiment.Python(text, nil)
			return []byte(script), errors.Join(err, scriptErr)
		}),
	)
}

func predictionColumns(fitted *ui.Fitted) []dataset.Column {
	d := fitted.Data
	columns := []dataset.Column{{Name: "predicted " + d.Target.Name, Levels: d.Target.Levels, Values: model.Predictions(fitted.Model, d)}}
	if classifier, classifies := fitted.Model.(model.Classifier); classifies && d.Classes() > 0 {
		for _, class := range d.Target.Levels {
			columns = append(columns, dataset.Column{Name: "probability of " + class})
		}
		for row := range d.Rows() {
			for class, share := range classifier.Probabilities(d.Row(row, nil)) {
				columns[1+class].Values = append(columns[1+class].Values, share)
			}
		}
	}
	return columns
}

// spreadsheet starts with a byte-order mark, without which Excel garbles any accent.
func spreadsheet(columns []dataset.Column) []byte {
	return append([]byte("\ufeff"), dataset.CSV(columns, defuse)...)
}

// defuse keeps a text from acting as a formula, also where a spreadsheet splits it at a semicolon or a tab.
func defuse(text string) string {
	if _, err := strconv.ParseFloat(text, 64); err == nil && !strings.ContainsAny(text, "iInN") {
		return text
	}
	var safe strings.Builder
	starting := true
	for _, r := range text {
		if starting && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		starting = strings.ContainsRune(";,\t\r\n", r) || (starting && (r == ' ' || r == '"'))
	}
	return safe.String()
}
