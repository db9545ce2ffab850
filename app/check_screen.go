package app

import (
	"strings"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/check"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

type checkScreen struct {
	*page
	state check.State

	saving   checkSaving
	examiner checkExaminer
	intake   checkIntake
	order    checkOrderField

	cancelSearch func()
	showKeypad   bool
	answerIsNew  bool           // and not yet scrolled into view
	revealed     magic.Property // whose proof has been scrolled into view
}

func newCheckScreen(p *page) screen {
	c := &checkScreen{page: p, state: check.New(), showKeypad: browser.Matches("(pointer: coarse)")}
	c.listenForGrids()
	browser.Listen(browser.Window(), "pagehide", func(browser.Value) { c.saveIfDue() })
	browser.Listen(browser.Document(), "visibilitychange", func(browser.Value) { c.saveIfDue() })
	return c
}

func (c *checkScreen) open(l link.Link) []link.Fault {
	c.saveIfDue()
	c.loadOnce()
	next, faults := c.state.Open(l)
	c.set(next)
	return faults
}

func (c *checkScreen) link() link.Link { return c.state.Link() }

// place never changes: Undo, and not Back, returns to an earlier grid.
func (c *checkScreen) place() string { return "" }

func (c *checkScreen) leave() {
	c.set(c.state.MovedTo(c.state.Cursor).Cancelled())
	c.saveIfDue()
}

// set takes the next state, and keeps the worker and the saved work in step with it.
func (c *checkScreen) set(next check.State) {
	last := c.state
	c.state = next
	if next.Completion.Pending != last.Completion.Pending {
		c.followSearch()
	}
	if next.Work != last.Work {
		c.order = checkOrderField{}
		c.saveSoon()
	}
}

// does returns a handler that applies an update.
func (c *checkScreen) does(update func(check.State) check.State) func() {
	return func() { c.set(update(c.state)) }
}

// doesThenFocuses is for a button that its own update takes away.
func (c *checkScreen) doesThenFocuses(selector string, update func(check.State) check.State) func() {
	return func() {
		c.set(update(c.state))
		c.focus(selector)
	}
}

func (c *checkScreen) pickLine(line *magic.Line) { c.set(c.state.WithLine(line)) }

// keyPressed takes undo, redo and the start of a number, wherever the focus is.
func (c *checkScreen) keyPressed(e dom.Event) bool {
	control := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()
	switch key := strings.ToLower(e.Get("key").String()); {
	case e.Get("altKey").Truthy():
		return false
	case !control:
		if len(key) != 1 || !strings.Contains("0123456789-", key) {
			return false
		}
		browser.Find("#grid").Call("focus") // at once: the next key may come before the page is drawn
		return c.cellKeyPressed(e, c.state.Cursor)
	case key == "y", key == "z" && e.Get("shiftKey").Truthy():
		c.set(c.state.Redone())
	case key == "z":
		c.set(c.state.Undone())
	default:
		return false
	}
	return true
}

func (c *checkScreen) cellKeyPressed(e dom.Event, _ magic.Cell) bool {
	// AltGr, which some layouts need for "/" or "_", shows as Control and Alt together.
	if e.Get("metaKey").Truthy() || e.Get("ctrlKey").Truthy() != e.Get("altKey").Truthy() {
		return false
	}
	key := e.Get("key").String()
	if key == "Tab" && c.state.Editing && !e.Get("shiftKey").Truthy() {
		key = "Enter" // as in a spreadsheet; a second Tab leaves the grid
	}
	next, used := c.state.Pressed(key, c.lang())
	c.set(next)
	return used
}

func (c *checkScreen) render() *dom.Node {
	view := c.view()
	var caption *dom.Node
	if view.Line != nil {
		caption = ui.LineCaption(c.lang(), *view.Line, view.Sheet.Order(), view.Working(), c.pickLine)
	}
	// The rule comes before the properties only where there is something to complete.
	rule, full := c.renderRule(), view.Sheet.Full()
	return ui.Workspace(c.renderTools(), c.renderGrid(view),
		c.renderKeypad(), ui.Problem("cell-problem", view.Problem(c.lang())), caption, c.renderSolveButtons(), c.renderNotes(),
		c.renderCompletion(), c.renderVerdict(view), dom.When(!full, rule), c.renderProperties(view), dom.When(full, rule), c.renderMore()).
		ClassIf(c.showKeypad, "with-keypad").ClassIf(view.Property != "" || view.Completion.Picked > 0 && view.Completion.Goal == check.Steps, "pointing")
}

func (c *checkScreen) renderGrid(view check.View) *dom.Node {
	return dom.E("div", "", &ui.Board{
		Lang: c.lang(), Picture: view.Picture(), OnKey: c.cellKeyPressed, OnLine: c.pickLine,
		OnCursor: func(cell magic.Cell) {
			c.set(c.state.MovedTo(cell))
			c.Update()
		},
	}).On("focusout", func(dom.Event) {
		if c.state.Editing {
			c.set(c.state.MovedTo(c.state.Cursor))
		}
	}).On("pointerup", func(e dom.Event) {
		c.showKeypad = c.showKeypad || e.Get("pointerType").String() != "mouse"
	})
}

// renderKeypad is in the flow of the page, next to the square, so that it never covers a cell.
func (c *checkScreen) renderKeypad() *dom.Node {
	if !c.showKeypad {
		return nil
	}
	return ui.Keypad(c.lang(), func(key string) {
		next, _ := c.state.Pressed(key, c.lang())
		c.set(next)
	})
}

func (c *checkScreen) renderNotes() *dom.Node {
	s := c.state
	notes := dom.E("div", "check-notes").Attr("id", "notes", "role", "status")
	for _, note := range s.Notes {
		notes.Add(dom.E("p", "", note(c.lang())))
	}
	if s.OfferEarlier {
		notes.Add(dom.E("p", "", c.say("check.earlier.kept", "n", s.Earlier.Sheet.Order())), dom.E("div", "row",
			ui.Button("undo", c.say("check.earlier.back"), c.doesThenFocuses("#grid", check.State.WithEarlier)).Attr("id", "earlier"),
			ui.Button("", c.say("check.earlier.stay"), c.doesThenFocuses("#grid", check.State.Staying)).Class("quiet")))
	}
	if s.Work.Link().Empty() {
		key := "check.large.saved"
		if !c.keepsWork() {
			key = "check.large.unsaved"
		}
		notes.Add(dom.E("p", "muted small", c.say(key)))
	}
	return notes
}
