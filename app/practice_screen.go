package app

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// practiceScreen holds a puzzle and an exercise by hand, and shows one of them.
type practiceScreen struct {
	*page
	byHand  bool
	puzzles *puzzlePane
	hand    *handPane
	chosen  int // counts the activities that the person has asked for, each a place in the history

	mustShowFeedback bool
}

func newPracticeScreen(p *page) screen {
	s := &practiceScreen{page: p}
	s.puzzles, s.hand = newPuzzlePane(s), newHandPane(s)
	return s
}

func (s *practiceScreen) open(l link.Link) []link.Fault {
	if l.Empty() && !s.shell.Embed {
		l = link.Parse(s.puzzles.keeper.shelf.Latest())
	}
	if s.byHand = l.Get(link.Method) != "" && l.Get(link.Grid) == ""; s.byHand {
		return s.hand.open(l)
	}
	return s.puzzles.open(l)
}

func (s *practiceScreen) link() link.Link {
	if s.byHand {
		return s.hand.link()
	}
	return s.puzzles.link()
}

func (s *practiceScreen) place() string { return strconv.Itoa(s.chosen) }

// leave lets puzzles that are being made come: they take moments, and are there on return.
func (s *practiceScreen) leave() {}

func (s *practiceScreen) activity() (activity, bool) {
	if s.byHand {
		return s.hand.activity(), true
	}
	return s.puzzles.activity()
}

func (s *practiceScreen) keyPressed(e dom.Event) bool {
	return !s.byHand && s.puzzles.keyPressedElsewhere(e)
}

func (s *practiceScreen) render() *dom.Node {
	if s.mustShowFeedback {
		s.mustShowFeedback = false
		browser.AfterRender(func() {
			if feedback := browser.Find("#feedback"); feedback.Truthy() {
				feedback.Call("scrollIntoView", map[string]any{"block": "nearest"})
			}
		})
	}
	if s.byHand {
		return s.hand.render().Class("by-hand")
	}
	return s.puzzles.render().Class("puzzles")
}

// renderTop puts the choice of activity before that activity's own settings.
func (s *practiceScreen) renderTop(problemText string, settings ...any) *dom.Node {
	message := ui.Problem("practice-problem", problemText)
	if s.shell.Locked {
		return message
	}
	chosen := "puzzles"
	if s.byHand {
		chosen = "hand"
	}
	activities := ui.Segments(s.say("practice.activity"), chosen,
		[]ui.Choice{{Value: "puzzles", Label: s.say("practice.puzzles")}, {Value: "hand", Label: s.say("byhand.name")}},
		func(value string) {
			if value != chosen {
				s.show(value == "hand")
			}
		})
	return dom.E("div", "practice-top", activities.Attr("id", "activity"), dom.E("div", "practice-settings", settings...), message)
}

func (s *practiceScreen) show(byHand bool) {
	s.byHand = byHand
	s.chosen++
	if byHand {
		s.hand.ensureOpen()
	} else {
		s.puzzles.ensureOpen()
	}
}

// longFeedback is the length, in bytes, from which each sentence starts a line.
const longFeedback = 220

// renderFeedback is always in the page, so that its text is announced when it comes.
func renderFeedback(text, mood string) *dom.Node {
	if len(text) > longFeedback {
		text = strings.ReplaceAll(text, ". ", ".\n")
	}
	var sign *dom.Node
	if name := map[string]string{"right": "tick", "wrong": "close", "help": "hint"}[mood]; name != "" && text != "" {
		sign = ui.Icon(name)
	}
	return dom.E("p", "feedback "+mood, sign, dom.E("span", "", text)).Attr("id", "feedback", "role", "status", "tabindex", "-1")
}

// confirmsRestart returns a handler that asks first, for work that cannot be brought back.
func (p *page) confirmsRestart(warningKey string, restart func()) func() {
	return func() {
		p.openDialog("practice.restart", func() *dom.Node {
			return dom.E("div", "stack", dom.E("p", "", p.say(warningKey)), dom.E("div", "row",
				ui.Button("", p.say("practice.restart"), func() {
					p.closeDialog()
					restart()
				}).Class("primary").Attr("id", "restart-confirm"),
				ui.Button("", p.say("page.cancel"), p.closeDialog)))
		})
	}
}
