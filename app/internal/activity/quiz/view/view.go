// Package view draws a grid to judge, to mend, or to fill with expressions or powers.
package view

import (
	"magicsquare/app/internal/activity/quiz"
	recipeview "magicsquare/app/internal/activity/recipe/view"
	activityview "magicsquare/app/internal/activity/view"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// Kind returns a task's row in the table of activities.
func Kind(task puzzle.Task) activityview.Kind {
	return activityview.Kind{Kind: quiz.Kind(task), Tab: activityview.Puzzles, Menus: recipeview.Menus, Form: recipeview.Form, New: New}
}

// New returns the view of a desk that holds a quiz.Attempt.
func New(desk *activityview.Desk) activityview.View { return view{desk} }

type view struct{ *activityview.Desk }

func (v view) attempt() quiz.Attempt { return v.Activity().(quiz.Attempt) }

func (v view) Leave() {}

// answer takes the next attempt, whose reply may be out of view on a small screen.
func (v view) answer(next quiz.Attempt) {
	before, _ := v.attempt().Said(v.Lang())
	if said, _ := next.Said(v.Lang()); said != "" && said != before {
		ui.Reveal("#feedback")
	}
	v.Set(next)
}

func (v view) does(update func(quiz.Attempt) quiz.Attempt) func() {
	return func() { v.answer(update(v.attempt())) }
}

func (v view) press(key string) (used bool) {
	next, used := v.attempt().Pressed(key, v.Lang())
	v.answer(next)
	return used
}

func (v view) keyPressedInGrid(e dom.Event, _ magic.Cell) (used bool) {
	key := e.Get("key").String()
	if by := map[string]int{"ArrowDown": 1, "ArrowRight": 1, "ArrowUp": -1, "ArrowLeft": -1}[key]; by != 0 && v.attempt().Cursor.IsLine && !ui.Shortcut(e) {
		v.answer(v.attempt().Turned(by))
		return true
	}
	return !ui.Shortcut(e) && v.press(key)
}

// KeyPressed lets a learner type on after pressing a button.
func (v view) KeyPressed(e dom.Event) (used bool) {
	if key := e.Get("key").String(); key == "Enter" || key == " " || ui.Shortcut(e) {
		return false
	}
	if used = v.press(e.Get("key").String()); used {
		v.Focus("#grid")
	}
	return used
}

func (v view) Render(f activityview.Frame) *dom.Node {
	a, lang := v.attempt(), v.Lang()
	done := a.Result().Done
	grid := &ui.Board{Lang: lang, Picture: a.Picture(lang), OnKey: v.keyPressedInGrid,
		OnCursor: func(c magic.Cell) { v.answer(v.attempt().MovedTo(quiz.InCell(c))) },
		OnPress:  func(c magic.Cell) { v.answer(v.attempt().Tapped(c)) },
		OnLine: func(line *magic.Line) {
			if line != nil {
				v.answer(v.attempt().MovedTo(quiz.OnLine(*line)))
			}
		},
	}
	var instruction, entry, keypad, tools *dom.Node
	if !done {
		instruction = v.Instruction(v.Target(a.Target(lang), a.Rule.Product), lang.PuzzleInstruction(a.Puzzle))
		entry, tools = v.renderEntry(a), v.renderTools(a, f)
		keypad = dom.When(!a.Swaps(), ui.Keypad(lang, func(key string) { v.press(key) }, a.Keys()...))
	}
	return ui.Workspace(f.Top, grid, dom.E("div", "caption", f.Heading, instruction), entry, keypad, tools, v.Reply(a.Said(lang)), f.Ending).
		Class("puzzles quiz "+string(a.Task)).ClassIf(!a.Swaps(), "long-panel aimed").
		ClassIf(done, "over").ClassIf(done && (a.Task != puzzle.Judge || a.IsMagic()), "solved")
}

// renderEntry shows what is written outside the cells: the letters to find, or the sum of the cursor's line.
func (v view) renderEntry(a quiz.Attempt) *dom.Node {
	lang := v.Lang()
	box := func(p quiz.Place) *dom.Node {
		text, wrong := a.Written(lang, p)
		return dom.E("span", "blank", ui.Maths(text)).ClassIf(wrong, "wrong").ClassIf(a.Cursor == p, "chosen")
	}
	turn := func(iconName, key string, by int) *dom.Node {
		return ui.IconButton(iconName, v.Say(key), func() { v.answer(v.attempt().Turned(by)) }).Class("quiet")
	}
	switch a.Task {
	case puzzle.Judge:
		return dom.E("div", "entry", turn("up", "board.line.previous", -1),
			dom.E("p", "", dom.E("span", "muted", words.Capital(lang.Line(a.Cursor.Line))), " ", ui.Prose(lang.PuzzleLine(a.Puzzle, a.Cursor.Line)), " = ", box(a.Cursor)).Attr("id", "entry", "aria-live", "polite"),
			turn("down", "board.line.next", 1))
	case puzzle.Unknown:
		letters := dom.E("div", "entry unknowns").Attr("id", "entry")
		for _, letter := range a.Unknowns() {
			place := quiz.OfLetter(letter)
			letters.Add(dom.E("button", "button quiet", ui.Maths(string(letter)+" = "), box(place)).Attr("type", "button", "data-letter", string(letter)).
				Aria("pressed", a.Cursor == place).OnClick(func() {
				v.answer(v.attempt().MovedTo(place))
				v.Focus("#grid")
			}))
		}
		return letters
	}
	return nil
}

func (v view) renderTools(a quiz.Attempt, f activityview.Frame) *dom.Node {
	verdict := func(name string, isMagic bool) *dom.Node {
		return dom.When(a.Task == puzzle.Judge,
			ui.Button("", v.Say("practice.judge."+name), func() { v.answer(v.attempt().Decided(isMagic)) }).Class("primary").Attr("id", name))
	}
	return dom.E("div", "practice-tools", verdict("yes", true), verdict("no", false),
		dom.When(a.Task != puzzle.Judge && !a.Swaps(), ui.Button("", v.Say("practice.check"), v.does(quiz.Attempt.Checked)).Class("primary").Attr("id", "check")),
		ui.Button("hint", v.Say("practice.hint."+a.NextHint()), v.does(quiz.Attempt.Hinted)).Attr("id", "hint"), f.Restart)
}
