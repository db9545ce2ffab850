package puzzle_test

import (
	"fmt"

	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

func ExampleGenerate() {
	p, err := puzzle.Generate(puzzle.Spec{Order: 3, Kind: puzzle.Signed, Level: puzzle.Medium}, 1)
	if err != nil {
		panic(err)
	}
	english := words.Lang("en")
	fmt.Println(english.PuzzleRules(3, p.Rule, p.Style))
	for _, d := range solve.Hint(p.Clues, p.Rule, nil, false) {
		fmt.Println(english.Nudge(d))
		fmt.Println(english.Deduction(d, p.Style))
	}
	// Output:
	// Use the whole numbers from −4 to 4, once each. Each row, each column and both diagonals must add up to 0.
	// Start with the centre: in a 3×3 square, the sum gives it.
	// In a 3×3 magic square, the centre is a third of the sum: 0 ÷ 3 = 0.
}
