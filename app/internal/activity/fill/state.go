package fill

import (
	"slices"
	"strconv"
	"strings"

	"magicsquare/magic"
)

// State is a surveyed sheet, with the learner's attempt at each of its puzzles.
type State struct {
	Sheet
	Current  int
	attempts []Attempt
}

func newState(sheet Sheet) State {
	s := State{Sheet: sheet}
	for _, p := range sheet.Puzzles {
		s.attempts = append(s.attempts, newAttempt(p))
	}
	return s
}

// Attempt returns the attempt at the puzzle on show.
func (s State) Attempt() Attempt { return s.attempts[s.Current] }

// With replaces it.
func (s State) With(a Attempt) State {
	s.attempts = slices.Clone(s.attempts)
	s.attempts[s.Current] = a
	return s
}

// Turned shows the next puzzle (+1) or the one before (-1), going round.
func (s State) Turned(by int) State {
	s = s.With(s.Attempt().Committed())
	s.Current = (s.Current + by + len(s.attempts)) % len(s.attempts)
	return s
}

// NextUnsolved shows the next puzzle that is still to be done, if there is one.
func (s State) NextUnsolved() State {
	for by := 1; by < len(s.attempts); by++ {
		if next := s.Turned(by); next.Attempt().Open() {
			return next
		}
	}
	return s
}

// Tally counts the puzzles solved, and those that can be.
func (s State) Tally() (solved, playable int) {
	for _, a := range s.attempts {
		if a.Playable() {
			playable++
		}
		if a.Solved() {
			solved++
		}
	}
	return solved, playable
}

// Finished reports whether every puzzle that can be solved is.
func (s State) Finished() bool {
	solved, playable := s.Tally()
	return solved == playable && solved > 0
}

// Score is the mean of the puzzles' scores, from 0 to 100.
func (s State) Score() int {
	total := 0
	for _, a := range s.attempts {
		total += a.Score()
	}
	_, playable := s.Tally()
	return total / max(playable, 1)
}

// Progress writes what the learner has done: the number of the puzzle on show, then for each
// puzzle the count of hints and what stands in each blank, as in "1:0,8,,6:2,,,".
func (s State) Progress() string {
	parts := []string{strconv.Itoa(s.Current + 1)}
	for _, a := range s.attempts {
		a = a.Committed()
		fields := []string{strconv.Itoa(a.helps)}
		for _, c := range a.blanks() {
			text := ""
			if x, filled := a.grid.At(c.Row, c.Col); filled {
				text = shortest(x)
			}
			fields = append(fields, text)
		}
		parts = append(parts, strings.Join(fields, ","))
	}
	return strings.Join(parts, between)
}

// Restored reads what Progress wrote for the same sheet.
func (s State) Restored(progress string) (State, bool) {
	parts := strings.Split(progress, between)
	number, err := strconv.Atoi(parts[0])
	if err != nil || len(parts) != len(s.attempts)+1 || number < 1 || number > len(s.attempts) {
		return s, false
	}
	next := newState(s.Sheet)
	next.Current = number - 1
	for i, part := range parts[1:] {
		if !next.attempts[i].restore(strings.Split(part, ",")) {
			return s, false
		}
	}
	return next, true
}

func (a *Attempt) restore(fields []string) bool {
	blanks := a.blanks()
	helps, err := strconv.Atoi(fields[0])
	if err != nil || helps < 0 || helps > len(blanks) || len(fields) != len(blanks)+1 {
		return false
	}
	grid := a.Clues.Clone()
	for i, text := range fields[1:] {
		if text == "" {
			continue
		}
		if len(text) > a.longest {
			return false
		}
		x, ok := magic.ParseNumber(text)
		if !ok || a.allowance(x) == 0 {
			return false
		}
		grid.Set(blanks[i].Row, blanks[i].Col, x)
	}
	a.grid, a.helps, a.solved = grid, helps, a.Playable() && a.solvedBy(grid)
	return true
}

// LongestProgress is a length that Progress never passes, whatever the learner does.
func (s State) LongestProgress() int {
	length := len(strconv.Itoa(len(s.attempts)))
	for _, p := range s.Puzzles {
		blanks := p.Clues.Blanks()
		length += len(between) + len(strconv.Itoa(blanks)) + blanks*(1+p.longest)
	}
	return length
}

// measure sets the longest entry, leaving room for a solution in long numbers.
func (p *Puzzle) measure() {
	numbers := p.Rule.Numbers
	count := numbers.Len(p.order())
	if count == 0 || count > mostInTray {
		p.longest = maxTyped
		for _, c := range p.cells() {
			if p.solution != nil {
				x, _ := p.solution.At(c.Row, c.Col)
				p.longest = max(p.longest, len(shortest(x)))
			}
		}
		return
	}
	for i := range count {
		p.longest = max(p.longest, len(shortest(numbers.At(i))))
	}
}

func shortest(x magic.Number) string {
	decimal, fraction := x.Text(magic.Decimals), x.Text(magic.Fractions)
	if len(fraction) < len(decimal) {
		return fraction
	}
	return decimal
}
