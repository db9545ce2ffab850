package puzzle

import (
	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// An Answer is what a learner has written so far. The zero value is nothing yet.
type Answer struct {
	// Grid has the entries, and may have the clues too. For Mend, a blank is a cell left as it was.
	Grid   *algebra.Grid
	Sums   map[magic.Line]algebra.Expr // for Judge: any of the lines' sums
	Magic  *bool                       // for Judge
	Values algebra.Values              // for Unknown
}

// A Mark says what is wrong in an answer. What is still missing is not wrong.
type Mark struct {
	Solved       bool // nothing is wrong, and nothing is missing but Sums
	WrongCells   []magic.Cell
	WrongSums    []magic.Line
	WrongLetters []rune
	WrongMagic   bool
}

// Mark judges an answer. Any number or expression equal to the key's is right.
func (p *Puzzle) Mark(a Answer) Mark {
	var m Mark
	var missing bool
	if p.Task == Judge {
		for _, line := range magic.Lines(p.Clues.Order()) {
			if sum, ok := a.Sums[line]; ok && !sum.Equal(p.Total(line)) {
				m.WrongSums = append(m.WrongSums, line)
			}
		}
		missing, m.WrongMagic = a.Magic == nil, a.Magic != nil && *a.Magic != p.IsMagic()
	} else {
		m.WrongCells, missing = p.markCells(a.Grid)
	}
	for _, letter := range p.Unknowns() {
		if _, written := a.Values[letter]; !written {
			missing = true
		} else if !p.holdsValue(a, letter) {
			m.WrongLetters = append(m.WrongLetters, letter)
		}
	}
	m.Solved = !missing && m.WrongCells == nil && m.WrongSums == nil && m.WrongLetters == nil && !m.WrongMagic
	return m
}

func (p *Puzzle) holdsValue(a Answer, letter rune) bool {
	value, written := a.Values[letter]
	return written && value.Equal(p.Values[letter])
}

func (p *Puzzle) markCells(grid *algebra.Grid) (wrong []magic.Cell, missing bool) {
	shown, key, order := p.Shown(), p.Key(), p.Clues.Order()
	for i := range order * order {
		cell := cellAt(i, order)
		got, written := entry(grid, cell)
		clue, given := entry(shown, cell)
		switch {
		case !written || given && got.Equal(clue):
			missing = missing || !p.holdsKey(shown, key, cell)
		case !p.holdsKey(grid, key, cell):
			wrong = append(wrong, cell)
		}
	}
	return wrong, missing
}

// entry finds a blank in a grid that is nil or too small.
func entry(grid *algebra.Grid, cell magic.Cell) (algebra.Expr, bool) {
	if grid == nil || max(cell.Row, cell.Col) >= grid.Order() {
		return algebra.Expr{}, false
	}
	return grid.At(cell.Row, cell.Col)
}
