package app

import (
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/paper"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/puzzle"
)

func (w *worksheetScreen) renderSettings(s class.Sheet) *dom.Node {
	titleProblem := s.TitleProblem(w.lang())
	if w.shell.Locked {
		return dom.E("div", "", ui.Problem("sheet-title-problem", titleProblem))
	}
	var kinds, levels, papers []ui.Choice
	for _, kind := range puzzle.Kinds() {
		kinds = append(kinds, ui.Choice{Value: string(kind), Label: w.lang().PuzzleKind(kind)})
	}
	for _, name := range class.Levels() {
		label := w.say("worksheet.level.rising")
		if level, err := puzzle.ParseLevel(name); err == nil {
			label = w.lang().PuzzleLevel(level)
		}
		levels = append(levels, ui.Choice{Value: name, Label: label})
	}
	for _, size := range []paper.Size{paper.A4, paper.Letter} {
		papers = append(papers, ui.Choice{Value: string(size), Label: w.say("worksheet.paper." + string(size))})
	}
	orders := ui.Counting(puzzle.MinOrder, puzzle.MaxOrder)
	for i, order := range orders {
		orders[i].Label += " × " + order.Label
	}
	return dom.E("div", "sheet-settings",
		w.setting("order", link.Order, orders), w.setting("kind", link.Kind, kinds),
		w.setting("puzzles", link.Count, ui.Counting(1, puzzle.MaxPuzzles)), w.setting("level", link.Level, levels),
		w.setting("versions", link.SheetVersions, ui.Counting(1, puzzle.MaxVersions)), w.setting("paper", link.SheetPaper, papers),
		w.renderTitle(s, titleProblem), ui.Problem("sheet-title-problem", titleProblem),
		dom.E("div", "sheet-switches",
			w.toggle("sheet-sum", s.KeyFor("worksheet.show-sum"), !s.HideSum, link.Sum, "shown", "hidden"),
			w.toggle("sheet-answers", "worksheet.answers", s.Answers, link.SheetAnswers, "1", "0"),
			ui.Button("shuffle", w.say("worksheet.other"), w.otherPuzzles).Attr("id", "sheet-other")))
}

// setting is the menu for one key of the link. What cannot be had with the other settings is dimmed.
func (w *worksheetScreen) setting(name string, key link.Key, choices []ui.Choice) *dom.Node {
	for i, c := range choices {
		_, offered := w.settings.With(key, c.Value)
		choices[i].Unavailable = !offered
	}
	list := ui.Menu("sheet-"+name, w.settings.Link().Get(key), choices, func(value string) { w.change(key, value) })
	return ui.Labelled(w.say("worksheet."+name), list)
}

func (w *worksheetScreen) toggle(id, label string, on bool, key link.Key, ifOn, ifOff string) *dom.Node {
	return ui.Checkbox(id, w.say(label), on, func(on bool) {
		if on {
			w.change(key, ifOn)
		} else {
			w.change(key, ifOff)
		}
	})
}

func (w *worksheetScreen) renderTitle(s class.Sheet, titleProblem string) *dom.Node {
	if !w.titleShown {
		w.titleShown = true
		ui.SetValue("#sheet-title", w.settings.Title)
	}
	field := dom.E("input", "").OnValue("input", func(text string) { w.change(link.SheetTitle, text) }).
		Attr("id", "sheet-title", "type", "text", "autocomplete", "off", "aria-describedby", "sheet-title-problem",
			"placeholder", w.say(s.KeyFor("worksheet.title.default"))).Aria("invalid", titleProblem != "")
	return ui.Labelled(w.say("worksheet.title"), field).Class("sheet-title")
}
