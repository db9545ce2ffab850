package byhand

import (
	"slices"

	"magicsquare/app/internal/editor"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/words"
)

// LongestConstant is how many characters can be typed for the magic constant.
const LongestConstant = 20

var constantField = editor.Field{Limit: 3 * LongestConstant}

// Draft returns what has been typed for it.
func (e Exercise) Draft() string { return e.draft.Text }

// Drafting changes that.
func (e Exercise) Drafting(text string, lang words.Lang) Exercise {
	if e.AsksConstant() && len(text) <= constantField.Limit {
		e.draft = editor.Draft{Text: text, Lang: lang}
	}
	return e
}

// Answered takes the draft for the magic constant. Text that is no number is not a miss.
func (e Exercise) Answered() Exercise {
	if !e.AsksConstant() {
		return e
	}
	entry, why := constantField.Read(e.draft)
	switch i := e.pending()[0]; {
	case why != nil || entry.HasLetters():
		return e.remarking("byhand.not-number")
	case entry.IsFormula():
		e.message, e.mood = editor.WorkItOut(entry), phrase.Help
		return e
	case entry.Value.Equal(algebra.Const(magic.Constant(e.Order()))):
		return e.answering(i, "byhand.right", phrase.Right)
	default:
		return e.missing(i, "byhand.missed.constant", nil)
	}
}

// Tapped takes a cell as the learner's move, or as part of it.
func (e Exercise) Tapped(c magic.Cell) Exercise {
	if e.Finished() {
		return e
	}
	switch i := e.pending()[0]; e.next().Action {
	case magic.Write:
		if c == e.next().Cell {
			return e.answering(i, "byhand.right", phrase.Right)
		}
		if last := e.frame().Step(); last.Action == magic.Write && last.Cell == c {
			return e // the second half of a double tap
		}
		if e.closed.Contains(c) {
			return e.remarking("byhand.already-marked")
		}
		return e.missing(i, "byhand.missed."+e.next().Rule, &c)
	case magic.Mark:
		return e.marking(c)
	case magic.Swap:
		return e.swapping(c)
	}
	return e.remarking("byhand.constant-first")
}

// marking takes a cell of one block at a time. The block is complete once all its cells are
// tapped, or once a leap, as to the opposite corner, shows all its four sides.
func (e Exercise) marking(c magic.Cell) Exercise {
	i := e.nearest(e.group(), c)
	step, aim := e.lesson.Steps[i], e.nearest(e.pending(), c)
	block, rule := placeOf(step), step.Rule // the rule missed may be that of a block already marked, and now overstepped
	if len(e.tapped) > 0 {
		aim = e.begun()
		rule = e.lesson.Steps[aim].Rule
	}
	switch {
	case block.Contains(c) && e.isMade(i) || slices.Contains(e.tapped, c):
		return e.remarking("byhand.already-marked")
	case c.Col >= e.Order()/2 && !slices.ContainsFunc(e.group(), func(i int) bool { return placeOf(e.lesson.Steps[i]).Col >= e.Order()/2 }):
		return e.missing(aim, "byhand.missed.mark-left", &c)
	case !block.Contains(c) || rule != step.Rule:
		return e.missing(aim, "byhand.missed."+rule, &c)
	case i != aim:
		return e.remarking("byhand.finish-block")
	}
	leap := !slices.ContainsFunc(e.tapped, func(t magic.Cell) bool { a := around(t, c); return a.Rows*a.Cols == 2 })
	tapped := append(slices.Clip(e.tapped), c)
	if len(tapped) == block.Rows*block.Cols || leap && around(tapped...) == block {
		e = e.answering(i, "byhand.right", phrase.Right)
		e.closed = block
		return e
	}
	e = e.remarking("byhand.part-marked")
	e.tapped, e.mood = tapped, phrase.Right
	return e
}

// begun returns the step that the cells tapped so far belong to.
func (e Exercise) begun() int {
	if e.next().Action == magic.Swap {
		return e.swapOf(e.tapped[0])
	}
	return e.nearest(e.pending(), e.tapped[0])
}

// nearest returns the step whose block is nearest to c. It prefers one in c's row,
// since the rules go row by row, and then one that is still to be made.
func (e Exercise) nearest(steps []int, c magic.Cell) int {
	distance := func(i int) int {
		a := placeOf(e.lesson.Steps[i])
		rows, cols := max(a.Row-c.Row, c.Row-(a.Row+a.Rows-1), 0), max(a.Col-c.Col, c.Col-(a.Col+a.Cols-1), 0)
		if e.isMade(i) {
			return 6*rows + 4*cols + 1
		}
		return 6*rows + 4*cols
	}
	best := steps[0]
	for _, i := range steps {
		if distance(i) < distance(best) {
			best = i
		}
	}
	return best
}

// swapOf returns the swap of this phase that moves c, or -1.
func (e Exercise) swapOf(c magic.Cell) int {
	for _, i := range e.group() {
		if step := e.lesson.Steps[i]; step.Cell == c || step.Other == c {
			return i
		}
	}
	return -1
}

// swapping takes the two cells of a swap in either order.
func (e Exercise) swapping(c magic.Cell) Exercise {
	i := e.swapOf(c)
	if len(e.tapped) == 0 {
		switch {
		case i < 0:
			return e.missing(e.pending()[0], "byhand.missed.unmarked", &c)
		case e.isMade(i):
			return e.remarking("byhand.already-swapped")
		}
		e.tapped, e.aim, e.wrong, e.message = []magic.Cell{c}, i, nil, nil
		return e
	}
	switch picked := e.swapOf(e.tapped[0]); {
	case c == e.tapped[0]:
		e.tapped, e.wrong, e.message = nil, nil, nil
		return e
	case i == picked:
		return e.answering(i, "byhand.right", phrase.Right)
	default:
		return e.missing(picked, "byhand.missed."+e.lesson.Steps[picked].Rule, &c)
	}
}

// remarking answers a gesture that is neither a move nor a miss.
func (e Exercise) remarking(key string) Exercise {
	e.message, e.mood, e.wrong = func(lang words.Lang) string { return lang.Say(key) }, phrase.Help, nil
	return e
}
