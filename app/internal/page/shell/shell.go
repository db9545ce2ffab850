// Package shell is the state that all modes share: which one shows, in what language and frame.
package shell

import (
	"slices"

	"magicsquare/app/internal/link"
	"magicsquare/magic/words"
)

// DefaultMode is the mode of a link that names none.
const DefaultMode = "build"

// State is a plain value.
type State struct {
	Mode       string
	Lang       words.Lang
	LangChosen bool // by a link or the switch, rather than taken from the browser
	Embed      bool
	Locked     bool // only the linked activity is offered
}

// Open returns the state that a link asks for, and the values that it could not use.
// The language stays as it was unless the link names one.
func (s State) Open(l link.Link, modes []string) (State, []link.Fault) {
	var faults []link.Fault
	refuse := func(key link.Key) { faults = append(faults, link.Fault{Key: key, Value: l.Get(key)}) }
	flag := func(key link.Key) bool {
		if !slices.Contains([]string{"", "0", "1"}, l.Get(key)) {
			refuse(key)
		}
		return l.Get(key) == "1"
	}

	if _, ok := link.Int(l.Get(link.Version), 1, link.CurrentVersion); !ok && l.Get(link.Version) != "" {
		refuse(link.Version)
	}
	switch mode := l.Get(link.Mode); {
	case slices.Contains(modes, mode):
		s.Mode = mode
	case mode != "":
		s.Mode = DefaultMode
		refuse(link.Mode)
	case l.Get(link.Grid) != "" && slices.Contains(modes, "check"):
		s.Mode = "check" // Build has no use for a grid
	default:
		s.Mode = DefaultMode
	}
	if lang, ok := words.Match(l.Get(link.Lang)); ok {
		s.Lang, s.LangChosen = lang, true
	} else if l.Get(link.Lang) != "" {
		refuse(link.Lang)
	}
	s.Embed, s.Locked = flag(link.Embed), flag(link.Lock)
	return s, faults
}

// Link wraps a mode's own keys in the page's.
func (s State) Link(ofMode link.Link) link.Link {
	var l link.Link
	if s.Mode != DefaultMode {
		l = l.With(link.Mode, s.Mode)
	}
	l = l.Merge(ofMode)
	if s.LangChosen {
		l = l.With(link.Lang, string(s.Lang))
	}
	return l.WithFlag(link.Embed, s.Embed).WithFlag(link.Lock, s.Locked)
}

// OfMode returns the keys of l that belong to its mode.
func OfMode(l link.Link) link.Link {
	return l.Without(link.Version, link.Mode, link.Lang, link.Embed, link.Lock)
}
