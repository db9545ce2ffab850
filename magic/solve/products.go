package solve

import (
	"math/big"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/linear"
	"magicsquare/magic/solve/internal/work"
)

// A productProblem is the search for a square of products with any numbers. For each
// base, the exponents make a square of sums in integers; the signs are found apart.
type productProblem struct {
	*Search
	sizes   *magic.Grid // the clues, and in each blank the product of the powers found so far
	free    int
	varies  bool // the size of the product
	noRoots bool // some exponent is not whole
}

func (s *Search) completeProducts() {
	p := &productProblem{Search: s, sizes: s.clues.Clone()}
	s.queue.Cells(s.order, func(row, col int) int {
		if x, filled := s.clues.At(row, col); !filled {
			p.sizes.Set(row, col, magic.Int(1))
		} else if x.Sign() == 0 {
			s.refute(Reason{Code: ClueZero, Cell: magic.Cell{Row: row, Col: col}})
		}
		return 1
	})
	s.queue.Then(s.compareFullLines)
	s.queue.Then(s.checkCentre)
	s.queue.Then(func() {
		if s.sum != nil && s.sum.Sign() == 0 {
			s.refute(Reason{Code: SumOutOfReach})
			return
		}
		bases := basesOf(givenNumbers(s.clues, s.rule().Sum))
		if len(bases) == 0 {
			bases = append(bases, big.NewInt(2))
		}
		s.queue.Each(len(bases), func(i int) int {
			p.solveExponents(bases[i], i == 0)
			return 100 * s.order * s.order
		})
		s.queue.Then(p.conclude)
	})
}

// givenNumbers lists the clues, and the sum unless it is nil.
func givenNumbers(clues magic.Table, sum *magic.Number) (given []magic.Number) {
	for row := range clues.Order() {
		for col := range clues.Order() {
			if x, filled := clues.At(row, col); filled {
				given = append(given, x)
			}
		}
	}
	if sum != nil {
		given = append(given, *sum)
	}
	return given
}

// solveExponents spreads out the free blanks if vary is set. One base is enough for that, and more would make them huge.
func (p *productProblem) solveExponents(base *big.Int, vary bool) {
	exponents := magic.NewGrid(p.order)
	for cell := range p.order * p.order {
		if x, filled := p.clues.At(cell/p.order, cell%p.order); filled {
			exponents.Set(cell/p.order, cell%p.order, exponentOf(base, x))
		}
	}
	var sum *magic.Number
	if p.sum != nil {
		sum = new(exponentOf(base, *p.sum))
	}
	tally := linear.NewTally(&p.queue, exponents, false)
	system := linear.Solve(&p.queue, tally, sum)
	p.queue.Then(func() {
		if system.Conflict != nil {
			p.refute(Reason{Code: LinesConflict, Lines: p.linesAt(p.simplest(system.Conflict)...)})
			return
		}
		if p.free, p.varies = system.Free, system.Sum == nil; !system.Whole {
			p.noRoots = true
			return
		}
		var spread int64
		if vary {
			spread = 1
		}
		example := system.Example(&p.queue, magic.Number{}, spread)
		p.queue.Cells(p.order, func(row, col int) int {
			x, _ := p.sizes.At(row, col)
			if _, given := p.clues.At(row, col); !given {
				exponent, _ := example.At(row, col)
				p.sizes.Set(row, col, x.Mul(power(base, exponent)))
			}
			return work.Cost(x)
		})
	})
}

func (p *productProblem) conclude() {
	ways, possible := solveSigns(p.clues, p.sum)
	switch {
	case !possible:
		p.refute(Reason{Code: SignsConflict})
	case p.noRoots:
		p.refute(Reason{Code: NeedsRoot})
	case p.free > 0:
		p.accept(ways.apply(p.sizes, 0))
		p.queue.Then(func() {
			p.result.Infinite, p.result.Free, p.result.SumVaries = true, p.free, p.varies
			p.tidyProducts()
		})
	default:
		// With no free blank, only the diagonals and the product leave a choice of signs, so the ways are few.
		p.queue.Each(1<<len(ways.changes), func(i int) int {
			p.accept(ways.apply(p.sizes, int64(i)))
			return p.order * p.order
		})
		p.queue.Then(func() { p.result.Exact = true })
	}
}

func (p *productProblem) accept(grid *magic.Grid) {
	p.verify(grid, func(product magic.Number, fault *Reason) {
		if fault != nil {
			p.rejected++
			return
		}
		p.record(grid, product)
	})
}

// tidyProducts tries to fill the blanks with different whole numbers: the divisors
// of the product or, if it is unknown, of ever larger multiples of the clues.
func (p *productProblem) tidyProducts() {
	const largestOrder, largestDivisor = 5, 1000
	clues := givenNumbers(p.clues, nil)
	if p.order < 3 || p.order > largestOrder || slices.ContainsFunc(clues, func(x magic.Number) bool { return !x.IsInt() }) {
		return
	}
	multiples := []magic.Number{p.result.Sum}
	if p.varies {
		common := magic.Int(1)
		for _, x := range clues {
			common = common.Mul(magic.FromRat(new(big.Rat).SetInt(common.Div(x).Rat().Denom())))
		}
		multiples = []magic.Number{common.Mul(magic.Int(36)), common.Mul(magic.Int(840))}
	}
	signed := slices.ContainsFunc(givenNumbers(p.clues, p.sum), func(x magic.Number) bool { return x.Sign() < 0 })
	p.queue.Each(len(multiples), func(i int) int {
		numbers := slices.Clone(clues)
		for v := int64(-largestDivisor); v <= largestDivisor; v++ {
			if x := magic.Int(v); (v > 0 || v < 0 && signed) && multiples[i].Div(x).IsInt() && !slices.ContainsFunc(clues, x.Equal) {
				numbers = append(numbers, x)
			}
		}
		p.tryTidy(List(numbers...), 2_000_000)
		return largestDivisor * work.Cost(multiples[i])
	})
}
