package view

import (
	activityview "magicsquare/app/internal/activity/view"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/paper"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/puzzle"
)

func (s *screen) renderSettings() *dom.Node {
	titleProblem := s.sheet.TitleProblem(s.Lang())
	if s.Locked() {
		return dom.E("div", "", ui.Problem("sheet-title-problem", titleProblem))
	}
	layout := func(change func(*class.Layout)) {
		next := s.settings
		change(&next.Layout)
		s.set(next)
	}
	var papers []ui.Choice
	for _, size := range []paper.Size{paper.A4, paper.Letter} {
		papers = append(papers, ui.Choice{Value: string(size), Label: s.Say("worksheet.paper." + string(size))})
	}
	menu := func(name string, key link.Key, choices []ui.Choice) *dom.Node {
		return ui.Labelled(s.Say("worksheet."+name), ui.Menu("sheet-"+name, s.settings.Link().Get(key), choices, func(value string) { s.change(key, value) }))
	}
	part := s.settings.Plan.Parts[0]
	form := s.kinds.Row(part.Kind.Name).Form(activityview.Editor{Host: s.Host, Prefix: "sheet", Item: part.Link(), Take: func(item link.Link) {
		next := s.settings
		next.Plan, _ = s.kinds.Read(item)
		s.set(next)
	}})
	title := ui.TextField("sheet-title", s.settings.Title, func(text string) { layout(func(l *class.Layout) { l.Title = text }) }, nil).
		Attr("aria-describedby", "sheet-title-problem", "placeholder", s.sheet.DefaultHeading()).Aria("invalid", titleProblem != "")
	return dom.E("div", "settings", form,
		ui.Checkbox("sheet-answers", s.Say("worksheet.answers"), s.settings.Answers, func(on bool) { layout(func(l *class.Layout) { l.Answers = on }) }),
		menu("versions", link.SheetVersions, ui.Counting(1, puzzle.MaxVersions)).Class("narrow"), menu("paper", link.SheetPaper, papers),
		ui.Labelled(s.Say("worksheet.title"), title), ui.Problem("sheet-title-problem", titleProblem),
		ui.Button("shuffle", s.Say("worksheet.other"), s.otherPuzzles).Attr("id", "sheet-other"))
}
