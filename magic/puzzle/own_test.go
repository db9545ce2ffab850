package puzzle

import (
	"math/rand/v2"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// randomHomework keeps some cells of a square that is magic for all values of its letters, and rewrites a few in terms of a and x.
func randomHomework(random *rand.Rand, order int) *algebra.Grid {
	small := func() magic.Number { return magic.Int(random.Int64N(7) - 3) }
	general, _ := algebra.Complete(algebra.NewGrid(order), nil)
	letters, values := "hy"[:random.IntN(3)], algebra.Values{}
	for _, added := range general.Added {
		values[added] = algebra.Const(small())
		for _, letter := range letters {
			values[added] = values[added].Add(algebra.Letter(letter).Scale(small()))
		}
	}
	grid, kept := general.Grid.Substitute(values), 4+random.IntN(7)
	for i := range order * order {
		e, _ := grid.At(i/order, i%order)
		if random.IntN(10) >= kept {
			grid.Clear(i/order, i%order)
		} else if random.IntN(2*order) == 0 {
			grid.Set(i/order, i%order, e.Add(algebra.Letter(rune("ax"[random.IntN(2)]))).Add(algebra.Const(small())))
		}
	}
	return grid
}

func TestOwnGridsAreSolvedByHintsFromAnyRightStart(t *testing.T) {
	random, made := rand.New(rand.NewPCG(1, 13)), map[Task]int{}
	for round := range 600 {
		grid := randomHomework(random, 1+round%5)
		p, err := Of(notation.WrittenOf(grid, magic.Fractions), solve.Rule{})
		if r, _ := algebra.Complete(grid, nil); (err != nil) != (r.Verdict == algebra.Never && grid.Blanks() > 0) {
			t.Fatalf("round %d: %v", round, err)
		} else if err != nil {
			continue
		}
		made[p.Task]++
		if r, _ := algebra.Check(p.Solution.Expressions().Substitute(p.Values)); (r.Verdict == algebra.Always) != (p.Task != Judge || p.IsMagic()) {
			t.Fatalf("round %d: the key is not magic", round)
		}
		var answer Answer
		for step := range p.Steps(nil) {
			if step.Kind == solve.FillsCell {
				step.Value = p.solutionAt(step.Place.Cell)
			}
			if random.IntN(3) == 0 && p.Task != Judge {
				answer = p.Take(answer, step)
			}
		}
		if fault := hintFault(p, answer); fault != "" {
			t.Fatalf("round %d: %s", round, fault)
		}
	}
	if min(made[Judge], made[Letters], made[Unknown]) < 50 {
		t.Errorf("too few of some task: %v", made)
	}
}

func surveyed(t *testing.T, text string, rule solve.Rule) (*Puzzle, error) {
	reading, err := notation.Read([]byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	for survey := (Survey{Clues: &reading.Written, Rule: rule}); ; {
		if p, err := survey.Run(); p != nil || err != nil {
			return p, err
		}
	}
}

func TestAnySolutionOfAnOwnGridIsRight(t *testing.T) {
	p, err := surveyed(t, "_ _ _; _ 5 _; _ _ _", solve.Rule{})
	if err != nil || !p.Several {
		t.Fatalf("%+v, %v", p, err)
	}
	for corner := range int64(9) {
		answer := Answer{p.Places()[0]: algebra.Const(magic.Int(corner + 1))}
		if m := p.Mark(answer); (m.Wrong == nil) != (corner%2 == 1) {
			t.Errorf("%d in a corner: %+v", corner+1, m)
		} else if m.Wrong == nil && hintFault(p, answer) != "" {
			t.Errorf("%d in a corner: %s", corner+1, hintFault(p, answer))
		}
	}
}

func TestASurveyRefusesAGridWithNothingToFind(t *testing.T) {
	for text, want := range map[string]ErrorCode{"8 1 6; 3 5 7; 4 9 2": NoBlanks, "_ -9 _; -5 _ _; _ _ -8": NoSolution, "8 1 6; 3 5 9; _ _ _": NoSolution} {
		if _, err := surveyed(t, text, solve.Rule{Numbers: solve.Any()}); codeOf(err) != want {
			t.Errorf("%s: %v", text, err)
		}
	}
}
