package solve

import (
	"math/big"

	"magicsquare/magic"
)

// signs are the ways to give the blanks a sign so that every line's product has
// the same one. A way is a set of bits: 1 + row × order + col for each negative blank.
type signs struct {
	first   *big.Int   // has no negative blank if there is such a way
	changes []*big.Int // any combination of them turns one way into another
}

// solveSigns eliminates modulo 2. The product may be nil. It returns false if there is no way.
func solveSigns(clues *magic.Grid, product *magic.Number) (signs, bool) {
	order := clues.Order()
	// An equation is a set of bits that must have an even number of negatives.
	// Bit 0 is always negative. The product has the top bit, so that it is the first to give way.
	productBit := order*order + 1
	equations := make([]*big.Int, productBit+1) // by top bit
	flip := func(set *big.Int, bit int) { set.SetBit(set, bit, 1-set.Bit(bit)) }
	for _, line := range magic.Lines(order) {
		equation := new(big.Int)
		for i := range order {
			c := line.Cell(order, i)
			if x, filled := clues.At(c.Row, c.Col); !filled {
				flip(equation, 1+c.Row*order+c.Col)
			} else if x.Sign() < 0 {
				flip(equation, 0)
			}
		}
		if product == nil {
			flip(equation, productBit)
		} else if product.Sign() < 0 {
			flip(equation, 0)
		}
		for equation.Sign() != 0 && equations[equation.BitLen()-1] != nil {
			equation.Xor(equation, equations[equation.BitLen()-1])
		}
		if equation.Sign() != 0 {
			equations[equation.BitLen()-1] = equation
		}
	}
	// follow makes one free bit negative, and then those that the equations force.
	follow := func(free int) *big.Int {
		way := new(big.Int)
		flip(way, free)
		for top, equation := range equations {
			for bit := 0; equation != nil && bit < top; bit++ {
				if equation.Bit(bit)&way.Bit(bit) == 1 {
					flip(way, top)
				}
			}
		}
		return way
	}
	s := signs{first: follow(0)}
	for cell := range order * order {
		if _, filled := clues.At(cell/order, cell%order); !filled && equations[1+cell] == nil {
			s.changes = append(s.changes, follow(1+cell))
		}
	}
	return s, equations[0] == nil
}

// apply returns a copy of grid, whose blanks were filled with positive numbers, with the signs of the i-th way.
func (s signs) apply(grid *magic.Grid, i int64) *magic.Grid {
	way, order := new(big.Int).Set(s.first), grid.Order()
	for bit, change := range s.changes {
		if i>>bit&1 == 1 {
			way.Xor(way, change)
		}
	}
	grid = grid.Clone()
	for cell := range order * order {
		if x, _ := grid.At(cell/order, cell%order); way.Bit(1+cell) == 1 {
			grid.Set(cell/order, cell%order, x.Neg())
		}
	}
	return grid
}
