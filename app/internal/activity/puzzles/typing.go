package puzzles

import (
	"strings"

	"magicsquare/app/internal/editor"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

func (q *question) field() editor.Field {
	return editor.Field{Limit: q.longest + roomToWork, Letters: q.letters}
}

// MovedTo puts the cursor on a place, once what was being typed is confirmed.
func (a Attempt) MovedTo(place solve.Place) Attempt {
	isInReach := a.mayWrite(place) || place.Kind == solve.InCell && a.Move != puzzle.Decides
	if !a.Open() || !isInReach {
		return a
	}
	if place != a.Cursor {
		var done bool
		a, done = a.left()
		if !done {
			return a
		}
	}
	a.Cursor, a.Aimed = place, a.mayWrite(place)
	return a
}

// Turned goes on to the next line's sum (+1), or back (-1).
func (a Attempt) Turned(by int) Attempt {
	return a.MovedTo(solve.LinePlace(board.NextLine(a.Cursor.Line, by, a.order())))
}

// Pressed takes a key under its keyboard name, and reports whether it is one that edits.
func (a Attempt) Pressed(key string, lang words.Lang) (next Attempt, used bool) {
	if !a.Open() || a.Move == puzzle.Swaps {
		return a, false
	}
	field := a.field()
	if e, written := a.entries[a.Cursor]; written {
		field.Holds = editor.Of(e.Entry, lang)
	}
	draft, action := field.Pressed(a.draft, key, lang)
	switch {
	case action == editor.Unused:
		return a, false
	case action == editor.Confirms:
		next = a.Confirmed()
		return next, key == "Enter" || next.draft.Text == "" // Tab is never trapped
	case action == editor.Cancels:
		return a.at(a.moment), true
	case draft.Text == "" && key != "F2" || !a.mayWrite(a.Cursor):
		return a.Erased(), true
	}
	a.draft = draft
	return a, true
}

// Erased empties the cursor's place of its entry, or else of its pencil marks.
func (a Attempt) Erased() Attempt {
	switch {
	case !a.Open():
		return a
	case !a.mayWrite(a.Cursor):
		return a.saying(phrase.Of("practice.clue"), phrase.Wrong)
	case !a.isWritten(a.Cursor) && a.draft.Text == "" && len(a.notes[a.Cursor]) > 0:
		return a.withNotes(nil)
	}
	return a.writing(nil)
}

// Confirmed takes what was being typed, and goes on to the next empty place. Once there is none, it checks.
func (a Attempt) Confirmed() Attempt {
	a, done := a.committed()
	switch {
	case !done || a.proposes() || a.Pencil || a.Cursor.Kind == solve.OfLetter && a.entries[a.Cursor].wrong:
		return a
	case len(a.empty()) > 0:
		a.Aimed = true
		return a.advanced()
	case a.Move == puzzle.Decides:
		return a.saying(func(lang words.Lang) string { return lang.Say(lang.ForRule(a.Rule, "practice.judge.decide")) }, phrase.Plain)
	}
	return a.judging(a.answer())
}

// left is committed for a learner who turns to something else. A mend is only tried on purpose.
func (a Attempt) left() (_ Attempt, done bool) {
	if a.proposes() && a.draft.Text != "" {
		return a.saying(phrase.Of("practice.mend.untried"), phrase.Help), false
	}
	return a.committed()
}

// committed enters what was being typed, or keeps it and says what is wrong with it. It reports whether the work can go on.
func (a Attempt) committed() (_ Attempt, done bool) {
	if a.draft.Text == "" {
		return a, a.Open()
	}
	draft := a.draft
	if name, value, equates := strings.Cut(draft.Text, "="); equates && strings.TrimSpace(name) == string(a.Cursor.Letter) {
		draft.Text = value
	}
	e, why := a.field().Read(draft)
	if why != nil {
		return a.saying(why, phrase.Wrong), false
	}
	for _, term := range e.Value.Terms() {
		if term.Letter != 0 && !strings.ContainsRune(a.letters, term.Letter) {
			return a.saying(phrase.Of("practice.bad-letter", "text", draft.Shown(), "letter", string(term.Letter)), phrase.Wrong), false
		}
	}
	if e.IsCalculation() || e.Unworked != "" && a.letters == "" || e.Power != nil && !a.takesPowers {
		return a.saying(editor.WorkItOut(e), phrase.Help), false
	}
	a = a.entering(e)
	return a, a.draft.Text == "" && a.Open()
}

// entering takes a value for the cursor's place, however it came.
func (a Attempt) entering(e notation.Entry) Attempt {
	typed := e
	x, isNumber := e.Value.Number()
	if len(e.Unworked) > a.longest || e.Unworked == "" {
		e = a.manner.Entry(e.Value)
	}
	switch {
	case !a.Open():
		return a
	case !a.mayWrite(a.Cursor):
		return a.saying(phrase.Of("practice.clue"), phrase.Wrong)
	case isNumber && a.Allowance(x) == 0:
		return a.saying(func(lang words.Lang) string {
			return lang.Say("practice.not-allowed", "value", lang.Amount(a.manner, e.Value))
		}, phrase.Wrong)
	case len(a.spelled(e.Value)) > a.longest:
		return a.saying(phrase.Of("practice.too-long", "limit", a.longest), phrase.Wrong)
	case a.proposes():
		return a.proposing(puzzle.Answer{a.Cursor: e.Value})
	case a.Pencil && !a.isWritten(a.Cursor):
		a.Held = nil
		return a.noted(x)
	}
	a = a.writing(&e)
	a.Aimed, a.Held, a.Reply = false, nil, a.linesMade()
	if typed.Unworked != "" { // it stays as it was written if there is room, for the learner to reduce
		a.Reply = Reply{Mood: phrase.Help, Text: func(lang words.Lang) string { return lang.Say("practice.unreduced", "text", lang.Entry(typed)) }}
	}
	// Or guesses at the last place and at a letter would be free.
	if a.Move == puzzle.Fills && len(a.empty()) == 0 {
		return a.judging(a.answer())
	} else if a.Cursor.Kind == solve.OfLetter {
		return a.judging(puzzle.Answer{a.Cursor: e.Value})
	}
	return a
}
