package magic

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func built(t testing.TB, method string, order int) *Square {
	t.Helper()
	s, err := New(order, &Options{Method: method})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// eachServed calls try for every order up to most that the method serves.
func eachServed(t *testing.T, m Method, most int, try func(s *Square)) {
	t.Helper()
	for order := 1; order <= most; order++ {
		if m.Fits(order) == nil {
			try(built(t, m.Name(), order))
		}
	}
}

func valuesOf(s *Square) [][]int64 {
	rows := make([][]int64, s.Order())
	for row := range rows {
		for col := range rows {
			rows[row] = append(rows[row], s.Value(row, col))
		}
	}
	return rows
}

func sameValues(a, b [][]int64) bool { return slices.EqualFunc(a, b, slices.Equal[[]int64]) }

func TestPublishedSquares(t *testing.T) {
	text, err := os.ReadFile("testdata/constructions.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Method string
		Order  int
		Rows   [][]int64
	}
	if err := json.Unmarshal(text, &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		if got := valuesOf(built(t, c.Method, c.Order)); !sameValues(got, c.Rows) {
			t.Errorf("%s %d = %v, want %v", c.Method, c.Order, got, c.Rows)
		}
	}
}

func TestEveryOrderHasADefaultSquare(t *testing.T) {
	for order := 1; order <= 300; order++ {
		if order != 2 && !Verify(built(t, "", order)) {
			t.Errorf("order %d is not magic and normal", order)
		}
	}
}

func TestEveryMethodIsMagicAndNormal(t *testing.T) {
	for _, m := range Methods() {
		eachServed(t, m, 100, func(s *Square) {
			if !Verify(s) {
				t.Errorf("%s %d is not magic and normal", m.Name(), s.Order())
			}
		})
	}
}

func checkFill(t *testing.T, s *Square, row, firstCol, length int) {
	t.Helper()
	got := make([]int64, length)
	s.Fill(got, row, firstCol)
	for i, v := range got {
		if want := s.Value(row, firstCol+i); v != want {
			t.Fatalf("%s %d, row %d from column %d: [%d] = %d, want %d", s.Method().Name(), s.Order(), row, firstCol, i, v, want)
		}
	}
}

func TestFillAgreesWithValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, m := range Methods() {
		eachServed(t, m, 60, func(s *Square) {
			n := s.Order()
			for row := range n {
				checkFill(t, s, row, 0, n)
				for firstCol := range n + 1 {
					checkFill(t, s, row, firstCol, random.IntN(n-firstCol+1))
				}
			}
		})
	}
}

func TestFillAgreesWithValueAtTheLargestOrders(t *testing.T) {
	const width = 24
	for _, m := range Methods() {
		for n := MaxOrder - 12; n <= MaxOrder; n++ {
			if m.Fits(n) != nil {
				continue
			}
			// The formulas change at the edges, the quarters and the middle.
			s, places := built(t, m.Name(), n), []int{0, n/4 - width/2, n / 3, n/2 - width/2, n/4*3 - width/2, n - width}
			for _, top := range places {
				for _, left := range places {
					for row := top; row < top+width; row++ {
						checkFill(t, s, row, left, width)
					}
				}
			}
		}
	}
}

func TestWholeLinesOfLargeSquares(t *testing.T) {
	for _, m := range Methods() {
		for n := 50_000; n < 50_004; n++ { // n² is past 32 bits
			if m.Fits(n) != nil {
				continue
			}
			s := built(t, m.Name(), n)
			for _, line := range []Line{{Row, 0}, {Row, n / 4}, {Row, n - 2}, {Column, 1}, {Column, n / 2}, {Diagonal, 0}, {AntiDiagonal, 0}} {
				if sum, _ := line.Sum(s); !sum.Equal(Constant(n)) {
					t.Errorf("%s %d: %v adds up to %v", m.Name(), n, line, sum)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, want := range []OrderError{
		{OrderTooSmall, 0, "blocks", 1},
		{OrderTooSmall, -3, "siamese", 1},
		{OrderTwo, 2, "strachey", 0},
		{OrderTooLarge, MaxOrder + 1, "siamese", MaxOrder},
		{OrderNotOdd, 4, "siamese", 0},
		{OrderNotSinglyEven, 8, "strachey", 0},
		{OrderNotDoublyEven, 6, "blocks", 0},
		{OrderBelowMethod, 1, "bordered", 3},
		{OrderImpossible, 3, "pandiagonal", 0},
		{OrderImpossible, 10, "pandiagonal", 0},
		{OrderPastMethod, 101, "random", 100},
		{OrderUnknownMethod, 5, "Siam", 0},
	} {
		_, err := New(want.Order, &Options{Method: want.Method})
		if got := new(OrderError); !errors.As(err, &got) || *got != want {
			t.Errorf("got %#v, want %#v", err, want)
		}
	}
}

func TestVerifyRefusesNearMisses(t *testing.T) {
	for name, cells := range map[string][9]int64{
		"wrong diagonals": {1, 6, 8, 5, 7, 3, 9, 2, 4},
		"wrong columns":   {1, 8, 6, 3, 5, 7, 4, 2, 9},
		"repeats":         {5, 5, 5, 5, 5, 5, 5, 5, 5},
		"from 0":          {7, 0, 5, 2, 4, 6, 3, 8, 1},
		"from 2":          {9, 2, 7, 4, 6, 8, 5, 10, 3},
	} {
		g := NewGrid(3)
		for i, v := range cells {
			g.Set(i/3, i%3, Int(v))
		}
		if Verify(g) {
			t.Errorf("%s: accepted", name)
		}
	}
	if Verify(NewGrid(3)) || Verify(NewGrid(0)) {
		t.Error("accepted a blank grid")
	}
}
