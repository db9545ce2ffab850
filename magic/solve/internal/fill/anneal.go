package fill

import (
	"math/bits"

	"magicsquare/magic/solve/internal/work"
)

// An Annealer swaps numbers until every line is right. After balancing, it takes a blank of a
// wrong line, works out what number would mend the line, and swaps with wherever
// that number is. A swap that makes things worse is taken now and then, more
// rarely as the temperature falls. It proves nothing.
type Annealer struct {
	*Problem
	random   random
	picks    []int32
	holders  []int32 // the blank that holds each number, or -1
	target   int64
	errors   []int64 // of each line: its weight minus the target
	wrong    []int32 // the lines with an error
	places   []int32 // of each line in wrong
	fewest   int     // wrong lines so far
	gap      int64   // between neighbouring weights on average, in 256ths
	heat     int64   // the temperature, in 256ths of a weight
	gapBits  uint    // log₂ of the gap in weights, plus 1
	mild     int64   // see mildHeat
	moves    int     // left at this temperature
	stage    int     // moves at each temperature
	moveCost int     // in units of work
	found    int     // solutions returned so far
	reported bool    // the present state was returned as a solution
	pushes   int     // moves to make despite a little harm
	round    int
}

// NewAnnealer returns an annealer that is ready once q has run.
func NewAnnealer(q *work.Queue, p *Problem) *Annealer {
	lines, count := 2*p.Order+2, len(p.Weights)
	a := &Annealer{
		Problem: p, picks: make([]int32, len(p.Blanks)), holders: make([]int32, count),
		errors: make([]int64, lines), places: make([]int32, lines), fewest: lines,
		gap:   max(256*(p.Weights[count*3/4]-p.Weights[count/4])/int64(count/2+1), 256),
		stage: min(4*len(p.Blanks), 200*p.Order), mild: mildHeat(p.Order),
		// Large grids miss the cache.
		moveCost: 3 + 4*max(bits.Len(uint(len(p.Blanks)))-14, 0),
	}
	a.gapBits = uint(bits.Len64(uint64(a.gap >> 8)))
	for line := range a.errors {
		a.add(line, p.Groups[line].Given)
	}
	a.deal(q)
	q.Then(a.reheat)
	a.balance(q)
	return a
}

// deal shuffles numbers into the blanks. If the sum is known and some numbers are
// spare, it takes a run of them whose total is about right.
func (a *Annealer) deal(q *work.Queue) {
	blanks, first, count := len(a.picks), 0, len(a.Weights)
	q.Each(count, func(pick int) int { a.holders[pick] = -1; return 1 })
	if a.Low == a.High && count > blanks {
		lack := a.Low * int64(a.Order)
		for _, row := range a.Groups[:a.Order] {
			lack -= row.Given
		}
		first, count = min(max(a.rank(lack/int64(blanks))-blanks/2, 0), count-blanks), blanks
	}
	holders := a.holders[first:]
	q.Each(count, func(i int) int {
		j := a.random.below(i + 1)
		holders[i] = holders[j]
		if holders[j] = -1; i < blanks {
			holders[j] = int32(i)
		}
		return a.moveCost / 2
	})
	q.Each(count, func(i int) int {
		if blank := holders[i]; blank >= 0 {
			a.picks[blank] = int32(first + i)
			a.shift(a.Blanks[blank], a.Weights[first+i])
		}
		return a.moveCost
	})
}

// mildHeat is the temperature at which errors still move, yet all lines are now
// and then right at once: about 1 ÷ (log₂ order − 1), by experiment.
func mildHeat(order int) int64 {
	length := bits.Len(uint(order))
	sixteenths := 16*(length-1) + order<<5>>length&15
	return int64(256 * 16 / max(sixteenths-17, 16))
}

// Pick returns a blank's pick in the solution just found.
func (a *Annealer) Pick(blank int) int32 {
	pick := a.picks[blank]
	if a.Repeats != nil && a.Slack == 0 {
		return int32(a.rank(a.Weights[pick]))
	}
	for a.Repeats != nil && a.Repeats[pick] {
		pick--
	}
	return pick
}

// Percent is the largest share of lines that have been right at once.
func (a *Annealer) Percent() int { return 100 - 100*a.fewest/len(a.errors) }

// Run anneals until it finds a solution, perhaps one that it has found before.
func (a *Annealer) Run(budget int) (_ Event, cost int) {
	for ; cost < budget; cost += a.moveCost {
		if len(a.wrong) == 0 && !a.reported {
			// A push keeps it from falling straight back to this solution.
			a.reported, a.found = true, a.found+1
			a.pushes = min(a.found, a.Order)
			return Found, cost
		}
		if a.moves--; a.moves < 0 {
			a.cool()
		}
		a.move()
	}
	return Paused, cost
}

func (a *Annealer) cool() {
	a.fewest = min(a.fewest, len(a.wrong))
	a.moves = a.stage
	if a.heat -= a.heat/16 + 1; a.heat < a.mild*3/4 {
		a.stage = min(a.stage+a.stage/8, 1<<28)
		a.reheat()
	}
}

