package view

import (
	"cmp"
	"strconv"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/handout/bundle"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/page/shell"
	"magicsquare/app/internal/results/scorm"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// bundling is true while the single file is being assembled.
var bundling bool

// SingleFileButton downloads the whole app as one file that opens on a link.
func SingleFileButton(h ui.Host, id string, view func() link.Link) *dom.Node {
	return ui.UsableIf(!bundling, ui.Button("download", h.Say("offline.file"), func() {
		bundling = true
		h.Toast(h.Say("offline.file.working"))
		bundle.SingleFile(view().String(), func(file []byte, err error) {
			if bundling = false; err != nil {
				h.Toast(h.Say("offline.file.failed"))
			} else {
				h.Download(browser.File(h.Say("offline.file.name"), "text/html", file))
			}
		})
	})).Attr("id", id)
}

// courseDownload is the state of the SCORM part of the Share dialog.
type courseDownload struct {
	title   string // "" takes the plan's own
	failure string
}

// renderCourseDownload is nil where there is nothing to finish.
func (d *shareDialog) renderCourseDownload() *dom.Node {
	w, launch, ok := d.source.Work()
	if !ok {
		return nil
	}
	fits, trouble := w.LongestProgress() <= scorm.MaxProgress, ""
	if !fits {
		trouble = d.Say("course.too-large")
	} else if d.course.failure != "" {
		trouble = d.Say("course.failed", "cause", d.course.failure)
	}
	title := ui.TextField("scorm-title", d.course.title, func(text string) { d.course.title = text }, nil).
		Attr("placeholder", w.Plan.Title(d.Lang()), "maxlength", strconv.Itoa(scorm.MaxTitle))
	return dom.E("div", "stack",
		dom.E("p", "", d.Say("course.about."+w.Noun()), " ", d.Say("course.not-exams")),
		ui.Labelled(d.Say("course.title"), title),
		ui.UsableIf(fits && !bundling, ui.Button("download", d.Say("course.download"), func() { d.downloadPackage(w, launch) })).Class("primary").Attr("id", "scorm"),
		dom.When(bundling, ui.ProgressBar(d.Say("course.download"), -1)),
		ui.Problem("scorm-problem", trouble))
}

func (d *shareDialog) downloadPackage(w activity.Work, launch link.Link) {
	locked := shell.State{Mode: d.source.Shell.Mode, Locked: true}
	preset := locked.Link(launch).With(link.Lang, d.choices.Lang).WithFlag(link.Scorm, true).String()
	title := cmp.Or(strings.TrimSpace(d.course.title), w.Plan.Title(d.Lang()))
	bundling, d.course.failure = true, ""
	bundle.SingleFile(preset, func(page []byte, err error) {
		if bundling = false; err != nil {
			d.course.failure = err.Error()
		} else {
			d.Download(browser.File(d.Say("course.file."+w.Noun())+"-scorm.zip", "application/zip", scorm.Package(title, preset, page)))
		}
		d.Update()
	})
}
