package quiz

import (
	"maps"
	"slices"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// A Place is where something is to be found: a cell, a line's sum, a letter's value, or the Answer.
type Place struct {
	Cell           magic.Cell
	Line           magic.Line
	Letter         rune
	IsCell, IsLine bool
}

// Answer is the place of the verdict, or of the mend.
var Answer Place

// InCell returns a cell's place.
func InCell(c magic.Cell) Place { return Place{Cell: c, IsCell: true} }

// OnLine returns the place of a line's sum.
func OnLine(line magic.Line) Place { return Place{Line: line, IsLine: true} }

// OfLetter returns the place of a letter's value.
func OfLetter(letter rune) Place { return Place{Letter: letter} }

// An entry is all that is saved about a place.
type entry struct {
	text   string // as in a link; "" if nothing is written
	value  algebra.Expr
	helped bool // a hint explained it
	wrong  bool // this text was found wrong, and is not counted again
}

// found is the text of a verdict or a mend, which is kept only once it is right.
const found = "1"

// A question is what does not change while the learner works.
type question struct {
	*puzzle.Puzzle
	title      phrase.Phrase
	shown, key *algebra.Grid
	places     []Place
	working    []puzzle.Step // from nothing to the answer
	magic      bool          // as it is shown
	letters    string        // that may be typed
	inLetters  bool          // some answers need them
	longest    int           // characters in an entry
}

// An Attempt is a learner's work on one puzzle.
type Attempt struct {
	*question
	Cursor Place

	entries map[Place]entry // never changed in place
	wrong   int             // answers that were found wrong
	solved  bool

	draft  string      // being typed at the cursor
	lang   words.Lang  // of the draft
	picked *magic.Cell // the first of a swap
	hint   hint
	told   []puzzle.Step // those that write nothing, once explained
	reply  reply
}

// A reply answers the learner's last gesture.
type reply struct {
	text  phrase.Phrase
	mood  phrase.Mood
	lines []magic.Line
	cells []magic.Cell
}

func newAttempt(p *puzzle.Puzzle, title phrase.Phrase) Attempt {
	q := &question{Puzzle: p, title: title, shown: p.Shown(), key: p.Key(), working: p.Steps(puzzle.Answer{}), magic: p.IsMagic(), longest: shortestLimit}
	if q.Whole() {
		for _, line := range magic.Lines(q.order()) {
			q.places = append(q.places, OnLine(line))
			q.longest = max(q.longest, len(q.spelled(p.Total(line)))+roomToErr)
		}
		q.places = append(q.places, Answer)
	}
	for _, letter := range p.Unknowns() {
		q.places = append(q.places, OfLetter(letter))
	}
	for _, c := range cellsOf(q.order()) {
		if _, given := p.Clues.At(c.Row, c.Col); !given {
			q.places = append(q.places, InCell(c))
		}
		q.longest = max(q.longest, len(q.spelled(at(q.key, c)))+roomToErr)
	}
	q.longest = max(q.longest, len(q.spelled(p.Sum()))+roomToErr)
	q.letters, q.inLetters = string(q.key.Letters()), p.Task != puzzle.Unknown
	for _, step := range q.working {
		_, isNumber := step.Value.Number()
		q.inLetters = q.inLetters || step.Writes() && !isNumber
		q.longest = max(q.longest, len(q.spelled(step.Value))+roomToErr)
	}
	return q.untouched()
}

func (q *question) untouched() Attempt {
	if q.Swaps() {
		return Attempt{question: q, Cursor: InCell(magic.Cell{}), reply: reply{text: phrase.Of("practice.mend.first")}}
	} else if q.Task == puzzle.Mend {
		return Attempt{question: q, Cursor: InCell(magic.Cell{})}
	}
	return Attempt{question: q, Cursor: q.places[0]}
}

func (q *question) order() int { return q.Clues.Order() }

// Whole reports whether the grid is given with no blanks.
func (q *question) Whole() bool { return q.Task == puzzle.Judge || q.Task == puzzle.Mend }

// Swaps reports whether two numbers are to be swapped, so that nothing is typed.
func (q *question) Swaps() bool { return q.conclusion().Kind == puzzle.Swap }

func (q *question) conclusion() puzzle.Step { return q.working[len(q.working)-1] }

// productKey picks the sentence for products where the puzzle is about them.
func (q *question) productKey(key string) string {
	if q.Rule.Product {
		return key + ".product"
	}
	return key
}

// Title implements activity.Activity.
func (q *question) Title(lang words.Lang) string { return q.title(lang) }

// Result implements activity.Activity. The score is the share of the working that no hint
// explained. One wrong answer leaves two thirds of it, two leave half, and so on.
func (a Attempt) Result() activity.Result {
	r, steps := activity.Result{Done: a.solved, Wrong: a.wrong}, 0
	for _, e := range a.entries {
		if e.helped {
			r.Hints++
		}
	}
	for _, step := range a.working {
		if _, counts := placeOf(step); counts {
			steps++
		}
	}
	if a.solved {
		r.Score = 100 * max(steps-r.Hints, 0) * 2 / (steps * (2 + a.wrong))
	}
	return r
}

// Said returns the reply, or how the puzzle ended.
func (a Attempt) Said(lang words.Lang) (string, phrase.Mood) {
	if a.solved {
		answer := lang.PuzzleAnswer(a.Puzzle)
		if a.Task == puzzle.Mend { // the key's words would ask for what has just been done
			answer = lang.Say("practice.solved", "sum", lang.PuzzleValue(a.Puzzle, a.Sum()))
		}
		return strings.TrimSpace(answer + " " + a.Result().Closing(lang) + " " + a.reply.text.In(lang)), phrase.Right
	}
	return a.reply.text.In(lang), a.reply.mood
}

func (a Attempt) saying(text phrase.Phrase, mood phrase.Mood) Attempt {
	a.reply, a.hint = reply{text: text, mood: mood}, hint{}
	return a
}

func (a Attempt) changing(p Place, change func(*entry)) Attempt {
	entries, e := map[Place]entry{}, a.entries[p]
	maps.Copy(entries, a.entries)
	change(&e)
	entries[p], a.entries = e, entries
	return a
}

// writing puts text at a place, and sees whether that solves the puzzle.
func (a Attempt) writing(p Place, text string, value algebra.Expr) Attempt {
	a = a.changing(p, func(e *entry) { e.text, e.value, e.wrong = text, value, e.wrong && text == e.text })
	a.draft, a.picked, a.solved = "", nil, a.Mark(a.answer()).Solved
	return a.saying(nil, phrase.Plain)
}

func (a Attempt) answer() puzzle.Answer {
	answer := puzzle.Answer{Grid: algebra.NewGrid(a.order()), Sums: map[magic.Line]algebra.Expr{}, Values: algebra.Values{}}
	for p, e := range a.entries {
		switch {
		case e.text == "":
		case p.IsCell:
			answer.Grid.Set(p.Cell.Row, p.Cell.Col, e.value)
		case p.IsLine:
			answer.Sums[p.Line] = e.value
		case p.Letter != 0:
			answer.Values[p.Letter] = e.value
		}
	}
	if a.entries[Answer].text != "" {
		return a.Take(answer, a.conclusion())
	}
	return answer
}

// empty lists the places that are still to be written in, from the cursor on.
func (a Attempt) empty() []Place {
	from := max(slices.Index(a.places, a.Cursor), 0)
	return slices.DeleteFunc(slices.Concat(a.places[from:], a.places[:from]), func(p Place) bool {
		return a.entries[p].text != "" || p == Answer
	})
}
