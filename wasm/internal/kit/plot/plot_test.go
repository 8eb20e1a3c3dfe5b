package plot

import (
	"encoding/xml"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fitlab/engine/dataset"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
)

func render(p *Plot, width, height int) Figure {
	return p.Render(frame.New(param.NewSet(nil, nil), frame.Screen{Width: 1440}, nil, &frame.Store{}, 0), "p", width,
		height)
}

func TestTicksAreRound(t *testing.T) {
	for _, c := range []struct {
		axis Axis
		want []float64
	}{
		{Axis{Min: -0.02, Max: 1.02}, []float64{0, 0.5, 1}},
		{Axis{Min: 0, Max: 0.3}, []float64{0, 0.1, 0.2, 0.3}},
		{Axis{Min: 0.4, Max: 2.6, Whole: true}, []float64{1, 2}},
		{Axis{Min: 1989, Max: 2026}, []float64{1990, 2000, 2010, 2020}},
		{Axis{Min: 1e-4, Max: 10, Spacing: Log}, []float64{1e-4, 1e-3, 0.01, 0.1, 1, 10}},
	} {
		if got := c.axis.ticks(5); !slices.Equal(got, c.want) {
			t.Errorf("from %g to %g the ticks are %v", c.axis.Min, c.axis.Max, got)
		}
	}
}

func TestALinearAxisHasTwoTicksHoweverLittleRoom(t *testing.T) {
	if ticks := (Axis{Min: -0.47, Max: 0.47}).ticks(2); !slices.Equal(ticks, []float64{-0.25, 0, 0.25}) {
		t.Errorf("the ticks around a lone 0 are %v", ticks)
	}
	random := dataset.Random(1)
	for range 2000 {
		scale, room := math.Pow10(random.IntN(7)-3), random.IntN(6)
		low := scale * 4 * random.NormFloat64()
		axis := Axis{Min: low, Max: low + scale*(1+9*random.Float64())}
		if ticks := axis.ticks(room); len(ticks) < 2 || len(ticks) > max(room, 2)+2 {
			t.Fatalf("from %g to %g, with room for %d, the ticks are %v", axis.Min, axis.Max, room, ticks)
		}
	}
}

func TestAPixelLeadsBackToItsValue(t *testing.T) {
	random := dataset.Random(1)
	for i := range 300 {
		low := math.Pow(10, 8*random.Float64()-4)
		axis := Axis{Min: low, Max: low * (1.01 + 99*random.Float64()), Spacing: Spacing(i % 3)}
		scale, v := newScale(axis, 400, 20), axis.Min+(axis.Max-axis.Min)*random.Float64()
		pixel := scale.Pixel(v)
		if pixel < 20 || pixel > 400 || math.Abs(scale.Value(pixel)-v) > 1e-9*v {
			t.Fatalf("on %+v, %g lies at %g, which is %g", axis, v, pixel, scale.Value(pixel))
		}
	}
}

func TestCoordinatesAreWrittenToATenth(t *testing.T) {
	random := dataset.Random(2)
	for range 1000 {
		v := (random.Float64() - 0.5) * math.Pow(10, 5*random.Float64())
		text := string(*new(svg).tenths(v))
		if read, err := strconv.ParseFloat(text, 64); err != nil || math.Abs(read-v) > 0.05001 || text == "-0" {
			t.Fatalf("%g is written %q", v, text)
		}
	}
}

func TestUsersTextStaysTextInAFile(t *testing.T) {
	const name = `<script>"a" & 'b'</script>`
	p := &Plot{
		X: Axis{Label: message.Verbatim(name + "\x01"), Max: 1}, Y: Axis{Max: 1},
		Marks: Marks{Marker{At: Point{0.5, 0.5}, Label: message.Verbatim(name)}},
	}
	decoder, seen := xml.NewDecoder(strings.NewReader(render(p, 600, 300).Document(name, true))), 0
	for token, err := decoder.Token(); !errors.Is(err, io.EOF); token, err = decoder.Token() {
		if err != nil {
			t.Fatal(err)
		}
		if text, isText := token.(xml.CharData); isText && strings.TrimSpace(string(text)) == name {
			seen++
		}
	}
	if seen != 4 {
		t.Errorf("the name is there %d times as text; want the title, the heading, the axis and the label", seen)
	}
}

func TestATextThatWouldLeaveItsFigureSlidesIn(t *testing.T) {
	const text = "a long label"
	width := TextWidth(text, normalText)
	for _, c := range []struct {
		x, want float64
		anchor  Anchor
	}{{50, 50, Start}, {190, 200 - width, Start}, {5, width / 2, Middle}, {20, width, End}, {200, 200, End}} {
		figure := render(Drawing(func(canvas *Canvas) { canvas.Text(Pixel{X: c.x}, text, Font{Anchor: c.anchor}) }),
			200, 50)
		if want := string(*new(svg).number("x", c.want)); !strings.Contains(strings.Join(figure.Picture, ""), want) {
			t.Errorf("from %g it is not at%s: %s", c.x, want, figure.Picture)
		}
	}
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	for _, text := range []string{
		"Equal gains go to the earlier input, then the lower cut.", "增益相等时，选择较早的输入，然后选择较低的切分点。",
	} {
		for width := 90.0; width < 400; width += 7 {
			lines := Wrap(text, 13, width)
			tooWide := slices.ContainsFunc(lines, func(line string) bool { return TextWidth(line, 13) > width })
			if tooWide || strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Fatalf("within %g: %q", width, lines)
			}
		}
	}
}

func TestTheTableHoldsWhatWasPlotted(t *testing.T) {
	p := &Plot{X: Axis{Label: "size", Max: 3}, Y: Axis{Max: 3}, Marks: Marks{
		Dots{Points: []Point{{1, 2.5}, {9, -1}}, Name: "training"},
		Bars{Bars: []Bar{{At: 2, From: 1, To: 3}}},
	}}
	want := [][]string{{"Series", "size", "y"}, {"training", "1", "2.5"}, {"training", "9", "−1"}, {"bar", "2", "2"}}
	if got := render(p, 300, 200).Table(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestDatesHaveRoundTicks(t *testing.T) {
	for span, want := range map[[2]string]string{
		{"2024-01-15", "2024-10-20"}: "2024-04-01 2024-07-01 2024-10-01",
		{"1958-03-01", "2024-01-01"}: "1960-01-01 1980-01-01 2000-01-01 2020-01-01",
		{"2024-02-27", "2024-03-01"}: "2024-02-27 2024-02-28 2024-02-29 2024-03-01",
	} {
		axis, got := Axis{Dates: true}, []string{}
		axis.Min, _ = dataset.ParseDate(span[0])
		axis.Max, _ = dataset.ParseDate(span[1])
		for _, tick := range axis.ticks(4) {
			got = append(got, axis.text(tick))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("over %v the ticks are %v", span, got)
		}
	}
}
