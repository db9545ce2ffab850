package quiz

import (
	"slices"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// A hint is under way from its nudge until something is written.
type hint struct {
	step   puzzle.Step
	degree int  // how often it was asked for
	astray bool // it is about a wrong entry in the step's cell
}

// NextHint ends the catalogue key that names what Hinted will do.
func (a Attempt) NextHint() string {
	if a.hint.degree == 2 && a.hint.step.Kind == puzzle.Swap {
		return "swap"
	}
	if a.hint.degree == 2 && a.hint.astray {
		return "remove"
	}
	return [...]string{"nudge", "explain", "write"}[a.hint.degree]
}

// placeOf returns where a step leads. One that only prepares the way has no place, and its hint is free.
func placeOf(step puzzle.Step) (_ Place, ok bool) {
	switch step.Kind {
	case puzzle.DeduceCell:
		return InCell(step.Cell), true
	case puzzle.AddLine, puzzle.WrongLine:
		return OnLine(step.Lines[0]), true
	case puzzle.FindLetter:
		return OfLetter(step.Letter), true
	}
	return Answer, step.Writes()
}

// Hinted gives one more degree of help: where to look, the reasoning, then the move.
func (a Attempt) Hinted() Attempt {
	if a.Task == puzzle.Mend && a.draft != "" && a.hint.degree < 2 {
		return a.untried()
	}
	if a.hint.degree < 2 {
		a = a.committed()
	}
	if a.solved {
		return a
	}
	a.draft, a.picked = "", nil
	step := a.hint.step
	switch place, _ := placeOf(step); {
	case a.hint.degree == 0:
		return a.nudged()
	case a.hint.degree == 1:
		return a.explained()
	case a.hint.astray:
		return a.writing(place, "", step.Value).MovedTo(place)
	case place == Answer:
		return a.concluded()
	default:
		if _, fits := a.read(a.spelled(step.Value)); !fits { // the learner's entries have led to a longer form of it
			step.Value = at(a.key, step.Cell)
		}
		a = a.writing(place, a.spelled(step.Value), step.Value)
	}
	if empty := a.empty(); len(empty) > 0 {
		a.Cursor = empty[0]
	}
	return a
}

// nudged starts with a wrong entry, since the steps take its cell for empty.
func (a Attempt) nudged() Attempt {
	if mark := a.Mark(a.answer()); mark.WrongCells != nil && mark.WrongLetters == nil {
		c := mark.WrongCells[0]
		row := magic.Line{Kind: magic.Row, Index: c.Row}
		a.hint = hint{puzzle.Step{Kind: puzzle.DeduceCell, Cell: c}, 1, true}
		a.reply = reply{mood: phrase.Help, lines: []magic.Line{row}, text: func(lang words.Lang) string {
			return lang.Say("practice.hint.astray", "line", lang.Line(row))
		}}
		return a
	}
	steps := a.Hint(a.answer())
	step := steps[slices.IndexFunc(steps, func(step puzzle.Step) bool {
		return !slices.ContainsFunc(a.told, func(told puzzle.Step) bool {
			return told.Kind == step.Kind && (step.Kind != puzzle.WrongLine || told.Lines[0] == step.Lines[0])
		})
	})]
	if place, _ := placeOf(step); step.Kind == puzzle.AddLine || step.Kind == puzzle.FindLetter {
		a.Cursor = place
	}
	a.hint = hint{step: step, degree: 1}
	a.reply = reply{mood: phrase.Help, lines: step.Lines, text: func(lang words.Lang) string { return lang.PuzzleNudge(a.Puzzle, step) }}
	if step.Kind == puzzle.AllAgree || step.Kind == puzzle.TwoDiffer { // which lines are lit would tell
		a.reply.lines = nil
	}
	return a
}

func (a Attempt) explained() Attempt {
	step := a.hint.step
	a.reply = reply{mood: phrase.Help, lines: step.Lines, cells: step.Cells, text: func(lang words.Lang) string { return lang.PuzzleStep(a.Puzzle, step) }}
	if a.hint.astray {
		a.reply.cells, a.reply.text = []magic.Cell{step.Cell}, func(lang words.Lang) string {
			return lang.Say("practice.check.cells", "count", 1, "cell", lang.Cell(step.Cell))
		}
	}
	if a.hint.degree++; !step.Writes() {
		a.hint, a.told = hint{}, append(slices.Clip(a.told), step)
	}
	if step.Kind == puzzle.DeduceCell || step.Kind == puzzle.Replace {
		a.Cursor = InCell(step.Cell)
	}
	if place, counts := placeOf(step); counts {
		return a.changing(place, func(e *entry) { e.helped = true })
	}
	return a
}
