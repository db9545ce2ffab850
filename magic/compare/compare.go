// Package compare holds a grid against the square of a method. It finds the first
// number out of place, and recognises the usual mistakes of programs and of people.
package compare

import (
	"slices"

	"magicsquare/magic"
)

// A Mistake is a known way of getting a method wrong.
type Mistake string

// The mistakes, named as in the JSON of the magic command.
const (
	WrongStart  Mistake = "wrong-start"   // the Siamese walk starts in another cell
	BelowSign   Mistake = "below-sign"    // when blocked, it goes up instead of down
	WrapTop     Mistake = "wrap-top"      // it comes back wrongly from the top edge
	WrapRight   Mistake = "wrap-right"    // or from the right edge
	NoTakenTest Mistake = "no-taken-test" // it writes over taken cells
	EvenOrder   Mistake = "even-order"    // it is used on an even order
	FromZero    Mistake = "from-zero"     // the numbers count from 0
	Stopped     Mistake = "stopped"       // all is right up to the end of Result.Stage, and nothing follows
	NoCountDown Mistake = "no-count-down" // blocks: every cell counts up
	NoShift     Mistake = "no-shift"      // Strachey: the middle row is swapped like the others
	NoLastSwap  Mistake = "no-last-swap"  // Strachey: C and B are not swapped
	WrongSwaps  Mistake = "wrong-swaps"   // Strachey: some other set of cells is swapped
)

// A Result says how a grid stands to a method's square.
type Result struct {
	Method magic.Method
	Order  int
	// Same says that the grid is the method's square, turned or flipped by Symmetry.
	// Any other grid is also held against the square as Symmetry leaves it.
	Same     bool
	Symmetry magic.Symmetry

	First      *Misplaced // nil if Same
	Right      int64      // the numbers from 1 to Right are in place
	Unfinished bool       // what is written is right, and First is only absent
	Mistake    Mistake    // "" if none is recognised
	Stage      string     // for Stopped: the last Phase of the lesson that was done

	// Close says that the grid is wrong, and is surely an attempt at the method.
	Close bool
	// Magic says that the grid is some other magic square, and Other whose it is, if known.
	Magic bool
	Other *magic.Method

	// The grid turned back upright, and where First belongs there.
	upright *paper
	belongs magic.Cell
}

// Misplaced is the smallest number that is not where it belongs. In a Strachey square
// whose quadrants are unfinished or wrong, and not yet swapped, that is its place before the swaps.
type Misplaced struct {
	Value    int64
	Expected magic.Cell
	Found    *magic.Cell // nil if the number is nowhere in the grid
}

// Grid compares t with the square of a method. Zeros and blanks are cells not yet filled.
// Time and memory grow with the number of cells. A seeded method is taken with seed 0.
//
// Any error is a *magic.OrderError: the method does not fit, or the order is past
// magic.MaxCheckOrder. But a Siamese walk on an even order is held against that order's own method.
func Grid(t magic.Table, m magic.Method) (*Result, error) {
	n := t.Order()
	if n > magic.MaxCheckOrder {
		return nil, &magic.OrderError{Code: magic.OrderTooLarge, Order: n, Method: m.Name(), Limit: magic.MaxCheckOrder}
	}
	got := read(t)
	if m.Name() == "siamese" && n > 2 && isEvenWalk(got) {
		m = magic.DefaultMethod(n)
	}
	square, err := magic.New(n, &magic.Options{Method: m.Name()})
	if err != nil {
		return nil, err
	}
	want := read(square)
	r := judge(got, want, m)
	// A known mistake may look like a turned square by chance, but then 1 is seldom in place.
	if sym := likelySymmetry(got, square); sym != 0 {
		turned := read(square.Transformed(sym))
		if other := judge(got.rearranged(turned, want), want, m); other.Right > 0 || r.Mistake == "" {
			r = other
			r.turn(sym, want, turned)
		}
	}
	if !r.Same && !r.Unfinished && r.Mistake != FromZero && hasOneSum(t) {
		r.Magic, r.Other, r.Mistake, r.Close = true, methodOf(got), "", false
	}
	return r, nil
}

// hasOneSum reports whether t is full and magic, whatever its numbers.
func hasOneSum(t magic.Table) bool {
	first, _ := magic.Line{}.Sum(t)
	return !slices.ContainsFunc(magic.Lines(t.Order()), func(line magic.Line) bool {
		sum, blanks := line.Sum(t)
		return blanks > 0 || !sum.Equal(first)
	})
}

// judge compares two upright squares.
func judge(got, want *paper, m magic.Method) *Result {
	r := &Result{Method: m, Order: got.order, upright: got}
	r.Same = got.agreement(want) == len(got.cells)
	if r.Same {
		r.Right = int64(len(got.cells))
		return r
	}
	switch {
	case countsFromZero(got, want):
		r.Mistake = FromZero
	case !got.isPartOf(want) && isEvenWalk(got):
		r.Mistake = EvenOrder
	case m.Name() == "siamese" && got.order > 1 && !got.isPartOf(want):
		r.Mistake = wholeWalk(got).mistake(got.firstOutOfPlace(want, 1))
	case m.Name() == "strachey":
		want = r.judgeStrachey(got, want)
	case m.Name() == "blocks":
		r.judgeBlocks(got, want)
	}
	n, agreement := got.order, got.agreement(want)
	if got.filled == n*n && agreement == n*n-2 && r.Mistake != WrongSwaps {
		r.Mistake = "" // two exchanged cells can look like a wrong move
	}
	r.Unfinished = r.Mistake == "" && got.isPartOf(want)
	first := got.firstOutOfPlace(want, 1)
	r.Right = int64(first - 1)
	r.Close = !r.Unfinished && (r.Mistake != "" && got.filled >= n || r.Right > int64(n) || agreement > n+1 && 3*agreement > 2*got.filled)

	// Other methods do not write the numbers in order, so a small one may simply not be due yet.
	if m.Name() != "siamese" && m.Name() != "strachey" && !got.isPartOf(want) {
		for got.place(first) == nil && got.at(*want.place(first)) == 0 {
			first = got.firstOutOfPlace(want, first+1)
		}
	}
	r.belongs = *want.place(first)
	r.First = &Misplaced{int64(first), r.belongs, got.place(first)}
	return r
}

func countsFromZero(got, want *paper) bool {
	for i, v := range got.cells {
		if v != 0 && v != want.cells[i]-1 {
			return false
		}
	}
	return got.filled >= 2
}

func (r *Result) judgeBlocks(got, want *paper) {
	countedUp := 0
	for i, v := range got.cells {
		if int(v) == i+1 {
			countedUp++
		}
	}
	switch {
	case countedUp == len(got.cells):
		r.Mistake = NoCountDown
	case countedUp == len(got.cells)/2 && countedUp == got.filled && got.isPartOf(want):
		r.Mistake, r.Stage = Stopped, "count-up"
	}
}
