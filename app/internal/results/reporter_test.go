package results_test

import (
	"maps"
	"strconv"
	"testing"
	"time"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/lesson"
	"magicsquare/app/internal/activity/watch"
	"magicsquare/app/internal/results"
	"magicsquare/app/internal/results/scorm"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
)

// moodle sends only the values that changed since it last tried, and marks them as sent before the request.
type moodle struct {
	values, marked, stored map[string]string
	refusing, offline      bool
}

func (m *moodle) call(function string, args ...string) string {
	switch function {
	case "LMSGetValue":
		return m.values[args[0]]
	case "LMSSetValue":
		m.values[args[0]] = args[1]
	case "LMSCommit":
		changed := false
		for element, value := range m.values {
			if marked, ok := m.marked[element]; !ok || marked != value {
				if m.marked[element], changed = value, true; !m.refusing && !m.offline {
					m.stored[element] = value
				}
			}
		}
		return strconv.FormatBool(!changed || !m.refusing)
	}
	return "true"
}

type page struct {
	*moodle
	due     func()
	warning string
	said    []string
	told    []map[string]any
}

func (p *page) After(_ time.Duration, f func()) func() {
	p.due = f
	return func() { p.due = nil }
}
func (p *page) Online() bool                    { return !p.offline }
func (p *page) TellHost(message map[string]any) { p.told = append(p.told, message) }
func (p *page) Announce(text phrase.Phrase)     { p.said = append(p.said, text("en")) }
func (p *page) WarnOfCourse(key string)         { p.warning = key }

// lessonAt is work on a lesson of 13 steps.
func lessonAt(step int) activity.Work {
	return activity.Alone(watch.Genre, watch.Player{Lesson: lesson.Of(magic.DefaultMethod(3), 3), Position: watch.Position{Step: step, Seen: step}})
}

func TestAResultThatDidNotArriveIsSentAgain(t *testing.T) {
	for _, m := range []*moodle{{refusing: true}, {offline: true}} {
		m.values, m.marked, m.stored = map[string]string{}, map[string]string{}, map[string]string{}
		p := &page{moodle: m}
		r := results.Reporter{Page: p, Course: scorm.Begin(m.call, "n=3", time.Now())}
		r.Observe("n=3", lessonAt(12))
		r.Observe("n=3", lessonAt(13))
		r.Observe("n=3", lessonAt(13))
		if p.due(); p.warning != "course.refused" || p.said != nil {
			t.Fatalf("while nothing arrives, the page warns %q and says %q", p.warning, p.said)
		}
		m.refusing, m.offline = false, false
		if r.Commit(); !maps.Equal(m.stored, m.values) || m.stored["cmi.core.score.raw"] != "100" || m.stored["cmi.core.lesson_status"] != "completed" || p.warning != "" {
			t.Errorf("the course holds %v, and the page warns %q", m.stored, p.warning)
		}
	}
}

func TestAHostIsToldOnceAtTheMomentOfFinishing(t *testing.T) {
	p := &page{}
	r := results.Reporter{Page: p}
	if r.Observe("n=3", lessonAt(13)); p.told != nil {
		t.Error("opening finished work sent a message")
	}
	for _, step := range []int{12, 13, 12, 13} {
		r.Observe("n=3", lessonAt(step))
	}
	if len(p.told) != 1 || p.told[0]["activity"] != "lesson" || p.told[0]["score"] != 100 {
		t.Errorf("the host was told %v", p.told)
	}
}
