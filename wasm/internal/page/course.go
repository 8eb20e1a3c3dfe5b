package page

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/catalog"
	"fitlab/wasm/internal/lab"
)

// The size of a lab's picture, and its file in the lab's folder.
const (
	PictureWidth  = 320
	PictureHeight = 190
	PictureFile   = "picture.svg"
)

func (p *Page) course() g.Node {
	return h.Main(h.Class("course"),
		h.H1(g.Text("Machine learning, opened up")),
		h.P(h.Class("lead"), g.Text("Drag a point and watch the real algorithm refit, step by step, with numbers that match the blackboard. It all runs in your browser.")),
		g.Map(catalog.Chapters(), func(chapter catalog.Chapter) g.Node {
			return h.Section(h.H2(g.Text(chapter.Title)), h.Ul(g.Map(chapter.Labs, p.labCard)))
		}),
	)
}

func (p *Page) labCard(l *lab.Lab) g.Node {
	return h.Li(p.link(l, nil,
		h.Img(h.Src(l.ID+"/"+PictureFile), h.Alt(""), h.Width(strconv.Itoa(PictureWidth)), h.Height(strconv.Itoa(PictureHeight)), h.Loading("lazy")),
		h.H3(g.Text(numbered(l))),
		h.P(g.Text(l.Summary)),
	))
}
