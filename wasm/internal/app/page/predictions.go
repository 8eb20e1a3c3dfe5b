package page

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math"
	"slices"
	"strconv"

	"fitlab/engine/dataset"
	"fitlab/engine/experiment"
	"fitlab/engine/model"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/order"
	"fitlab/wasm/internal/kit/sample"
	"fitlab/wasm/internal/kit/ui"
)

// linesPerBatch keeps one batch of the slowest model's predictions well under a second.
const linesPerBatch = 32

// predictionsFile is a model's prediction for each row that it learned from, and for each row that was held out.
type predictionsFile struct {
	*ui.Fitted
	// parts holds the training rows and then any held-out ones, and lines lists them all in the file's order.
	parts []sample.Part
	lines []fileLine
	// folds holds each training row's fold, counted from 1, if the predictions are out of fold.
	folds []int
	// others lists the fields of the table that the model does not use. Any id, name or date is among them.
	table  *dataset.Table
	others []int
	// classifier is set if the file gives probabilities.
	classifier model.Classifier
	// heldLeftOut is set if rows are held out, but the model learned from rows that the scene has changed.
	heldLeftOut bool
	// described is what the experiment file and the script hold. prefilled is set if that had to lose its gaps.
	described ui.Fitted
	prefilled bool
}

type fileLine struct{ part, row int }

// newPredictionsFile lays the file out. source is nil in a scene that has rows of its own.
func newPredictionsFile(fitted *ui.Fitted, source *sample.Sample) *predictionsFile {
	f := &predictionsFile{Fitted: fitted, parts: []sample.Part{{Name: "training", Data: fitted.Data}}}
	f.described = *fitted
	if source != nil {
		f.traceTo(source)
		f.restoreGaps(source)
	}
	for part, rows := range f.parts {
		for row := range rows.Rows() {
			f.lines = append(f.lines, fileLine{part, row})
		}
	}
	if f.table != nil {
		// In the table's order, the file can be pasted beside it. Added points come last.
		place := func(line fileLine) int { return cmp.Or(f.number(line), f.table.Rows()+1) }
		order.Sort(f.lines, func(a, b fileLine) int { return place(a) - place(b) })
	}
	if f.OutOfFold != nil {
		f.folds = make([]int, f.Data.Rows())
		for k, fold := range f.OutOfFold.Folds {
			for _, row := range fold.Held {
				f.folds[row] = k + 1
			}
		}
	} else if f.Data.Classes() > 0 {
		f.classifier, _ = f.Model.(model.Classifier)
	}
	return f
}

// traceTo adds what the sample knows, if the model's rows are the sample's: their numbers, their other columns,
// and the rows that were held out.
func (f *predictionsFile) traceTo(source *sample.Sample) {
	train, shared := source.Training(), f.Data
	f.heldLeftOut = source.Held()
	// A scene may put points of its own, such as an outlier, before the sample's.
	added := f.Data.Rows() - train.Rows()
	switch {
	case f.Rows != nil:
		train.Data = train.Subset(f.Rows)
		for _, row := range f.Rows {
			f.parts[0].Numbers = append(f.parts[0].Numbers, train.Numbers[row])
		}
	case added >= 0 && slices.Equal(train.Target.Values, f.Data.Target.Values[added:]):
		f.parts[0].Numbers = append(make([]int, added), train.Numbers...)
		shared.Inputs = slices.Clone(shared.Inputs)
		for j, input := range shared.Inputs {
			shared.Inputs[j].Values = input.Values[added:]
		}
	default:
		return
	}
	if f.table = source.Table(); f.table != nil {
		used := columnsOf(sample.StoredData(f.Data))
		for field, name := range f.table.Names() {
			if !slices.ContainsFunc(used, func(c dataset.Column) bool { return c.Name == name }) {
				f.others = append(f.others, field)
			}
		}
	}
	places, same := inputsAmong(shared, train.Data)
	if f.Untested || !same || f.Data.Target.Name != train.Target.Name {
		return
	}
	f.heldLeftOut = false
	for _, held := range source.HeldOut() {
		if held.Rows() == 0 {
			continue
		}
		all := held.Inputs
		held.Inputs = nil
		for _, j := range places {
			held.Inputs = append(held.Inputs, all[j])
		}
		f.parts = append(f.parts, held)
	}
}

// restoreGaps describes a model of filled rows as the rows with their gaps, and the filling.
func (f *predictionsFile) restoreGaps(source *sample.Sample) {
	if f.prefilled = source.Filled(); !f.prefilled || f.table == nil || f.Spec == nil {
		return
	}
	if d, same := source.Unfill(f.Data, f.parts[0].Numbers); same {
		f.described.Data, f.described.Spec, f.prefilled = d, experiment.Filled{Spec: f.Spec}, false
	}
}

