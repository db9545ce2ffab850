package fill

import "magicsquare/app/internal/link"

// Met holds the puzzles that a learner has been given. Order 3 has so few that they come round again.
type Met map[string]bool

// Add notes a sheet's puzzles.
func (m Met) Add(sheet Sheet) {
	for _, p := range sheet.Puzzles {
		m[p.identity()] = true
	}
}

// Repeats counts the sheet's puzzles that were met before.
func (m Met) Repeats(sheet Sheet) (count int) {
	for _, p := range sheet.Puzzles {
		if m[p.identity()] {
			count++
		}
	}
	return count
}

func (p *Puzzle) identity() string {
	return link.GridText(p.Clues, p.Style) + " " + p.Rule.Numbers.String()
}
