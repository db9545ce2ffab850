package solve

import (
	"math"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/linear"
	"magicsquare/magic/solve/internal/work"
)

// MaxOrder is the largest order that New accepts.
const MaxOrder = 5000

// Further limits of a search. A RuleError carries the one that was passed.
const (
	maxProductOrder = 8
	maxSpare        = 1_000_000 // numbers beyond one for each cell
)

// Slice is an amount of work that takes a few milliseconds. A caller with a
// deadline looks at its clock between calls of Run(Slice).
const Slice = 200_000

// All, as Options.StopAfter, counts every solution.
const All = math.MaxInt64

// Options say how far to search. Nil options are the zero value, which finds a
// solution and settles whether it is the only one.
type Options struct {
	// StopAfter ends the search at this many solutions. 0 means 2, or Keep if that is more.
	StopAfter int64
	// Keep is how many solutions the result holds. 0 means 1.
	Keep int
}

// A Search completes one grid, a little at a time. It is not safe for concurrent use.
type Search struct {
	queue    work.Queue
	clues    *magic.Grid
	order    int
	options  Options
	mayWiden bool // no numbers were given, and 1 to n² is being tried
	tally    *linear.Tally
	sum      *magic.Number // the common sum, once it is known
	result   Result
	percent  func() int
	rejected int // answers of an engine that failed the verifier; tests hold this at 0
}

// refusal returns the *RuleError of a rule or a grid that is past a limit, or nil.
func refusal(clues *magic.Grid, rule Rule) error {
	order := clues.Order()
	switch {
	case order < 1 || order > MaxOrder:
		return &RuleError{Code: OrderOutOfRange, Limit: MaxOrder}
	case rule.Product && rule.Numbers.kind == KindWhole:
		return &RuleError{Code: ProductOfWhole}
	case rule.Product && order > maxProductOrder:
		return &RuleError{Code: ProductTooLarge, Limit: maxProductOrder}
	case rule.Numbers.Len(order)-order*order > maxSpare:
		return &RuleError{Code: TooManySpare, Limit: maxSpare}
	case !denominatorsFit(clues, rule.Numbers.list):
		return &RuleError{Code: TooManyFractions, Limit: maxDenominatorDigits(order)}
	}
	return nil
}

// New prepares a search, on its own copy of the clues. Its error is a *RuleError.
func New(clues *magic.Grid, rule Rule, options *Options) (*Search, error) {
	listed := rule.Numbers.Len(clues.Order())
	rule = rule.For(clues)
	if err := refusal(clues, rule); err != nil {
		return nil, err
	}
	s := &Search{clues: clues.Clone(), order: clues.Order()}
	s.result.CluesAdded = rule.Numbers.Len(s.order) != listed
	if options != nil {
		s.options = *options
	}
	s.options.Keep = max(s.options.Keep, 1)
	if s.options.StopAfter <= 0 {
		s.options.StopAfter = max(2, int64(s.options.Keep))
	}
	if rule.Sum != nil {
		rule.Sum = new(*rule.Sum)
	}
	if rule.Product && !rule.Numbers.isSet() {
		rule.Numbers = Any() // 1 to n² never have one product
	}
	if s.mayWiden = rule.Numbers.Kind() == KindUnset; s.mayWiden {
		rule.Numbers = Normal()
	}
	s.result.Rule = rule
	s.tally = linear.NewTally(&s.queue, s.clues, rule.Product)
	s.queue.Then(s.begin)
	return s, nil
}

// Run does about so many units of work, and reports whether the search is done.
// A unit takes roughly the same time whatever the grid. How the work is cut
// into calls has no effect on the answer.
func (s *Search) Run(work int) (done bool) { return s.queue.Run(work) }

// Result returns what is known so far. It is cheap, and may be called at any time.
func (s *Search) Result() Result {
	r := s.result
	r.Done, r.Work = s.queue.Done(), s.queue.Spent
	r.Solutions = r.Solutions[:len(r.Solutions):len(r.Solutions)]
	switch {
	case r.Done:
		r.Percent = 100
	case s.percent != nil:
		r.Percent = min(s.percent(), 99)
	}
	return r
}

// Complete runs a new search for at most so many units of work.
func Complete(clues *magic.Grid, rule Rule, options *Options, work int) (Result, error) {
	s, err := New(clues, rule, options)
	if err != nil {
		return Result{}, err
	}
	s.Run(work)
	return s.Result(), nil
}

func (s *Search) rule() Rule { return s.result.Rule }

func (s *Search) begin() {
	s.sum, s.percent = s.rule().Sum, nil
	switch {
	case s.rule().Numbers.isSet():
		s.completeFromSet()
	case s.rule().Product:
		s.completeProducts()
	default:
		s.completeFreely()
	}
}

// refute drops all pending work, as there is no solution under the present rule.
func (s *Search) refute(reason Reason) {
	reason.Order, reason.Rule = s.order, s.rule()
	if s.sum != nil {
		reason.Sum, reason.HasSum = *s.sum, true
	}
	s.queue.Clear()
	if s.mayWiden {
		s.mayWiden, s.result.NotNormal, s.result.Rule.Numbers = false, &reason, Any()
		s.queue.Then(s.begin)
		return
	}
	s.result.Status, s.result.Reason, s.result.Exact = None, &reason, true
}

// record counts a verified solution.
func (s *Search) record(solution *magic.Grid, sum magic.Number) {
	r := &s.result
	if r.Count++; r.Count == 1 {
		r.Status, r.Sum = Solved, sum
	}
	r.SumVaries = r.SumVaries || !sum.Equal(r.Sum)
	if len(r.Solutions) < s.options.Keep {
		r.Solutions = append(r.Solutions, solution)
	}
}

// lineAt is magic.Lines(s.order)[i].
func (s *Search) lineAt(i int) magic.Line {
	if i < 2*s.order {
		return magic.Line{Kind: magic.LineKind(i / s.order), Index: i % s.order}
	}
	return magic.Line{Kind: magic.Diagonal + magic.LineKind(i-2*s.order)}
}

func (s *Search) linesAt(indexes ...int) []magic.Line {
	lines := make([]magic.Line, len(indexes))
	for i, index := range indexes {
		lines[i] = s.lineAt(index)
	}
	return lines
}
