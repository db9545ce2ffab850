package puzzle

import (
	"fmt"
	"slices"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/solve"
)

// variantsOf gives a spec each level and switch that it takes, with no number of blanks, the fewest and the most.
func variantsOf(base Spec) (specs []Spec) {
	for i := range 12 {
		spec := base
		spec.Level, spec.HideSum, spec.Unlisted = Level(i%3), i/3%2 == 1, i >= 6
		c := spec.Choices()
		if spec.Check() != nil || spec.HideSum && !c.HideSum || spec.Unlisted && !c.Unlisted {
			continue
		}
		for _, spec.Blanks = range slices.Compact([]int{0, c.FewestBlanks, c.MostBlanks}) {
			specs = append(specs, spec)
		}
	}
	return specs
}

// eachTask makes every task with every kind up to order 4, and with one kind above.
func eachTask(t *testing.T, visit func(Spec, *Puzzle) (fault string)) {
	for _, task := range Tasks() {
		for order := MinOrder; order <= MaxOrder; order++ {
			kinds := []Kind{""}
			if order <= 4 {
				kinds = append(kinds, Kinds()...)
			}
			for _, kind := range kinds {
				for i, spec := range variantsOf(Spec{Order: order, Task: task, Kind: kind}) {
					for seed := range uint64(1 + 2*(3/order)) {
						p := mustGenerate(t, spec, 100*uint64(i)+seed)
						if fault := visit(spec, p); fault != "" {
							t.Fatalf("%+v, seed %d: %s: %s", spec, p.Seed, fault, identity(p))
						}
					}
				}
			}
		}
	}
}

func isMagic(grid *magic.Grid) bool { return magic.Check(grid).Has(magic.Magic) }

func TestEveryTaskIsSound(t *testing.T) {
	eachTask(t, func(spec Spec, p *Puzzle) string {
		report, property := magic.Check(p.Solution), magic.Magic
		if spec.Kind.Multiplied() {
			property = magic.Multiplicative
		}
		switch {
		case !report.Has(property) || !report.Has(magic.Distinct):
			return "the solution is not magic"
		case p.Task != spec.Task || p.Level != spec.Level || spec.Blanks != 0 && p.Shown().Blanks() != spec.Blanks:
			return "not what was asked"
		case (p.Rule.Sum == nil) != (spec.HideSum || !spec.Choices().HideSum):
			return "the sum is wrongly shown or hidden"
		case (p.Rule.Numbers.Kind() == solve.KindAny) != (spec.Unlisted || spec.Task != Fill):
			return "the numbers are wrongly listed or not"
		case !suitsPreset(spec.Kind, p):
			return "the numbers do not suit the kind"
		}
		return map[Task]func(*Puzzle) string{
			Fill: fillFault, Judge: judgeFault, Mend: mendFault, Letters: algebraFault, Unknown: algebraFault,
		}[p.Task](p)
	})
}

func suitsPreset(kind Kind, p *Puzzle) bool {
	unit := map[Kind]int64{Twenty: 1, Tens: 10, Hundreds: 100, Thousands: 1000}[kind]
	return !slices.ContainsFunc(append(cellsOf(p.Clues), cellsOf(p.Solution)...), func(x magic.Number) bool {
		exponent, isPower := p.Exponent(x)
		return isPower != (kind == Powers) || p.Level == Easy && exponent < 0 || kind == Twenty && x.Cmp(magic.Int(20)) > 0 ||
			unit != 0 && (x.Sign() <= 0 || !x.Div(magic.Int(unit)).IsInt())
	})
}

func fillFault(p *Puzzle) string {
	clues, rule := p.Clues, p.Rule
	if p.Base != 0 && rule.Numbers.Kind() == solve.KindAny {
		clues, rule = p.exponents(clues)
	}
	if r, err := solve.Complete(clues, rule, nil, 1000*solve.Slice); err != nil || !r.Unique() {
		return "not one solution"
	}
	return ""
}

func judgeFault(p *Puzzle) string {
	wrong := linesMissing(p.Clues, lineSum(p.Solution, magic.Line{}))
	switch {
	case p.IsMagic() != isMagic(p.Clues) || p.Clues.Blanks() > 0:
		return "the answer is wrong"
	case p.IsMagic():
	case wrong[0].Kind != [...]magic.LineKind{Easy: magic.Row, Medium: magic.Column, Hard: wrong[0].Kind}[p.Level]:
		return "the first wrong line does not suit the level"
	case p.Level == Hard && (len(wrong) != 1 || wrong[0].Kind < magic.Diagonal):
		return "more than a diagonal fails"
	}
	return ""
}

