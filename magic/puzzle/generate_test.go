package puzzle

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

func offeredSpecs() []Spec { return specsOf(Normal, Range, Signed, Decimals, Fractions, Products) }

func specsOf(kinds ...Kind) (specs []Spec) {
	for _, kind := range kinds {
		for order := range MaxOrder + 2 {
			for _, level := range Levels() {
				for _, hide := range []bool{false, true} {
					if spec := (Spec{Order: order, Kind: kind, Level: level, HideSum: hide}); spec.Check() == nil {
						specs = append(specs, spec)
					}
				}
			}
		}
	}
	return specs
}

func mustGenerate(tb testing.TB, spec Spec, seed uint64) *Puzzle {
	tb.Helper()
	p, err := Generate(spec, seed)
	if err != nil {
		tb.Fatalf("%+v, seed %d: %v", spec, seed, err)
	}
	return p
}

func mustParse(t *testing.T, text string) solve.Numbers {
	t.Helper()
	numbers, err := solve.ParseNumbers(text)
	if err != nil {
		t.Fatal(err)
	}
	return numbers
}

func codeOf(err error) ErrorCode {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

func TestEveryOfferedSpecGivesSoundPuzzles(t *testing.T) {
	specs := offeredSpecs()
	if want := (5*6 + 2) * 3 * 2; len(specs) != want {
		t.Errorf("%d specs are offered, want %d", len(specs), want)
	}
	for _, spec := range specs {
		for seed := range uint64(1500 / (spec.Order * spec.Order * spec.Order)) {
			p := mustGenerate(t, spec, seed)
			if fault := faultOf(spec, p); fault != "" {
				t.Fatalf("%+v, seed %d: %s: %s", spec, seed, fault, keyOf(p.Clues.Grid))
			}
		}
	}
}

func faultOf(spec Spec, p *Puzzle) string {
	property := magic.Magic
	if spec.Kind == Products {
		property = magic.Multiplicative
	}
	report := magic.Check(p.Solution.Grid)
	values := make([]magic.Number, p.Rule.Numbers.Len(spec.Order))
	for i := range values {
		values[i] = p.Rule.Numbers.At(i)
	}
	e := solve.NewExplainer(p.Clues.Grid, p.Rule)
	for d, ok := e.Next(); ok; d, ok = e.Next() {
		if takesLongRoot(d) {
			return "needs a long root"
		}
	}
	switch {
	case !report.Has(property) || !report.Has(magic.Distinct):
		return "the solution is not magic"
	case !slices.EqualFunc(slices.SortedFunc(slices.Values(cellsOf(p.Solution.Grid)), magic.Number.Cmp), values, magic.Number.Equal):
		return "the solution has other numbers than the rule"
	case p.Level != spec.Level || (p.Rule.Sum == nil) != spec.HideSum || p.Rule.Product != (spec.Kind == Products):
		return "not what was asked"
	case !e.Grid().Equal(p.Solution.Grid):
		return "deductions do not reach the solution"
	case p.Clues.Grid.Blanks() < 2*spec.Order-1:
		return "too few blanks"
	case !suitsKind(spec.Kind, values, p.Clues.Style):
		return "the numbers do not suit the kind"
	case finishedByHand(p, false) != (spec.Level == Easy):
		return "last blanks must finish easy puzzles, and only those"
	case spec.Order > 3 && spec.Kind != Products && finishedByHand(p, true) != (spec.Level <= Medium):
		return "pairs must finish medium puzzles, and no hard ones"
	}
	return ""
}

func suitsKind(kind Kind, values []magic.Number, style magic.Style) bool {
	first, last := values[0], values[len(values)-1]
	whole := !slices.ContainsFunc(values, func(x magic.Number) bool { return !x.IsInt() })
	long := slices.ContainsFunc(values, func(x magic.Number) bool { return len(x.Text(style)) > 5 })
	if long || last.Cmp(magic.Int(150)) > 0 || (style == magic.Fractions) != (kind == Fractions) {
		return false
	}
	switch kind {
	case Normal:
		return whole && first.Equal(magic.Int(1)) && last.Equal(magic.Int(int64(len(values))))
	case Range:
		return whole && first.Sign() >= 0 && !first.Equal(magic.Int(1))
	case Signed:
		return whole && first.Sign() < 0 && last.Sign() > 0
	}
	return first.Sign() > 0 && whole == (kind == Products)
}

// finishedByHand is a second account of the two lower levels, without the explainer.
// It looks at the solution only to copy a cell that is forced.
func finishedByHand(p *Puzzle, medium bool) bool {
	grid, order := p.Clues.Grid.Clone(), p.Clues.Grid.Order()
	lines := magic.Lines(order)
	sum, _ := lines[0].Sum(p.Solution.Grid)
	isFull := func(line magic.Line) bool { _, blanks := line.Sum(grid); return blanks == 0 }
	if p.Rule.Sum == nil && !medium && !slices.ContainsFunc(lines, isFull) {
		return false
	}
	forced := func(cell magic.Cell) bool {
		var needs []magic.Number
		for _, line := range lines {
			if total, blanks := line.Sum(grid); line.Contains(order, cell) && blanks == 1 {
				return true
			} else if line.Contains(order, cell) && blanks == 2 {
				needs = append(needs, sum.Sub(total))
			}
		}
		used := cellsOf(grid)
		unused := slices.DeleteFunc(cellsOf(p.Solution.Grid), func(x magic.Number) bool { return slices.ContainsFunc(used, x.Equal) })
		value, _ := p.Solution.Grid.At(cell.Row, cell.Col)
		for i, need := range needs {
			fitting := slices.DeleteFunc(slices.Clone(unused), func(x magic.Number) bool {
				return need.Sub(x).Equal(x) || !slices.ContainsFunc(unused, need.Sub(x).Equal)
			})
			for j, other := range needs {
				rest := other.Sub(need.Sub(value))
				if medium && i != j && len(fitting) == 2 &&
					(!slices.ContainsFunc(unused, rest.Equal) || slices.ContainsFunc(fitting, rest.Equal)) {
					return true
				}
			}
		}
		return false
	}
	for before := -1; before != grid.Blanks(); {
		before = grid.Blanks()
		for i := range order * order {
			cell := magic.Cell{Row: i / order, Col: i % order}
			if _, filled := grid.At(cell.Row, cell.Col); !filled && forced(cell) {
				x, _ := p.Solution.Grid.At(cell.Row, cell.Col)
				grid.Set(cell.Row, cell.Col, x)
			}
		}
	}
	return grid.Blanks() == 0
}

// frenicleForm is the same for the eight rotations and reflections of a square, and for no other.
func frenicleForm(square *magic.Grid) string {
	order := square.Order()
	var forms []string
	for symmetry := range 8 {
		image := magic.NewGrid(order)
		for i, x := range cellsOf(square) {
			row, col := i/order, i%order
			for range symmetry / 2 {
				row, col = col, order-1-row
			}
			if symmetry%2 == 1 {
				row, col = col, row
			}
			image.Set(row, col, x)
		}
		forms = append(forms, keyOf(image))
	}
	return slices.Min(forms)
}

func TestSolutionsDifferByMoreThanSymmetry(t *testing.T) {
	for _, c := range []struct {
		spec         Spec
		seeds, least int
	}{
		{Spec{Order: 4}, 1000, 500}, // even draws from the 880 would give about 600
		{Spec{Order: 4, Kind: Products}, 200, 150},
		{Spec{Order: 5}, 50, 50}, {Spec{Order: 6}, 30, 30}, {Spec{Order: 7}, 20, 20}, {Spec{Order: 8}, 20, 20},
	} {
		forms := map[string]bool{}
		for seed := range uint64(c.seeds) {
			forms[frenicleForm(mustGenerate(t, c.spec, seed).Solution.Grid)] = true
		}
		if len(forms) < c.least {
			t.Errorf("%+v: %d forms from %d seeds", c.spec, len(forms), c.seeds)
		}
	}
}

func TestBudgetDoesNotChangeThePuzzle(t *testing.T) {
	spec, pauses := Spec{Order: 3, Level: Hard}, 0
	for seed := range uint64(10) {
		g := NewGenerator(spec, seed)
		p, err := g.Run(1)
		for ; p == nil && err == nil; pauses++ {
			p, err = g.Run(1)
		}
		if err != nil || !p.Clues.Grid.Equal(mustGenerate(t, spec, seed).Clues.Grid) {
			t.Errorf("seed %d: another puzzle, or %v", seed, err)
		}
	}
	if pauses == 0 {
		t.Error("the generator never paused")
	}
}

func TestOwnNumbers(t *testing.T) {
	huge := strings.Repeat("9", 40)
	for text, style := range map[string]magic.Style{
		"normal": magic.Decimals, "-4..4": magic.Decimals, "0.5..8.5": magic.Decimals, huge + "1.." + huge + "9": magic.Decimals,
		"45,5,10,15,20,25,30,35,40": magic.Decimals, "1/6,1/3,1/2,2/3,5/6,1,7/6,4/3,3/2": magic.Fractions,
	} {
		for _, level := range Levels() {
			numbers := mustParse(t, text)
			p := mustGenerate(t, Spec{Order: 3, Level: level, Numbers: numbers}, 5)
			if p.Rule.Numbers.String() != numbers.String() || p.Clues.Style != style || !magic.Check(p.Solution.Grid).Has(magic.Magic) {
				t.Errorf("%s: got %s in style %d", text, keyOf(p.Solution.Grid), p.Clues.Style)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		spec Spec
		want ErrorCode
	}{
		{Spec{Order: 2}, OrderOutOfRange},
		{Spec{Order: -3}, OrderOutOfRange},
		{Spec{Order: 9}, OrderOutOfRange},
		{Spec{Order: 3, Kind: "primes"}, UnknownKind},
		{Spec{Order: 3, Level: 3}, UnknownLevel},
		{Spec{Order: 5, Kind: Products}, ProductOrder},
		{Spec{Order: 3, Kind: Products, Numbers: solve.Normal()}, ProductNumbers},
		{Spec{Order: 3, Numbers: solve.Any()}, NumbersNotASet},
		{Spec{Order: 3, Numbers: solve.List()}, NumbersCount},
		{Spec{Order: 4, Numbers: mustParse(t, "1..9")}, NumbersCount},
		{Spec{Order: 3, Numbers: mustParse(t, "1,1,1,1,1,1,1,1,1")}, NumbersRepeated},
		{Spec{Order: 3, Numbers: mustParse(t, "1,2,3,4,5,6,7,8,10")}, NumbersTotal},
	} {
		if p, err := Generate(c.spec, 1); p != nil || codeOf(err) != c.want || c.spec.Check() == nil {
			t.Errorf("%+v: got %v, want %s", c.spec, err, c.want)
		}
	}
}

func TestGrade(t *testing.T) {
	for _, c := range []struct {
		cells string
		level Level
		code  ErrorCode
	}{
		{"8163_____", Easy, ""},
		{"8_6______", Medium, ""},
		{"_1_3_____", Hard, ""},
		{"8___5___2", Easy, NeedsSearch},
		{"12_______", Easy, NoSolution},
		{"816357492", Easy, NoBlanks},
	} {
		grid := magic.NewGrid(3)
		for i, digit := range c.cells {
			if digit != '_' {
				grid.Set(i/3, i%3, magic.Int(int64(digit-'0')))
			}
		}
		if level, err := Grade(grid, solve.Rule{Numbers: solve.Normal()}); level != c.level || codeOf(err) != c.code {
			t.Errorf("%s: got %v, %v", c.cells, level, err)
		}
	}
}
