package fill

import (
	"cmp"
	"math/bits"
	"slices"

	"magicsquare/magic/solve/internal/work"
)

// Annealing mends a large grid slowly, since an error must wander until it meets its
// opposite. Balancing mends one line at a time, by exchanges that spoil no line already
// right: the diagonals with any other cells, then the rows within the columns, then the
// columns within the rows. Whatever it cannot mend is left to annealing.

const (
	fewestBlanksALine = 9    // on average; with fewer, two lines have too few exchanges to choose from
	mostTries         = 5000 // for one line
	mostWorkABlank    = 2000 // in all
)

// An exchange swaps the numbers of two blanks. The first is in the line being mended, which gains by it.
type exchange struct {
	own, other int32
	gain       int64
}

// balance needs every number to be used. The errors of parallel lines then cancel, so the last comes right by itself.
func (a *Annealer) balance(q *work.Queue) {
	n := a.Order
	if len(a.Blanks) < fewestBlanksALine*n || len(a.Weights) > len(a.Blanks) || a.Slack > 0 {
		return
	}
	b := &balancer{Annealer: a, budget: mostWorkABlank * int64(len(a.Blanks))}
	for _, first := range []int{2 * n, 0, n} {
		q.Then(func() { b.begin(first, min(first+n, len(a.errors))) })
		q.Loop(b.try)
	}
}

type balancer struct {
	*Annealer
	lines     []int // the diagonals, the rows or the columns
	mended    int   // of lines, from the first; or given up
	tries     int   // since one more line was right than ever before
	best      int   // the most that mended has been
	budget    int64
	exchanges []exchange
}

// begin puts first the lines with few blanks, so that they have the most partners.
func (b *balancer) begin(first, end int) {
	b.lines, b.mended, b.best, b.tries = nil, 0, 0, 0
	for line := first; line < end; line++ {
		b.lines = append(b.lines, line)
	}
	slices.SortStableFunc(b.lines, func(x, y int) int { return len(b.Groups[x].Blanks) - len(b.Groups[y].Blanks) })
}

func (b *balancer) try() (cost int, done bool) {
	if b.tries > mostTries {
		b.mended, b.tries = b.mended+1, 0
	}
	for b.mended < len(b.lines) && b.errors[b.lines[b.mended]] == 0 {
		b.mended++
	}
	if b.tries++; b.mended > b.best {
		b.best, b.tries = b.mended, 0
	}
	open := b.lines[b.mended:]
	switch {
	case b.budget <= 0 || len(open) == 0:
		return 1, true
	case open[0] >= 2*b.Order:
		b.exchanges = b.exchangesWithAny(open[0], b.exchanges[:0])
	case len(open) == 1:
		return 1, true
	case len(open) == 2 && b.mended > 0 && b.tries%8 == 7:
		// The last two may have too little in common, so a line that was right joins them.
		i := b.random.below(b.mended)
		b.mended--
		b.lines[i], b.lines[b.mended] = b.lines[b.mended], b.lines[i]
		slices.Reverse(b.lines[b.mended:])
		return 1, false
	default:
		b.exchanges = b.exchangesBetween(open[0], b.partner(open[0], open[1:], b.tries), b.exchanges[:0])
	}
	cost = b.Order/2 + b.mend(open[0], b.exchanges)
	b.budget -= int64(cost)
	return cost, false
}

// partner picks the line that takes over an error: in turn, the one that it most helps, and any.
func (a *Annealer) partner(line int, open []int, tries int) int {
	if tries%2 == 1 {
		return open[a.random.below(len(open))]
	}
	sign := int64(cmp.Compare(a.errors[line], 0))
	return slices.MinFunc(open, func(x, y int) int { return cmp.Compare(sign*a.errors[x], sign*a.errors[y]) })
}

func (a *Annealer) diagonalsThrough(blank int32) (count int) {
	b := a.Blanks[blank]
	if b.Row == b.Col {
		count++
	}
	if int(b.Row+b.Col) == a.Order-1 {
		count++
	}
	return count
}

func (a *Annealer) exchangesWithAny(diagonal int, exchanges []exchange) []exchange {
	for _, own := range a.Groups[diagonal].Blanks {
		if other := int32(a.random.below(len(a.Blanks))); a.diagonalsThrough(own) == 1 && a.diagonalsThrough(other) == 0 {
			exchanges = append(exchanges, exchange{own: own, other: other})
		}
	}
	return exchanges
}

// exchangesBetween pairs the blanks that face each other in two parallel lines.
func (a *Annealer) exchangesBetween(line, partner int, exchanges []exchange) []exchange {
	place := func(blank int32) int32 {
		if line < a.Order {
			return a.Blanks[blank].Col
		}
		return a.Blanks[blank].Row
	}
	others := a.Groups[partner].Blanks
	for _, own := range a.Groups[line].Blanks {
		for len(others) > 0 && place(others[0]) < place(own) {
			others = others[1:]
		}
		if len(others) > 0 && place(others[0]) == place(own) && a.diagonalsThrough(own)+a.diagonalsThrough(others[0]) == 0 {
			exchanges = append(exchanges, exchange{own: own, other: others[0]})
		}
	}
	return exchanges
}

// mend makes the exchanges that lessen a line's error, then looks for three that cancel the rest.
func (a *Annealer) mend(line int, exchanges []exchange) (cost int) {
	if len(exchanges) == 0 {
		return 0
	}
	// Two at random keep a new try from ending as the last did.
	for range 2 {
		a.exchange(exchanges[a.random.below(len(exchanges))])
	}
	start := a.random.below(len(exchanges))
	for i := range exchanges {
		e := &exchanges[(start+i)%len(exchanges)]
		e.gain = a.Weights[a.picks[e.other]] - a.Weights[a.picks[e.own]]
		if before, after := a.errors[line], a.errors[line]+e.gain; max(after, -after) < max(before, -before) {
			a.exchange(*e)
			e.gain = -e.gain
		}
	}
	slices.SortFunc(exchanges, func(x, y exchange) int { return cmp.Or(cmp.Compare(x.gain, y.gain), int(x.own-y.own)) })
	cost = len(exchanges) * (4 + bits.Len(uint(len(exchanges))))
	const mostFirsts = 64 // keeps a try short
	for i := 0; i < min(len(exchanges), mostFirsts) && a.errors[line] != 0; i++ {
		first := (start + i) % len(exchanges)
		cost += len(exchanges) / 4
		if x, y, found := pairGaining(exchanges, -a.errors[line]-exchanges[first].gain); found && x != first && y != first {
			a.exchange(exchanges[first])
			a.exchange(exchanges[x])
			a.exchange(exchanges[y])
			break
		}
	}
	return cost
}

// pairGaining needs the exchanges in ascending order of gain.
func pairGaining(exchanges []exchange, gain int64) (low, high int, found bool) {
	for high = len(exchanges) - 1; low < high; {
		switch both := exchanges[low].gain + exchanges[high].gain; {
		case both < gain:
			low++
		case both > gain:
			high--
		default:
			return low, high, true
		}
	}
	return 0, 0, false
}

func (a *Annealer) exchange(e exchange) {
	own, other := a.picks[e.own], a.picks[e.other]
	gain := a.Weights[other] - a.Weights[own]
	a.shift(a.Blanks[e.own], gain)
	a.shift(a.Blanks[e.other], -gain)
	a.picks[e.own], a.picks[e.other] = other, own
	a.holders[other], a.holders[own] = e.own, e.other
}
