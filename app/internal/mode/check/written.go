package check

import (
	"magicsquare/app/internal/link"
	"magicsquare/magic"
	"magicsquare/magic/notation"
)

// A grid's base holds numbers only. Its letters, powers and calculations are among its edits.

// mostFormulas keeps an edit cheap. A grid that is brought with more powers and calculations shows their values.
const mostFormulas = 1000

// gridOf keeps the grids, which must not change afterwards. The solver's may be nil.
func gridOf(own, filled *notation.Written) *Grid {
	if filled == nil {
		filled = &notation.Written{}
	}
	s := newGrid(own.Grid, filled.Grid, max(own.Style, filled.Style))
	s.write(own, Own)
	s.write(filled, Filled)
	return s
}

// write takes a grid's formulas, and is for a grid that nobody else has seen yet. The person's cells come first.
func (s *Grid) write(grid *notation.Written, source Source) {
	count := 0
	for range grid.Formulas() {
		count++
	}
	for c, e := range grid.Formulas() {
		if (source == Own || s.Entry(c).Source != Own) && (count <= mostFormulas || e.HasLetters()) {
			e.Style = s.base.style
			s.set(c, Entry{Entry: e, Source: source})
		}
	}
}

// Written returns the cells from one source, as they were written.
func (s *Grid) Written(source Source) *notation.Written {
	grid := &notation.Written{Grid: s.Only(source), Style: s.Style()}
	for c, e := range s.edits {
		if e.Source == source && e.IsFormula() {
			grid.Set(c, e.Entry)
		}
	}
	return grid
}

// AsShown returns all the cells that can be used, with the letters that have a value replaced.
func (s *Grid) AsShown() *notation.Written {
	grid := &notation.Written{Grid: magic.GridOf(s), Style: s.Style()}
	for c, e := range s.edits {
		if e.IsFormula() && !s.refuses(e) {
			grid.Set(c, s.Shown(c).Entry)
		}
	}
	return grid
}

// manner is how to write what is worked out from the grid.
func (s *Grid) manner(product bool) notation.Manner {
	if !product || s.Order() > maxProductOrder {
		return notation.Manner{Style: s.Style()}
	}
	return s.Written(Own).Manner(product)
}

// HasFormulas reports whether some cell is more than a number.
func (s *Grid) HasFormulas() bool {
	for _, e := range s.edits {
		if e.IsFormula() {
			return true
		}
	}
	return false
}

func (s *Grid) cellsText(source Source) string { return link.GridText(s.Written(source), s.Style()) }
