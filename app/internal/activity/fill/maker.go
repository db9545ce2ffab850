package fill

import (
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// A Maker generates the puzzles of some settings, a little at a time.
type Maker struct {
	settings Settings
	single   *puzzle.Generator
	set      *puzzle.Set
	made     []*puzzle.Puzzle
	err      error
}

// NewMaker does no work yet. A single puzzle is the one that `magic puzzle` makes from the same seed.
func NewMaker(settings Settings, seed uint64) *Maker {
	m := &Maker{settings: settings}
	if settings.Puzzles == 1 {
		m.single = puzzle.NewGenerator(settings.Spec, seed)
	} else {
		m.set, m.err = puzzle.NewSet(settings.SetSpec, seed)
	}
	return m
}

// Step makes one attempt at a single puzzle, or one more puzzle of a set.
func (m *Maker) Step() (done bool, err error) {
	switch {
	case m.err != nil:
	case m.single != nil:
		var p *puzzle.Puzzle
		if p, m.err = m.single.Run(1); p != nil {
			m.made = []*puzzle.Puzzle{p}
		}
	default:
		if m.err = m.set.Next(); m.err == nil {
			m.made = m.set.Versions()[0]
		}
	}
	return m.err != nil || m.Made() == m.settings.Puzzles, m.err
}

// Made counts the puzzles made so far.
func (m *Maker) Made() int { return len(m.made) }

// Sheet returns them without their solutions, as a link would.
func (m *Maker) Sheet() Sheet {
	sheet := Sheet{Settings: m.settings, Graded: true}
	for _, p := range m.made {
		sheet.Puzzles = append(sheet.Puzzles, &Puzzle{Clues: p.Clues, Rule: p.Rule, Style: p.Style})
	}
	return sheet
}

// NoneMade says that the generator gave up.
func NoneMade(lang words.Lang) string { return lang.Say("practice.none-made") }
