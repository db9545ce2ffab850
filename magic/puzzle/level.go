package puzzle

import (
	"strconv"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// A Level ranks a puzzle by the hardest deduction that it needs.
type Level uint8

// The levels, easiest first.
const (
	Easy   Level = iota // last blanks, and the sum from a full line
	Medium              // also the sum from the numbers, the centre of a 3×3, lines compared and pairs
	Hard                // also crossing lines, and the corners and pairs of a 3×3
)

// Levels lists the levels, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// String returns "easy", "medium" or "hard".
func (l Level) String() string {
	if l > Hard {
		return strconv.Itoa(int(l))
	}
	return [...]string{"easy", "medium", "hard"}[l]
}

// ParseLevel reads what String writes. Its error is an *Error.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels() {
		if strings.ToLower(name) == level.String() {
			return level, nil
		}
	}
	return Easy, &Error{Code: UnknownLevel, Text: name}
}

func levelOf(d solve.Deduction) Level {
	switch {
	case d.Kind == solve.ByLastBlank, d.Kind == solve.BySumOfLine:
		return Easy
	case d.Kind == solve.ByCrossing, d.Kind == solve.ByCorner, takesLongRoot(d):
		return Hard
	case d.Kind == solve.ByOnlyPair && d.Order == 3:
		// A 3×3 has the centre for its middle rung, and never needs more than a pair.
		return Hard
	}
	return Medium
}

// takesLongRoot marks the one deduction that cannot be done in the head. No puzzle made here needs it.
func takesLongRoot(d solve.Deduction) bool { return d.Kind == solve.BySumOfNumbers && d.Product }

// Grade returns the level of anyone's grid, which then has exactly one solution.
// Its error is an *Error: NeedsSearch, NoSolution or NoBlanks.
//
// A deduction that applies still applies, or gives way to a simpler one, once more
// cells are filled. So taking the simplest each time finds the lowest level that works.
func Grade(clues magic.Table, rule solve.Rule) (Level, error) {
	e := solve.NewExplainer(clues, rule)
	if e.Blanks() == 0 {
		return Easy, &Error{Code: NoBlanks}
	}
	level := Easy
	for d, ok := e.Next(); ok; d, ok = e.Next() {
		if d.Clash != solve.NoClash {
			return Easy, &Error{Code: NoSolution}
		}
		level = max(level, levelOf(d))
	}
	if e.Blanks() > 0 {
		return Easy, &Error{Code: NeedsSearch}
	}
	return level, nil
}
