package check

import (
	"time"

	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

const (
	timeLimit = 10 * time.Second
	// Once there is a solution to show, the look for others is short.
	timeForOthers = time.Second
	// Solutions are kept for browsing up to these numbers, and while together they have at most mostSolutionCells.
	firstSolutions, countedSolutions = 20, 1000
	mostSolutionCells                = 100_000
)

// A Request asks the worker to complete the person's own cells.
type Request struct {
	Work  Work
	Count bool // every solution, rather than the first few
	Round int  // how many times the person has asked to go on; each doubles the time
}

// An Answer is a solve.Result in words, or the progress towards one.
type Answer struct {
	Percent int
	Count   int64

	Status   solve.Status
	Done     bool
	Exact    bool
	Infinite bool
	Refusal  phrase.Told // of the rule; nothing else is then set
	Outcome  phrase.Told
	RuleUsed phrase.Told

	Numbers   string   // the rule in use
	Solutions []string // as link.GridText writes them
	// Lines and Cells are those at fault when there is no solution.
	Lines []magic.Line
	Cells []magic.Cell
}

// Several reports whether more than one solution is known to exist.
func (a *Answer) Several() bool { return a.Infinite || a.Count > 1 }

// SolveJob reports its progress, and last the answer.
var SolveJob = job.Define("check.solve", func(r Request) job.Step[Answer] { return newSolving(r, time.Now).step })

// parked is the last search that ran out of time, so that going on does not start again.
var parked *solving

type solving struct {
	request Request
	key     string
	search  *solve.Search
	err     error

	now      func() time.Time
	deadline time.Time
}

func newSolving(r Request, now func() time.Time) *solving {
	s := &solving{request: r, key: r.Work.Text(), now: now}
	if parked != nil && r.Round > 0 && parked.request.Count == r.Count && parked.key == s.key {
		s.search = parked.search
	} else {
		rule, _ := r.Work.Rule.Parse()
		s.search, s.err = solve.New(r.Work.Sheet.Only(Own), rule, r.options())
	}
	parked = nil
	s.deadline = now().Add(timeLimit << min(max(r.Round-1, 0), 6))
	return s
}

func (r Request) options() *solve.Options {
	n := r.Work.Sheet.Order()
	room := max(1, mostSolutionCells/(n*n))
	if r.Count {
		return &solve.Options{StopAfter: solve.All, Keep: min(countedSolutions, room)}
	}
	return &solve.Options{Keep: min(firstSolutions, room)}
}

func (s *solving) step() (*Answer, bool, error) {
	if s.err != nil {
		return &Answer{Refusal: phrase.Phrase(func(lang words.Lang) string { return lang.RuleError(s.err) }).Told()}, true, nil
	}
	done := s.search.Run(solve.Slice)
	result, now := s.search.Result(), s.now()
	if soon := now.Add(timeForOthers); result.Count > 0 && !s.request.Count && s.request.Round == 0 && soon.Before(s.deadline) {
		s.deadline = soon
	}
	switch {
	case done:
	case now.After(s.deadline):
		parked = s
	default:
		return &Answer{Percent: result.Percent, Count: result.Count}, false, nil
	}
	return new(answerOf(result, s.request.Work)), true, nil
}

func answerOf(r solve.Result, w Work) Answer {
	order, style := w.Sheet.Order(), w.style()
	a := Answer{
		Count: r.Count, Status: r.Status, Done: r.Done, Exact: r.Exact, Infinite: r.Infinite, Numbers: r.Rule.Numbers.String(),
		Outcome:  phrase.Phrase(func(lang words.Lang) string { return lang.Outcome(r, style) }).Told(),
		RuleUsed: phrase.Phrase(func(lang words.Lang) string { return lang.RuleUsed(r, order, style) }).Told(),
	}
	for _, solution := range r.Solutions {
		a.Solutions = append(a.Solutions, link.GridText(solution, magic.Fractions))
	}
	if r.Reason != nil {
		a.Lines, a.Cells = r.Reason.Lines, r.Reason.Cells()
	}
	return a
}
