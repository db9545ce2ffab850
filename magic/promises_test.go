package magic

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic/internal/wasmtest"
)

func digest(s *Square) string {
	hash := sha256.New()
	for _, v := range slices.Concat(valuesOf(s)...) {
		fmt.Fprintf(hash, "%d,", v)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func TestPromisedProperties(t *testing.T) {
	for _, c := range []struct {
		method   string
		promised Property
		serves   func(n int) bool
	}{
		{"bordered", Bordered, func(n int) bool { return n >= 3 }},
		{"pandiagonal", Pandiagonal, func(n int) bool { return n >= 4 && n%4 != 2 }},
		{"most-perfect", MostPerfect, func(n int) bool { return n%4 == 0 }},
		{"most-perfect", Pandiagonal, func(n int) bool { return n%4 == 0 }},
	} {
		for n := 1; n <= 100; n++ {
			s, err := New(n, &Options{Method: c.method})
			if (err == nil) != c.serves(n) {
				t.Errorf("%s %d: error %v", c.method, n, err)
			}
			if err != nil || c.promised == Bordered && n < 5 { // too small to lose a ring
				continue
			}
			if !Check(s).Has(c.promised) {
				t.Errorf("%s %d is not %s", c.method, n, c.promised)
			}
		}
	}
}

func TestPromisesHoldLocallyAtTheLargestOrders(t *testing.T) {
	const n = MaxOrder
	const pair = int64(n)*n + 1
	perfect, bordered := built(t, "most-perfect", n), built(t, "bordered", n)
	for _, i := range []int{0, 7, n / 3, n/2 - 9} {
		for _, j := range []int{1, n / 5, n/2 - 1} {
			if got := perfect.Value(i, j) + perfect.Value(i+1, j) + perfect.Value(i, j+1) + perfect.Value(i+1, j+1); got != 2*pair {
				t.Errorf("the block at %d, %d adds up to %d", i, j, got)
			}
			if got := perfect.Value(i, j) + perfect.Value(i+n/2, j+n/2); got != pair {
				t.Errorf("the pair at %d, %d adds up to %d", i, j, got)
			}
		}
		if got := bordered.Value(i, n/2) + bordered.Value(n-1-i, n/2); got != pair {
			t.Errorf("ring %d has a pair of %d", i, got)
		}
	}
}

func TestMatlabEqualsOctave(t *testing.T) {
	text, err := os.ReadFile("testdata/octave-magic.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line[0] == '#' {
			continue
		}
		var order int
		var want string
		if _, err := fmt.Sscan(line, &order, &want); err != nil {
			t.Fatal(err)
		}
		if digest(built(t, "matlab", order)) != want {
			t.Errorf("order %d differs", order)
		}
	}
}

func TestToursAreShortAndInsideTheSquare(t *testing.T) {
	for _, m := range Methods() {
		for order := 1; order <= 30; order++ {
			steps := m.Structure(order)
			if m.HasLesson() || m.Fits(order) != nil {
				if steps != nil {
					t.Errorf("%s %d has a tour", m.Name(), order)
				}
				continue
			}
			if len(steps) < 3 || len(steps) > 6 {
				t.Errorf("%s %d has %d steps", m.Name(), order, len(steps))
			}
			for _, step := range steps {
				for _, a := range step.Areas {
					if min(a.Row, a.Col) < 0 || min(a.Rows, a.Cols) < 1 || max(a.Row+a.Rows, a.Col+a.Cols) > order {
						t.Errorf("%s %d: %s shows %v", m.Name(), order, step.Rule, a)
					}
				}
			}
		}
	}
}

func seeded(t *testing.T, order int, seed uint64) *Square {
	t.Helper()
	s, err := New(order, &Options{Method: "random", Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Links hold seeds, so these must never change.
func TestSeedsKeepTheirSquares(t *testing.T) {
	for _, c := range []struct {
		order int
		seed  uint64
		want  string
	}{
		{3, 0, "96c7e7d4e1c08dc3"},
		{4, 1, "141e416e0ddd0270"},
		{7, 2024, "0e0109a9ffb258a4"},
		{100, 1<<64 - 1, "88e73defb92810a3"},
	} {
		if got := digest(seeded(t, c.order, c.seed)); got != c.want {
			t.Errorf("order %d, seed %d: %s, want %s", c.order, c.seed, got, c.want)
		}
	}
}

func TestWasmBuildsTheSameSquares(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil || runtime.GOOS == "js" || testing.Short() {
		t.Skip("needs Node, and a second build")
	}
	const test = "TestSeedsKeepTheirSquares"
	if out := wasmtest.Run(t, nil, "-test.v", "-test.run=^"+test+"$"); !strings.Contains(out, "--- PASS: "+test) {
		t.Error(out)
	}
}

func TestRandomSquaresDifferBeyondSymmetry(t *testing.T) {
	const seeds = 200
	// There are 880 of order 4 in all, so some come twice.
	for order, least := range map[int]int{4: 150, 5: seeds, 6: seeds, 7: seeds, 12: seeds} {
		forms := map[string]bool{}
		for seed := range uint64(seeds) {
			s := seeded(t, order, seed)
			if !Verify(s) {
				t.Fatalf("order %d, seed %d is not magic and normal", order, seed)
			}
			forms[digest(s.Transformed(s.Frenicle()))] = true
		}
		if len(forms) < least {
			t.Errorf("order %d: %d different squares from %d seeds", order, len(forms), seeds)
		}
	}
}
