package quiz

import (
	"maps"
	"slices"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

const mostWrong = 99

// Checked says whether what is written is right so far, and marks what is not.
func (a Attempt) Checked() Attempt {
	if a.Task == puzzle.Mend && a.draft == "" && !a.solved {
		return a.saying(phrase.Of("practice.mend.how"), phrase.Plain)
	}
	if a = a.committed(); a.draft != "" || a.solved || a.Task == puzzle.Mend {
		return a
	}
	if marked, faulty := a.marked(); faulty {
		return marked
	}
	left := len(a.empty())
	if left == len(a.places) {
		return a.saying(phrase.Of("practice.check.nothing"), phrase.Plain)
	}
	return a.saying(phrase.Of("practice.check.so-far", "count", left), phrase.Right)
}

// marked points to the wrong entries, if any. It counts one wrong answer unless they were all known.
func (a Attempt) marked() (_ Attempt, faulty bool) {
	mark := a.Mark(a.answer())
	var wrong []Place
	for _, letter := range mark.WrongLetters {
		wrong = append(wrong, OfLetter(letter))
	}
	for _, c := range mark.WrongCells {
		wrong = append(wrong, InCell(c))
	}
	for _, line := range mark.WrongSums {
		wrong = append(wrong, OnLine(line))
	}
	if wrong == nil {
		return a, false
	}
	if slices.ContainsFunc(wrong, func(p Place) bool { return !a.entries[p].wrong }) {
		a = a.faulted()
	}
	for _, p := range wrong {
		a = a.changing(p, func(e *entry) { e.wrong = true })
	}
	first := wrong[0]
	a.Cursor = first
	return a.saying(func(lang words.Lang) string {
		switch {
		case first.IsLine:
			return lang.Say(a.productKey("practice.check.sum"), "line", lang.Line(first.Line))
		case first.IsCell:
			return lang.Say("practice.check.cells", "count", len(wrong), "cell", lang.Cell(first.Cell))
		}
		return lang.Say("practice.check.letter", "letter", string(first.Letter))
	}, phrase.Wrong), true
}

func (a Attempt) faulted() Attempt {
	a.wrong = min(a.wrong+1, mostWrong)
	return a
}

// Decided takes a verdict, once the sums are there to back it: all of them for yes, two that differ for no.
func (a Attempt) Decided(isMagic bool) Attempt {
	if a = a.committed(); a.draft != "" || a.solved || a.Task != puzzle.Judge {
		return a
	}
	sums := slices.Collect(maps.Values(a.answer().Sums))
	differ := slices.ContainsFunc(sums, func(x algebra.Expr) bool { return !x.Equal(sums[0]) })
	if empty := a.empty(); len(empty) > 0 && !differ {
		a.Cursor = empty[0]
		return a.saying(phrase.Of(a.productKey(map[bool]string{true: "practice.judge.prove.yes", false: "practice.judge.prove.no"}[isMagic])), phrase.Help)
	}
	if marked, faulty := a.marked(); faulty {
		return marked
	}
	if isMagic != a.IsMagic() {
		return a.faulted().saying(phrase.Of(a.productKey("practice.judge.wrong")), phrase.Wrong)
	}
	return a.concluded()
}

func (a Attempt) concluded() Attempt { return a.writing(Answer, found, algebra.Expr{}) }

// Tapped takes a cell: to write in, to swap, or for its row's sum and then its column's.
func (a Attempt) Tapped(c magic.Cell) Attempt {
	switch row := OnLine(magic.Line{Kind: magic.Row, Index: c.Row}); {
	case a.Task == puzzle.Judge && a.Cursor == row:
		return a.MovedTo(OnLine(magic.Line{Kind: magic.Column, Index: c.Col}))
	case a.Task == puzzle.Judge:
		return a.MovedTo(row)
	case !a.Swaps() || a.solved:
		return a.MovedTo(InCell(c))
	case a.picked == nil:
		a.Cursor, a.picked = InCell(c), &c
		return a.saying(phrase.Of("practice.mend.second"), phrase.Plain)
	case *a.picked == c:
		a.picked = nil
		return a.saying(nil, phrase.Plain)
	}
	grid, first := a.shown.Clone(), *a.picked
	grid.Set(c.Row, c.Col, at(a.shown, first))
	grid.Set(first.Row, first.Col, at(a.shown, c))
	a.Cursor = InCell(c)
	return a.trying(grid)
}

func (a Attempt) replacing(value algebra.Expr) Attempt {
	grid := a.shown.Clone()
	grid.Set(a.Cursor.Cell.Row, a.Cursor.Cell.Col, value)
	return a.trying(grid)
}

// trying keeps a mend only if it is right. If not, it shows a line that it would leave wrong.
func (a Attempt) trying(grid *algebra.Grid) Attempt {
	a.draft, a.picked = "", nil
	switch {
	case grid.Equal(a.key):
		return a.concluded()
	case grid.Equal(a.shown):
		return a.saying(nil, phrase.Plain)
	}
	numbers, _ := grid.Numbers()
	tried, lines := board.Lines{Table: numbers, Style: a.Style}, magic.Lines(a.order())
	sum, _ := a.Sum().Number()
	lines = slices.DeleteFunc(lines, func(line magic.Line) bool { return tried.Total(line).Value.Equal(sum) })
	line := lines[max(slices.IndexFunc(lines, func(line magic.Line) bool { return line.Contains(a.order(), a.Cursor.Cell) }), 0)]
	a = a.faulted().saying(func(lang words.Lang) string {
		return lang.Say("practice.mend.wrong", "line", lang.Line(line), "working", tried.Working(lang, line))
	}, phrase.Wrong)
	a.reply.lines = []magic.Line{line}
	return a
}
