package fill

import (
	"slices"
	"unicode/utf8"

	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// mostInTray is the largest set of numbers that is laid out. A larger one is typed.
const mostInTray = 100

// A Token is one place of the tray. A used one keeps its place, so that the others stay put.
type Token struct {
	Value magic.Number
	Used  bool
}

// Tray lists the numbers that are not clues, or nil if they are too many.
func (a Attempt) Tray() []Token {
	count := a.Rule.Numbers.Len(a.order())
	if count > mostInTray {
		return nil
	}
	given, entered := map[string]int{}, map[string]int{}
	for _, c := range a.cells() {
		if x, filled := a.grid.At(c.Row, c.Col); a.isClue(c) {
			given[x.String()]++
		} else if filled {
			entered[x.String()]++
		}
	}
	var tray []Token
	for i := range count {
		x := a.Rule.Numbers.At(i)
		if key := x.String(); given[key] > 0 {
			given[key]--
		} else {
			tray = append(tray, Token{x, entered[key] > 0})
			entered[key]--
		}
	}
	return tray
}

// Picture shows the grid, with each line's running total if liveSums, and always once it is solved.
func (a Attempt) Picture(lang words.Lang, liveSums bool) board.Picture {
	p := board.Picture{
		Label: lang.Say("practice.grid", "n", a.order()), Order: a.order(), Editable: a.Open(),
		Face: func(c magic.Cell) board.Face { return a.face(lang, c) },
	}
	if a.Open() {
		p.Cursor, p.Follow = &a.Cursor, &a.Cursor
	}
	p.Chars = min(utf8.RuneCountInString(a.draft), maxTyped)
	for _, c := range a.cells() {
		if x, filled := a.grid.At(c.Row, c.Col); filled {
			p.Chars = max(p.Chars, board.Width(lang.Number(x, a.Style)))
		}
	}
	for _, token := range a.Tray() {
		p.Chars = max(p.Chars, board.Width(lang.Number(token.Value, a.Style)))
	}
	if liveSums && a.Playable() || a.solved {
		p.Sum = func(line magic.Line) board.Sum { return a.sum(lang, line) }
		// Room for the finished sums from the start, so that the square does not shrink as it fills.
		target, _ := a.target()
		p.SumChars = utf8.RuneCountInString(lang.Number(target, a.Style))
		for _, line := range magic.Lines(a.order()) {
			p.SumChars = max(p.SumChars, utf8.RuneCountInString(p.Sum(line).Text))
		}
	}
	return p
}

func (a Attempt) face(lang words.Lang, c magic.Cell) board.Face {
	var face board.Face
	x, filled := a.grid.At(c.Row, c.Col)
	switch {
	case c == a.Cursor && a.draft != "":
		face.Text, face.Look = a.draft, board.Entered|board.Editing
	case a.isClue(c):
		face.Text, face.Look = lang.Number(x, a.Style), board.Clue
	case filled:
		face.Text, face.Look = lang.Number(x, a.Style), board.Entered
	default:
		face.Label = lang.Say("practice.blank")
	}
	f := a.Feedback
	if slices.Contains(f.cells, c) || slices.ContainsFunc(f.lines, func(line magic.Line) bool { return line.Contains(a.order(), c) }) {
		face.Look |= board.Lit
	}
	if slices.Contains(f.wrong, c) {
		face.Look |= board.Wrong
	}
	if f.focus != nil && *f.focus == c {
		face.Look |= board.Current
	}
	return face
}

// sum is a line's running total. While the sum is hidden it is never judged, and a line
// of clues alone, whose total would be that sum, is left for the learner to add up.
func (a Attempt) sum(lang words.Lang, line magic.Line) board.Sum {
	total, blanks := a.total(a.grid, line)
	sum := board.Sum{Text: lang.Number(total, a.Style), Status: board.Open, Lit: slices.Contains(a.Feedback.lines, line)}
	_, blanksAtFirst := line.Sum(a.Clues)
	switch {
	case a.solved:
		sum.Status = board.Right
	case blanks == a.order():
		sum.Text = ""
	case a.Rule.Sum == nil && blanksAtFirst == 0:
		sum.Text = "?"
	case a.Rule.Sum == nil || blanks > 0:
	case total.Equal(*a.Rule.Sum):
		sum.Status = board.Right
	default:
		sum.Status = board.Off
	}
	return sum
}

// Addition spells out a line whose total the Picture shows.
func (a Attempt) Addition(lang words.Lang, line magic.Line) string {
	switch _, blanks := line.Sum(a.grid); {
	case blanks == a.order():
		return lang.Say("board.addition.empty")
	case a.sum(lang, line).Text == "?":
		return lang.Say("practice.addition.hidden")
	case blanks > 0:
		return lang.Say("board.addition.unfinished", "addition", a.working(lang, a.grid, line), "count", blanks)
	}
	return a.working(lang, a.grid, line)
}
