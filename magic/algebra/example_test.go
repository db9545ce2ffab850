package algebra_test

import (
	"fmt"
	"log"
	"os"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

func ExampleComplete() {
	reading, err := notation.Read([]byte("x-2 _ 2x-4\nx-3 _ _\n2-2x _ _"), &notation.ReadOptions{Letters: true})
	if err != nil {
		log.Fatal(err)
	}
	result, err := algebra.Complete(reading.Letters, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.Lang("en").LetterOutcome(result, reading.Style))

	square, _ := result.Grid.Substitute(algebra.Values{'x': algebra.Const(magic.Int(5))}).Numbers()
	if err := notation.Write(os.Stdout, square, notation.CSV, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The completed square is magic for every value of x. Every line adds up to −3.
	// 3,-12,6
	// 2,-1,-4
	// -8,10,-5
}
