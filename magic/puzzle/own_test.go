package puzzle

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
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
		p, err := Of(grid, nil, solve.Rule{})
		if r, _ := algebra.Complete(grid, nil); (err != nil) != (r.Verdict == algebra.Never && grid.Blanks() > 0) {
			t.Fatalf("round %d: %v", round, err)
		} else if err != nil {
			continue
		}
		made[p.Task]++
		if r, _ := algebra.Check(p.Key().Substitute(p.Values)); (r.Verdict == algebra.Always) != (p.Task != Judge || p.IsMagic()) {
			t.Fatalf("round %d: the key is not magic", round)
		}
		var answer Answer
		for _, step := range p.Steps(Answer{}) {
			if step.Kind == DeduceCell {
				step.Value, _ = p.Key().At(step.Cell.Row, step.Cell.Col)
			}
			if random.IntN(3) == 0 && p.Task != Judge {
				answer = p.Take(answer, step)
			}
		}
		for hints := 0; !p.Mark(answer).Solved; hints++ {
			for _, step := range p.Hint(answer) {
				answer = p.Take(answer, step)
			}
			if m := p.Mark(answer); hints > 30 || fmt.Sprint(m) != fmt.Sprint(Mark{Solved: m.Solved}) {
				t.Fatalf("round %d, hint %d: %+v", round, hints, m)
			}
		}
	}
	if min(made[Judge], made[Letters], made[Unknown]) < 50 {
		t.Errorf("too few of some task: %v", made)
	}
}
