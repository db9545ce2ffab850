// Package view is the screen of Class mode.
package view

import (
	"cmp"
	"html"

	"magicsquare/app/internal/activity"
	activityview "magicsquare/app/internal/activity/view"
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/mode/class/worksheet"
	"magicsquare/app/internal/paper"
	"magicsquare/app/internal/store"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

type screen struct {
	ui.Host
	genres activityview.Genres
	pdf    job.Job[worksheet.PDFRequest, worksheet.PDFReport]

	settings   class.Settings
	blueprints []activity.Blueprint // made so far
	sheet      worksheet.Sheet
	work       work
	draft      *store.Keeper
	table      table
	problem    phrase.Phrase // with the last change to the plan
	shown      int           // the page in the preview
	drawn      string        // names the page that the preview holds
}

// New returns the maker of the screen. Call it while packages are initialised, since it defines a job.
func New(genres activityview.Genres) func(ui.Host) ui.Screen {
	pdf := worksheet.DefinePDF(genres.Table)
	return func(h ui.Host) ui.Screen {
		s := &screen{Host: h, genres: genres, pdf: pdf, work: work{Runner: job.Runner{Platform: h}}}
		// Each code that the teacher scans opens in a tab of its own.
		browser.Listen(browser.Window(), "storage", func(browser.Value) {
			s.readResults()
			h.Update()
		})
		return s
	}
}

var _ interface {
	ui.PrintScreen
	ui.WorkScreen
	ui.HandoutScreen
} = (*screen)(nil)

const resultsView = "results"

func (s *screen) Open(l link.Link, bookmark string) (faults []link.Fault) {
	drafts := class.DraftsIn(s.Storage())
	entries, trouble := drafts.Load()
	s.TellTrouble(trouble)
	sheet := l.Without(link.Add, link.Result, link.View)
	goesOn := sheet.Empty() && len(entries) > 0 && !s.Embedded() // with the latest draft
	// A plan that is only open for its results has been handed out, and is not the one being made.
	handedOut := l.Get(link.Add) != "" && s.table.shown && s.draft.ID() == ""
	switch draft := store.Find(entries, func(e store.Entry) bool { return e.ID == bookmark }); {
	case sheet.Empty() && !l.Empty() && s.draft != nil && !handedOut: // something for the plan in hand
	case draft != nil || goesOn:
		s.resume(*cmp.Or(draft, &entries[0]))
	default:
		faults = s.begin(sheet)
	}
	if s.showResults(l.Get(link.View) == resultsView); l.Get(link.Result) != "" {
		s.arriveWith(l)
	}
	if item := l.Get(link.Add); item != "" {
		s.edit(s.settings.Added(s.genres.Table, link.Unnest(item)[0], randomSeed()))
	}
	return faults
}

// begin shows a sheet that becomes a draft of its own once it is changed.
func (s *screen) begin(l link.Link) []link.Fault {
	next, faults := class.Open(s.genres.Table, l, paper.SizeFor(browser.Languages()))
	s.shown, s.problem, s.draft = 0, nil, class.DraftsIn(s.Storage()).Begin(next.Number())
	s.set(next)
	return faults
}

func (s *screen) resume(draft store.Entry) {
	s.begin(link.Parse(draft.Text))
	s.draft = class.DraftsIn(s.Storage()).Resume(draft)
}

// edit takes the teacher's change, unless it was refused. Only a plan is worth a draft: a plain sheet is all in its link.
func (s *screen) edit(next class.Settings, problem phrase.Phrase) {
	if s.problem = problem; problem != nil {
		return
	}
	hadResults := len(s.table.report.Pupils) > 0
	if s.set(next); hadResults && len(s.table.report.Pupils) == 0 {
		s.Toast(s.Say("class.results-kept"))
	}
	if (next.Plan.Listed || s.draft.ID() != "") && !s.Embedded() {
		s.keep()
	}
}

// keep saves the draft. If another tab has changed it too, both are now among the drafts.
func (s *screen) keep() { s.TellTrouble(s.draft.Save(s.settings.Link().String()).Trouble) }

func randomSeed() uint64 {
	const seeds = 99999 // short enough to note down
	return 1 + browser.Random(seeds)
}

// Address has a place for each seed, so that Back undoes "other puzzles".
func (s *screen) Address() ui.Address {
	a := ui.Address{Link: s.settings.Link(), Place: s.settings.Plan.Link().Get(link.Seed), Bookmark: s.draft.ID()}
	if s.table.shown {
		a.Link, a.Place = a.Link.With(link.View, resultsView), resultsView
	}
	return a
}

func (s *screen) Handout() (mode string, l link.Link) { return "practice", s.settings.Handout().Link() }

// Work is what a course site gets. It knows its learners, so none is asked their name.
func (s *screen) Work() (activity.Work, link.Link, bool) {
	plan := s.settings.Handout()
	plan.AsksName = false
	if len(s.blueprints) < plan.Count() {
		return activity.Work{}, link.Link{}, false
	}
	return s.genres.Begin(plan, s.blueprints[:plan.Count()]), plan.Link(), true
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
	s.readResults()
}

// arrange brings the sheet up to date with the settings, the tasks and the language.
func (s *screen) arrange() {
	cards, settings := s.sheet.Cards, s.settings
	if s.sheet.Lang != s.Lang() || len(cards) > len(s.blueprints) {
		cards = nil
	}
	for _, blueprint := range s.blueprints[len(cards):] {
		cards = append(cards, worksheet.CardOf(s.genres.Table, blueprint, s.Lang()))
	}
	// Pasted text may hold é as an e and an accent, and the PDF's font has only the whole letter.
	for _, text := range []*string{&settings.Title, &settings.Instruction} {
		*text = browser.Window().Get("Object").Invoke(*text).Call("normalize").String()
	}
	s.sheet = worksheet.New(settings, s.Lang(), s.AddressOf(s.Handout())+"&lock=1", cards)
	if s.sheet.Complete() {
		s.shown = min(s.shown, s.sheet.Pages()-1)
	}
}

func (s *screen) PrintMarkup() string {
	if s.sheet.Complete() {
		return s.sheet.PrintMarkup()
	}
	return "<p>" + html.EscapeString(s.Say("worksheet.not-ready")) + "</p>"
}

func (s *screen) Render() *dom.Node {
	if s.table.shown {
		return s.renderResults()
	}
	actions := dom.E("div", "sheet-actions",
		dom.When(!s.Locked(), ui.Button("share", s.Say("class.hand-out"), func() { s.whenMade(s.Share) }).Class("primary").Attr("id", "hand-out")),
		ui.Button("print", s.Say("worksheet.print"), func() { s.whenMade(s.Print) }).Attr("id", "sheet-print"),
		ui.Button("download", s.Say("worksheet.pdf"), s.askForPDF).Attr("id", "sheet-pdf"),
		s.renderWork())
	reused := 0
	for _, blueprint := range s.blueprints {
		if blueprint.Reused {
			reused++
		}
	}
	return ui.Workspace(actions, s.renderPreview(), s.renderSettings(),
		dom.When(s.sheet.Complete() && reused > 0, dom.E("p", "muted small", s.Say("puzzle.reused", "count", reused)).Attr("id", "sheet-reuse")))
}
