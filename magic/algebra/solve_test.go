package algebra_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/solve"
)

func randomNumber(random *rand.Rand) algebra.Expr {
	return algebra.Const(magic.Fraction(random.Int64N(41)-20, 1+random.Int64N(3)))
}

func randomExpr(random *rand.Rand, letters string) algebra.Expr {
	e := randomNumber(random)
	for _, letter := range letters {
		e = e.Add(algebra.Letter(letter).Scale(magic.Int(random.Int64N(5) - 2)))
	}
	return e
}

func randomValues(random *rand.Rand, letters []rune) algebra.Values {
	values := algebra.Values{}
	for _, letter := range letters {
		values[letter] = randomNumber(random)
	}
	return values
}

// randomClues keeps some cells of a square that is magic for all x, y and z, and spoils a few.
func randomClues(t *testing.T, random *rand.Rand, order, spoilt int) *algebra.Grid {
	general, err := algebra.Complete(algebra.NewGrid(order), nil)
	if err != nil {
		t.Fatal(err)
	}
	letters, values := "xyz"[:random.IntN(4)], algebra.Values{}
	for _, letter := range general.Added {
		values[letter] = randomExpr(random, letters)
	}
	clues, kept := general.Grid.Substitute(values), random.IntN(11)
	for cell := range order * order {
		if random.IntN(10) >= kept {
			clues.Clear(cell/order, cell%order)
		}
	}
	for range spoilt {
		clues.Set(random.IntN(order), random.IntN(order), randomExpr(random, letters))
	}
	return clues
}

// numeric asks package solve, which shares no code with this one.
func numeric(t *testing.T, clues *algebra.Grid, values algebra.Values) solve.Result {
	numbers, all := clues.Substitute(values).Numbers()
	search, err := solve.New(numbers, solve.Rule{Numbers: solve.Any()}, nil)
	if err != nil || !all {
		t.Fatal(err, all)
	}
	for !search.Run(100) && search.Result().Status == solve.Unfinished {
	}
	return search.Result()
}

func TestCompletionsAreMagicAtRandomValues(t *testing.T) {
	random, met := rand.New(rand.NewPCG(1, 2)), map[algebra.Verdict]int{}
	for trial := range 900 {
		clues := randomClues(t, random, 1+trial%6, random.IntN(3))
		r, err := algebra.Complete(clues, nil)
		if err != nil {
			t.Fatal(err)
		}
		met[r.Verdict]++
		anyValues := randomValues(random, clues.Letters())
		if r.Verdict == algebra.Never {
			if numeric(t, clues, anyValues).Status != solve.None {
				t.Fatalf("trial %d: refuted, yet it has a solution", trial)
			}
			continue
		}
		values := randomValues(random, slices.Concat(r.Free, r.Added))
		square, _ := r.Grid.Substitute(values).Numbers()
		sum, _ := r.Sum.Substitute(values).Number()
		if report := magic.Check(square); !report.Has(magic.Magic) || !report.Sum.Equal(sum) {
			t.Fatalf("trial %d: not magic with the sum %v at %v", trial, sum, values)
		}
		keeps, meant := true, clues.Substitute(r.Letters)
		for cell := range square.Order() * square.Order() {
			clue, given := meant.At(cell/square.Order(), cell%square.Order())
			e, _ := r.Grid.At(cell/square.Order(), cell%square.Order())
			keeps = keeps && (!given || clue.Equal(e))
		}
		if free := numeric(t, meant, values).Free; !keeps || free != len(r.Added) {
			t.Fatalf("trial %d: keeps its clues: %v; %d free blanks, and the letters %q", trial, keeps, free, r.Added)
		}
		forced := true // a letter is forced only if other values fail
		for letter, value := range r.Letters {
			forced = forced && value.Substitute(anyValues).Equal(anyValues[letter])
		}
		if solvable := numeric(t, clues, anyValues).Status == solve.Solved; solvable != forced {
			t.Fatalf("trial %d: forces %v, but at %v solvable is %v", trial, r.Letters, anyValues, solvable)
		}
	}
	if min(met[algebra.Never], met[algebra.Sometimes], met[algebra.Always]) < 50 {
		t.Errorf("the trials meet too few of some verdict: %v", met)
	}
}

func TestCheckAgreesWithCompleteOnFullGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for trial := range 200 {
		clues := randomClues(t, random, 3+trial%2, trial%2)
		checked, _ := algebra.Check(clues)
		completed, _ := algebra.Complete(clues, nil)
		if checked.Grid.Blanks() != clues.Blanks() || clues.Blanks() == 0 && (checked.Verdict != completed.Verdict || !checked.Grid.Equal(completed.Grid)) {
			t.Fatalf("trial %d: %+v and %+v", trial, checked, completed)
		}
	}
}

func TestAnEmpty3x3GivesTheClassicFormula(t *testing.T) {
	r, _ := algebra.Complete(algebra.NewGrid(3), nil)
	var cells []string
	for cell := range 9 {
		e, _ := r.Grid.At(cell/3, cell%3)
		cells = append(cells, e.String())
	}
	if got := strings.Join(cells, " "); got != "a+c c-a-b b+c b-a+c c a-b+c c-b a+b+c c-a" || r.Sum.String() != "3c" {
		t.Errorf("got %s, with the sum %v", got, r.Sum)
	}
	if first := r.Steps[0]; !first.Fills() || first.Cell != (magic.Cell{Row: 1, Col: 1}) {
		t.Errorf("the first step is %+v", first)
	}
}

func TestLimits(t *testing.T) {
	long := algebra.NewGrid(3)
	x, _ := magic.ParseNumber("1" + strings.Repeat("0", 200))
	long.Set(0, 0, algebra.Letter('x').Scale(x))
	for want, grid := range map[algebra.LimitCode]*algebra.Grid{
		algebra.OrderOutOfRange: algebra.NewGrid(algebra.MaxOrder + 1),
		algebra.TooManyLetters:  algebra.NewGrid(8),
		algebra.TooManyDigits:   long,
	} {
		var refusal *algebra.LimitError
		if _, err := algebra.Complete(grid, nil); !errors.As(err, &refusal) || refusal.Code != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if r, err := algebra.Complete(algebra.NewGrid(7), nil); err != nil || len(r.Added) != 35 {
		t.Errorf("an empty 7×7 has 35 free cells: %v", err)
	}
}

// BenchmarkDensest has every letter in every cell of the largest grid.
func BenchmarkDensest(b *testing.B) {
	random, grid := rand.New(rand.NewPCG(5, 6)), algebra.NewGrid(algebra.MaxOrder)
	for cell := range algebra.MaxOrder * algebra.MaxOrder {
		grid.Set(cell/algebra.MaxOrder, cell%algebra.MaxOrder, randomExpr(random, "abcdefghijklmnopqrstuvwxyz"))
	}
	for b.Loop() {
		if _, err := algebra.Check(grid); err != nil {
			b.Fatal(err)
		}
	}
}
