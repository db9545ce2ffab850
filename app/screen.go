package app

import (
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui/dom"
)

// A screen is one mode. It holds that mode's state, a plain value from a package
// of its own, draws it, and turns the person's gestures into updates. It lives
// as long as the page, so work survives a change of mode.
type screen interface {
	// open shows what a link asks for, given the mode's own keys, and returns the values that it could not use.
	open(link.Link) []link.Fault
	// link describes what is shown. The page keeps the address equal to it.
	link() link.Link
	// place names what Back should return to: when it changes, the history gets a new entry.
	place() string
	render() *dom.Node
	// leave stops timers and work when another mode takes over.
	leave()
}

// A keyScreen also takes the keys that no control has used.
type keyScreen interface{ keyPressed(e dom.Event) (used bool) }

// A printScreen prints as the markup that it returns, in which users' text must be escaped.
type printScreen interface{ printMarkup() string }

// modes lists the screens in the order of their tabs.
var modes = []struct {
	name   string
	create func(*page) screen
}{
	{"build", newBuildScreen},
	{"check", newCheckScreen},
	{"practice", newPracticeScreen},
	{"worksheet", newWorksheetScreen},
}
