// Package view is the screen of Class mode.
package view

import (
	"html"
	"strconv"

	"magicsquare/app/internal/activity"
	activityview "magicsquare/app/internal/activity/view"
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/paper"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

type screen struct {
	ui.Host
	kinds activityview.Kinds
	pdf   job.Job[class.PDFRequest, class.PDFReport]

	settings class.Settings
	tasks    []activity.Task // made so far
	sheet    class.Sheet
	work     work
	shown    int    // the page in the preview
	drawn    string // names the page that the preview holds
}

// New returns the maker of the screen. Call it while packages are initialised, since it defines a job.
func New(kinds activityview.Kinds) func(ui.Host) ui.Screen {
	pdf := class.DefinePDF(kinds.Table)
	return func(h ui.Host) ui.Screen {
		return &screen{Host: h, kinds: kinds, pdf: pdf, work: work{Runner: job.Runner{Platform: h}}}
	}
}

var _ ui.PrintScreen = (*screen)(nil)

func (s *screen) Open(l link.Link, _ string) []link.Fault {
	next, faults := class.Open(s.kinds.Table, l, paper.SizeFor(browser.Languages()))
	s.shown = 0
	s.set(next)
	return faults
}

// Address has a place for each seed, so that Back undoes "other puzzles".
func (s *screen) Address() ui.Address {
	return ui.Address{Link: s.settings.Link(), Place: s.settings.Plan.Link().Get(link.Seed)}
}

func (s *screen) Resume() {
	if s.arrange(); !s.sheet.Complete() && !s.work.Busy() {
		s.makeTasks()
	}
}

func (s *screen) Leave() { s.stop() }

func (s *screen) set(next class.Settings) {
	last := s.settings
	s.settings = next
	if last.Plan.Parts == nil || next.Request() != last.Request() {
		s.shown = 0
		s.makeTasks()
	} else if s.work.drawingPDF && next.Layout != last.Layout {
		s.stop() // the file would not be the sheet on the screen
	}
	s.arrange()
}

func (s *screen) change(key link.Key, value string) {
	next, _ := class.Open(s.kinds.Table, s.settings.Link().With(key, value), s.settings.Paper)
	next.Title = s.settings.Title
	s.set(next)
}

// arrange brings the sheet up to date with the settings, the tasks and the language.
func (s *screen) arrange() {
	cards, settings := s.sheet.Cards, s.settings
	if s.sheet.Lang != s.Lang() || len(cards) > len(s.tasks) {
		cards = nil
	}
	for _, task := range s.tasks[len(cards):] {
		cards = append(cards, class.CardOf(s.kinds.Table, task, s.Lang()))
	}
	// Pasted text may hold é as an e and an accent, and the PDF's font has only the whole letter.
	settings.Title = browser.Window().Get("Object").Invoke(settings.Title).Call("normalize").String()
	if s.sheet = class.NewSheet(settings, s.Lang(), cards); s.sheet.Complete() {
		s.shown = min(s.shown, s.sheet.Pages()-1)
	}
}

func (s *screen) otherPuzzles() {
	const seeds = 99999 // short enough to note down
	s.change(link.Seed, strconv.FormatUint(1+browser.Random(seeds), 10))
}

func (s *screen) PrintMarkup() string {
	if s.sheet.Complete() {
		return s.sheet.PrintMarkup()
	}
	return "<p>" + html.EscapeString(s.Say("worksheet.not-ready")) + "</p>"
}

func (s *screen) Render() *dom.Node {
	actions := dom.E("div", "sheet-actions",
		ui.Button("print", s.Say("worksheet.print"), func() { s.whenMade(s.Print) }).Class("primary").Attr("id", "sheet-print"),
		ui.Button("download", s.Say("worksheet.pdf"), s.askForPDF).Attr("id", "sheet-pdf"),
		s.renderWork())
	reused := 0
	for _, task := range s.tasks {
		if task.Reused {
			reused++
		}
	}
	return ui.Workspace(actions, s.renderPreview(), s.renderSettings(),
		dom.When(s.sheet.Complete() && reused > 0, dom.E("p", "muted small", s.Say("puzzle.reused", "count", reused)).Attr("id", "sheet-reuse")))
}