// reheat starts a round; a few are much hotter, to undo large mistakes. If the
// sum is unknown, it aims at a new one near the rows' average.
func (a *Annealer) reheat() {
	a.heat, a.moves = a.mild*max(a.gap*5/8, 300)>>8, a.stage
	switch a.round++; {
	case a.round%16 == 8 && !a.nearlyDone():
		a.heat *= 4 * int64(a.Order)
	case a.round%4 == 0:
		a.heat *= 3
	}
	var total int64
	for _, err := range a.errors[:a.Order] {
		total += err
	}
	jitter := int64(a.random.below(2*a.round-1)-a.round+1) * a.gap >> 8
	target := min(max(a.target+total/int64(a.Order)+jitter, a.Low), a.High)
	for line := range a.errors {
		a.add(line, a.target-target)
	}
	a.target = target
}

// nearlyDone spares a large grid with a few slight errors from starting afresh,
// which would take longer than mending them.
func (a *Annealer) nearlyDone() bool {
	var total int64
	for _, line := range a.wrong {
		total += max(a.errors[line], -a.errors[line])
	}
	return total < int64(a.Order/16) && a.round < 64
}

// move tries one swap.
func (a *Annealer) move() {
	blank, pick := a.propose()
	if pick < 0 || pick >= len(a.Weights) {
		return
	}
	old := int(a.picks[blank])
	other, change := a.holders[pick], a.Weights[pick]-a.Weights[old]
	here, there := a.Blanks[blank], Blank{-1, -2}
	if other >= 0 {
		there = a.Blanks[other]
	}
	if change == 0 {
		return
	}
	if harm := a.harm(here, there, change); harm > 0 && harm > a.heat*a.luck()>>12 {
		if a.pushes == 0 || harm > a.gap>>4 {
			return
		}
		a.pushes--
	}
	a.reported = false
	a.shift(here, change)
	if other >= 0 {
		a.shift(there, -change)
		a.picks[other] = int32(old)
	}
	a.picks[blank], a.holders[pick], a.holders[old] = int32(pick), blank, other
}

// propose returns a blank and a new pick for it, which may be out of range.
func (a *Annealer) propose() (blank int32, pick int) {
	r := a.random.next()
	if len(a.wrong) == 0 || r&63 == 0 {
		blank = int32(a.random.below(len(a.picks)))
	} else {
		line := a.wrong[a.random.below(len(a.wrong))]
		blanks := a.Groups[line].Blanks
		if len(blanks) == 0 {
			return 0, -1
		}
		blank = blanks[a.random.below(len(blanks))]
		if r>>6&3 != 0 {
			err := a.errors[line]
			if r>>60 < 6 && max(err, -err) > 2 { // one number may not be able to mend it all
				err = err >> (r >> 56 & 7) >> (r >> 52 & 3)
			}
			mending := min(a.rank(a.Weights[a.picks[blank]]-err), len(a.Weights)-1)
			if mending != int(a.picks[blank]) {
				return blank, mending
			}
		}
	}
	step := 1 + bits.TrailingZeros64(r>>9|1<<20)
	if a.Repeats != nil { // a neighbour may well be the same number
		step = 1 + a.random.below(1+len(a.Weights)>>(r>>9&7))
	}
	if r>>8&1 == 0 {
		step = -step
	}
	return blank, int(a.picks[blank]) + step
}

// luck draws from an exponential distribution, in 16ths.
func (a *Annealer) luck() int64 {
	r := a.random.next()
	return int64(bits.LeadingZeros64(r|1<<32))<<4 | int64(r&15)
}

// penalty is an error's size, and its square once it is several gaps wide. A
// large error then spreads to other lines and cancels, where it would stay put.
func (a *Annealer) penalty(err int64) int64 {
	size := max(err, -err)
	return size + size*min(size>>a.gapBits, 1<<11)>>2
}

// harm is what the penalties would grow by if here gained change and there lost it.
// A negative row puts there outside the square.
func (a *Annealer) harm(here, there Blank, change int64) (harm int64) {
	order := int32(a.Order)
	grow := func(line int32, change int64) int64 {
		before := a.errors[line]
		return a.penalty(before+change) - a.penalty(before)
	}
	if here.Row != there.Row {
		harm += grow(here.Row, change)
		if there.Row >= 0 {
			harm += grow(there.Row, -change)
		}
	}
	if here.Col != there.Col {
		harm += grow(order+here.Col, change)
		if there.Row >= 0 {
			harm += grow(order+there.Col, -change)
		}
	}
	if gains, loses := here.Row == here.Col, there.Row == there.Col; gains && !loses {
		harm += grow(2*order, change)
	} else if loses && !gains {
		harm += grow(2*order, -change)
	}
	if gains, loses := here.Row+here.Col == order-1, there.Row+there.Col == order-1; gains && !loses {
		harm += grow(2*order+1, change)
	} else if loses && !gains {
		harm += grow(2*order+1, -change)
	}
	return harm
}

func (a *Annealer) shift(b Blank, change int64) {
	a.add(int(b.Row), change)
	a.add(a.Order+int(b.Col), change)
	if b.Row == b.Col {
		a.add(2*a.Order, change)
	}
	if int(b.Row+b.Col) == a.Order-1 {
		a.add(2*a.Order+1, change)
	}
}

func (a *Annealer) add(line int, change int64) {
	before := a.errors[line]
	a.errors[line] += change
	switch {
	case change == 0:
	case before == 0:
		a.places[line] = int32(len(a.wrong))
		a.wrong = append(a.wrong, int32(line))
	case before+change == 0:
		last := a.wrong[len(a.wrong)-1]
		a.wrong[a.places[line]], a.places[last] = last, a.places[line]
		a.wrong = a.wrong[:len(a.wrong)-1]
	}
}
