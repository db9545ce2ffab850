package solve_test

import (
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

func ExampleBegin() {
	reading, err := notation.Read([]byte("2x 3 2; _ _ -3; 0 x _"), &notation.ReadOptions{Letters: true})
	if err != nil {
		log.Fatal(err)
	}
	completion, err := solve.Begin(&reading.Written, solve.Rule{Numbers: solve.Any()}, nil)
	if err != nil {
		log.Fatal(err)
	}
	for !completion.Run(solve.Slice) {
	}
	fmt.Println(strings.Join(words.Lang("en").Outcome(completion), " "))
	if err := notation.Write(os.Stdout, completion.Solution(0), notation.CSV, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The square is magic only when x = −1. There is exactly 1 solution.
	// -2,3,2
	// 5,1,-3
	// 0,-1,4
}

func ExampleComplete() {
	reading, err := notation.Read([]byte("8 1 _\n_ _ _\n_ _ _"), nil)
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Complete(reading.Grid, solve.Rule{Numbers: solve.Normal()}, nil, 100*solve.Slice)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status == solve.Solved, len(result.Solutions))
	// Output: true 1
}

// The caller keeps the clock, and looks at it between slices.
func ExampleSearch() {
	search, err := solve.New(magic.NewGrid(4), solve.Rule{Numbers: solve.Normal()}, &solve.Options{StopAfter: solve.All})
	if err != nil {
		log.Fatal(err)
	}
	deadline := time.Now().Add(time.Hour)
	for !search.Run(solve.Slice) && time.Now().Before(deadline) {
	}
	result := search.Result()
	fmt.Println(result.Count, result.Exact)
	// Output: 7040 true
}

func ExampleExplain() {
	reading, err := notation.Read([]byte("_ 2 _\n_ 6 _\n5 _ _"), nil)
	if err != nil {
		log.Fatal(err)
	}
	for step := range solve.Explain(&reading.Written, solve.Rule{Numbers: solve.Any()}, nil, false) {
		fmt.Println(words.Lang("en").Explain(step, words.Plain))
		if step.Kind == solve.FillsCell {
			break
		}
	}
	// Output:
	// In a 3×3 magic square, the sum is three times the centre: 3 × 6 = 18.
	// Column 2 has one blank left: 18 − (2 + 6) = 10. So 10 goes in row 3, column 2.
}
