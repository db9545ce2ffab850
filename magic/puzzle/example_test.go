package puzzle_test

import (
	"fmt"

	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

func ExampleGenerate() {
	p, err := puzzle.Generate(puzzle.Spec{Order: 3, Kind: puzzle.Signed, Level: puzzle.Medium}, 1)
	if err != nil {
		panic(err)
	}
	english := words.Lang("en")
	fmt.Println(english.PuzzleInstruction(p))
	var answer puzzle.Answer
	for _, step := range p.Hint(answer) {
		fmt.Println(english.Nudge(step, words.Pupil))
		fmt.Println(english.Explain(step, words.Pupil))
		answer = p.Take(answer, step)
	}
	fmt.Println(p.Mark(answer).Solved)
	// Output:
	// Use the whole numbers from −4 to 4, once each. Each row, each column and both diagonals must add up to 0.
	// Start with the centre: in a 3×3 square, the sum gives it.
	// In a 3×3 magic square, the centre is a third of the sum: 0 ÷ 3 = 0.
	// false
}
