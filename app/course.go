package app

import (
	"time"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/page/shell"
	"magicsquare/app/internal/results/scorm"
)

// An activity is something that a learner can finish, and how far they have got.
type activity struct {
	name   string // "lesson", "exercise", "puzzle" or "set"
	title  string
	link   link.Link // the mode's keys that tell it from any other
	launch link.Link // the mode's keys that start it

	progress        string
	longestProgress int
	score           int // from 0 to 100
	finished        bool
}

// An activityScreen may be showing an activity.
type activityScreen interface{ activity() (activity, bool) }

// commitDelay spares the course site a request for each move.
const commitDelay = 2 * time.Second

// course is what the page knows of the course site that runs it.
type course struct {
	session      *scorm.Session // nil outside a package, or if no course site answers
	assigned     string         // the link of the package's activity
	warning      string         // a catalogue key, waiting for the first drawing
	cancelCommit func()
	refused      bool // at the last commit

	unfinished string         // the link of the activity on show, while it is not finished
	told       map[string]int // the best score posted to the host, by link
	download   courseDownload
}

func (p *page) inCourse() bool { return p.course.session != nil }

func (p *page) currentActivity() (activity, bool) {
	if s, ok := p.screen().(activityScreen); ok {
		return s.activity()
	}
	return activity{}, false
}

// resumedLink is given the first link, and returns the one to open. A package
// opens its own activity whatever the address says, where this learner left it.
func (p *page) resumedLink(first link.Link) link.Link {
	boot := browser.Window().Get("magicBoot")
	preset := link.Parse(boot.Get("preset").String())
	if preset.Get(link.Scorm) != "1" {
		return first.Without(link.Scorm)
	}
	c := &p.course
	if api := scorm.Find(); api != nil {
		c.session = scorm.Begin(api, boot.Get("preset").String(), time.Now())
	}
	if c.session == nil {
		c.warning = "course.absent"
		return first.Without(link.Scorm)
	}
	browser.Listen(browser.Window(), "pagehide", func(browser.Value) { c.session.End(time.Now()) })
	browser.Listen(browser.Document(), "visibilitychange", func(browser.Value) { p.commitToCourse() }) // a tablet may never come back
	if c.session.Resumption != scorm.Resumed {
		c.warning = "course.resume." + string(c.session.Resumption)
	} else if c.session.ReadOnly() {
		c.warning = "course.read-only"
	}
	preset = preset.Without(link.Scorm)
	switch {
	case c.session.Progress == "":
		return preset
	case preset.Get(link.Mode) == "practice":
		return preset.With(link.Work, c.session.Progress)
	}
	return preset.With(link.Step, c.session.Progress)
}

// reportProgress runs after each drawing.
func (p *page) reportProgress() {
	c := &p.course
	if c.warning != "" {
		p.warn(c.warning)
		c.warning = ""
		p.Update()
	}
	if !p.inCourse() && !browser.Framed() {
		return
	}
	a, ok := p.currentActivity()
	if !ok {
		c.unfinished = ""
		return
	}
	id := p.linkOf(a.link).String()
	justFinished := a.finished && c.unfinished == id
	if c.unfinished = id; a.finished {
		c.unfinished = ""
	}
	if p.inCourse() {
		p.recordInCourse(a, id, justFinished)
	} else if justFinished {
		p.tellHostFinished(a, id)
	}
}

// linkOf wraps a mode's keys in its name alone.
func (p *page) linkOf(ofMode link.Link) link.Link {
	return shell.State{Mode: p.shell.Mode}.Link(ofMode)
}

func (p *page) recordInCourse(a activity, id string, justFinished bool) {
	c := &p.course
	if c.assigned == "" {
		c.assigned = id
	}
	if id != c.assigned { // the address was edited
		return
	}
	isResult := c.session.Record(a.progress, a.score, a.finished)
	switch {
	case isResult:
		if p.commitToCourse() && justFinished {
			p.toast(p.say("course.recorded", "score", c.session.Best()))
		}
	case c.session.Unsaved() && c.cancelCommit == nil:
		c.cancelCommit = browser.After(commitDelay, func() { p.commitToCourse() })
	}
	if justFinished && a.score < c.session.Best() {
		p.toast(p.say("course.best-kept", "score", c.session.Best()))
	}
}

func (p *page) commitToCourse() (ok bool) {
	c := &p.course
	if c.cancelCommit != nil {
		c.cancelCommit()
		c.cancelCommit = nil
	}
	// A drawing tries again, so drawing at each refusal would never end.
	if ok = c.session.Commit(); !ok && !c.refused {
		p.warn("course.refused")
		p.Update()
	} else if n := p.messages.notice; ok && n != nil && n.key == "course.refused" {
		p.messages.notice = nil
		p.Update()
	}
	c.refused = !ok
	return ok
}

// tellHostFinished posts once for an activity, and again only for a better score.
func (p *page) tellHostFinished(a activity, id string) {
	c := &p.course
	if best, told := c.told[id]; told && a.score <= best {
		return
	}
	if c.told == nil {
		c.told = map[string]int{}
	}
	c.told[id] = a.score
	browser.TellHost(map[string]any{"type": "magicsquare:finished", "version": 1, "activity": a.name, "score": a.score, "link": id})
}
