package fill

import (
	"slices"

	"magicsquare/magic"
)

const maxUndo = 200

// A moment is what Undo and Redo go to.
type moment struct {
	grid   *magic.Grid
	notes  notes
	cursor magic.Cell
}

func (a Attempt) now() moment { return moment{a.grid, a.notes, a.Cursor} }

// remembering comes before a change.
func (a Attempt) remembering() Attempt {
	kept := a.earlier[max(0, len(a.earlier)+1-maxUndo):]
	a.earlier, a.later = append(slices.Clip(kept), a.now()), nil
	return a
}

// CanUndo reports whether Undone would change something.
func (a Attempt) CanUndo() bool { return a.Open() && (a.draft != "" || len(a.earlier) > 0) }

// CanRedo reports whether Redone would.
func (a Attempt) CanRedo() bool { return a.Open() && len(a.later) > 0 }

// Undone takes back the last change.
func (a Attempt) Undone() Attempt {
	to := a.now()
	if last := len(a.earlier) - 1; a.CanUndo() && a.draft == "" {
		to, a.earlier, a.later = a.earlier[last], a.earlier[:last], append(slices.Clip(a.later), to)
	}
	return a.at(to)
}

// Redone makes it again.
func (a Attempt) Redone() Attempt {
	to := a.now()
	if last := len(a.later) - 1; a.CanRedo() {
		to, a.later, a.earlier = a.later[last], a.later[:last], append(slices.Clip(a.earlier), to)
	}
	return a.at(to)
}

func (a Attempt) at(m moment) Attempt {
	a.grid, a.notes, a.Cursor = m.grid, m.notes, m.cursor
	a.draft, a.Feedback, a.hint = "", Feedback{}, hint{}
	return a
}
