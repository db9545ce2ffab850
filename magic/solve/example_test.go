package solve_test

import (
	"fmt"
	"log"
	"os"
	"time"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

func ExampleComplete() {
	reading, err := notation.Read([]byte("8 1 _\n_ _ _\n_ _ _"), nil)
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Complete(reading.Grid, solve.Rule{Numbers: solve.Normal()}, nil, 100*solve.Slice)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.Lang("en").Outcome(result, reading.Style))
	for _, solution := range result.Solutions {
		if err := notation.Write(os.Stdout, solution, notation.CSV, nil); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// There is exactly 1 solution.
	// 8,1,6
	// 3,5,7
	// 4,9,2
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

func ExampleExplainer() {
	reading, err := notation.Read([]byte("_ 2 _\n_ 6 _\n5 _ _"), nil)
	if err != nil {
		log.Fatal(err)
	}
	explainer := solve.NewExplainer(reading.Grid, solve.Rule{Numbers: solve.Any()})
	for range 2 {
		if d, ok := explainer.Next(); ok {
			fmt.Println(words.Lang("en").Deduction(d, reading.Style))
		}
	}
	// Output:
	// In a 3×3 magic square, the sum is three times the centre: 3 × 6 = 18.
	// Column 2 has one blank left: 18 − (2 + 6) = 10. So 10 goes in row 3, column 2.
}
