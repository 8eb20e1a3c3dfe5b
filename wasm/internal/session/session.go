// Package session runs the course: it turns events into states, and states into markup.
package session

import (
	"cmp"
	"fmt"
	"maps"
	"runtime/debug"
	"strings"
	"time"

	"fitlab/wasm/internal/catalog"
	"fitlab/wasm/internal/format"
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/guide"
	"fitlab/wasm/internal/lab"
	"fitlab/wasm/internal/lesson"
	"fitlab/wasm/internal/owntable"
	"fitlab/wasm/internal/page"
	"fitlab/wasm/internal/param"
	"fitlab/wasm/internal/progress"
	"fitlab/wasm/internal/upload"
)

// The time that each simulation gets in a frame: little when answering an
// input, so that a first picture comes at once, and more when refining it.
const (
	firstSlice = 3 * time.Millisecond
	laterSlice = 30 * time.Millisecond
)

// Session is one open page.
type Session struct {
	// Unsliced finishes every simulation before drawing, and Still draws a page
	// to be shown ahead of the engine.
	Unsliced, Still bool

	lab    *lab.Lab
	values param.Values
	history
	screen frame.Screen
	root   string
	aside  map[string]string
	store  *frame.Store
	notice string

	playback
	drag *drag

	guide  *guide.Guide
	record progress.Record
	// pictures is set when the whole course is one file.
	pictures map[string]string

	draft   upload.Draft
	offered *frame.File
	// asked and kept hold the large tables that the page was asked for, and that it has.
	asked, kept map[string]bool

	page  *page.Page
	state lab.State
	shown *page.Markup
}

// New returns a session on the course page. Its first event should be "open".
func New() *Session {
	return &Session{
		values: param.Values{}, aside: map[string]string{}, store: &frame.Store{}, screen: frame.Screen{Width: 1440, Height: 900},
		guide: &guide.Guide{}, asked: map[string]bool{}, kept: map[string]bool{},
	}
}

// Page returns what is on screen, State the lab behind it, and HTML its markup.
func (s *Session) Page() *page.Page { return s.page }

// State is as Page.
func (s *Session) State() lab.State { return s.state }

// HTML is as Page.
func (s *Session) HTML() string { return s.shown.String() }

// Handle answers one event. After a bug it goes back to the last state that could be drawn.
func (s *Session) Handle(e Event) Reply {
	fallbacks := []struct {
		lab    *lab.Lab
		values param.Values
	}{{s.lab, s.values}, {cmp.Or(catalog.Find(e.Page), s.lab), param.Values{}}, {nil, param.Values{}}}
	if s.page == nil {
		fallbacks = fallbacks[1:]
	}
	reply, fault := s.try(e)
	for failed := fault; failed != ""; fallbacks = fallbacks[1:] {
		s.lab, s.values, s.store, s.drag, s.playback = fallbacks[0].lab, fallbacks[0].values, &frame.Store{}, nil, playback{}
		s.notice = "fitlab failed to draw that, and has gone back to the last state that worked."
		s.draft, s.guide = upload.Draft{}, s.newGuide()
		clear(s.aside)
		reply, failed = s.try(Event{Type: "screen"})
		reply.Fault, reply.Error = fault, s.notice
	}
	return reply
}

func (s *Session) try(e Event) (reply Reply, fault string) {
	defer func() {
		if problem := recover(); problem != nil {
			fault = fmt.Sprintf("%v\n%s", problem, debug.Stack())
		}
	}()
	if e.Screen.Width > 0 {
		s.screen = frame.Screen{Width: max(280, min(e.Screen.Width, 8000)), Height: max(200, min(e.Screen.Height, 8000))}
	}
	if e.Type == "table" {
		s.kept[owntable.Shelve(e.Bytes)] = true
		return Reply{}, ""
	}
	if ref := s.wanted(e); ref != "" {
		return Reply{Needs: ref}, ""
	}
	if e.Type == "run" || (e.Type == "get" && s.page != nil) {
		return s.call(e), ""
	}
	guided := s.guide.Active()
	foreign, err := s.update(e)
	if e.Stored != nil {
		// Damage is told of once, when the page opens, and not whenever another tab saves.
		if damage := s.record.Load(e.Stored); s.page == nil {
			err = cmp.Or(err, damage)
		}
	}
	if err != nil {
		s.notice = format.Sentence(err)
	}
	s.notice = cmp.Or(e.Notice, s.notice)

	before, earlier := s.shown, s.page
	s.draw(foreign, e.Type == "tick" && !s.playing)
	if (e.Type == "enter" && !e.Moving) || (earlier != nil && earlier.Lab != s.lab) {
		// A refused or clamped entry changes no markup, yet its control must be put right.
		before = nil
	}
	reply = s.status()
	reply.HTML, reply.File = s.shown.Since(before), s.fileForPage()
	reply.Store = s.record.TakeUnsaved()
	// The student's own work stays one step back in the browser's history.
	reply.NewEntry = !guided && s.guide.Active() && e.Type == "tap"
	if s.guide.Moved {
		reply.Focus, s.guide.Moved = guide.CardID, false
	}
	if e.Type == "set" && err != nil {
		reply.Error = s.notice
	} else if e.Type == "set" {
		reply.Result = s.settings()
	}
	return reply, ""
}

