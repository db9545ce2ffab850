package view

import (
	"slices"
	"strconv"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/results"
	resultsview "magicsquare/app/internal/results/view"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// table is the results of the plan in hand.
type table struct {
	shown    bool
	report   results.Report
	others   []results.Filed
	pasted   string
	receipts []results.Receipt // of the last collection
}

func (s *screen) book() results.Book { return results.BookIn(s.genres.Table, s.Storage()) }

func (s *screen) readResults() {
	s.table.report = s.book().Of(s.settings.Handout())
	s.table.others = slices.DeleteFunc(s.book().Plans(), func(p results.Filed) bool { return p.Subject == s.table.report.Plan })
}

func (s *screen) showResults(shown bool) {
	s.table.shown, s.table.receipts = shown, nil
	s.readResults()
}

func (s *screen) collect(text string) {
	s.table.receipts = s.book().Collect(text)
	for _, receipt := range s.table.receipts {
		s.TellTrouble(receipt.Trouble)
	}
	s.readResults()
	if s.table.receipts == nil {
		s.table.receipts = []results.Receipt{{Problem: phrase.Of("results.no-link")}}
	}
}

// arriveWith files a result that was scanned, and turns to its plan.
func (s *screen) arriveWith(l link.Link) {
	s.showResults(true)
	if s.collect(l.Only(link.Result).String()); s.table.receipts[0].Problem == nil {
		s.turnTo(s.table.receipts[0].Plan)
	}
}

func (s *screen) turnTo(plan activity.Plan) {
	if results.Subject(plan) != s.table.report.Plan {
		s.begin(plan.Link())
	}
}

func (s *screen) renderResults() *dom.Node {
	t, lang, plan := &s.table, s.Lang(), s.settings.Handout()
	receipts := dom.E("div", "receipts").Attr("id", "receipts", "role", "status", "tabindex", "-1")
	for _, r := range t.receipts {
		receipts.Add(dom.E("p", "", r.In(lang, plan)).ClassIf(r.Problem != nil || results.Subject(r.Plan) != t.report.Plan, "problem"))
	}
	others := dom.E("div", "row")
	for _, other := range t.others {
		others.Add(ui.Button("list", s.Say("results.others.entry", "plan", other.Plan.Title(lang), "count", other.Pupils), func() {
			s.turnTo(other.Plan)
			s.showResults(true)
		}))
	}
	box := dom.E("textarea", "").Attr("id", "paste-results", "rows", "2", "spellcheck", "false").OnValue("input", func(text string) { t.pasted = text })
	ui.SetValue("#paste-results", t.pasted)
	some := len(t.report.Pupils) > 0
	return dom.E("div", "results stack",
		dom.E("div", "row", ui.Button("back", s.Say("results.back"), func() { s.showResults(false) }).Attr("id", "results-back"), dom.E("h2", "", plan.Title(lang))),
		receipts, dom.When(!some, dom.E("p", "", s.Say(map[bool]string{true: "results.none", false: "results.none.anonymous"}[plan.AsksName]))),
		dom.When(some, s.renderFindings(plan)), dom.When(some, s.renderMarks(plan)),
		dom.E("div", "row fields", ui.Labelled(s.Say("results.paste"), box), ui.Button("plus", s.Say("results.paste.add"), func() {
			if s.collect(t.pasted); !slices.ContainsFunc(t.receipts, func(r results.Receipt) bool { return r.Problem != nil }) {
				t.pasted = ""
			}
			s.Focus("#receipts")
		}).Class("primary").Attr("id", "collect")),
		dom.When(len(t.others) > 0, dom.E("div", "stack", dom.E("h3", "", s.Say("results.others")), others)),
		dom.E("div", "row",
			dom.When(some, ui.Button("download", s.Say("results.csv"), func() {
				s.Download(browser.File(s.Say("results.file")+".csv", "text/csv", t.report.CSV(lang, plan.Titles(lang))))
			}).Attr("id", "results-csv")),
			resultsview.EraseButton(s.Host, func() {
				t.pasted = ""
				s.showResults(true)
			})),
		dom.E("p", "muted small", s.Say("results.caveat")))
}

// renderFindings says first what a teacher looks for in the table.
func (s *screen) renderFindings(plan activity.Plan) *dom.Node {
	report := s.table.report
	var stuck []string
	for _, p := range report.Pupils {
		if p.Stuck() {
			stuck = append(stuck, p.Name)
		}
	}
	who, what := s.Say("results.stuck.none"), s.Say("results.hardest.none")
	if stuck != nil {
		who = s.Say("results.stuck", "names", s.Lang().List(stuck))
	}
	if i := report.Hardest(); i >= 0 {
		what = s.Say("results.hardest", "number", i+1, "title", plan.Titles(s.Lang())[i], "score", report.Column(i).Mean)
	}
	return dom.E("div", "findings", dom.E("p", "card", who).Attr("id", "stuck"), dom.E("p", "card", what).Attr("id", "hardest"))
}

func (s *screen) renderMarks(plan activity.Plan) *dom.Node {
	report, lang := s.table.report, s.Lang()
	head := dom.E("tr", "", dom.E("th", "", s.Say("results.pupils", "count", len(report.Pupils))).Attr("scope", "col"))
	foot := dom.E("tr", "", dom.E("th", "", s.Say("results.done")).Attr("scope", "row"))
	hardest := report.Hardest()
	for i, title := range plan.Titles(lang) {
		head.Add(dom.E("th", "", dom.E("strong", "", strconv.Itoa(i+1)), " ", dom.E("span", "small", title)).Attr("scope", "col").ClassIf(i == hardest, "hard"))
		foot.Add(dom.E("td", "", s.Say("results.out-of", "done", report.Column(i).Done, "total", len(report.Pupils))))
	}
	rows := dom.E("tbody", "")
	for _, p := range report.Pupils {
		row := dom.E("tr", "", dom.E("th", "", p.Name).Attr("scope", "row").ClassIf(p.Stuck(), "hard"))
		for _, m := range p.Marks {
			var help []string
			for i, count := range []int{m.Hints, m.Wrong} {
				if count > 0 {
					help = append(help, s.Say([]string{"results.hints.count", "results.wrong.count"}[i], "count", count))
				}
			}
			row.Add(dom.E("td", "", resultsview.Status(lang, m), " ", dom.E("span", "small", strings.Join(help, ", "))).ClassIf(m.Struggles(), "hard"))
		}
		rows.Add(row)
	}
	return dom.E("div", "marks-scroll", dom.E("table", "marks", dom.E("thead", "", head), rows, dom.E("tfoot", "", foot)).Attr("id", "marks")).
		Attr("tabindex", "0", "role", "region", "aria-label", s.Say("results.title"))
}
