package magic

import "testing"

func TestRotateReflectComplement(t *testing.T) {
	s := built(t, "siamese", 3)
	for name, c := range map[string]struct {
		got  *Square
		want [][]int64
	}{
		"rotated":    {s.Transformed(Symmetry(0).Rotated()), [][]int64{{4, 3, 8}, {9, 5, 1}, {2, 7, 6}}},
		"reflected":  {s.Transformed(Symmetry(0).Reflected()), [][]int64{{6, 1, 8}, {7, 5, 3}, {2, 9, 4}}},
		"complement": {s.Complement(), [][]int64{{2, 9, 4}, {7, 5, 3}, {6, 1, 8}}},
		"standard":   {s.Transformed(s.Frenicle()), [][]int64{{2, 7, 6}, {9, 5, 1}, {4, 3, 8}}},
		"original":   {s, [][]int64{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}},
	} {
		if got := valuesOf(c.got); !sameValues(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestSymmetriesCompose(t *testing.T) {
	const n = 6
	s := built(t, "", n)
	for a := range Symmetry(8) {
		first := s.Transformed(a)
		for row := range n {
			for col := range n {
				v := first.Value(row, col)
				if s.Transformed(a.Rotated()).Value(col, n-1-row) != v || s.Transformed(a.Reflected()).Value(row, n-1-col) != v {
					t.Fatalf("Rotated or Reflected is wrong after %d", a)
				}
				for b := range Symmetry(8) {
					if from := b.source(n, Cell{row, col}); first.Transformed(b).Value(row, col) != first.Value(from.Row, from.Col) {
						t.Fatalf("%d then %d", a, b)
					}
				}
			}
		}
	}
}

func TestTransformedSquaresStayMagicAndShareAStandardForm(t *testing.T) {
	for _, m := range Methods() {
		eachServed(t, m, 10, func(s *Square) {
			for _, s := range []*Square{s, s.Complement()} {
				n, standard := s.Order(), valuesOf(s.Transformed(s.Frenicle()))
				for sym := range Symmetry(8) {
					turned := s.Transformed(sym)
					if !Verify(turned) || !sameValues(valuesOf(turned.Transformed(turned.Frenicle())), standard) {
						t.Fatalf("%s %d under %d", m.Name(), n, sym)
					}
					for row := range n {
						checkFill(t, turned, row, 0, n)
						checkFill(t, turned, row, row, (n-row)/2)
					}
				}
			}
		})
	}
}

func TestScalingReachesAWantedSum(t *testing.T) {
	for order := 3; order <= 8; order++ {
		for _, step := range []Number{Int(1), Int(-3), Fraction(2, 7), Int(0), Int(1 << 62)} {
			sum := Int(100)
			s := built(t, "", order).Scaled(StartForSum(order, step, sum), step).Complement().Transformed(5)
			for _, line := range Lines(order) {
				if got, _ := line.Sum(s); !got.Equal(sum) || !s.Sum().Equal(sum) {
					t.Fatalf("order %d, step %v: %v adds up to %v, and Sum is %v", order, step, line, got, s.Sum())
				}
			}
		}
	}
}

func TestScalingIsExactAtTheLargestOrder(t *testing.T) {
	s := built(t, "", MaxOrder)
	if got := s.Sum().String(); got != "500000000000000000500000000" {
		t.Errorf("the constant is %s", got)
	}
	if x, _ := s.Scaled(Fraction(1, 2), Int(100)).At(MaxOrder-1, MaxOrder-1); x.String() != "99999999999999999900.5" {
		t.Errorf("the last cell is %v", x)
	}
}

func TestStandardFormFollowsANegativeStep(t *testing.T) {
	s := built(t, "", 3).Scaled(Int(9), Int(-1))
	s = s.Transformed(s.Frenicle())
	corner, _ := s.At(0, 0)
	right, _ := s.At(0, 1)
	if !corner.Equal(Int(2)) || !right.Equal(Int(7)) {
		t.Errorf("starts %v %v", corner, right)
	}
}
