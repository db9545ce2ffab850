package words

import (
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
)

// PuzzleNudge says where to look for a step of a task, without giving its result.
func (l Lang) PuzzleNudge(p *puzzle.Puzzle, s puzzle.Step) string {
	w := taskWriter{l, p}
	if s.Algebra != nil {
		return l.LetterNudge(s.Algebra[0])
	}
	if s.ByAlgebra {
		return w.say("task.nudge.go-on")
	}
	if step, ok := algebraStep(p, s); ok {
		return l.LetterNudge(step)
	}
	switch {
	case s.Kind != puzzle.DeduceCell && s.Kind != puzzle.DeduceSum:
		return w.sayOf(s, "task.nudge."+string(s.Kind))
	case s.Deduction.Kind == solve.ByLastBlank:
		return w.sayOf(s, "task.nudge.last-blank", "working", w.asShown(s.Deduction).lineWith("?"))
	case p.Base != 0 && s.Deduction.Kind != solve.BySumOfLine:
		return w.say("task.powers.exponents") + " " + l.Nudge(s.Deduction)
	}
	return l.Nudge(w.asShown(s.Deduction).d)
}

// PuzzleStep explains a step of a task in full, with its working.
func (l Lang) PuzzleStep(p *puzzle.Puzzle, s puzzle.Step) string {
	w, key := taskWriter{l, p}, "task.step."+string(s.Kind)
	if s.ByAlgebra {
		return w.algebra(s)
	}
	if step, ok := algebraStep(p, s); ok {
		return l.LetterStep(step, p.Style)
	}
	switch s.Kind {
	case puzzle.DeduceCell, puzzle.DeduceSum:
		return w.deduction(s)
	case puzzle.AddLine:
		if p.Expressions != nil {
			return w.sayOf(s, key, "working", algebraWriter{l, p.Style}.collect(lineBefore(p, s, s.Lines[0])))
		}
		return w.sayOf(s, key, "working", w.addition(s.Lines[0]))
	case puzzle.WrongLine:
		excess, _ := s.Value.Sub(p.Sum()).Number()
		if excess.Sign() < 0 {
			key += ".short"
		}
		return w.sayOf(s, key, "working", w.addition(s.Lines[0]), "difference", w.number(excess.Abs()))
	case puzzle.ShareTotal:
		sum, _ := s.Value.Number()
		total := sum.Mul(magic.Int(int64(len(s.Lines))))
		rows := w.Terms("+", len(s.Lines), func(i int) magic.Number { return w.sumOf(s.Lines[i]) }, p.Style)
		return w.sayOf(s, key, "working", rows+" = "+w.number(total), "total", w.asShown(s.Deduction).factor(total))
	case puzzle.Swap:
		return w.sayOf(s, key, "difference", w.number(w.clue(s.Cells[0]).Sub(w.clue(s.Cells[1])).Abs()))
	case puzzle.PutLetter:
		var values []string
		for _, cell := range s.Cells {
			e, _ := p.Expressions.At(cell.Row, cell.Col)
			values = append(values, w.value(e)+" = "+w.number(w.clue(cell)))
		}
		return w.sayOf(s, key, "list", l.List(values))
	}
	return w.sayOf(s, key)
}

// sayOf knows the facts that a step has, and the clues in its first two lines and cells.
func (w taskWriter) sayOf(s puzzle.Step, key string, facts ...any) string {
	var names []string
	for i, line := range s.Lines {
		if names = append(names, w.Line(line)); i < 2 {
			name := [...]string{"line", "other"}[i]
			facts = append(facts, name, w.Line(line), name+"Sum", w.value(w.p.Total(line)))
		}
	}
	for i, cell := range s.Cells[:min(len(s.Cells), 2)] {
		name := [...]string{"first", "second"}[i]
		facts = append(facts, name, w.number(w.clue(cell)), name+"Cell", w.Cell(cell))
	}
	return w.say(key, append(facts, "lines", w.List(names), "cell", w.Cell(s.Cell), "value", w.value(s.Value))...)
}

func (w taskWriter) clue(cell magic.Cell) magic.Number {
	x, _ := w.p.Clues.At(cell.Row, cell.Col)
	return x
}

func (w taskWriter) sumOf(line magic.Line) magic.Number {
	sum, _ := line.Sum(w.p.Clues)
	return sum
}

func (w taskWriter) addition(line magic.Line) string {
	return w.PuzzleLine(w.p, line) + " = " + w.value(w.p.Total(line))
}

