package magic

import (
	"slices"
	"testing"
)

// marked reports whether the step of a tour with this rule shows a cell.
func marked(s *Square, rule string, c Cell) bool {
	return slices.ContainsFunc(s.Method().Structure(s.Order()), func(step Step) bool {
		return step.Rule == rule && slices.ContainsFunc(step.Areas, func(a Area) bool { return a.Contains(c) })
	})
}

func TestThePandiagonalTourIsTrueOfItsPicture(t *testing.T) {
	for n := 5; n <= 49; n += 2 {
		s, groups := built(t, "pandiagonal", n), map[int64]int{}
		for row := range n {
			knight := Cell{row, int(mod(int64(-2*row), int64(n)))}
			if !marked(s, "pandiagonal-digits", knight) || s.Value(knight.Row, knight.Col) > int64(n) {
				t.Fatalf("order %d: the knight leaves the first group at %v", n, knight)
			}
			if marked(s, "pandiagonal-thirds", Cell{row, row}) {
				groups[(s.Value(row, row)-1)/int64(n)]++
			}
		}
		if n%3 == 0 && len(groups) != n/3 {
			t.Errorf("order %d: the marked diagonal meets the groups %v", n, groups)
		}
	}
}

func TestTheMatlabTourIsTrueOfItsPicture(t *testing.T) {
	for n := 6; n <= 30; n += 4 {
		s, m := built(t, "matlab", n), n/2
		for i := range n * n {
			row, col := i/n, i%n
			from := row
			if marked(s, "matlab-swaps", Cell{row, col}) {
				from = (row + m) % n
			}
			quarter := [2][2]int{{0, 2}, {3, 1}}[from/m][col/m]
			if s.Value(row, col) != int64(quarter*m*m)+siameseValue(int64(m), int64(row%m), int64(col%m)) {
				t.Fatalf("order %d: undoing the marked swaps leaves no Siamese square at %d, %d", n, row, col)
			}
		}
	}
}
