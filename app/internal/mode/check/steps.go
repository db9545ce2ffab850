package check

import (
	"slices"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// mostSteps is how many deductions are worked out, and listed, at a time.
const mostSteps = 300

// A Step is one piece of reasoning, with numbers or with letters.
type Step struct {
	Text     phrase.Told
	Lines    []magic.Line
	Cells    []magic.Cell // to look at
	Cell     *magic.Cell  // that it is about, unless it finds the sum or a letter
	Fills    string       // what goes in Cell, as Entry.plain writes it
	Values   string       // of the letters found so far
	Clash    bool         // it shows that there is no solution
	Searched bool         // it comes from a solution, not from a deduction
}

func numberStep(d solve.Deduction, style magic.Style, values string) Step {
	step := Step{
		Text:  phrase.Phrase(func(lang words.Lang) string { return lang.Deduction(d, style) }).Told(),
		Cells: d.Cells, Values: values, Clash: d.Clash != solve.NoClash, Searched: d.Kind == solve.BySearch || d.Kind == solve.ByChoice,
	}
	for _, facts := range d.Lines {
		step.Lines = append(step.Lines, facts.Line)
	}
	if !d.FindsSum() {
		step.Cell = &d.Cell
	}
	if d.Fills() && !step.Clash {
		step.Fills = d.Value.Text(magic.Fractions)
	}
	return step
}

func letterSteps(all []algebra.Step, style magic.Style) (steps []Step) {
	var values algebra.Values
	for _, d := range all {
		if d.Kind == algebra.Equation {
			values = composed(values, algebra.Values{d.Letter: d.Value})
		}
		step := Step{
			Text:   phrase.Phrase(func(lang words.Lang) string { return lang.LetterStep(d, style) }).Told(),
			Values: valuesText(values, magic.Fractions), Clash: d.Kind == algebra.Impossible,
		}
		for _, facts := range d.Lines {
			step.Lines = append(step.Lines, facts.Line)
		}
		if d.Fills() {
			step.Cell, step.Fills = &d.Cell, d.Value.String()
		}
		steps = append(steps, step)
	}
	return steps
}

// after returns a sheet with some steps made.
func (w Work) after(steps ...Step) *Sheet {
	sheet, style := w.Sheet, w.style()
	for _, step := range steps {
		if e, fills := ownEntry(Filled, step.Fills); fills && sheet.Entry(*step.Cell).Source != Own {
			if e.Style = style; sheet == w.Sheet {
				sheet = sheet.clone()
			}
			sheet.set(*step.Cell, e)
		}
	}
	if sheet != w.Sheet && w.Rule.Product {
		sheet.raise()
	}
	if last := len(steps) - 1; last >= 0 && steps[last].Values != valuesText(sheet.values, magic.Fractions) {
		values, _ := parseValues(steps[last].Values)
		sheet = sheet.valued(values)
	}
	return sheet
}

// An explanation is steps not yet shown.
type explanation struct{ steps []Step }

// explain reasons from a sheet, and follows the solution on show when it stalls. With letters, the algebra comes first.
func (s State) explain(sheet *Sheet) []Step {
	a := s.Completion.Answer
	steps, values, from := slices.Clip(a.Algebra), "", magic.Table(sheet)
	if len(steps) > 0 {
		if a.AfterAlgebra == "" {
			return steps
		}
		values, from = steps[len(steps)-1].Values, link.OwnGrid(a.AfterAlgebra)
	}
	explainer, style := solve.NewExplainer(from, s.ruleUsed()), s.style()
	explainer.KeepBase(sheet.Powers())
	if solution := s.Completion.solution(); solution != nil {
		explainer.Follow(solution, a.Several())
	}
	for len(steps) < mostSteps {
		d, ok := explainer.Next()
		if !ok {
			break
		}
		step := numberStep(d, style, values)
		if name := sheet.Entry(d.Cell).Letters; name != nil && step.Fills != "" { // the letter names this blank
			known, _ := parseValues(values)
			values = valuesText(composed(known, algebra.Values{name.Terms()[0].Letter: algebra.Const(d.Value)}), magic.Fractions)
			step.Values = values
		}
		steps = append(steps, step)
	}
	return steps
}

// hinted shows one more step. It goes on from earlier hints that the solution
// still agrees with; on a grid that the solver has filled, it starts again.
func (s State) hinted() State {
	c := &s.Completion
	sheet := s.Sheet
	finished := sheet.Count(Blank) == 0 && (sheet.Count(Filled) > 0 || sheet.lettered > 0) && (c.explained == nil || len(c.explained.steps) == 0)
	if finished || c.explained == nil && (sheet.lettered > 0 || sheet.Count(Filled) > 0 && !agrees(sheet, c.solution())) {
		sheet = sheet.rebased(sheet.Order(), nil, s.style())
		c.Steps, c.Unlisted, c.explained = nil, 0, nil
	}
	if c.explained == nil || len(c.explained.steps) == 0 && len(c.Steps)%mostSteps == 0 {
		c.explained = &explanation{s.explain(sheet)}
	}
	if len(c.explained.steps) == 0 {
		c.Stalled = len(c.Steps) == 0 || !c.Steps[len(c.Steps)-1].Clash
		return s
	}
	step := c.explained.steps[0]
	c.explained = &explanation{c.explained.steps[1:]}
	return s.taking(step, sheet)
}

func (s State) taking(step Step, from *Sheet) State {
	s.Completion.Steps = append(slices.Clip(s.Completion.Steps), step)
	if sheet := (Work{from, s.Rule}).after(step); sheet != s.Sheet {
		s = s.remembered()
		s.Sheet = sheet
	}
	return s.WithStep(len(s.Completion.Steps))
}

// hintedAtOnce gives a hint that needs no search, where a search could be long.
func (s State) hintedAtOnce(rule solve.Rule) (State, bool) {
	if s.Sheet.Order() <= instantOrder || s.Sheet.Count(Blank) == 0 {
		return s, false
	}
	deductions, ok := solve.HintWithoutSearch(magic.GridOf(s.Sheet), rule.For(s.Sheet.Only(Own)))
	if !ok || !deductions[len(deductions)-1].Fills() || deductions[len(deductions)-1].Clash != solve.NoClash {
		return s, false
	}
	if len(s.Completion.Steps) > 0 { // the sum has been told
		deductions = deductions[len(deductions)-1:]
	}
	return s.taking(numberStep(deductions[0], s.style(), ""), s.Sheet), true
}

// agrees reports whether every number of a sheet is the solution's.
func agrees(sheet *Sheet, solution *magic.Grid) bool {
	for row := 0; solution != nil && row < sheet.Order(); row++ {
		for col := range sheet.Order() {
			x, filled := sheet.At(row, col)
			if y, _ := solution.At(row, col); filled && !x.Equal(y) {
				return false
			}
		}
	}
	return solution != nil
}

// explainedInFull lists the steps from the person's own cells, and fills what they lead to.
func (s State) explainedInFull() State {
	c := &s.Completion
	sheet := s.Sheet.rebased(s.Sheet.Order(), nil, s.style())
	c.Steps, c.Picked, c.explained = s.explain(sheet), 0, &explanation{}
	sheet = Work{sheet, s.Rule}.after(c.Steps...)
	if c.Answer.Status == solve.Solved {
		c.Unlisted = sheet.Count(Blank)
		return s.filled()
	}
	c.Stalled = len(c.Steps) == 0 || len(c.Steps) < mostSteps && !c.Steps[len(c.Steps)-1].Clash
	return s.writing(sheet)
}

// WithStep lights a step's cells and lines, counting from 1, or none for 0.
func (s State) WithStep(step int) State {
	s = s.pointingAtNothing()
	if s.Completion.Picked = step; step > 0 && s.Completion.Steps[step-1].Cell != nil {
		return s.MovedTo(*s.Completion.Steps[step-1].Cell)
	}
	return s
}

// sheetOnShow is the grid as it was just after the step that is lit.
func (s State) sheetOnShow() *Sheet {
	c := s.Completion
	if c.Goal != Steps || c.Picked == 0 || s.Line != nil || s.Property != "" {
		return s.Sheet
	}
	sheet := s.after(c.Steps[:c.Picked]...).clone()
	for _, later := range c.Steps[c.Picked:] {
		if later.Fills != "" && sheet.Entry(*later.Cell).Source == Filled {
			sheet.set(*later.Cell, Entry{})
		}
	}
	return sheet
}