// asShown writes a deduction as the grid does: for powers, its exponents become powers again.
func (w taskWriter) asShown(d solve.Deduction) deductionWriter {
	writer := deductionWriter{Lang: w.Lang, d: d, style: w.p.Style}
	if w.p.Base != 0 {
		writer.d.Product = true
		writer.spell = func(exponent magic.Number) string { return power(w.p.Base, exponent.String()) }
	}
	return writer
}

func (w taskWriter) deduction(s puzzle.Step) string {
	d := s.Deduction
	if w.p.Task == puzzle.Letters { // the mean of two cells, which algebraStep leaves
		maths, key := algebraWriter{w.Lang, w.p.Style}, w.p.Key()
		a, _ := key.At(s.Cells[0].Row, s.Cells[0].Col)
		b, _ := key.At(s.Cells[1].Row, s.Cells[1].Col)
		working := equalities("("+maths.expr(a)+" + "+maths.operand(b)+") ÷ 2", maths.operand(a.Add(b))+" ÷ 2", maths.expr(s.Value))
		return w.sayOf(s, "deduction."+deductionKeys[d.Kind], "working", working)
	}
	if w.p.Base == 0 && w.suitsAChild() {
		return w.ChildDeduction(d, w.p.Style)
	} else if w.p.Base == 0 {
		return w.WorkedDeduction(d, w.p.Style)
	}
	exponents := deductionWriter{Lang: w.Lang, d: d}
	switch d.Kind {
	case solve.ByLastBlank:
		return w.sayOf(s, "task.powers.last-blank", "product", w.asShown(d).lineWith("?"), "working", exponents.working())
	case solve.BySumOfLine:
		return w.sayOf(s, "task.powers.sum-of-line", "product", w.asShown(d).chain(d.Lines[0].Known), "working", exponents.working())
	}
	return w.say("task.powers.exponents") + " " + w.Deduction(d, magic.Decimals) + " " + w.sayOf(s, "task.powers."+string(s.Kind))
}

// suitsAChild holds for an easy puzzle with no minus sign and no fraction.
func (w taskWriter) suitsAChild() bool {
	order := w.p.Solution.Order()
	for i := range order * order {
		if x, _ := w.p.Solution.At(i/order, i%order); !x.IsInt() || x.Sign() < 0 {
			return false
		}
	}
	return w.p.Level == puzzle.Easy
}

// algebra gives a step's reasoning, and then its result unless the reasoning ends on it.
func (w taskWriter) algebra(s puzzle.Step) string {
	var sentences []string
	concluded := false
	for _, step := range s.Algebra {
		sentences = append(sentences, w.LetterStep(step, w.p.Style))
		concluded = step.Value.Equal(s.Value) && (s.Kind != puzzle.DeduceCell || step.Fills() && step.Cell == s.Cell)
	}
	if !concluded {
		sentences = append(sentences, w.sayOf(s, "task.so."+string(s.Kind), "letter", string(s.Letter)))
	}
	return strings.Join(sentences, " ")
}

var algebraKinds = map[solve.DeductionKind]algebra.StepKind{
	solve.ByLastBlank: algebra.LastBlank, solve.BySumOfLine: algebra.SumOfLine, solve.BySumOfCentre: algebra.SumOfCentre,
	solve.ByCentre: algebra.Centre, solve.ByComparing: algebra.Comparing,
}

// algebraStep restates a step that works with letters, if package algebra has one like it.
func algebraStep(p *puzzle.Puzzle, s puzzle.Step) (_ algebra.Step, ok bool) {
	kind, ok := algebraKinds[s.Deduction.Kind]
	if s.Kind == puzzle.FindLetter {
		kind = algebra.Equation
	} else if !ok || p.Task != puzzle.Letters {
		return algebra.Step{}, false
	}
	step := algebra.Step{Kind: kind, Cell: s.Cell, Letter: s.Letter, Value: s.Value, Sum: p.Sum(), Grid: p.Key()}
	if kind == algebra.SumOfCentre {
		step.Cell = s.Cells[0]
	}
	for _, line := range s.Lines {
		step.Lines = append(step.Lines, lineBefore(p, s, line))
	}
	return step, true
}

// lineBefore describes a line whose only blanks are the step's own cells.
func lineBefore(p *puzzle.Puzzle, s puzzle.Step, line magic.Line) algebra.LineFacts {
	facts, key := algebra.LineFacts{Line: line}, p.Key()
	for i := range key.Order() {
		cell := line.Cell(key.Order(), i)
		if s.Kind == puzzle.DeduceCell && (cell == s.Cell || slices.Contains(s.Cells, cell)) {
			facts.Blanks++
			continue
		}
		e, _ := key.At(cell.Row, cell.Col)
		facts.Known, facts.Total = append(facts.Known, e), facts.Total.Add(e)
	}
	return facts
}
