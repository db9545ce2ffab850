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

// Picture implements activity.Activity.
func (a Attempt) Picture(lang words.Lang) board.Picture {
	p := board.Picture{
		Label: lang.Say("practice.grid", "n", a.order()), Order: a.order(), Editable: !a.solved && a.Task != puzzle.Judge,
		Face: func(c magic.Cell) board.Face { return a.face(lang, c) },
	}
	if a.Task == puzzle.Unknown {
		p.Chars = 5 // small enough to leave room for a value under a letter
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
	value, given := a.shown.At(c.Row, c.Col)
	switch {
	case a.solved && a.Task == puzzle.Mend && slices.Contains(a.conclusion().Cells, c):
		face.Text, face.Look = lang.PuzzleValue(a.Puzzle, at(a.key, c)), board.Entered|board.Current
	case text != "":
		face.Text, face.Look, value = text, board.Entered, a.entries[InCell(c)].value
	case given && a.Whole():
		face.Text = lang.PuzzleClue(a.Puzzle, c)
	case given:
		face.Text, face.Look = lang.PuzzleClue(a.Puzzle, c), board.Clue
	}
	if put := value.Substitute(a.known()); !put.Equal(value) {
		face.Note = "= " + lang.PuzzleValue(a.Puzzle, put)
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

// known returns the letters that were found, or explained by a hint.
func (a Attempt) known() algebra.Values {
	values := algebra.Values{}
	for letter, value := range a.Values {
		if e := a.entries[OfLetter(letter)]; e.helped || e.text != "" && e.value.Equal(value) {
			values[letter] = value
		}
	}
	return values
}

// sum shows what the learner or a hint has worked out, and at the end the truth.
func (a Attempt) sum(lang words.Lang, line magic.Line) board.Sum {
	text, wrong := a.Written(lang, OnLine(line))
	switch {
	case a.solved && a.Task != puzzle.Judge:
		return board.Sum{Text: lang.PuzzleValue(a.Puzzle, a.Sum()), Status: board.Right}
	case a.solved || a.Task == puzzle.Mend && a.entries[OnLine(line)].helped:
		sum := board.Sum{Text: lang.PuzzleValue(a.Puzzle, a.Total(line)), Status: board.Off}
		if a.Task == puzzle.Judge && !a.magic { // a cross would read as a slip in the learner's addition
			sum.Status = board.Open
		} else if a.Total(line).Equal(a.Sum()) {
			sum.Status = board.Right
		}
		return sum
	case wrong:
		return board.Sum{Text: text, Status: board.Off}
	case text == "" && a.Task == puzzle.Judge:
		text = "?"
	}
	return board.Sum{Text: text, Status: board.Open}
}

// Card implements activity.Activity.
func (q *question) Card(lang words.Lang) activity.Card {
	sumless := *q.Puzzle
	sumless.Rule.Sum = nil // the sum goes in the label, so that a page's cards share their instruction
	card := activity.Card{
		Instruction: lang.PuzzleInstruction(&sumless), Order: q.order(), Answer: lang.PuzzleAnswer(q.Puzzle),
		Label: strings.TrimSpace(lang.Say(q.productKey("worksheet.sum"), "sum", q.Target(lang))), Asks: q.Rule.Sum == nil,
		Cell: func(c magic.Cell) (given, answer string) {
			if given = lang.PuzzleClue(q.Puzzle, c); given != "" && q.Task != puzzle.Mend {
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
	letters := strings.Join(strings.Split(string(q.Unknowns()), ""), ", ")
	if len(q.Values) > 1 {
		letters = "(" + letters + ")"
	}
	switch {
	case q.Task == puzzle.Judge:
		card.Label = lang.Say("practice.card.judge")
	case q.Task == puzzle.Unknown && card.Asks:
		card.Label = lang.Say("practice.card.unknown", "letters", letters)
	case q.Task == puzzle.Unknown:
		card.Label, card.Asks = lang.Say("practice.card.unknown.sum", "letters", letters, "sum", q.Target(lang)), true
	}
	return card
}
