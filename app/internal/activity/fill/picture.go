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

// Target returns what every line must make, or "" if the learner is not told.
func (p *Puzzle) Target(lang words.Lang) string {
	if p.Rule.Sum == nil {
		return ""
	}
	return p.quantity(lang, *p.Rule.Sum)
}

// Picture implements activity.Activity.
func (a Attempt) Picture(lang words.Lang) board.Picture { return a.PictureWith(lang, false) }

// PictureWith shows each line's running total if liveSums, and always once the grid is solved.
func (a Attempt) PictureWith(lang words.Lang, liveSums bool) board.Picture {
	p := board.Picture{
		Label: lang.Say("practice.grid", "n", a.order()), Order: a.order(), Editable: a.Open(),
		Face: func(c magic.Cell) board.Face { return a.face(lang, c) },
	}
	if a.Open() {
		p.Cursor, p.Follow = &a.Cursor, &a.Cursor
	}
	if f := a.Feedback; !f.Made && (len(f.lines)+len(f.cells)+len(f.wrong) > 0 || f.focus != nil) {
		p.Axes = board.FromOne
	}
	p.Chars = min(utf8.RuneCountInString(a.draft), maxTyped)
	for _, c := range a.cells() {
		p.Chars = max(p.Chars, board.Width(a.text(lang, a.grid, c)))
	}
	for _, token := range a.Tray() {
		p.Chars = max(p.Chars, board.Width(a.Number(lang, token.Value)))
	}
	if liveSums && a.Playable() || a.solved {
		p.Sum = func(line magic.Line) board.Sum { return a.sum(lang, line) }
		// Room for the finished sums from the start, so that the square does not shrink as it fills.
		target, _ := a.target()
		p.SumChars = utf8.RuneCountInString(a.Number(lang, target))
		for _, line := range magic.Lines(a.order()) {
			p.SumChars = max(p.SumChars, utf8.RuneCountInString(p.Sum(line).Text))
		}
	}
	return p
}

func (a Attempt) face(lang words.Lang, c magic.Cell) board.Face {
	var face board.Face
	switch {
	case c == a.Cursor && a.draft != "":
		face.Text, face.Look = a.draft, board.Entered|board.Editing
	case a.isClue(c):
		face.Text, face.Look = a.text(lang, a.grid, c), board.Clue
	case a.isFilled(c):
		face.Text, face.Look = a.text(lang, a.grid, c), board.Entered
	default:
		if face.Note = a.note(lang, c); face.Note != "" {
			face.Label = lang.Say("practice.pencil.marks", "marks", face.Note)
		}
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

// sum is a line's running total. While the sum is hidden it is never judged.
func (a Attempt) sum(lang words.Lang, line magic.Line) board.Sum {
	lines := a.lines(a.grid)
	total := lines.Total(line)
	sum := lines.Sum(lang, total, a.Rule.Sum)
	if len(a.powers) > 0 && sum.Text != "" && !total.Unwieldy {
		sum.Text = a.Number(lang, total.Value)
	}
	if sum.Lit = slices.Contains(a.Feedback.lines, line); a.solved {
		sum.Status = board.Right
	} else if a.givesAway(line) {
		sum.Text = "?"
	}
	return sum
}

// givesAway marks a line of clues alone, whose total is the hidden sum: it is left for the learner to add up.
func (a Attempt) givesAway(line magic.Line) bool {
	_, blanks := line.Sum(a.Clues)
	return a.Rule.Sum == nil && blanks == 0 && !a.solved
}

// Addition spells out a line whose total the Picture shows.
func (a Attempt) Addition(lang words.Lang, line magic.Line) string {
	if a.givesAway(line) {
		return lang.Say("practice.addition.hidden")
	}
	return a.lines(a.grid).Addition(lang, line)
}
