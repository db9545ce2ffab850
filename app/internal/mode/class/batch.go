package class

import (
	"errors"
	"strconv"
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
)

// A Batch holds the puzzles made so far, version after version.
// They pass between the page and the worker as text, one a line.
type Batch struct {
	Puzzles []*puzzle.Puzzle
	Reused  int // how many also stand in an earlier version
	text    string
}

var errBadLine = errors.New("worksheet: a puzzle could not be read back")

// With returns the batch followed by the puzzles of a report from MakePuzzles.
func (b Batch) With(report []byte) (Batch, error) {
	b.Puzzles = b.Puzzles[:len(b.Puzzles):len(b.Puzzles)]
	for line := range strings.Lines(string(report)) {
		p, reused := readPuzzle(strings.TrimSuffix(line, "\n"))
		if p == nil {
			return b, errBadLine
		}
		b.Puzzles, b.Reused = append(b.Puzzles, p), reused
	}
	b.text += string(report)
	return b, nil
}

func writePuzzle(p *puzzle.Puzzle, reused int) string {
	sum := ""
	if p.Rule.Sum != nil {
		sum = p.Rule.Sum.String()
	}
	return strings.Join([]string{
		link.GridText(p.Clues, p.Style), link.GridText(p.Solution, p.Style), p.Rule.Numbers.String(), sum,
		strconv.FormatBool(p.Rule.Product), strconv.FormatBool(p.Style == magic.Fractions), p.Level.String(), strconv.Itoa(reused),
	}, "|") + "\n"
}

func readPuzzle(line string) (p *puzzle.Puzzle, reused int) {
	fields := strings.Split(line, "|")
	if len(fields) != 8 {
		return nil, 0
	}
	clues, _, cluesOK := link.ParseGrid(fields[0], puzzle.MaxOrder)
	solution, _, solutionOK := link.ParseGrid(fields[1], puzzle.MaxOrder)
	numbers, numbersErr := solve.ParseNumbers(fields[2])
	level, levelErr := puzzle.ParseLevel(fields[6])
	reused, reusedErr := strconv.Atoi(fields[7])
	if !cluesOK || !solutionOK || numbersErr != nil || levelErr != nil || reusedErr != nil {
		return nil, 0
	}
	p = &puzzle.Puzzle{Clues: clues, Solution: solution, Level: level, Rule: solve.Rule{Numbers: numbers, Product: fields[4] == "true"}}
	if sum, shown := magic.ParseNumber(fields[3]); shown {
		p.Rule.Sum = &sum
	}
	if fields[5] == "true" {
		p.Style = magic.Fractions
	}
	return p, reused
}