// mendFault tries every swap, and in each cell the number that would match another row.
func mendFault(p *Puzzle) string {
	order, mends := p.Clues.Order(), 0
	try := func(change func(*magic.Grid)) {
		grid := p.Clues.Clone()
		if change(grid); len(linesMissing(grid, lineSum(grid, magic.Line{}))) == 0 {
			if mends++; !grid.Equal(p.Solution) {
				mends++
			}
		}
	}
	for i, x := range cellsOf(p.Clues) {
		c := cellAt(i, order)
		lack := lineSum(p.Clues, magic.Line{Index: (c.Row + 1) % order}).Sub(lineSum(p.Clues, magic.Line{Index: c.Row}))
		try(func(grid *magic.Grid) { grid.Set(c.Row, c.Col, x.Add(lack)) })
		for j := range i {
			try(func(grid *magic.Grid) { swap(grid, c, cellAt(j, order)) })
		}
	}
	if steps := p.Steps(Answer{}); mends != 1 || (steps[len(steps)-1].Kind == Replace) != (p.Level == Easy) {
		return fmt.Sprint(mends, " mends, or not that of the level")
	}
	return ""
}

// algebraFault asks package algebra, which had no part in making the task.
func algebraFault(p *Puzzle) string {
	var sum *algebra.Expr
	if p.Rule.Sum != nil {
		sum = new(p.Sum())
	}
	r, err := algebra.Complete(p.Shown(), sum)
	switch {
	case err != nil || r.Added != nil || p.Shown().Blanks() == 0 || len(p.Shown().Letters()) == 0:
		return "not one solution, or nothing to do"
	case p.Task == Letters && (r.Verdict != algebra.Always || !r.Grid.Equal(p.Key()) || !r.Sum.Equal(p.Sum())):
		return "not the key"
	case p.Task == Unknown && (!r.Letters[unknownLetter].Equal(p.Values[unknownLetter]) || !r.Grid.Equal(algebra.GridOf(p.Solution))):
		return "not the value of x"
	}
	return ""
}

func TestHintsSolveEveryTaskAndNeverMislead(t *testing.T) {
	eachTask(t, func(_ Spec, p *Puzzle) string {
		var answer Answer
		for hints := 0; !p.Mark(answer).Solved; hints++ {
			hint := p.Hint(answer)
			if len(hint) == 0 || hints > 30 {
				return "hints stall"
			}
			for _, step := range hint {
				answer = p.Take(answer, step)
			}
			if m := p.Mark(answer); m.WrongCells != nil || m.WrongSums != nil || m.WrongMagic || m.WrongLetters != nil {
				return "a hint is marked wrong"
			}
		}
		if len(p.Steps(answer)) > 0 {
			return "steps go on after the end"
		}
		return ""
	})
}

func TestWrongAnswersAreMarkedAndHintsCorrectThem(t *testing.T) {
	for _, task := range Tasks() {
		for seed := range uint64(12) {
			p := mustGenerate(t, Spec{Order: 4, Task: task, Level: Level(seed % 3)}, seed)
			steps := p.Steps(Answer{})
			cell, line := steps[len(steps)-1].Cell, magic.Line{Kind: magic.AntiDiagonal}
			answer := Answer{Grid: p.Key(), Sums: map[magic.Line]algebra.Expr{line: algebra.Const(magic.Int(-1))}, Magic: new(!p.IsMagic()), Values: algebra.Values{'x': algebra.Const(magic.Int(99))}}
			answer.Grid.Set(cell.Row, cell.Col, algebra.Const(magic.Int(999)))
			want := Mark{WrongCells: []magic.Cell{cell}, WrongLetters: p.Unknowns()}
			if task == Judge {
				want = Mark{WrongSums: []magic.Line{line}, WrongMagic: true}
			}
			if got := p.Mark(answer); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s, seed %d: got %+v, want %+v", task, seed, got, want)
			}
			for _, step := range p.Steps(answer) {
				answer = p.Take(answer, step)
			}
			if !p.Mark(answer).Solved || p.Mark(Answer{Grid: p.Shown()}).Solved || p.Mark(Answer{Grid: algebra.NewGrid(2)}).Solved {
				t.Errorf("%s, seed %d: not corrected, or solved untouched", task, seed)
			}
		}
	}
}

func TestUnknownTakesEntriesInTermsOfX(t *testing.T) {
	p := mustGenerate(t, Spec{Order: 3, Task: Unknown}, 1)
	steps := p.Steps(Answer{})
	last, grid := steps[len(steps)-1], p.Key()
	grid.Set(last.Cell.Row, last.Cell.Col, last.Value.Add(algebra.Letter('x')).Sub(p.Values[unknownLetter]))
	if !p.Mark(Answer{Grid: grid, Values: p.Values}).Solved || p.Mark(Answer{Grid: grid}).Solved {
		t.Error("an equal entry was refused, or x was not asked for")
	}
}

