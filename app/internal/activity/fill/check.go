package fill

import (
	"slices"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// outlookWork bounds the search that tells whether a learner's own way through a grid with
// several solutions still leads to one. It runs between a tap and its answer.
const outlookWork = 8 * solve.Slice

func (p *Puzzle) solvedBy(grid *magic.Grid) bool {
	_, broken := p.breach(grid)
	return grid.Blanks() == 0 && !broken
}

// breach finds a rule that the grid already breaks. It never names a hidden sum.
func (p *Puzzle) breach(grid *magic.Grid) (Feedback, bool) {
	if feedback, found := p.wrongLine(grid); found {
		return feedback, true
	}
	places := map[string][]magic.Cell{}
	for _, c := range p.cells() {
		x, filled := grid.At(c.Row, c.Col)
		if !filled {
			continue
		}
		same := append(places[x.String()], c)
		if places[x.String()] = same; len(same) > p.allowance(x) {
			return Feedback{Mood: phrase.Wrong, cells: same, wrong: slices.DeleteFunc(slices.Clone(same), p.isClue), Message: func(lang words.Lang) string {
				return lang.Say("practice.check.repeated", "value", lang.Quantity(x, p.Style), "first", lang.Cell(same[0]), "second", lang.Cell(c))
			}}, true
		}
	}
	return Feedback{}, false
}

func (p *Puzzle) wrongLine(grid *magic.Grid) (Feedback, bool) {
	target, sure := p.target()
	var right, wrong []magic.Line
	for _, line := range magic.Lines(p.order()) {
		total := p.lines(grid).Total(line)
		if total.Blanks > 0 {
			continue
		}
		if !sure && len(right) == 0 {
			target = total.Value
		}
		if total.Value.Equal(target) {
			right = append(right, line)
		} else {
			wrong = append(wrong, line)
		}
	}
	if len(wrong) == 0 {
		return Feedback{}, false
	}
	key, lines := "practice.check.line", wrong[:1]
	switch {
	case !sure: // either may be the one to change
		key, lines = "practice.check.lines-differ", []magic.Line{wrong[0], right[0]}
	case p.Rule.Sum == nil:
		key = p.productKey("practice.check.line.hidden")
	}
	return Feedback{Mood: phrase.Wrong, lines: lines, Message: func(lang words.Lang) string {
		return words.Capital(lang.Say(key, "line", lang.Line(lines[0]), "other", lang.Line(lines[len(lines)-1]),
			"working", p.lines(grid).Working(lang, lines[0]), "sum", lang.Quantity(target, p.Style)))
	}}, true
}

// linesMade marks the full lines through the cursor that make the sum, unless that is hidden.
func (a Attempt) linesMade() (made Feedback) {
	if a.Rule.Sum == nil {
		return made
	}
	lines := a.lines(a.grid)
	made.lines = slices.DeleteFunc(magic.Lines(a.order()), func(line magic.Line) bool {
		if !line.Contains(a.order(), a.Cursor) {
			return true
		}
		total := lines.Total(line)
		return total.Blanks > 0 || !total.Value.Equal(*a.Rule.Sum)
	})
	if len(made.lines) > 0 {
		made.Mood, made.Made, made.Message = phrase.Right, true, func(lang words.Lang) string { return lines.Working(lang, made.lines[0]) }
	}
	return made
}

// An outlook says where the learner's entries lead. With neither field set, that is not known.
type outlook struct {
	solution *magic.Grid // one that keeps them all
	astray   *magic.Cell // no solution does, and this entry is the one to take out
}

func (a Attempt) outlook() outlook {
	var differing []magic.Cell
	for _, c := range a.blanks() {
		if x, filled := a.grid.At(c.Row, c.Col); filled && a.solution != nil {
			if y, _ := a.solution.At(c.Row, c.Col); !x.Equal(y) {
				differing = append(differing, c)
			}
		}
	}
	if a.solution != nil && len(differing) == 0 {
		return outlook{solution: a.solution}
	}
	if a.unique {
		return outlook{astray: &differing[0]}
	}
	result := a.completion(a.grid, outlookWork)
	switch {
	case result.Status == solve.Solved:
		return outlook{solution: result.Solutions[0]}
	case result.Status != solve.None || len(differing) == 0:
		return outlook{}
	}
	// The others may belong to another solution, so look for one entry that is alone to blame.
	for _, c := range differing {
		without := a.grid.Clone()
		if without.Clear(c.Row, c.Col); a.completion(without, outlookWork/len(differing)).Status == solve.Solved {
			return outlook{astray: &c}
		}
	}
	return outlook{astray: &differing[0]}
}

func (a Attempt) completion(grid *magic.Grid, work int) solve.Result {
	result, _ := solve.Complete(grid, a.Rule, &solve.Options{StopAfter: 1}, work) // a refusal leaves it unfinished
	return result
}

// Checked says whether the entries so far can stay, and points to a line if not.
func (a Attempt) Checked() Attempt {
	if a = a.Committed(); !a.Open() || a.draft != "" {
		return a
	}
	a.hint = hint{}
	var broken bool
	if a.Feedback, broken = a.breach(a.grid); broken {
		return a.faulted()
	}
	left := a.grid.Blanks()
	switch o := a.outlook(); {
	case left == a.Clues.Blanks():
		a.Feedback = Feedback{Message: phrase.Of("practice.check.empty")}
	case o.astray != nil:
		a.Feedback = pointToRow("practice.check.astray", *o.astray, phrase.Wrong)
		return a.faulted()
	case o.solution != nil:
		a.Feedback = Feedback{Mood: phrase.Right, Message: phrase.Of("practice.check.right", "count", left)}
	default:
		a.Feedback = Feedback{Message: phrase.Of("practice.check.unknown")}
	}
	return a
}

func (a Attempt) faulted() Attempt {
	a.wrong = min(a.wrong+1, mostWrong)
	return a
}

func pointToRow(key string, c magic.Cell, mood phrase.Mood) Feedback {
	row := magic.Line{Kind: magic.Row, Index: c.Row}
	return Feedback{Mood: mood, lines: []magic.Line{row}, Message: func(lang words.Lang) string { return lang.Say(key, "line", lang.Line(row)) }}
}
