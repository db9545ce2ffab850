package fill

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/magic"
)

const (
	helpedMark = "h" // before the entry of a blank that a hint explained
	wrongMark  = "w" // before the count of wrong checks
	mostWrong  = 99
)

// Progress writes the count of hints and of wrong checks, then what stands in each blank: "1w2,h8,,6".
// Version 1 had neither mark.
func (a Attempt) Progress() string {
	a = a.Committed()
	fields := []string{strconv.Itoa(a.helps)}
	if a.wrong > 0 {
		fields[0] += wrongMark + strconv.Itoa(a.wrong)
	}
	for _, c := range a.blanks() {
		text := ""
		if slices.Contains(a.helped, c) {
			text = helpedMark
		}
		if x, filled := a.grid.At(c.Row, c.Col); filled {
			text += shortest(x)
		}
		fields = append(fields, text)
	}
	return strings.Join(fields, ",")
}

// Restored implements activity.Activity.
func (a Attempt) Restored(progress string) (activity.Activity, bool) {
	a = newAttempt(a.Puzzle)
	fields, blanks := strings.Split(progress, ","), a.blanks()
	helpsText, wrongText, _ := strings.Cut(fields[0], wrongMark)
	helps, helpsOK := link.Int(helpsText, 0, len(blanks))
	wrong, wrongOK := link.Int(cmp.Or(wrongText, "0"), 0, mostWrong)
	if !helpsOK || !wrongOK || len(fields) != len(blanks)+1 {
		return nil, false
	}
	grid := a.Clues.Clone()
	for i, c := range blanks {
		text, helped := strings.CutPrefix(fields[i+1], helpedMark)
		if helped {
			a.helped = append(a.helped, c)
		}
		if text == "" {
			continue
		}
		if len(text) > a.longest {
			return nil, false
		}
		x, ok := magic.ParseNumber(text)
		if !ok || a.allowance(x) == 0 {
			return nil, false
		}
		grid.Set(c.Row, c.Col, x)
	}
	a.grid, a.helps, a.wrong, a.solved = grid, helps, wrong, a.Playable() && a.solvedBy(grid)
	return a, true
}

// LongestProgress implements activity.Activity.
func (a Attempt) LongestProgress() int {
	blanks := a.Clues.Blanks()
	return len(strconv.Itoa(blanks)+wrongMark+strconv.Itoa(mostWrong)) + blanks*(len(","+helpedMark)+a.longest)
}

// Result implements activity.Activity.
func (a Attempt) Result() activity.Result {
	return activity.Result{Done: a.solved, Score: a.Score(), Hints: a.helps, Wrong: a.wrong, Void: !a.Playable()}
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
