package check

import (
	"slices"

	"magicsquare/app/internal/explore"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// Work is what is saved.
type Work struct {
	Sheet *Sheet
	Rule  Rule
}

// State is a plain value: its methods return the next one.
type State struct {
	Work
	Cursor  magic.Cell
	Editing bool
	Draft   string // the text of the cell being edited

	Line     *magic.Line    // whose addition is spelled out
	Property magic.Property // shown on the grid, or ""
	Example  int            // which group of the property's evidence
	Method   string         // that the person has asked to hold the grid against
	Explore  explore.State

	Completion   Completion
	Notes        []phrase.Phrase // about the last change
	past, future []Work
	spill        *spill
}

// New returns an empty 3×3 grid.
func New() State { return State{Work: Work{Sheet: NewSheet(magic.NewGrid(3), magic.Decimals)}} }

// Undo keeps this many steps, and fewer if their grids together have more cells than mostKeptCells.
const mostUndos, mostKeptCells = 500, 2_000_000

// remembered makes the present work a step to go back to.
func (s State) remembered() State {
	past := append(slices.Clip(s.past), s.Work)
	first, cells := len(past)-1, 0
	for first > 0 && len(past)-first < mostUndos && cells < mostKeptCells {
		if first--; past[first].Sheet.base != past[first+1].Sheet.base {
			cells += past[first].Sheet.Order() * past[first].Sheet.Order()
		}
	}
	s.past, s.future = past[first:], nil
	return s
}

// showing changes the sheet, and drops all that was about the last one.
func (s State) showing(sheet *Sheet) State {
	if sheet.Order() != s.Sheet.Order() {
		s.Line, s.Method, s.Cursor = nil, "", board.Within(s.Cursor, sheet.Order())
	}
	s.Explore = explore.State{}
	s.Sheet, s.Editing, s.Draft, s.spill = sheet, false, "", nil
	s.Property, s.Example, s.Completion, s.Notes = "", 0, Completion{}, nil
	return s
}

// CanUndo reports whether there is a step to go back to.
func (s State) CanUndo() bool { return len(s.past) > 0 }

// CanRedo reports whether there is an undone step.
func (s State) CanRedo() bool { return len(s.future) > 0 }

// Undone goes back one change of the grid or the rule.
func (s State) Undone() State {
	if !s.CanUndo() {
		return s
	}
	last := len(s.past) - 1
	w := s.past[last]
	s.past, s.future = s.past[:last], append(slices.Clip(s.future), s.Work)
	return s.returningTo(w)
}

// Redone makes the last undone change again.
func (s State) Redone() State {
	if !s.CanRedo() {
		return s
	}
	last := len(s.future) - 1
	w := s.future[last]
	s.past, s.future = append(slices.Clip(s.past), s.Work), s.future[:last]
	return s.returningTo(w)
}

// returningTo also puts the cursor on the cell that changes, which may be out of view.
func (s State) returningTo(w Work) State {
	sheet := w.Sheet
	s.Rule = w.Rule
	if sheet.base == s.Sheet.base {
		for _, c := range append(sheet.edited(), s.Sheet.edited()...) {
			if sheet.Entry(c) != s.Sheet.Entry(c) {
				s.Cursor = c
				break
			}
		}
	}
	return s.showing(sheet)
}

// Replaced puts another grid in place of this one, as a step that can be undone.
func (s State) Replaced(sheet *Sheet, notes ...phrase.Phrase) State {
	s = s.remembered().showing(sheet)
	s.Cursor, s.Line, s.Method, s.Notes = magic.Cell{}, nil, "", notes
	return s
}

// WithWork is Replaced for a grid that brings its rule.
func (s State) WithWork(w Work, notes ...phrase.Phrase) State {
	s = s.Replaced(w.Sheet, notes...)
	s.Rule = w.Rule
	return s
}

// Cleared empties the grid, and drops the rule.
func (s State) Cleared() State {
	return s.WithWork(Work{Sheet: NewSheet(magic.NewGrid(s.Sheet.Order()), magic.Decimals)})
}

// WithExhibit shows a famous square, under no rule.
func (s State) WithExhibit(e magic.Exhibit) State {
	sheet := NewSheet(e.Grid, magic.Decimals)
	sheet.origin.public = sheet
	return s.WithWork(Work{Sheet: sheet}, func(lang words.Lang) string {
		return lang.Say("check.exhibit", "name", lang.ExhibitName(e.ID), "note", lang.ExhibitNote(e.ID))
	})
}

// Resized keeps the person's cells at the top left, and says how many no longer fit.
func (s State) Resized(order int) State {
	old := s.Sheet
	if order == old.Order() || order < 1 || order > MaxOrder {
		return s
	}
	s = s.remembered().showing(old.rebased(order, nil, magic.Decimals))
	if lost := old.written() - s.Sheet.written() + old.Count(Filled); lost > 0 {
		s.Notes = []phrase.Phrase{phrase.Of("check.order.cut", "count", lost)}
	}
	return s
}

// WithoutFilled takes the solver's numbers away.
func (s State) WithoutFilled() State {
	return s.remembered().showing(s.Sheet.rebased(s.Sheet.Order(), nil, magic.Decimals))
}

// WithoutZeros turns each 0 into a blank.
func (s State) WithoutZeros() State {
	grid := s.Sheet.Only(Own)
	for row := range grid.Order() {
		for col := range grid.Order() {
			if x, _ := grid.At(row, col); x.Sign() == 0 {
				grid.Clear(row, col)
			}
		}
	}
	sheet := NewSheet(grid, s.Sheet.Style())
	for c, e := range s.Sheet.edits {
		if e.Source == Own && e.isFormula() {
			sheet.set(c, e)
		}
	}
	return s.Replaced(sheet)
}

// Mended makes the correction that the findings point to.
func (s State) Mended(m *Mend) State {
	e, _ := ownEntry(Own, m.Value)
	e.Style = magic.Decimals // the grid keeps its own
	sheet := s.Sheet.With(m.Cell, e)
	if m.Swap {
		sheet = s.Sheet.With(m.Cell, s.Sheet.Entry(m.Other)).With(m.Other, s.Sheet.Entry(m.Cell))
	}
	s.Cursor = m.Cell
	return s.remembered().showing(sheet)
}

func (s State) pointingAtNothing() State {
	s.Line, s.Property, s.Example, s.Method, s.Explore = nil, "", 0, "", explore.State{}
	return s
}

// Exploring takes the next state of adding up cells.
func (s State) Exploring(next explore.State) State {
	s = s.pointingAtNothing().MovedTo(s.Cursor)
	s.Explore, s.Completion.Picked = next, 0
	return s
}

// WithLine spells out a line's addition, or none.
func (s State) WithLine(line *magic.Line) State {
	s.Line, s.Property, s.Editing = line, "", false
	return s
}

// WithProperty shows a property on the grid, or none.
func (s State) WithProperty(p magic.Property) State {
	s = s.pointingAtNothing()
	s.Property, s.Editing = p, false
	return s
}

// NextExample moves round the count groups that show the property.
func (s State) NextExample(by, count int) State {
	s.Example = (s.Example + by + count) % count
	return s
}

// PointingAt puts the cursor on the cell to mend, or on each cell of a swap in turn.
func (s State) PointingAt(m *Mend) State {
	s.Property, s.Line = "", nil
	if m.Swap && s.Cursor == m.Cell {
		return s.MovedTo(m.Other)
	}
	return s.MovedTo(m.Cell)
}
