package notation

import (
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic"
)

func TestInputCases(t *testing.T) {
	var cases []struct {
		Name, Text string
		Rows       [][]json.Number
	}
	text, err := os.ReadFile("testdata/inputs.json")
	if err == nil {
		err = json.Unmarshal(text, &cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	problems := []Problem{UnevenRow, NotNumber, NotSquare, ZeroDenominator, TooManyDigits, NoNumbers}
	for _, c := range cases {
		got, err := Read([]byte(c.Text), nil)
		if c.Rows == nil {
			if problemOf(err) != problems[0] {
				t.Errorf("%s: got %v, want %s", c.Name, err, problems[0])
			}
			problems = problems[1:]
			continue
		}
		var cells []string
		for _, cell := range slices.Concat(c.Rows...) {
			if cell == "" {
				cell = "_"
			}
			cells = append(cells, string(cell))
		}
		if err != nil || !got.Grid.Equal(gridOf(t, strings.Join(cells, " "))) {
			t.Errorf("%s: got %+v, %v", c.Name, got, err)
		}
	}
}

// readBack allows only for doubts that no way of writing could remove.
func readBack(t *testing.T, grid *magic.Grid, format Format, opts *WriteOptions) {
	t.Helper()
	text := written(t, grid, format, opts)
	got, err := Read([]byte(text), nil)
	if p := problemOf(err); p == AmbiguousTotals || p == AmbiguousComma && opts.DecimalComma && (format != CSV || grid.Order() == 1) {
		settled := &ReadOptions{Edges: EdgesCells}
		if opts.DecimalComma {
			settled.Decimal = ','
		}
		got, err = Read([]byte(text), settled)
	}
	if err != nil || !got.Grid.Equal(grid) || slices.ContainsFunc(got.Aside, func(a Aside) bool { return a.Kind != DecimalMark }) {
		t.Fatalf("%s, %+v:\n%s\ngave %+v, %v", format, opts, text, got, err)
	}
}

func readBackEveryWay(t *testing.T, grid *magic.Grid) {
	t.Helper()
	for _, format := range Formats() {
		for _, opts := range []WriteOptions{{}, {Style: magic.Fractions}, {DecimalComma: true}} {
			readBack(t, grid, format, &opts)
		}
	}
}

func TestReadsBackEveryFormat(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	tiny := magic.FromRat(new(big.Rat).SetFrac(big.NewInt(-1), new(big.Int).Lsh(big.NewInt(1), 300)))
	kinds := []func() magic.Number{
		func() magic.Number { return magic.Int(random.Int64N(4)) },
		func() magic.Number { return magic.Int(100 + random.Int64N(900)) },
		func() magic.Number { return magic.Int(random.Int64() - 1<<62).Mul(magic.Int(random.Int64N(9))) },
		func() magic.Number { return magic.Fraction(random.Int64N(4000)-2000, 1+random.Int64N(16)) },
		func() magic.Number { return tiny },
	}
	for range 600 {
		grid := magic.NewGrid(1 + random.IntN(5))
		blanks, chosen := []int{0, 1, 5, 9, 10}[random.IntN(5)], [2]int{random.IntN(len(kinds)), random.IntN(len(kinds) - 1)}
		for i := range grid.Order() * grid.Order() {
			if random.IntN(10) >= blanks {
				grid.Set(i/grid.Order(), i%grid.Order(), kinds[chosen[random.IntN(2)]]())
			}
		}
		readBackEveryWay(t, grid)
	}
}

func TestReadsBackGridsThatLookLikeSomethingElse(t *testing.T) {
	for _, cells := range []string{
		"_ 0 1 2 0 8 1 6 1 3 5 7 2 4 9 2",
		"_ _ _ _ _ 8 1 6 _ 3 5 7 _ 4 9 2",
		"8 1 6 _ 3 5 7 _ 4 9 2 _ _ _ _ _",
		"_ 8 1 6 _ 3 5 7 _ 4 9 2 _ _ _ _",
		"8 1 6 15 3 5 7 15 4 9 2 15 15 15 15 _",
		"1 8 1 6 2 3 5 7 3 4 9 2 _ _ _ _",
		"1 2 3 _ 8 1 6 _ 3 5 7 _ 4 9 2 _",
		"3 _ _ _ 8 1 6 _ 3 5 7 _ 4 9 2 _",
	} {
		readBackEveryWay(t, gridOf(t, cells))
	}
}

func FuzzRead(f *testing.F) {
	for _, texts := range readable {
		for _, text := range texts {
			f.Add([]byte(text))
		}
	}
	for _, texts := range readableWithLetters {
		for _, text := range texts {
			f.Add([]byte(text))
		}
	}
	for text := range refused {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := Read(data, &ReadOptions{MaxOrder: 30, Letters: true})
		if err != nil {
			if problemOf(err) == "" {
				t.Fatalf("untyped error: %v", err)
			}
			return
		}
		if order := got.Grid.Order(); order < 1 || order > 30 {
			t.Fatalf("order %d", order)
		}
		if got.Letters != nil {
			readBackAsWritten(t, &got.Written)
		}
		magic.Check(got.Grid)
		readBackEveryWay(t, got.Grid)
	})
}