// A rate of one attempt in 50 makes giving up rarer than one seed in a hundred million.
func TestEveryTaskNeedsFewAttempts(t *testing.T) {
	for _, base := range []Spec{{}, {Kind: Products}, {Task: Judge}, {Task: Mend}, {Task: Letters}, {Task: Unknown}} {
		for base.Order = MinOrder; base.Order <= MaxOrder; base.Order++ {
			for _, spec := range variantsOf(base) {
				seeds, attempts := 3+300/(spec.Order*spec.Order*spec.Order), 0
				for seed := range seeds {
					g := NewGenerator(spec, uint64(seed))
					g.Run(mostAttempts)
					attempts += g.attempts
				}
				if attempts > 50*seeds {
					t.Errorf("%+v: %d attempts a puzzle", spec, attempts/seeds)
				}
			}
		}
	}
}

func TestHalfOfTheGridsToJudgeAreMagic(t *testing.T) {
	for _, level := range Levels() {
		count := 0
		for seed := range uint64(400) {
			if mustGenerate(t, Spec{Order: 3, Task: Judge, Level: level}, seed).IsMagic() {
				count++
			}
		}
		if count < 170 || count > 230 {
			t.Errorf("%v: %d of 400", level, count)
		}
	}
	for _, sheet := range mustGenerateSet(t, SetSpec{Spec: Spec{Order: 3, Task: Judge}, Puzzles: 3, Versions: MaxVersions}, 1).Versions() {
		if sheet[0].IsMagic() == sheet[1].IsMagic() && sheet[1].IsMagic() == sheet[2].IsMagic() {
			t.Error("a sheet has one answer throughout")
		}
	}
}

func TestSheetsVaryTheirNumbers(t *testing.T) {
	for _, spec := range []Spec{{Order: 3, Unlisted: true}, {Order: 3, Unlisted: true, Kind: Tens}, {Order: 3, Task: Mend}, {Order: 4, Kind: Powers}} {
		for _, sheet := range mustGenerateSet(t, SetSpec{Spec: spec, Puzzles: MaxPuzzles, Versions: 5}, 3).Versions() {
			sets := map[string]bool{}
			for _, p := range sheet {
				sets[solve.List(cellsOf(p.Solution)...).String()] = true
			}
			if len(sets) != MaxPuzzles {
				t.Errorf("%+v: %d sets of numbers", spec, len(sets))
			}
		}
	}
}

// 1 to 9 makes one square, so these are the scarcest tasks.
func TestTheLargestSetsCanBeMade(t *testing.T) {
	for _, task := range Tasks() {
		for _, spec := range variantsOf(Spec{Order: 3, Kind: Normal, Task: task}) {
			if spec.Blanks <= 1 {
				mustGenerateSet(t, SetSpec{Spec: spec, Puzzles: 1, Versions: MaxVersions}, 1)
				mustGenerateSet(t, SetSpec{Spec: spec, Puzzles: MaxPuzzles, Versions: 1}, 1)
			}
		}
	}
}

func TestFittedSpecsAreOffered(t *testing.T) {
	d := newDice(1)
	for range 2000 {
		spec := Spec{
			Order: MinOrder + d.below(6), Task: Tasks()[d.below(len(Tasks()))], Kind: Kinds()[d.below(len(Kinds()))],
			Level: Level(d.below(3)), HideSum: d.below(2) == 0, Unlisted: d.below(2) == 0, Blanks: d.below(2) * d.below(30),
		}
		if d.below(2) == 0 {
			spec.Step = new(magic.Int(5))
		}
		if fitted := spec.Fitted(); fitted.Check() != nil || spec.Check() == nil && fmt.Sprint(fitted) != fmt.Sprint(spec) {
			t.Fatalf("%+v became %+v", spec, fitted)
		}
	}
}

func TestTaskRefusals(t *testing.T) {
	for want, spec := range map[ErrorCode]Spec{
		UnknownTask:      {Order: 3, Task: "guess"},
		KindOrder:        {Order: 5, Kind: Twenty},
		ProductOrder:     {Order: 5, Kind: Powers},
		ProductTask:      {Order: 3, Kind: Powers, Task: Mend},
		ProductUnlisted:  {Order: 3, Kind: Products, Unlisted: true},
		ProductNumbers:   {Order: 3, Kind: Powers, Start: new(magic.Int(2))},
		BlanksTask:       {Order: 3, Task: Judge, Blanks: 1},
		BlanksOutOfRange: {Order: 3, Level: Hard, Blanks: 1},
		NumbersTwice:     {Order: 3, Numbers: solve.Normal(), Start: new(magic.Int(2))},
		NumbersRepeated:  {Order: 3, Step: new(magic.Int(0))},
	} {
		if _, err := Generate(spec, 1); codeOf(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := (SetSpec{Spec: Spec{Order: 3, Blanks: 2}, Rising: true, Puzzles: 3, Versions: 1}).Check(); codeOf(err) != BlanksOutOfRange {
		t.Errorf("a rising set of two blanks: %v", err)
	}
}