func (s *Session) status() Reply {
	reply := Reply{Link: s.linked().Link(), Title: s.page.Title(), Settled: s.gesture == "", TickIn: -1}
	if s.lab != nil {
		reply.Page = s.lab.ID
	}
	reply.Heavy = s.page.LargeData || !s.draft.Empty()
	reply.Busy = !s.page.Context.Progress().Finished()
	if s.playing {
		reply.TickIn = s.pause()
	} else if reply.Busy {
		reply.TickIn = 0
	}
	return reply
}

// linked returns the state, with the open step or exercise.
func (s *Session) linked() param.Values {
	values := param.Values{}
	if !s.guide.Predicting() {
		maps.Copy(values, s.values)
	}
	maps.Copy(values, s.guide.Keys())
	return values
}

func (s *Session) newGuide() *guide.Guide {
	return &guide.Guide{
		Lab: s.lab, Record: &s.record,
		Present: func() param.Values { return s.values },
		Show: func(values param.Values) {
			s.stopPlaying()
			s.change(values, "")
			clear(s.aside)
		},
	}
}

// open shows a link. It returns what was wrong with its syntax; draw finds the rest.
func (s *Session) open(e Event) (problems []string) {
	if s.root = cmp.Or(e.Root, s.root); e.Pictures != nil {
		s.pictures = e.Pictures
	}
	values, problems := param.ParseLink(e.Link)
	id := e.Page
	if named, given := values["lab"]; given && catalog.Find(named) == nil {
		problems = append(problems, fmt.Sprintf("There is no lab “%s”.", format.Clip(named, 40)))
	} else if given {
		id = named
	}
	delete(values, "lab")
	return append(problems, s.follow(catalog.Find(id), values)...)
}

// follow is enter for values that may name a step or an exercise.
func (s *Session) follow(l *lab.Lab, values param.Values) (problems []string) {
	if l != s.lab || s.page == nil {
		s.enter(l, param.Values{})
		defer func() { s.history = history{} }()
	}
	if l != nil {
		values, problems = s.guide.Follow(values)
		s.drag, s.playback, s.notice = nil, playback{}, ""
		s.change(values, "")
		delete(s.aside, frame.ChangedKeys)
	}
	return problems
}

// enter moves to a state of any lab.
func (s *Session) enter(l *lab.Lab, values param.Values) {
	s.drag, s.playback, s.notice = nil, playback{}, ""
	if l == nil {
		values = param.Values{}
	}
	if l == s.lab && s.page != nil {
		s.change(values, "")
		return
	}
	s.lab, s.values, s.history, s.aside, s.store = l, values, history{}, map[string]string{}, &frame.Store{}
	s.guide = s.newGuide()
}

// incoming marks a frame whose state came from a link, with the problems found so far.
type incoming struct{ problems []string }

func (s *Session) draw(link *incoming, refining bool) {
	budget := firstSlice
	if s.Unsliced {
		budget = frame.Unlimited
	} else if refining {
		budget = laterSlice
	}
	params := param.NewSet(s.values, func(string) bool { return link != nil })
	p := &page.Page{Context: frame.New(params, s.screen, s.aside, s.store, budget), Lab: s.lab, Still: s.Still, Guide: s.guide, Record: &s.record, Pictures: s.pictures}
	s.state = nil
	if s.lab != nil {
		s.state, p.Scene = catalog.Open(s.lab, p.Context)
		s.values = params.Values()
		p.View = s.state.View()
		p.Address = s.root + p.AddressOf(s.lab, s.linked())
		if p.Teacher, _ = s.state.(lesson.Teacher); p.Teacher != nil && p.Context.Progress().Finished() {
			s.guide.Check(p.Teacher, params)
		}
	}
	if link != nil {
		if problems := append(link.problems, params.Problems()...); len(problems) > 0 {
			s.notice = "Part of this link could not be used, so defaults stand in. " + strings.Join(problems[:min(len(problems), 3)], " ")
		}
	}
	if steps := p.View.Steps; s.playing && (steps == nil || steps.Setting.Value >= steps.Last) {
		s.stopPlaying()
	}
	p.Notice, p.Playing, p.Actions = s.notice, s.playing, s.actions()
	p.Draft, p.LargeData = &s.draft, len(owntable.Large(s.values)) > 0
	s.page, s.shown = p, page.Render(p.Node())
}

func (s *Session) actions() page.Actions {
	a := page.Actions{
		TogglePlay: s.togglePlay, Dismiss: func() { s.notice = "" },
		UseTable: s.useTable, StateFile: s.writeStateFile, Offer: func(file frame.File) { s.offered = &file },
	}
	if len(s.past) > 0 {
		a.Undo = s.undo
	}
	if len(s.future) > 0 {
		a.Redo = s.redo
	}
	start := maps.Clone(s.values)
	maps.DeleteFunc(start, func(key, _ string) bool { return key != "scene" })
	if len(start) < len(s.values) {
		a.Reset = func() {
			s.stopPlaying()
			s.change(start, "")
			clear(s.aside)
		}
	}
	return a
}
