package app

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/handout/bundle"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/page/shell"
	"magicsquare/app/internal/results/scorm"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// courseDownload is the state of the SCORM part of the Share dialog.
type courseDownload struct {
	of      string // the link of the activity that the rest is about
	title   string // "" takes the activity's own
	busy    bool
	failure string
}

// renderCourseDownload is in the Share dialog. It is nil where there is nothing to finish.
func (p *page) renderCourseDownload() *dom.Node {
	a, ok := p.currentActivity()
	if !ok {
		return nil
	}
	d := &p.course.download
	if id := p.linkOf(a.link).String(); id != d.of {
		*d = courseDownload{of: id, busy: d.busy}
	}
	fits, trouble := a.longestProgress <= scorm.MaxProgress, ""
	if !fits {
		trouble = p.say("course.too-large")
	} else if d.failure != "" {
		trouble = p.say("course.failed", "cause", d.failure)
	}
	title := ui.TextField("scorm-title", d.title, func(text string) { d.title = text }, nil).
		Attr("placeholder", a.title, "maxlength", strconv.Itoa(scorm.MaxTitle))
	return dom.E("div", "stack",
		dom.E("p", "", p.say("course.about."+a.name)+" "+p.say("course.not-exams")),
		ui.Labelled(p.say("course.title"), title),
		ui.UsableIf(fits && !d.busy, ui.Button("download", p.say("course.download"), func() { p.downloadPackage(a) })).Class("primary").Attr("id", "scorm"),
		dom.When(d.busy, ui.ProgressBar(p.say("course.download"), -1)),
		ui.Problem("scorm-problem", trouble))
}

func (p *page) downloadPackage(a activity) {
	d := &p.course.download
	locked := shell.State{Mode: p.shell.Mode, Locked: true}
	preset := locked.Link(a.launch).With(link.Lang, p.sharing.Lang).WithFlag(link.Scorm, true).String()
	title := strings.TrimSpace(d.title)
	if title == "" {
		title = a.title
	}
	name := p.say("course.file."+a.name) + "-scorm.zip"
	d.busy, d.failure = true, ""
	bundle.SingleFile(preset, func(page []byte, err error) {
		if d.busy = false; err != nil {
			d.failure = err.Error()
		} else {
			p.download(browser.File(name, "application/zip", scorm.Package(title, preset, page)))
		}
		p.Update()
	})
}
