// Package view is the one form for the settings of puzzles.
package view

import (
	"strconv"

	"magicsquare/app/internal/activity/recipe"
	activityview "magicsquare/app/internal/activity/view"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/puzzle"
)

type form struct {
	activityview.Editor
	recipe recipe.Recipe
}

func formOf(e activityview.Editor) form {
	r, _ := recipe.Read(e.Item)
	return form{e, r}
}

// with returns the item with one key changed, and whether such puzzles can be had.
func (f form) with(key link.Key, value string) (link.Link, bool) {
	next, faults := f.recipe.With(link.Link{}.With(key, value))
	return f.Item.Only(link.Task).Merge(next.Link()), faults == nil
}

// menu offers values for one key, dimming those that cannot be had with the others.
func (f form) menu(name string, key link.Key, chosen string, choices []ui.Choice) *dom.Node {
	for i, c := range choices {
		_, offered := f.with(key, c.Value)
		choices[i].Unavailable = !offered
	}
	return ui.Menu(f.Prefix+"-"+name, chosen, choices, func(value string) {
		if next, offered := f.with(key, value); offered {
			f.Take(next)
		}
	})
}

func (f form) orderMenu() *dom.Node {
	orders := ui.Counting(puzzle.MinOrder, puzzle.MaxOrder)
	for i := range orders {
		orders[i].Label = f.Say("practice.size", "n", orders[i].Value)
	}
	return f.menu("order", link.Order, strconv.Itoa(f.recipe.Order), orders)
}

func (f form) levelMenu() *dom.Node {
	var levels []ui.Choice
	for _, level := range puzzle.Levels() {
		levels = append(levels, ui.Choice{Value: level.String(), Label: f.Lang().PuzzleLevel(level)})
	}
	if f.recipe.Puzzles > 1 || f.recipe.Rising {
		levels = append(levels, ui.Choice{Value: recipe.Rising, Label: f.Say("worksheet.level.rising")})
	}
	return f.menu("level", link.Level, f.recipe.LevelName(), levels)
}

// Menus are the order and the level.
func Menus(e activityview.Editor) []*dom.Node {
	f := formOf(e)
	return []*dom.Node{f.orderMenu().Attr("aria-label", f.Say("build.order")), f.levelMenu().Attr("aria-label", f.Say("practice.level"))}
}

// Form is every setting.
func Form(e activityview.Editor) []*dom.Node {
	f := formOf(e)
	r := f.recipe
	var kinds []ui.Choice
	for _, kind := range puzzle.Kinds() {
		kinds = append(kinds, ui.Choice{Value: string(kind), Label: f.Lang().PuzzleKind(kind)})
	}
	meaning, hideKey := f.Lang().PuzzleLevelMeaning(r.Order, r.Level), "practice.hide-sum"
	if r.Rising {
		meaning = f.Say("practice.rising.meaning")
	}
	if r.Kind == puzzle.Products {
		hideKey += ".product"
	}
	return []*dom.Node{
		ui.Labelled(f.Say("build.order"), f.orderMenu()).Class("narrow"),
		ui.Labelled(f.Say("practice.numbers"), f.menu("kind", link.Kind, string(r.Kind), kinds)),
		ui.Labelled(f.Say("worksheet.puzzles"), f.menu("count", link.Count, strconv.Itoa(r.Puzzles), ui.Counting(1, puzzle.MaxPuzzles))).Class("narrow"),
		ui.Labelled(f.Say("practice.level"), f.levelMenu()),
		dom.E("p", "muted small meaning", meaning),
		ui.Checkbox(f.Prefix+"-sum", f.Say(hideKey), r.HideSum, func(hide bool) {
			if next, offered := f.with(link.Sum, map[bool]string{true: recipe.HiddenSum, false: recipe.ShownSum}[hide]); offered {
				f.Take(next)
			}
		}),
	}
}