// inputsAmong finds each input of d among those of whole. It fails if a lab has added or rescaled one.
func inputsAmong(d, whole dataset.Data) (places []int, found bool) {
	for _, input := range d.Inputs {
		j := slices.IndexFunc(whole.Inputs, func(c dataset.Column) bool { return c.Name == input.Name })
		if j < 0 || !slices.EqualFunc(whole.Inputs[j].Values, input.Values, sameCell) {
			return nil, false
		}
		places = append(places, j)
	}
	return places, true
}

// sameCell allows for a gap, which a lab may have kept or filled.
func sameCell(original, used float64) bool { return original == used || math.IsNaN(original) }

func columnsOf(d dataset.Data) []dataset.Column { return append(slices.Clone(d.Inputs), d.Target) }

func (f *predictionsFile) number(line fileLine) int {
	if numbers := f.parts[line.part].Numbers; numbers != nil {
		return numbers[line.row]
	}
	return line.row + 1
}

func (f *predictionsFile) batches() int { return (len(f.lines) + linesPerBatch - 1) / linesPerBatch }

// batch returns some lines of the file. The first batch starts with the header.
func (f *predictionsFile) batch(i int) []byte {
	var records [][]string
	var text bytes.Buffer
	if i == 0 {
		text.WriteString(format.ByteOrderMark)
		records = append(records, f.header())
	}
	for _, line := range f.lines[i*linesPerBatch : min((i+1)*linesPerBatch, len(f.lines))] {
		records = append(records, f.record(line))
	}
	// Writing to memory cannot fail.
	_ = csv.NewWriter(&text).WriteAll(records)
	return text.Bytes()
}

func (f *predictionsFile) header() []string {
	var names []string
	for _, field := range f.others {
		names = append(names, f.table.Fields[field].Name)
	}
	// A file is the same in every language.
	data := sample.StoredData(f.Data)
	for _, c := range columnsOf(data) {
		names = append(names, c.Name)
	}
	// The file's own columns give way to the table's names.
	own := func(name string) string {
		for slices.Contains(names, name) {
			name += " (fitlab)"
		}
		return name
	}
	header := slices.Concat([]string{own("row")}, names, []string{own("set")})
	if f.folds != nil {
		header = append(header, own("fold"))
	}
	header = append(header, own("predicted "+data.Target.Name))
	if f.classifier != nil {
		for _, class := range data.Target.Levels {
			header = append(header, own("probability of "+class))
		}
	}
	for i, name := range header {
		header[i] = format.Defuse(name)
	}
	return header
}

func (f *predictionsFile) record(line fileLine) []string {
	part, number := f.parts[line.part], f.number(line)
	record := make([]string, 1+len(f.others))
	if number > 0 {
		record[0] = strconv.Itoa(number)
		for i, field := range f.others {
			record[1+i] = format.Defuse(f.table.Cell(number-1, field))
		}
	}
	for _, input := range part.Inputs {
		record = append(record, cellText(input, input.Values[line.row]))
	}
	record = append(record, cellText(part.Target, part.Target.Values[line.row]))
	if f.folds != nil && line.part == 0 {
		predicted := cellText(f.Data.Target, f.OutOfFold.Predictions[line.row])
		return append(record, "cross-validation", strconv.Itoa(f.folds[line.row]), predicted)
	}
	record = append(record, part.Name)
	if f.folds != nil {
		record = append(record, "")
	}
	x := part.Row(line.row, nil)
	record = append(record, cellText(f.Data.Target, f.Model.Predict(x)))
	if f.classifier != nil {
		for _, share := range f.classifier.Probabilities(x) {
			record = append(record, cellText(dataset.Column{}, share))
		}
	}
	return record
}

// cellText writes a value of a column.
func cellText(c dataset.Column, v float64) string {
	c = sample.Stored(c)
	c.Values = []float64{v}
	if c.Categorical() {
		return format.Defuse(c.Text(0))
	}
	return c.Text(0)
}

// notes says what the file holds.
func (f *predictionsFile) notes() []message.Text {
	notes := []message.Text{"The model learned from the training rows, so their predictions flatter it."}
	if f.folds != nil {
		notes = []message.Text{"Each row has its fold, and the prediction of the model that did not see that fold."}
	}
	if len(f.parts) > 1 {
		notes = append(notes, "The held-out rows are marked “validation” or “test”.")
	}
	if f.Untested {
		notes = append(notes, "The held-out rows are left out until you score this model on them, under “Test”.")
	} else if f.heldLeftOut {
		notes = append(notes,
			"The held-out rows are left out, because this scene changes the rows before it fits them.")
	}
	if f.table != nil {
		notes = append(notes, "Each row keeps its number in the table, and the table’s other columns.")
	}
	return notes
}
