package byhand

import (
	"slices"

	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// Picture is the lesson's own picture of the square so far, with the move under way drawn on it.
func (e Exercise) Picture(lang words.Lang) board.Picture {
	p := e.frame().Picture(lang)
	p.Editable = !e.Finished()
	lessonFace, lessonSum := p.Face, p.Sum
	if e.Finished() {
		p.Face = func(c magic.Cell) board.Face {
			face := lessonFace(c)
			face.Look &^= board.Lit
			return face
		}
		p.Sum = func(line magic.Line) board.Sum {
			sum := lessonSum(line)
			sum.Lit = false
			return sum
		}
		return p
	}
	action := e.next().Action
	if e.help != unaided || len(e.tapped) > 0 {
		p.Figure = board.Figure{Key: p.Figure.Key, Frames: p.Figure.Frames} // the last move's arrows would mislead
	}
	if e.help == toldHint && !e.AsksConstant() {
		p.Axes = board.FromOne
	}
	hinted := e.drawHint(&p.Figure)
	p.Face = func(c magic.Cell) board.Face {
		face := lessonFace(c)
		if action == magic.Swap {
			if i := e.swapOf(c); i >= 0 && e.isMade(i) {
				face.Look, face.Label = face.Look&^board.Marked|board.Entered, lang.Say("byhand.swapped", "text", face.Text)
				face.Tone = 0
			}
			if len(e.tapped) > 0 {
				face.Look &^= board.Current
			}
		}
		if slices.Contains(e.tapped, c) {
			face.Look, face.Label = face.Look|board.Current|board.Marked, lang.Say("byhand.picked", "text", face.Text)
		}
		if hinted(c) {
			face.Look |= board.Lit
		}
		if e.wrong != nil && *e.wrong == c {
			face.Look |= board.Wrong
		}
		return face
	}
	if e.wrong != nil && p.Figure.Blocked == nil {
		p.Figure.Blocked = e.wrong // a cross, since an empty cell has no text to underline
	}
	return p
}

// drawHint draws where a move sets out, and returns the cells to light: they hold the answer without singling it out.
func (e Exercise) drawHint(figure *board.Figure) (lit func(magic.Cell) bool) {
	step := e.lesson.Steps[e.aim]
	switch {
	case e.help < toldHint || isConstant(step):
		return func(magic.Cell) bool { return false }
	case step.Action == magic.Mark:
		block := placeOf(step)
		return func(c magic.Cell) bool { return c == magic.Cell{Row: block.Row, Col: block.Col} }
	case step.Action == magic.Swap:
		return func(c magic.Cell) bool { return c.Col == step.Cell.Col }
	case step.Ghost != nil:
		figure.Ghost, figure.Arrows = &board.Note{Cell: *step.Ghost}, []board.Arrow{{From: *step.From, To: *step.Ghost, Dashed: true}}
	case step.Blocked != nil:
		figure.Blocked, figure.Arrows = step.Blocked, []board.Arrow{{From: *step.From, To: *step.Blocked, Dashed: true}}
	}
	return func(c magic.Cell) bool {
		return c.Row == step.Cell.Row && (len(step.Areas) == 0 || step.Areas[0].Contains(c))
	}
}
