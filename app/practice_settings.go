package app

import (
	"strconv"

	"magicsquare/app/internal/activity/fill"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/puzzle"
)

// settingMenu offers values for one key of the settings, greying those that cannot be had with the others.
func (v *puzzlePane) settingMenu(id string, s fill.Settings, key link.Key, chosen string, choices []ui.Choice, take func(fill.Settings)) *dom.Node {
	for i, c := range choices {
		next, ok := s.With(key, c.Value)
		choices[i].Unavailable = !ok || !next.Offered()
	}
	return ui.Menu(id, chosen, choices, func(value string) {
		if next, ok := s.With(key, value); ok && next.Offered() {
			take(next)
		}
	})
}

func (v *puzzlePane) orderMenu(id string, s fill.Settings, take func(fill.Settings)) *dom.Node {
	var orders []ui.Choice
	for order := puzzle.MinOrder; order <= puzzle.MaxOrder; order++ {
		orders = append(orders, ui.Choice{Value: strconv.Itoa(order), Label: v.say("practice.size", "n", order)})
	}
	return v.settingMenu(id, s, link.Order, strconv.Itoa(s.Order), orders, take)
}

func (v *puzzlePane) levelMenu(id string, s fill.Settings, take func(fill.Settings)) *dom.Node {
	var levels []ui.Choice
	for _, level := range puzzle.Levels() {
		levels = append(levels, ui.Choice{Value: level.String(), Label: v.lang().PuzzleLevel(level)})
	}
	if s.Puzzles > 1 {
		levels = append(levels, ui.Choice{Value: fill.Rising, Label: v.say("practice.rising")})
	}
	return v.settingMenu(id, s, link.Level, s.LevelName(), levels, take)
}

func (v *puzzlePane) take(settings fill.Settings) {
	v.settings = settings
	v.another()
}

func (v *puzzlePane) renderSettings() *dom.Node {
	if v.shell.Locked {
		return v.renderTop(v.problem.In(v.lang()))
	}
	opener := func(key string) *dom.Node {
		return ui.Button("", v.say(key), v.openSettings).Attr("id", "new-puzzle", "aria-haspopup", "dialog")
	}
	if v.state != nil && !v.state.Graded { // the menus would give a teacher's grid a level that it may not have
		return v.renderTop(v.problem.In(v.lang()), opener("practice.new.title"))
	}
	return v.renderTop(v.problem.In(v.lang()),
		v.orderMenu("puzzle-order", v.settings, v.take).Attr("aria-label", v.say("worksheet.order")),
		v.levelMenu("puzzle-level", v.settings, v.take).Attr("aria-label", v.say("practice.level")),
		opener("practice.new"))
}

// openSettings offers every setting, and changes nothing until the person says so.
func (v *puzzlePane) openSettings() {
	s := v.settings
	take := func(next fill.Settings) { s = next }
	v.openDialog("practice.new.title", func() *dom.Node {
		var kinds, counts []ui.Choice
		for _, kind := range puzzle.Kinds() {
			kinds = append(kinds, ui.Choice{Value: string(kind), Label: v.lang().PuzzleKind(kind)})
		}
		for count := 1; count <= puzzle.MaxPuzzles; count++ {
			counts = append(counts, ui.Choice{Value: strconv.Itoa(count), Label: strconv.Itoa(count)})
		}
		meaning, hideKey := v.lang().PuzzleLevelMeaning(s.Order, s.Level), "practice.hide-sum"
		if s.Rising {
			meaning = v.say("practice.rising.meaning")
		}
		if s.Kind == puzzle.Products {
			hideKey += ".product"
		}
		return dom.E("div", "stack",
			dom.E("div", "row fields",
				ui.Labelled(v.say("worksheet.order"), v.orderMenu("new-order", s, take)),
				ui.Labelled(v.say("practice.count"), v.settingMenu("new-count", s, link.Count, strconv.Itoa(s.Puzzles), counts, take))),
			ui.Labelled(v.say("practice.numbers"), v.settingMenu("new-kind", s, link.Kind, string(s.Kind), kinds, take)),
			dom.When(s.Order > puzzle.MaxProductOrder || s.Kind == puzzle.Products,
				dom.E("p", "muted small", v.say("practice.products-limit", "limit", puzzle.MaxProductOrder))),
			ui.Labelled(v.say("practice.level"), v.levelMenu("new-level", s, take)),
			dom.E("p", "muted small", meaning),
			ui.Checkbox("new-hide", v.say(hideKey), s.HideSum, func(hide bool) {
				if next := s.WithHiddenSum(hide); next.Offered() {
					s = next
				}
			}),
			ui.Button("shuffle", v.say("practice.make", "count", s.Puzzles), func() {
				v.closeDialog()
				v.take(s)
			}).Class("primary").Attr("id", "make"))
	})
}
