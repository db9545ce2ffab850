package fill

import (
	"slices"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// A HintStage is what the hint button does next. Its value ends a catalogue key.
type HintStage string

const (
	Nudge   HintStage = "nudge"   // say where to look
	Explain HintStage = "explain" // give the reasoning and its result
	Write   HintStage = "write"   // write that result in
	Remove  HintStage = "remove"  // take a wrong entry out
)

// A hint is under way from its nudge until the grid changes.
type hint struct {
	next      HintStage
	deduction solve.Deduction
	astray    *magic.Cell // set where the hint is about a wrong entry instead
}

// NextHint says what Hinted will do.
func (a Attempt) NextHint() HintStage {
	if a.hint.next == "" || a.draft != "" {
		return Nudge
	}
	return a.hint.next
}

// Hinted gives one more degree of help. A wrong entry comes first, since nothing sound follows from it.
func (a Attempt) Hinted() Attempt {
	if a = a.Committed(); !a.Open() {
		return a
	}
	a.draft = ""
	switch h := a.hint; a.NextHint() {
	case Explain:
		return a.explained()
	case Write:
		a.Pencil = false
		return a.MovedTo(h.deduction.Cell).Entered(h.deduction.Value)
	case Remove:
		return a.MovedTo(*h.astray).Erased()
	}
	return a.nudged()
}

func (a Attempt) nudged() Attempt {
	o := a.outlook()
	if o.astray != nil {
		a.hint, a.Feedback = hint{next: Explain, astray: o.astray}, pointToRow("practice.hint.astray", *o.astray, phrase.Help)
		return a
	}
	var solution magic.Table // a nil *Grid would not be a nil Table
	if o.solution != nil {
		solution = o.solution
	}
	for _, d := range solve.Hint(a.grid, a.Rule, solution, a.several) {
		switch {
		case d.Clash != solve.NoClash:
			a.Feedback = a.pointTo(d, func(lang words.Lang) string { return lang.Deduction(d, a.Style) })
			return a
		case !d.FindsSum() || !a.sumTold:
			a.hint, a.Feedback = hint{next: Explain, deduction: d}, a.pointTo(d, func(lang words.Lang) string { return a.nudge(lang, d) })
			return a
		}
	}
	a.Feedback = Feedback{Mood: phrase.Help, Message: phrase.Of("practice.hint.none")}
	return a
}

// suitsAChild holds for an easy puzzle with no minus sign and no fraction.
func (p *Puzzle) suitsAChild() bool {
	return p.easy && p.solution != nil && !p.Rule.Product && !slices.ContainsFunc(p.cells(), func(c magic.Cell) bool {
		x, _ := p.solution.At(c.Row, c.Col)
		return !x.IsInt() || x.Sign() < 0
	})
}

func (p *Puzzle) nudge(lang words.Lang, d solve.Deduction) string {
	if question := lang.MissingNumber(d, p.Style); question != "" && p.suitsAChild() {
		return lang.Say("task.nudge.last-blank", "line", lang.Line(d.Lines[0].Line), "working", question)
	}
	return lang.Nudge(d)
}

func (p *Puzzle) explanation(lang words.Lang, d solve.Deduction) string {
	if p.suitsAChild() {
		return lang.ChildDeduction(d, p.Style)
	}
	return lang.WorkedDeduction(d, p.Style)
}

func (a Attempt) pointTo(d solve.Deduction, message phrase.Phrase) Feedback {
	feedback := Feedback{Mood: phrase.Help, Message: message, cells: d.Cells}
	for _, facts := range d.Lines {
		feedback.lines = append(feedback.lines, facts.Line)
	}
	return feedback
}

func (a Attempt) explained() Attempt {
	if c := a.hint.astray; c != nil {
		x, _ := a.grid.At(c.Row, c.Col)
		key := "practice.hint.dead-end"
		if a.unique {
			key = "practice.hint.wrong"
		}
		a.Cursor, a.hint.next = *c, Remove
		a.Feedback = Feedback{Mood: phrase.Help, wrong: []magic.Cell{*c}, Message: func(lang words.Lang) string {
			return lang.Say(key, "value", lang.Quantity(x, a.Style), "cell", lang.Cell(*c))
		}}
		return a.helpedWith(*c)
	}
	d := a.hint.deduction
	a.Feedback = a.pointTo(d, func(lang words.Lang) string { return a.explanation(lang, d) })
	if d.FindsSum() {
		a.hint, a.sumTold = hint{}, true
		return a
	}
	a.Cursor, a.Aimed, a.Feedback.focus, a.hint.next = d.Cell, true, &d.Cell, Write
	return a.helpedWith(d.Cell)
}

func (a Attempt) helpedWith(c magic.Cell) Attempt {
	if !slices.Contains(a.helped, c) {
		a.helped, a.helps = append(slices.Clip(a.helped), c), min(a.helps+1, a.Clues.Blanks())
	}
	return a
}
