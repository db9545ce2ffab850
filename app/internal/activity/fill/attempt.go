package fill

import (
	"slices"
	"strings"
	"unicode/utf8"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

const maxTyped = 12 // characters

// An Attempt is a learner's work on one puzzle.
type Attempt struct {
	*Puzzle
	Cursor   magic.Cell
	Feedback Feedback
	// Aimed says that the learner chose the cursor's cell for what comes next. If not, a tile is Held until they do.
	Aimed bool
	Held  *magic.Number
	// Pencil makes the numbers that are entered pencil marks.
	Pencil bool

	grid   *magic.Grid // clues and entries; never changed in place
	solved bool
	draft  string // being typed in the cursor's cell
	notes  notes

	earlier, later []moment

	hint    hint
	helps   int          // cells that a hint explained, which lower the score
	helped  []magic.Cell // which they are, so that none counts twice; version 1 did not save them
	wrong   int          // checks that found a fault
	sumTold bool
	lang    words.Lang // of the draft
}

// Feedback is the answer to the learner's last gesture, and the places that it speaks of.
type Feedback struct {
	Message phrase.Phrase
	Mood    phrase.Mood
	Made    bool // its lines have just come right
	lines   []magic.Line
	cells   []magic.Cell // to look at
	wrong   []magic.Cell
	focus   *magic.Cell
}

func newAttempt(p *Puzzle) Attempt {
	a := Attempt{Puzzle: p, grid: p.Clues}
	if blanks := p.blanks(); len(blanks) > 0 {
		a.Cursor = blanks[0]
	}
	return a
}

// Solved reports whether the grid is full and keeps every rule.
func (a Attempt) Solved() bool { return a.solved }

// Open reports whether the learner can still write in it.
func (a Attempt) Open() bool { return a.Playable() && !a.solved }

// Score is 0 until solved, then the percentage of the blanks that needed no explained hint.
func (a Attempt) Score() int {
	if !a.solved {
		return 0
	}
	return 100 * (a.Clues.Blanks() - a.helps) / a.Clues.Blanks()
}

// Said returns the feedback, or how the puzzle ended.
func (a Attempt) Said(lang words.Lang) (string, phrase.Mood) {
	switch {
	case !a.Playable():
		return a.flaw(lang), phrase.Wrong
	case a.solved:
		total := a.lines(a.grid).Total(magic.Line{}).Value
		return lang.Say(a.productKey("practice.solved"), "sum", a.quantity(lang, total)) + " " + a.Result().Closing(lang), phrase.Right
	}
	return a.Feedback.Message.In(lang), a.Feedback.Mood
}

// MovedTo puts the cursor on a cell, after taking what was being typed.
func (a Attempt) MovedTo(c magic.Cell) Attempt {
	if c != a.Cursor {
		a = a.Committed()
		a.Cursor, a.draft = c, ""
	}
	a.Aimed = !a.isClue(c)
	return a
}

// Picked takes a tile: it goes in the cell just chosen, or waits for one.
func (a Attempt) Picked(x magic.Number) Attempt {
	switch open := slices.DeleteFunc(a.blanks(), a.isFilled); {
	case a.Aimed:
		return a.Entered(x)
	case len(open) == 1:
		return a.MovedTo(open[0]).Entered(x)
	case a.Held != nil && a.Held.Equal(x):
		a.Held = nil
	default:
		a.Held = &x
	}
	return a
}

// Tapped puts the tile that is held, if any, in a cell.
func (a Attempt) Tapped(c magic.Cell) Attempt {
	if a = a.MovedTo(c); a.Held != nil {
		return a.Entered(*a.Held)
	}
	return a
}

func (a Attempt) isFilled(c magic.Cell) bool {
	_, filled := a.grid.At(c.Row, c.Col)
	return filled
}

// Pressed takes a key under its keyboard name, and reports whether it is one that edits.
func (a Attempt) Pressed(key string, lang words.Lang) (next Attempt, used bool) {
	switch key = typed.Key(a.draft, key); {
	case !a.Open():
		return a, false
	case key == "":
		return a, true
	case key == "Enter":
		return a.Committed(), true
	case key == "Escape" && a.draft != "":
		a.draft, a.Feedback = "", Feedback{}
		return a, true
	case key == "Backspace" && utf8.RuneCountInString(a.draft) > 1:
		_, size := utf8.DecodeLastRuneInString(a.draft)
		a.draft = a.draft[:len(a.draft)-size]
		return a, true
	case key == "Backspace" || key == "Delete":
		return a.Erased(), true
	case utf8.RuneCountInString(key) != 1 || !strings.Contains("0123456789-−.,/^ "+typed.Raised, key), key == " " && a.draft == "":
		return a, false
	case a.isClue(a.Cursor):
		return a.refused(phrase.Of("practice.clue")), true
	}
	if limit := max(maxTyped, a.longest); utf8.RuneCountInString(a.draft)-min(strings.Count(a.draft, " "), limit/3) >= limit { // spaces may group the digits
		return a.refused(phrase.Of("practice.too-long", "limit", limit)), true
	}
	a.draft, a.lang = a.draft+strings.Replace(key, "-", "−", 1), lang
	if done := a.Committed(); done.solved { // the last number needs no Enter
		return done, true
	}
	return a, true
}

// Committed writes what was being typed, or keeps it and says what is wrong with it.
func (a Attempt) Committed() Attempt {
	if a.draft == "" {
		return a
	}
	x, _, err := typed.Number(a.lang, a.draft)
	if err != nil {
		return a.refused(typed.Refusal(err, nil))
	}
	return a.Entered(x)
}

// Dropped takes a tile that was dragged to a cell.
func (a Attempt) Dropped(x magic.Number, c magic.Cell) Attempt { return a.MovedTo(c).Entered(x) }

// Entered writes x in the cursor's cell. A cell that holds a number has no room for pencil marks.
func (a Attempt) Entered(x magic.Number) Attempt {
	switch {
	case !a.Open():
		return a
	case a.isClue(a.Cursor):
		return a.refused(phrase.Of("practice.clue"))
	case a.allowance(x) == 0:
		return a.refused(func(lang words.Lang) string {
			return lang.Say("practice.not-allowed", "value", lang.Quantity(x, a.Style))
		})
	case len(shortest(x)) > a.longest:
		return a.refused(phrase.Of("practice.too-long", "limit", a.longest))
	case a.Pencil && !a.isFilled(a.Cursor):
		a.Held = nil
		return a.noted(x)
	}
	grid := a.grid.Clone()
	grid.Set(a.Cursor.Row, a.Cursor.Col, x)
	a.Aimed, a.Held = false, nil
	return a.changedTo(grid)
}

// Erased empties the cursor's cell of its number, or else of its pencil marks.
func (a Attempt) Erased() Attempt {
	switch {
	case !a.Open():
		return a
	case a.isClue(a.Cursor):
		return a.refused(phrase.Of("practice.clue"))
	case !a.isFilled(a.Cursor) && a.draft == "" && len(a.notes[a.Cursor]) > 0:
		return a.withNotes(nil)
	}
	grid := a.grid.Clone()
	grid.Clear(a.Cursor.Row, a.Cursor.Col)
	return a.changedTo(grid)
}

func (a Attempt) refused(why phrase.Phrase) Attempt {
	a.Feedback, a.hint = Feedback{Message: why, Mood: phrase.Wrong}, hint{}
	return a
}

func (a Attempt) changedTo(grid *magic.Grid) Attempt {
	if !grid.Equal(a.grid) {
		a = a.remembering()
	}
	a = a.at(moment{grid, a.notes, a.Cursor})
	a.Feedback = a.linesMade()
	if grid.Blanks() == 0 {
		var broken bool
		a.Feedback, broken = a.breach(grid)
		a.solved = !broken
	}
	return a
}
