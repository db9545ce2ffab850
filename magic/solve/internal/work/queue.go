// Package work lets a long computation be written as a sequence of loops, and
// run a little at a time without goroutines.
package work

import (
	"slices"

	"magicsquare/magic"
)

// A job does one small step and says what it cost. A unit of cost is about the
// time it takes to read a cell and add it to a sum.
type job func() (cost int, done bool)

// A Queue runs jobs in the order they were added. Jobs added during a step run
// before anything else, as a call would.
type Queue struct {
	stack   []job // the next job is last
	added   []job
	cleared bool
	Spent   int64
}

// Loop adds a job that repeats step until it is done.
func (q *Queue) Loop(step func() (cost int, done bool)) { q.added = append(q.added, step) }

// Then adds a job of one short step.
func (q *Queue) Then(step func()) {
	q.Loop(func() (int, bool) { step(); return 1, true })
}

// Each adds a job that visits 0 to count − 1.
func (q *Queue) Each(count int, visit func(i int) (cost int)) {
	if count == 0 {
		return
	}
	i := 0
	q.Loop(func() (cost int, done bool) {
		for cost < 256 && i < count && len(q.added) == 0 && !q.cleared {
			cost += max(visit(i), 1)
			i++
		}
		return cost, i == count
	})
}

// Cells adds a job that visits a square's cells in reading order.
func (q *Queue) Cells(order int, visit func(row, col int) (cost int)) {
	row, col := 0, -1
	q.Each(order*order, func(int) int {
		if col++; col == order {
			row, col = row+1, 0
		}
		return visit(row, col)
	})
}

// Clear drops every job, the running one included. Jobs added afterwards stay.
func (q *Queue) Clear() { q.stack, q.added, q.cleared = nil, nil, true }

// Done reports whether no job is left.
func (q *Queue) Done() bool { return len(q.stack)+len(q.added) == 0 }

// Run works until the budget is spent or no job is left.
func (q *Queue) Run(budget int) (done bool) {
	for budget > 0 && !q.Done() {
		slices.Reverse(q.added)
		q.stack, q.added, q.cleared = append(q.stack, q.added...), q.added[:0], false
		top := len(q.stack) - 1
		cost, done := q.stack[top]()
		if done && !q.cleared {
			q.stack = slices.Delete(q.stack, top, top+1)
		}
		cost = max(cost, 1)
		budget -= cost
		q.Spent += int64(cost)
	}
	return q.Done()
}

// Cost estimates one addition or product whose result is x.
func Cost(x magic.Number) int {
	switch _, den, small := x.Parts(); {
	case small && den == 1:
		return 1
	case small:
		return 10
	}
	r := x.Rat()
	num, den := r.Num().BitLen()/64, r.Denom().BitLen()/64
	return 100 + (num+den)*(4+min(den, 10_000)) // reducing a fraction is quadratic
}
