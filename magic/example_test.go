package magic_test

import (
	"fmt"
	"log"
	"os"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

func ExampleNew() {
	square, err := magic.New(3, &magic.Options{Method: "siamese"})
	if err != nil {
		log.Fatal(err)
	}
	if err := notation.Write(os.Stdout, square, notation.CSV, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 8,1,6
	// 3,5,7
	// 4,9,2
}

// A square stores no cells, so any order costs the same.
func ExampleSquare_Value() {
	square, err := magic.New(999_999, &magic.Options{Method: "siamese"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(square.Value(0, 499_999), square.Value(999_998, 499_999))
	// Output: 1 999998000001
}

func ExampleMethod_Steps() {
	siamese, _ := magic.MethodNamed("siamese")
	for step := range siamese.Steps(3) {
		if step.Action == magic.Write && step.Value <= 3 {
			fmt.Println(step.Value, "goes in", words.Lang("en").Cell(step.Cell))
		}
	}
	// Output:
	// 1 goes in row 1, column 2
	// 2 goes in row 3, column 3
	// 3 goes in row 2, column 1
}

func ExampleCheck() {
	reading, err := notation.Read([]byte("8 1 6\n3 5 7\n4 2 9"), nil)
	if err != nil {
		log.Fatal(err)
	}
	report := magic.Check(reading.Grid)
	fmt.Println(report.Has(magic.Magic), report.Has(magic.Normal))
	verdict := words.Lang("en").Verdict(report, reading.Style)
	fmt.Println(verdict[len(verdict)-1])
	// Output:
	// false true
	// One swap makes it magic: exchange 2 (row 3, column 2) and 9 (row 3, column 3).
}

func ExampleNumber() {
	tenth, _ := magic.ParseNumber("0.1")
	sum := tenth.Add(magic.Fraction(1, 5))
	fmt.Println(sum, sum.Text(magic.Fractions), sum.Equal(magic.Fraction(3, 10)))
	// Output: 0.3 3/10 true
}
