// Package view draws a grid to fill.
package view

import (
	"magicsquare/app/internal/activity/fill"
	quizview "magicsquare/app/internal/activity/quiz/view"
	recipeview "magicsquare/app/internal/activity/recipe/view"
	activityview "magicsquare/app/internal/activity/view"
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// Kind is its row in the table of activities.
var Kind = activityview.Kind{
	Kind: fill.Kind, Tab: activityview.Puzzles, Menus: recipeview.Menus, Form: recipeview.Form,
	New: func(desk *activityview.Desk) activityview.View {
		if _, plain := desk.Activity().(fill.Attempt); !plain { // powers
			return quizview.New(desk)
		}
		return &view{Desk: desk}
	},
}

type view struct {
	*activityview.Desk
	usesKeypad bool
	line       *magic.Line // whose addition is spelled out
}

// roomyTray is the most numbers that are laid out large.
const roomyTray = 10

func (v *view) attempt() fill.Attempt { return v.Activity().(fill.Attempt) }

func (v *view) Leave() {}

// answer takes the next attempt, whose feedback may be out of view on a small screen.
func (v *view) answer(next fill.Attempt) {
	v.Set(next)
	if next.Feedback.Message != nil && !next.Feedback.Made { // that one shows on the grid
		ui.Reveal("#feedback")
	}
}

func (v *view) does(update func(fill.Attempt) fill.Attempt) func() {
	return func() { v.answer(update(v.attempt())) }
}

func (v *view) press(key string) (used bool) {
	next, used := v.attempt().Pressed(key, v.Lang())
	v.answer(next)
	return used
}

func (v *view) keyPressedInGrid(e dom.Event, _ magic.Cell) (used bool) {
	switch ui.Undoing(e) {
	case -1:
		v.Set(v.attempt().Undone())
	case 1:
		v.Set(v.attempt().Redone())
	default:
		return !ui.Shortcut(e) && v.press(e.Get("key").String())
	}
	return true
}

// KeyPressed lets a learner type on after pressing Hint or Check.
func (v *view) KeyPressed(e dom.Event) (used bool) {
	if key := e.Get("key").String(); key == "Enter" || key == " " || !v.attempt().Open() {
		return false
	}
	if used = v.keyPressedInGrid(e, magic.Cell{}); used && v.attempt().Open() {
		v.Focus("#grid")
	}
	return used
}

func (v *view) Render(f activityview.Frame) *dom.Node {
	a, lang := v.attempt(), v.Lang()
	picture, pick := a.PictureWith(lang, v.LiveSums), func(line *magic.Line) { v.line = line }
	var caption *dom.Node
	if v.line != nil && picture.Sum != nil {
		picture.Lit, caption = v.line, ui.LineCaption(lang, *v.line, picture.Order, a.Addition(lang, *v.line), pick)
	}
	grid := &ui.Board{Lang: lang, Picture: picture, OnLine: pick, OnKey: v.keyPressedInGrid,
		OnCursor: func(c magic.Cell) { v.Set(v.attempt().MovedTo(c)) },
		OnPress:  func(c magic.Cell) { v.answer(v.attempt().Tapped(c)) },
	}
	tokens := a.Tray()
	typing := tokens == nil || v.usesKeypad
	return ui.Workspace(f.Top, grid,
		dom.E("div", "caption", f.Heading, dom.When(!a.Solved(), v.Instruction(v.Target(a.Target(lang), a.Rule.Product), a.Rules(lang)))),
		dom.When(a.Open(), v.renderNumbers(a, tokens, typing)), dom.When(a.Open(), v.renderTools(a)),
		v.Reply(a.Said(lang)), f.Ending, caption, dom.When(a.Open(), v.renderAids(a, f, tokens != nil))).
		Class("puzzles").ClassIf(a.Aimed || typing, "aimed").ClassIf(a.Feedback.Made, "made").ClassIf(a.Solved(), "over solved").
		ClassIf(a.Clues.Blanks() > roomyTray || f.Several || tokens == nil, "long-panel")
}

// renderNumbers is the tray, or the keypad. Like the keypad, the tray takes no focus: a keyboard types its numbers.
func (v *view) renderNumbers(a fill.Attempt, tokens []fill.Token, typing bool) *dom.Node {
	if typing {
		return ui.Keypad(v.Lang(), func(key string) { v.press(key) }, a.Keys()...)
	}
	tray := dom.E("section", "tray").Attr("id", "tray", "aria-label", v.Say("practice.tray")).
		On("mousedown", func(e dom.Event) { e.PreventDefault() }).
		On("click", onTile(func(_ dom.Event, _ browser.Value, x magic.Number) { v.answer(v.attempt().Picked(x)) })).
		On("pointerdown", onTile(func(e dom.Event, tile browser.Value, x magic.Number) {
			drag(tile, e, func(c magic.Cell) {
				if now, still := v.Activity().(fill.Attempt); still && now.Puzzle == a.Puzzle {
					v.answer(now.Dropped(x, c))
					v.Update()
				}
			})
		}))
	for _, token := range tokens {
		face := dom.E("span", "", ui.Maths(a.Number(v.Lang(), token.Value)))
		if token.Used {
			tray.Add(dom.E("span", "token used", face).Aria("hidden", true))
		} else {
			tray.Add(dom.E("button", "token button", face).Aria("pressed", a.Held != nil && a.Held.Equal(token.Value)).
				Attr("type", "button", "tabindex", "-1", "data-token", token.Value.String()))
		}
	}
	erase := ui.IconButton("erase", v.Say("practice.erase"), v.does(fill.Attempt.Erased)).Class("token quiet").Attr("id", "erase", "tabindex", "-1")
	return tray.Add(erase).ClassIf(len(tokens) > roomyTray, "crowded").ClassIf(a.Pencil, "pencil")
}

func onTile(do func(e dom.Event, tile browser.Value, x magic.Number)) func(dom.Event) {
	return func(e dom.Event) {
		if tile := browser.Within(e, "[data-token]"); tile.Truthy() {
			x, _ := magic.ParseNumber(tile.Get("dataset").Get("token").String())
			do(e, tile, x)
		}
	}
}

func (v *view) renderTools(a fill.Attempt) *dom.Node {
	return dom.E("div", "practice-tools",
		ui.Button("", v.Say("practice.check"), v.does(fill.Attempt.Checked)).Class("primary").Attr("id", "check"),
		ui.Button("hint", v.Say("practice.hint."+string(a.NextHint())), v.does(fill.Attempt.Hinted)).Attr("id", "hint"),
		ui.UsableIf(a.CanUndo(), ui.IconButton("undo", v.Say("practice.undo"), v.does(fill.Attempt.Undone))).Attr("id", "undo"),
		ui.UsableIf(a.CanRedo(), ui.IconButton("redo", v.Say("practice.redo"), v.does(fill.Attempt.Redone))).Attr("id", "redo"))
}

func (v *view) renderAids(a fill.Attempt, f activityview.Frame, hasTray bool) *dom.Node {
	liveKey := "practice.live-sums"
	if a.Rule.Product {
		liveKey += ".product"
	}
	return dom.E("div", "practice-aids",
		ui.Checkbox("live-sums", v.Say(liveKey), v.LiveSums, func(on bool) { v.LiveSums = on }),
		dom.When(hasTray, ui.Checkbox("use-keypad", v.Say("practice.keypad"), v.usesKeypad, func(on bool) { v.usesKeypad = on })),
		dom.E("div", "", ui.IconButton("pencil", v.Say("practice.pencil"), v.does(fill.Attempt.PencilTaken)).Attr("id", "pencil").Aria("pressed", a.Pencil), f.Restart))
}
