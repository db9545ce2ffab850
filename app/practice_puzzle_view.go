package app

import (
	"magicsquare/app/internal/activity/fill"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// roomyTray is the most numbers that are laid out large.
const roomyTray = 10

func (v *puzzlePane) render() *dom.Node {
	if slow := v.supply != nil && v.supply.slow; slow || v.state == nil {
		var wait *dom.Node
		if slow {
			text := v.say(v.supply.waitKey, "count", v.settings.Puzzles)
			wait = dom.E("div", "practice-wait stack", dom.E("p", "", text).Attr("role", "status"), ui.ProgressBar(text, v.supply.share)).Attr("id", "wait")
		}
		return ui.Workspace(v.renderSettings(), wait)
	}
	a, lang := v.state.Attempt(), v.lang()
	picture, pick := a.Picture(lang, v.liveSums), func(line *magic.Line) { v.line = line }
	var caption *dom.Node
	if v.line != nil && picture.Sum != nil {
		picture.Lit, caption = v.line, ui.LineCaption(lang, *v.line, picture.Order, a.Addition(lang, *v.line), pick)
	}
	grid := &ui.Board{Lang: lang, Picture: picture, OnLine: pick, OnKey: v.keyPressedInGrid, OnCursor: func(c magic.Cell) {
		v.play(func(a fill.Attempt) fill.Attempt { return a.MovedTo(c) })
	}}
	said, mood := a.Said(lang)
	return ui.Workspace(v.renderSettings(), grid,
		dom.E("div", "caption", v.renderHeading(), dom.When(!a.Solved(), dom.E("p", "rules", a.Rules(lang)).Attr("id", "rules"))),
		v.renderNumbers(a), v.renderTools(a), renderFeedback(said, string(mood)), v.renderEnding(a), caption, v.renderAids(a)).
		ClassIf(a.Clues.Blanks() > roomyTray || len(v.state.Puzzles) > 1 || a.Tray() == nil, "long-panel")
}

func (v *puzzlePane) renderHeading() *dom.Node {
	s, lang := *v.state, v.lang()
	if len(s.Puzzles) == 1 {
		return dom.E("div", "caption-head", dom.E("h2", "", s.Title(lang)))
	}
	turn := func(iconName string, by int) *dom.Node {
		return ui.IconButton(iconName, v.say("practice.set."+iconName), func() {
			v.line = nil
			v.set(v.state.Turned(by))
		}).Class("quiet").Attr("id", "puzzle-"+iconName)
	}
	solved, _ := s.Tally()
	position := v.say("practice.set.position", "number", s.Current+1, "total", len(s.Puzzles))
	if s.Graded {
		position += " · " + lang.PuzzleLevel(s.Settings.LevelAt(s.Current))
	}
	return dom.E("div", "caption-head set-head", turn("back", -1),
		dom.E("div", "", dom.E("h2", "", position), dom.E("span", "muted", v.say("practice.set.solved", "count", solved))).
			Attr("id", "position", "aria-live", "polite"),
		turn("forward", 1))
}

// renderNumbers is the tray, or the keypad. Like the keypad, the tray takes no focus: a keyboard types its numbers.
func (v *puzzlePane) renderNumbers(a fill.Attempt) *dom.Node {
	tokens := a.Tray()
	switch {
	case !a.Open():
		return nil
	case tokens == nil || v.usesKeypad:
		return ui.Keypad(v.lang(), func(key string) { v.press(key) })
	}
	tray := dom.E("section", "tray").Attr("id", "tray", "aria-label", v.say("practice.tray")).
		On("mousedown", func(e dom.Event) { e.PreventDefault() }).
		On("click", func(e dom.Event) {
			if token := e.Get("target").Call("closest", "[data-token]"); token.Truthy() {
				if x, ok := magic.ParseNumber(token.Get("dataset").Get("token").String()); ok {
					v.play(func(a fill.Attempt) fill.Attempt { return a.Entered(x) })
				}
			}
		})
	for _, token := range tokens {
		face := ui.NumberText(v.lang().Number(token.Value, a.Style), true)
		if token.Used {
			tray.Add(dom.E("span", "token used", dom.E("span", "", face)).Aria("hidden", true))
		} else {
			tray.Add(dom.E("button", "token button", dom.E("span", "", face)).Attr("type", "button", "tabindex", "-1", "data-token", token.Value.String()))
		}
	}
	return tray.ClassIf(len(tokens) > roomyTray, "crowded")
}

func (v *puzzlePane) renderTools(a fill.Attempt) *dom.Node {
	if !a.Open() {
		return nil
	}
	return dom.E("div", "practice-tools",
		ui.Button("", v.say("practice.check"), v.answers(fill.Attempt.Checked)).Class("primary").Attr("id", "check"),
		ui.Button("hint", v.say("practice.hint."+string(a.NextHint())), v.answers(fill.Attempt.Hinted)).Attr("id", "hint"),
		ui.UsableIf(a.CanUndo(), ui.IconButton("undo", v.say("practice.undo"), v.plays(fill.Attempt.Undone))).Attr("id", "undo"),
		dom.When(a.Tray() != nil && !v.usesKeypad, // the keypad has its own
			ui.IconButton("erase", v.say("practice.erase"), v.plays(fill.Attempt.Erased)).Attr("id", "erase")))
}

// renderEnding says where to go from a puzzle that is over.
func (v *puzzlePane) renderEnding(a fill.Attempt) *dom.Node {
	if a.Open() {
		return nil
	}
	then := func(do func()) func() {
		return func() {
			do()
			v.focus("#grid")
		}
	}
	s := *v.state
	var onward, result *dom.Node
	if solved, playable := s.Tally(); solved < playable {
		onward = ui.Button("forward", v.say("practice.set.forward"), then(func() { v.set(v.state.NextUnsolved()) })).Class("primary").Attr("id", "next")
	} else if !v.shell.Locked {
		onward = ui.Button("shuffle", v.say("practice.another", "count", v.settings.Puzzles), then(v.another)).Class("primary").Attr("id", "another")
	}
	if len(s.Puzzles) > 1 && s.Finished() {
		result = dom.E("p", "set-result", v.say("practice.set.finished", "score", s.Score())).Attr("id", "result", "role", "status")
	}
	return dom.E("div", "stack", result, dom.E("div", "practice-tools", onward,
		dom.When(a.Solved(), ui.Button("rotate", v.say("practice.restart"),
			v.confirmsRestart("practice.restart.warning", then(v.plays(fill.Attempt.Restarted)))).Attr("id", "restart"))))
}

func (v *puzzlePane) renderAids(a fill.Attempt) *dom.Node {
	if !a.Open() {
		return nil
	}
	liveKey := "practice.live-sums"
	if a.Rule.Product {
		liveKey += ".product"
	}
	return dom.E("div", "practice-aids",
		ui.Checkbox("live-sums", v.say(liveKey), v.liveSums, func(on bool) { v.liveSums = on }),
		dom.When(a.Tray() != nil, ui.Checkbox("use-keypad", v.say("practice.keypad"), v.usesKeypad, func(on bool) { v.usesKeypad = on })),
		ui.IconButton("rotate", v.say("practice.restart"), v.plays(fill.Attempt.Restarted)).Class("quiet").Attr("id", "restart"))
}
