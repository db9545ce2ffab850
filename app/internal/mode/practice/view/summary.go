package view

import (
	"slices"
	"strconv"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/handout/share"
	handoutview "magicsquare/app/internal/handout/view"
	"magicsquare/app/internal/mode/practice"
	"magicsquare/app/internal/results"
	resultsview "magicsquare/app/internal/results/view"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

func (s *screen) renderName() *dom.Node {
	sign := func() {
		const ids = 1 << 30
		s.turn(func(w activity.Work) activity.Work {
			return w.Signed(s.name, strconv.FormatUint(browser.Random(ids), 36))
		})
		s.Focus("#name, #constant, #grid")
	}
	field := ui.TextField("name", s.name, func(text string) { s.name = text }, nil).
		Attr("autocapitalize", "words", "enterkeyhint", "go").Int("maxlength", activity.MaxLearnerName).OnEnter(sign)
	return dom.E("div", "question stack", dom.E("h2", "", s.session.Work.Plan.Title(s.Lang())),
		ui.Labelled(s.Say("practice.name"), field),
		ui.Button("forward", s.Say("practice.name.start"), sign).Class("primary").Attr("id", "start"),
		dom.When(browser.StorageBlocked(), dom.E("p", "muted", s.Say("practice.name.unsaved")).Attr("id", "unsaved")),
		dom.When(len(s.session.Report(true).Pupils) > 1, ui.Button("share", s.Say("results.hand-in"), func() { s.handIn(true) }).Class("quiet").Attr("id", "hand-in")))
}

func (s *screen) summarise() {
	s.Leave()
	s.session.CatchUp()
	s.summarising = true
	s.Focus("#result")
}

func (s *screen) renderSummary(w activity.Work) *dom.Node {
	lang := s.Lang()
	cell := func(tag string, content any) *dom.Node { return dom.E(tag, "", content) }
	rows := dom.E("tbody", "")
	for i, m := range results.PupilOf(w).Marks {
		open := ui.Button("", strconv.Itoa(i+1)+". "+w.Activities[i].Title(lang), func() {
			s.turn(func(w activity.Work) activity.Work { return w.Turned(i - w.Current) })
			s.Focus("#constant, #grid")
		}).Class("quiet")
		rows.Add(dom.E("tr", "", cell("th", open).Attr("scope", "row"), cell("td", resultsview.Status(lang, m)), cell("td", strconv.Itoa(m.Hints)), cell("td", strconv.Itoa(m.Wrong))))
	}
	head := dom.E("tr", "")
	for _, key := range []string{"practice.activity", "results.done", "results.hints", "results.wrong"} {
		head.Add(cell("th", s.Say(key)).Attr("scope", "col"))
	}
	actions := dom.E("div", "row", ui.Button("rotate", s.Say("practice.restart"), s.askToRestart).Attr("id", "restart"))
	if w.Plan.AsksName {
		actions = dom.E("div", "row",
			ui.Button("share", s.Say("results.hand-in"), func() { s.handIn(false) }).Class("primary").Attr("id", "hand-in"),
			ui.Button("forward", s.Say("practice.next-pupil"), s.restart).Attr("id", "next-pupil"))
	}
	return dom.E("div", "summary stack",
		dom.E("h2", "", w.Plan.Title(lang)),
		dom.E("p", "set-result", practice.Kept{Work: w}.Summary(lang)).Attr("id", "result", "tabindex", "-1"),
		dom.E("table", "marks", dom.E("thead", "", head), rows), actions)
}

// handIn shows a result as a link and a QR code: the learner's own, or everyone's on this device.
func (s *screen) handIn(everyone bool) {
	s.session.CatchUp()
	addresses, count := map[bool]string{}, 0
	for _, all := range []bool{false, true} {
		report := s.session.Report(all)
		report.Pupils = slices.DeleteFunc(report.Pupils, func(p results.Pupil) bool { return p.Name == "" })
		addresses[all], count = s.AddressOf("class", report.Link()), len(report.Pupils)
	}
	signed := !s.session.NeedsName()
	s.OpenDialog(ui.Dialog{TitleKey: "results.hand-in", Body: func() *dom.Node {
		code, _ := handoutview.QRCode(s.Host, addresses[everyone], share.MaxQRInHand)
		whose := []ui.Choice{{Value: "false", Label: s.session.Work.Learner.Name}, {Value: "true", Label: s.Say("results.everyone", "count", count)}}
		return dom.E("div", "stack hand-in",
			dom.When(signed && count > 1, ui.Segments(s.Say("results.whose"), strconv.FormatBool(everyone), whose, func(all string) { everyone = all == "true" }).Attr("id", "whose-results")),
			dom.When(!signed, dom.E("p", "", whose[1].Label)),
			dom.E("div", "qr", code), dom.E("p", "muted", s.Say("results.hand-in.how")),
			handoutview.CopyField(s.Host, "result-link", addresses[everyone]), dom.When(everyone || count == 1, resultsview.EraseButton(s.Host, s.restart)))
	}})
}
