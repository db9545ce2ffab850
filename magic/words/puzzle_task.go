package words

import (
	"strconv"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
)

// PuzzleTask names a task for a menu or a heading.
func (l Lang) PuzzleTask(task puzzle.Task) string {
	if task == "" {
		task = puzzle.Fill
	}
	return l.Say("task." + string(task))
}

// PuzzleTaskLevel says what a spec's level asks for in its task.
func (l Lang) PuzzleTaskLevel(spec puzzle.Spec) string {
	level := spec.Level.String()
	switch {
	case spec.Task != "" && spec.Task != puzzle.Fill:
		return l.Say("task." + string(spec.Task) + ".level." + level)
	case !spec.Unlisted || spec.Level == puzzle.Easy:
		return l.puzzleLevelMeaning(spec.Order, spec.Level)
	case spec.Order == 3:
		return l.Say("task.unlisted.level." + level + ".three")
	}
	return l.Say("task.unlisted.level." + level)
}

// PuzzleInstruction tells a learner what to do, and all that they may know beyond the grid.
func (l Lang) PuzzleInstruction(p *puzzle.Puzzle) string {
	w, order := taskWriter{l, p}, p.Clues.Order()
	var what string
	switch listed := p.Rule.Numbers.Len(order); {
	case p.Task == puzzle.Judge:
		return w.say("task.judge.instruction")
	case p.Task == puzzle.Unknown:
		what = w.whatToFind()
	case p.Task == puzzle.Mend && w.isSwap():
		what = w.say("task.mend.instruction.swap")
	case p.Task != "" && p.Task != puzzle.Fill:
		what = w.say("task." + string(p.Task) + ".instruction")
	case p.Base != 0 && listed > 0:
		what = w.say("task.powers.instruction.listed", "first", w.number(p.Rule.Numbers.At(0)), "last", w.number(p.Rule.Numbers.At(listed-1)))
	case p.Base != 0:
		what = w.say("task.powers.instruction")
	case p.Rule.Numbers.Kind() == solve.KindAny:
		what = w.say("task.fill.instruction")
	default:
		what = l.PuzzleNumbers(order, p.Rule.Numbers, p.Style)
	}
	return what + " " + l.puzzleLines(p.Rule, w.value(p.Sum()))
}

// PuzzleName is PuzzleTask for one puzzle: "Find a and b".
func (l Lang) PuzzleName(p *puzzle.Puzzle) string {
	if p.Task == puzzle.Unknown {
		return taskWriter{l, p}.toFind("task.unknown.name")
	} else if p.Task == puzzle.Judge && p.Rule.Product {
		return l.Say("task.judge.name.product")
	}
	return l.PuzzleTask(p.Task)
}

// toFind takes a key's ".in-terms" sentence if the values to find have letters.
func (w taskWriter) toFind(key string) string {
	values := algebra.NewGrid(len(w.p.Values))
	for i, letter := range w.p.Unknowns() {
		values.Set(0, i, w.p.Values[letter])
	}
	if values.Letters() != nil {
		key += ".in-terms"
	}
	return w.say(key, "unknowns", w.letterList(w.p.Unknowns()), "free", w.letterList(values.Letters()))
}

func (w taskWriter) whatToFind() string {
	if w.p.Clues.Blanks() == 0 {
		return w.toFind("task.unknown.instruction.full")
	} else if w.p.Key().Substitute(w.p.Values).Letters() != nil {
		return w.toFind("task.unknown.instruction.free")
	}
	return w.toFind("task.unknown.instruction")
}

// PuzzleAnswer says what a key must add to the finished square: the verdict, the mend, the letters or the sum.
func (l Lang) PuzzleAnswer(p *puzzle.Puzzle) string {
	w := taskWriter{l, p}
	switch p.Task {
	case puzzle.Judge, puzzle.Mend:
		steps := p.Steps(puzzle.Answer{})
		last := steps[len(steps)-1]
		return w.sayOf(last, "task.answer."+string(last.Kind))
	case puzzle.Unknown:
		return w.say("task.answer.unknown", "values", l.Values(p.Values, p.Style))
	}
	return w.say("task.answer.sum")
}

// PuzzleValue writes a cell of a puzzle: "0.5", "2x − 1", or "2⁻³" in a square of powers.
func (l Lang) PuzzleValue(p *puzzle.Puzzle, e algebra.Expr) string {
	x, isNumber := e.Number()
	if !isNumber {
		return l.Expr(e, p.Style)
	}
	if exponent, ok := p.Exponent(x); ok {
		return power(p.Base, strconv.Itoa(exponent))
	}
	return l.Number(x, p.Style)
}

// PuzzleClue writes a given cell, as a power if it was written as one. It returns "" for a blank.
func (l Lang) PuzzleClue(p *puzzle.Puzzle, c magic.Cell) string {
	x, given := p.Clues.At(c.Row, c.Col)
	switch written, isPower := p.Powers[c]; {
	case !given:
		return ""
	case isPower:
		return l.Power(written)
	case p.Expressions != nil:
		e, _ := p.Expressions.At(c.Row, c.Col)
		return l.PuzzleValue(p, e)
	}
	return l.PuzzleValue(p, algebra.Const(x))
}

// PuzzleLine spells out a line that is given in full, without its total: "8 + (−1) + 6".
func (l Lang) PuzzleLine(p *puzzle.Puzzle, line magic.Line) string {
	clues, sign := make([]string, p.Clues.Order()), " + "
	for i := range clues {
		clues[i] = l.PuzzleClue(p, line.Cell(len(clues), i))
		if i > 0 && strings.HasPrefix(clues[i], "−") || strings.Contains(clues[i], " + ") || strings.Contains(clues[i], " − ") {
			clues[i] = "(" + clues[i] + ")"
		}
	}
	if p.Rule.Product {
		sign = " × "
	}
	return strings.Join(clues, sign)
}

func power(base int, exponent string) string {
	return strconv.Itoa(base) + raised(exponent)
}

type taskWriter struct {
	Lang
	p *puzzle.Puzzle
}

// say prefers a key's ".product" or ".letters" sentence where one applies, and knows the facts that all puzzles have.
func (w taskWriter) say(key string, facts ...any) string {
	if w.p.Rule.Product && w.Has(key+".product") {
		key += ".product"
	} else if w.p.Expressions != nil && w.Has(key+".letters") {
		key, facts = key+".letters", append(facts, "letters", w.letterList(w.p.Expressions.Letters()))
	}
	return Capital(w.Say(key, append(facts, "sum", w.value(w.p.Sum()), "base", w.p.Base, "order", w.p.Clues.Order())...))
}

// value is PuzzleValue for a sentence.
func (w taskWriter) value(e algebra.Expr) string {
	if x, isNumber := e.Number(); isNumber && w.p.Base == 0 {
		return w.Quantity(x, w.p.Style)
	}
	return w.PuzzleValue(w.p, e)
}

func (w taskWriter) number(x magic.Number) string { return w.value(algebra.Const(x)) }

func (w taskWriter) isSwap() bool {
	steps := w.p.Steps(puzzle.Answer{})
	return steps[len(steps)-1].Kind == puzzle.Swap
}
