package quiz

import (
	"slices"
	"strings"
	"unicode/utf8"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// Target returns what every line must make, or "" if the learner is not told.
func (q *question) Target(lang words.Lang) string {
	if q.Rule.Sum == nil {
		return ""
	}
	return lang.PuzzleValue(q.Puzzle, q.Sum())
}

// Written returns what stands at a place, and whether it was found wrong.
func (a Attempt) Written(lang words.Lang, p Place) (text string, wrong bool) {
	switch e := a.entries[p]; {
	case p == a.Cursor && a.draft != "":
		return a.draft, false
	case e.text == "":
		return "", false
	case a.letters != "" && e.text != a.spelled(e.value) && !a.solved:
		return strings.NewReplacer("-", "−", "*", "×", ".", lang.Say("language.decimal")).Replace(e.text), e.wrong
	default:
		return lang.PuzzleValue(a.Puzzle, e.value), e.wrong
	}
}

// Addition spells out the cursor's line, without its sum.
func (a Attempt) Addition(lang words.Lang) string {
	return lang.Terms("+", a.order(), func(i int) magic.Number {
		x, _ := at(a.shown, a.Cursor.Line.Cell(a.order(), i)).Number()
		return x
	}, a.Style)
}

// Picture implements activity.Activity.
func (a Attempt) Picture(lang words.Lang) board.Picture {
	p := board.Picture{
		Label: lang.Say("practice.grid", "n", a.order()), Order: a.order(), Editable: !a.solved && a.Task != puzzle.Judge,
		Face: func(c magic.Cell) board.Face { return a.face(lang, c) },
	}
	for _, c := range cellsOf(a.order()) {
		p.Chars = max(p.Chars, board.Width(p.Face(c).Text))
	}
	if a.Task == puzzle.Judge || !a.solved && (a.reply.lines != nil || a.reply.cells != nil || a.reply.mood == phrase.Wrong) {
		p.Axes = board.FromOne
	}
	if a.Whole() || a.solved {
		p.Sum = func(line magic.Line) board.Sum { return a.sum(lang, line) }
		p.SumChars = utf8.RuneCountInString(lang.PuzzleValue(a.Puzzle, a.Sum()))
		for _, line := range magic.Lines(a.order()) {
			p.SumChars = max(p.SumChars, utf8.RuneCountInString(p.Sum(line).Text))
		}
	}
	switch {
	case a.solved:
	case a.Cursor.IsLine:
		p.Lit = &a.Cursor.Line
	case a.Cursor.IsCell:
		p.Cursor, p.Follow = &a.Cursor.Cell, &a.Cursor.Cell
	}
	return p
}

func (a Attempt) face(lang words.Lang, c magic.Cell) (face board.Face) {
	text, wrong := a.Written(lang, InCell(c))
	switch clue, given := a.shown.At(c.Row, c.Col); {
	case a.solved && a.Task == puzzle.Mend && slices.Contains(a.conclusion().Cells, c):
		face.Text, face.Look = lang.PuzzleValue(a.Puzzle, at(a.key, c)), board.Entered|board.Current
	case text != "":
		face.Text, face.Look = text, board.Entered
	case given && a.Whole():
		face.Text = lang.PuzzleValue(a.Puzzle, clue)
	case given:
		face.Text, face.Look = lang.PuzzleValue(a.Puzzle, clue), board.Clue
		if _, plain := clue.Number(); !plain && a.knowsX() {
			x, _ := a.Solution.At(c.Row, c.Col)
			face.Note = "= " + lang.Number(x, a.Style)
		}
	}
	if a.draft != "" && a.Cursor == InCell(c) {
		face.Look |= board.Editing
	}
	if wrong {
		face.Look |= board.Wrong
	}
	if slices.ContainsFunc(a.reply.lines, func(line magic.Line) bool { return line.Contains(a.order(), c) }) {
		face.Look |= board.Lit
	}
	if slices.Contains(a.reply.cells, c) {
		face.Look |= board.Current
	}
	if a.picked != nil && *a.picked == c {
		face.Look, face.Label = face.Look|board.Current|board.Marked, lang.Say("byhand.picked", "text", face.Text)
	}
	return face
}

// knowsX reports whether x was found, or explained by a hint.
func (a Attempt) knowsX() bool {
	e := a.entries[Answer]
	return a.Task == puzzle.Unknown && (e.helped || e.text != "" && e.value.Equal(algebra.Const(a.X)))
}

// sum shows what the learner or a hint has worked out, and at the end the truth.
func (a Attempt) sum(lang words.Lang, line magic.Line) board.Sum {
	text, wrong := a.Written(lang, OnLine(line))
	switch {
	case a.solved && a.Task != puzzle.Judge:
		return board.Sum{Text: lang.PuzzleValue(a.Puzzle, a.Sum()), Status: board.Right}
	case a.solved || a.Task == puzzle.Mend && a.entries[OnLine(line)].helped:
		lines := board.Lines{Table: a.Clues, Style: a.Style}
		if a.Task == puzzle.Judge && !a.IsMagic() { // a cross would read as a slip in the learner's addition
			return lines.Sum(lang, lines.Total(line), nil)
		}
		target, _ := a.Sum().Number()
		return lines.Sum(lang, lines.Total(line), &target)
	case wrong:
		return board.Sum{Text: text, Status: board.Off}
	case text == "" && a.Task == puzzle.Judge:
		text = "?"
	}
	return board.Sum{Text: text, Status: board.Open}
}

// Card implements activity.Activity.
func (q *question) Card(lang words.Lang) activity.Card {
	sumless, sumKey := *q.Puzzle, "worksheet.sum" // the sum goes in the label, so that a page's cards share their instruction
	if sumless.Rule.Sum = nil; q.Rule.Product {
		sumKey += ".product"
	}
	card := activity.Card{
		Instruction: lang.PuzzleInstruction(&sumless), Order: q.order(), Answer: lang.PuzzleAnswer(q.Puzzle),
		Label: strings.TrimSpace(lang.Say(sumKey, "sum", q.Target(lang))), Asks: q.Rule.Sum == nil,
		Cell: func(c magic.Cell) (given, answer string) {
			if clue, shown := q.shown.At(c.Row, c.Col); shown {
				given = lang.PuzzleValue(q.Puzzle, clue)
			}
			if q.Task == puzzle.Judge {
				return given, given
			}
			return given, lang.PuzzleValue(q.Puzzle, at(q.key, c))
		},
		Correction: func() (steps []string) {
			for _, step := range q.working {
				steps = append(steps, lang.PuzzleStep(q.Puzzle, step))
			}
			return steps
		},
	}
	switch {
	case q.Task == puzzle.Judge:
		card.Label = lang.Say("practice.card.judge")
	case q.Task == puzzle.Unknown && card.Asks:
		card.Label = lang.Say("practice.card.x")
	case q.Task == puzzle.Unknown:
		card.Label, card.Asks = lang.Say("practice.card.x.sum", "sum", q.Target(lang)), true
	}
	return card
}
