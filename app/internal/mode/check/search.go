package check

import (
	"strings"
	"time"

	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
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
	Work    Work
	Count   bool // every solution, rather than the first few
	Round   int  // how many times the person has asked to go on; each doubles the time
	General bool // all the solutions at once, in letters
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

	Numbers    string   // the rule in use
	Solutions  []string // as Sheet.cellsText writes them
	Suggestion solve.Suggestion

	// Algebra are the first steps of a grid with letters, and AfterAlgebra the numbers that they lead to, if any.
	Algebra      []Step
	AfterAlgebra string
	Values       string // that the square forces on its letters
	Named        bool   // the letters only name blanks, so each solution has its own values
	InLetters    bool   // the one solution stands for all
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
	request  Request
	key      string
	search   *solve.Search
	err      error
	clues    *magic.Grid
	lettered *solve.Lettered // nil without letters

	now      func() time.Time
	deadline time.Time
}

func newSolving(r Request, now func() time.Time) *solving {
	s := &solving{request: r, key: r.Work.Text(), now: now}
	if parked != nil && r.Round > 0 && parked.request.Count == r.Count && parked.key == s.key {
		s.search, s.clues, s.lettered = parked.search, parked.clues, parked.lettered
	} else {
		s.err = s.begin()
	}
	parked = nil
	s.deadline = now().Add(timeLimit << min(max(r.Round-1, 0), 6))
	return s
}

// begin does the algebra, and prepares a search unless that settles the answer.
func (s *solving) begin() (err error) {
	sheet := s.request.Work.Sheet
	rule, _ := s.request.Work.Rule.Parse()
	if s.clues = sheet.Only(Own); sheet.HasLetters() {
		if s.lettered, err = solve.WithLetters(sheet.clues(), rule); err != nil {
			return err
		}
		s.clues = s.lettered.Clues
	}
	if s.clues != nil {
		s.search, err = solve.New(s.clues, rule, s.request.options())
	}
	return err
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
	if s.search == nil {
		return answerInLetters(s.lettered.Algebra, s.request.Work, words.Lang.LetterOutcome), true, nil
	}
	done := s.search.Run(solve.Slice)
	result, now := s.search.Result(), s.now()
	if soon := now.Add(timeForOthers); result.Count > 0 && !s.request.Count && s.request.Round == 0 && soon.Before(s.deadline) {
		s.deadline = soon
	}
	switch {
	case done:
	case now.After(s.deadline) && s.clues.Blanks() > 0: // a full grid is only being added up
		parked = s
	default:
		return &Answer{Percent: result.Percent, Count: result.Count}, false, nil
	}
	return s.answer(result), true, nil
}

func (s *solving) answer(result solve.Result) *Answer {
	w := s.request.Work
	if s.request.General {
		general := solve.General(s.clues, result)
		if general == nil {
			return &Answer{Refusal: phrase.Of("check.general.too-large").Told()}
		}
		if s.lettered != nil {
			return answerInLetters(s.lettered.Algebra, w, words.Lang.LetterOutcome)
		}
		return answerInLetters(general, w, words.Lang.General)
	}
	a := answerOf(result, w)
	if rule, _ := w.Rule.Parse(); result.Status == solve.None && s.lettered == nil {
		a.Suggestion = solve.Suggest(s.clues, rule)
	}
	if s.lettered != nil {
		steps, rest := s.lettered.Steps()
		a.Algebra, a.AfterAlgebra = letterSteps(steps, w.style()), link.GridText(rest, magic.Fractions)
		a.Values, a.Named = valuesText(s.lettered.Letters(nil), magic.Fractions), s.lettered.Algebra == nil
	}
	return &a
}

func answerInLetters(r *algebra.Result, w Work, outcome func(words.Lang, *algebra.Result, magic.Style) string) *Answer {
	rule, _ := w.Rule.Parse()
	a := &Answer{
		Status: solve.None, Done: true, Numbers: solve.Any().String(), InLetters: true, Algebra: letterSteps(r.Steps, w.style()),
		Outcome:  phrase.Phrase(func(lang words.Lang) string { return outcome(lang, r, w.style()) }).Told(),
		RuleUsed: phrase.Phrase(func(lang words.Lang) string { return lang.LetterRule(r, rule) }).Told(),
	}
	if r.Verdict == algebra.Never {
		a.Lines = a.Algebra[len(a.Algebra)-1].Lines
		return a
	}
	n := r.Grid.Order()
	cells := make([]string, n*n)
	for i := range cells {
		x, _ := r.Grid.At(i/n, i%n)
		cells[i] = x.String()
		if _, ok := ownEntry(Filled, cells[i]); !ok {
			return &Answer{Refusal: phrase.Of("letters.error.too-many-digits", "limit", notation.MaxDigits).Told()}
		}
	}
	a.Status, a.Infinite, a.Solutions, a.Values = solve.Solved, true, []string{strings.Join(cells, ",")}, valuesText(r.Letters, magic.Fractions)
	return a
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
