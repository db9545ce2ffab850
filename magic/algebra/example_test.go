package algebra_test

import (
	"fmt"
	"log"
	"os"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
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
	fmt.Println("The sum is", result.Sum)

	square, _ := result.Grid.Substitute(algebra.Values{'x': algebra.Const(magic.Int(5))}).Numbers()
	if err := notation.Write(os.Stdout, square, notation.CSV, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The sum is -3
	// 3,-12,6
	// 2,-1,-4
	// -8,10,-5
}
