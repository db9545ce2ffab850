package words

import (
	"strings"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
)

func puzzleTestNumbers(t *testing.T, text string) solve.Numbers {
	numbers, err := solve.ParseNumbers(text)
	if err != nil {
		t.Fatal(err)
	}
	return numbers
}

func unsure(rule solve.Rule) *puzzle.Puzzle {
	return &puzzle.Puzzle{Task: puzzle.Fill, Clues: &notation.Written{Grid: magic.NewGrid(3)}, Rule: rule, Unsure: true}
}

func TestPuzzleRules(t *testing.T) {
	const hidden = " Each row, each column and both diagonals must have the same sum."
	for numbers, want := range map[string]string{
		"normal":                        "Use the whole numbers from 1 to 9, once each.",
		"-4..4":                         "Use the whole numbers from −4 to 4, once each.",
		"1..20":                         "Choose from the whole numbers from 1 to 20, using each at most once.",
		"0.5..8.5":                      "Use the numbers 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5 and 8.5, once each.",
		"2,4,6,8,10,12,14,16,18,20":     "Choose from the numbers from 2 to 20 in steps of 2, using each at most once.",
		"1,2,3,4,5,6,7,8,9,11":          "Choose from the numbers 1, 2, 3, 4, 5, 6, 7, 8, 9 and 11, using each at most once.",
		"1,1,1,2,2,2,3,3,3":             "Use the numbers 1, 1, 1, 2, 2, 2, 3, 3 and 3, each as often as it is listed.",
		strings.Repeat("1,", 200) + "2": "Choose from the 201 numbers given, from 1 to 2, using each at most as often as it is listed.",
		"whole":                         "Use any whole numbers, positive or not; they may repeat.",
		"any":                           "Use any numbers; they may repeat.",
	} {
		if got := Lang("en").PuzzleInstruction(unsure(solve.Rule{Numbers: puzzleTestNumbers(t, numbers)})); got != want+hidden {
			t.Errorf("%s: got %q", numbers, got)
		}
	}
	rule := solve.Rule{Numbers: puzzleTestNumbers(t, "1,2,3,4,6,9,12,18,36"), Sum: new(magic.Int(216)), Product: true}
	want := "Utilise les nombres 1, 2, 3, 4, 6, 9, 12, 18 et 36, une fois chacun. Chaque ligne, chaque colonne et chaque diagonale doit avoir pour produit 216."
	if got := Lang("fr").PuzzleInstruction(unsure(rule)); got != want {
		t.Errorf("got %q", got)
	}
}

func TestPuzzleErrorNamesTheCause(t *testing.T) {
	_, unknown := puzzle.ParseLevel("expert")
	for want, err := range map[string]error{
		"“expert” is not a level. The levels are easy, medium and hard.": unknown,
		"Puzzles have an order from 3 to 8, not 9.":                      puzzle.Spec{Order: 9}.Check(),
		"This puzzle needs exactly 9 numbers, one for each cell, not 10.": puzzle.Spec{
			Order: 3, Numbers: puzzleTestNumbers(t, "1..10")}.Check(),
		"These numbers make no magic square. Their total is 46, so each line would have to add up to 46/3, and no 3 of them do.": puzzle.Spec{
			Order: 3, Numbers: puzzleTestNumbers(t, "1,2,3,4,5,6,7,8,10")}.Check(),
	} {
		if got := Lang("en").PuzzleError(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryPuzzleCanBeToldInEveryLanguage(t *testing.T) {
	for _, l := range Languages() {
		var said []string
		for _, code := range []puzzle.ErrorCode{
			puzzle.UnknownKind, puzzle.UnknownLevel, puzzle.OrderOutOfRange, puzzle.ProductOrder, puzzle.ProductNumbers,
			puzzle.NumbersNotASet, puzzle.NumbersCount, puzzle.NumbersRepeated, puzzle.PuzzleCount,
			puzzle.VersionCount, puzzle.GaveUp, puzzle.NeedsSearch, puzzle.NoSolution, puzzle.NoBlanks,
			puzzle.UnknownTask, puzzle.KindOrder, puzzle.ProductTask, puzzle.ProductUnlisted, puzzle.BlanksTask, puzzle.BlanksOutOfRange,
			puzzle.NumbersTwice, puzzle.NumbersSpread, puzzle.NumbersTotal, puzzle.NumbersOutlier, puzzle.NumbersUnpaired,
			puzzle.NumbersCentre, puzzle.NumbersNoSquare, puzzle.NumbersNotFound,
		} {
			said = append(said, l.PuzzleError(&puzzle.Error{Code: code}))
		}
		for _, kind := range puzzle.Kinds() {
			for i := range 12 {
				spec := puzzle.Spec{Order: 3 + i%2, Kind: kind, Level: puzzle.Level(i % 3), HideSum: i < 6}
				p, err := puzzle.Generate(spec, 1)
				if err != nil {
					t.Fatal(err)
				}
				said = append(said, l.PuzzleKind(kind), l.PuzzleLevel(p.Level), l.puzzleLevelMeaning(spec.Order, p.Level),
					l.PuzzleInstruction(p))
			}
		}
		for _, sentence := range said {
			if strings.ContainsAny(sentence, "{⟦") {
				t.Errorf("%s: %s", l, sentence)
			}
		}
	}
}
