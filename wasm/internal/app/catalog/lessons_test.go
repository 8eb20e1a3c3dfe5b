package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fitlab/wasm/internal/app/labtest"
	"fitlab/wasm/internal/kit/fact"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/lab"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/labs"
	"fitlab/wasm/internal/study/builtin"
	"fitlab/wasm/internal/study/check"
	"fitlab/wasm/internal/study/document"
)

func eachLesson(t *testing.T, test func(t *testing.T, l *lab.Lab)) {
	for _, l := range labs.All {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

func TestFitlabsOwnDocumentsHaveNoMistakes(t *testing.T) {
	for _, ref := range builtin.Refs() {
		t.Run(ref, func(t *testing.T) {
			t.Parallel()
			text, _ := builtin.Text(ref)
			if _, mistakes, err := new(check.Checker).Read(text, nil); err != nil || len(mistakes) > 0 {
				t.Error(err, mistakes)
			}
		})
	}
}

func TestEveryLessonIsIntroducedAndEveryTermHasAValue(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lab.Lab) {
		lesson := labtest.Lesson(l.ID)
		if len(lesson.Names) == 0 || lesson.Summary == "" {
			t.Error("it needs other names, and a summary for the lab's opening screen")
		}
		p, valued := labtest.Open(t, l.ID, ""), map[string]bool{}
		for _, step := range lesson.Outline("", "").Steps {
			p.Go("doc=lesson-" + l.ID + "&section=" + step)
			for id := range p.Page().Context.Targets() {
				if parts := strings.Split(id, "/"); parts[0] == "term" && !valued[parts[1]] {
					p.Tap(id)
					valued[parts[1]] = !strings.Contains(p.Text(), "does not show its value")
					p.Tap(id)
				}
			}
		}
		for _, term := range lesson.Terms {
			if !valued[term.ID] {
				t.Errorf("the term %q needs a step that uses it, and that has any value it names", term.ID)
			}
		}
	})
}

// Links and saved progress of version 1 name a lesson's steps by these numbers.
func TestEveryReleasedStepIsStillThere(t *testing.T) {
	for id, steps := range map[string]int{
		"bagging": 7, "bias-variance": 7, "boosting": 7, "descent": 7, "forest": 6, "impurity": 7, "line": 7,
		"neighbors": 7, "polynomial": 5, "residuals": 6, "ridge": 7, "splits": 7, "tree": 7, "votes": 6, "workbench": 6,
	} {
		for number := 1; number <= steps; number++ {
			if labtest.Lesson(id).Find(fmt.Sprint("step", number)) < 0 {
				t.Errorf("%s has no section step%d", id, number)
			}
		}
	}
}

func TestEveryExerciseIsComplete(t *testing.T) {
	complete := func(q *document.Choosing) bool {
		return q != nil && slices.ContainsFunc(q.Choices, func(c document.Choice) bool { return !c.Right }) &&
			!slices.ContainsFunc(q.Choices, func(c document.Choice) bool { return c.Reply == nil })
	}
	eachLesson(t, func(t *testing.T, l *lab.Lab) {
		for _, s := range labtest.Lesson(l.ID).Sections {
			if e := s.Task(); e != nil && (!complete(e.Predict) || (e.Conclude != nil && !complete(e.Conclude)) ||
				len(e.Hints) < 2 || e.Solution == nil || e.Done == nil) {
				t.Errorf("%s needs right and wrong choices with replies, two hints, a solution and a last word", e.ID)
			}
		}
	})
}

func TestFactsNeedNoDrawing(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lab.Lab) {
		for _, scene := range l.Scenes {
			read := func(drawn bool) (values []fact.Value) {
				params := param.NewSet(param.Values{"scene": scene.Value}, func(string) bool { return true })
				c := frame.New(params, labtest.Wide, map[string]string{}, &frame.Store{}, frame.Unlimited)
				c.MostRuns = 3
				state, _ := l.Read(c)
				if drawn {
					state.View()
				}
				for _, info := range l.Facts.Infos() {
					value, _ := l.Facts.Read(state, info.Name)
					values = append(values, value)
				}
				return values
			}
			if before, after := fmt.Sprint(read(false)), fmt.Sprint(read(true)); before != after {
				t.Errorf("drawing %s changes its facts from %s to %s", scene.Value, before, after)
			}
		}
	})
}

func TestAStepsTwoPlotsStandAbreastInALowWindow(t *testing.T) {
	for height, stacked := range map[int]bool{657: false, 768: true, 900: true} {
		p := labtest.OpenOn(t, "tree", "doc=lesson-tree&section=5", frame.Screen{Width: 1366, Height: height})
		if strings.Count(p.HTML(), `id="panel/`) != 2 || strings.Contains(p.HTML(), `id="tier/1"`) != stacked {
			t.Errorf("at a height of %d there should be two plots, and stacked should be %t", height, stacked)
		}
	}
}
