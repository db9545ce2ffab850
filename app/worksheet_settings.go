package app

import (
	"strconv"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/paper"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/puzzle"
)

func (w *worksheetScreen) renderSettings(s class.Sheet) *dom.Node {
	titleProblem := s.TitleProblem(w.lang())
	if w.shell.Locked {
		return dom.E("div", "", problem("sheet-title-problem", titleProblem))
	}
	var kinds, levels, papers []choice
	for _, kind := range puzzle.Kinds() {
		kinds = append(kinds, choice{value: string(kind), label: w.lang().PuzzleKind(kind)})
	}
	for _, name := range class.Levels() {
		label := w.say("worksheet.level.rising")
		if level, err := puzzle.ParseLevel(name); err == nil {
			label = w.lang().PuzzleLevel(level)
		}
		levels = append(levels, choice{value: name, label: label})
	}
	for _, size := range []paper.Size{paper.A4, paper.Letter} {
		papers = append(papers, choice{value: string(size), label: w.say("worksheet.paper." + string(size))})
	}
	orders := countingChoices(puzzle.MinOrder, puzzle.MaxOrder)
	for i, order := range orders {
		orders[i].label += " × " + order.label
	}
	return dom.E("div", "sheet-settings",
		w.setting("order", link.Order, orders), w.setting("kind", link.Kind, kinds),
		w.setting("puzzles", link.Count, countingChoices(1, puzzle.MaxPuzzles)), w.setting("level", link.Level, levels),
		w.setting("versions", link.SheetVersions, countingChoices(1, puzzle.MaxVersions)), w.setting("paper", link.SheetPaper, papers),
		w.renderTitle(s, titleProblem), problem("sheet-title-problem", titleProblem),
		dom.E("div", "sheet-switches",
			w.toggle("sheet-sum", s.KeyFor("worksheet.show-sum"), !s.HideSum, link.Sum, "shown", "hidden"),
			w.toggle("sheet-answers", "worksheet.answers", s.Answers, link.SheetAnswers, "1", "0"),
			button("shuffle", w.say("worksheet.other"), w.otherPuzzles).Attr("id", "sheet-other")))
}

func countingChoices(least, most int) []choice {
	var choices []choice
	for i := least; i <= most; i++ {
		choices = append(choices, choice{value: strconv.Itoa(i), label: strconv.Itoa(i)})
	}
	return choices
}

// setting is the menu for one key of the link. What cannot be had with the other settings is dimmed.
func (w *worksheetScreen) setting(name string, key link.Key, choices []choice) *dom.Node {
	for i, c := range choices {
		_, offered := w.settings.With(key, c.value)
		choices[i].unavailable = !offered
	}
	list := menu("sheet-"+name, w.settings.Link().Get(key), choices, func(value string) { w.change(key, value) })
	return labelled(w.say("worksheet."+name), list)
}

func (w *worksheetScreen) toggle(id, label string, on bool, key link.Key, ifOn, ifOff string) *dom.Node {
	return checkbox(id, w.say(label), on, func(on bool) {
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
		setValueAfterRender("#sheet-title", w.settings.Title)
	}
	field := dom.E("input", "").OnValue("input", func(text string) { w.change(link.SheetTitle, text) }).
		Attr("id", "sheet-title", "type", "text", "autocomplete", "off", "aria-describedby", "sheet-title-problem",
			"placeholder", w.say(s.KeyFor("worksheet.title.default"))).Aria("invalid", titleProblem != "")
	return labelled(w.say("worksheet.title"), field).Class("sheet-title")
}
