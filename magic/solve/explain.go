package solve

import "magicsquare/magic"

// An Explainer completes a square as a teacher would, one deduction at a time.
// A step costs about one line's worth of work, whatever the order.
type Explainer struct {
	grid   *magic.Grid
	order  int
	rule   Rule
	blanks int
	pool   numberPool

	sum      magic.Number
	sumKnown bool
	base     magic.Number

	lines []lineTally
	// Lines wait here from the moment that they are full, or have one blank.
	full, nearlyFull []int

	pending *Deduction // a clash among the clues
	stopped bool

	solution magic.Table
	several  bool
	focus    int // the line being copied from the solution, or -1
}

type lineTally struct {
	line   magic.Line
	total  magic.Number
	blanks int
	cursor int // no blank lies before this place
}

// NewExplainer starts from a copy of clues. Numbers that are unset count as any numbers.
// It reads every clue at once and sets no limit on their size: give it grids that New accepts.
func NewExplainer(clues magic.Table, rule Rule) *Explainer {
	order := clues.Order()
	e := &Explainer{grid: magic.GridOf(clues), order: order, blanks: order * order, stopped: order == 0}
	rule = rule.For(e.grid)
	e.rule = rule
	if rule.Product && (rule.Numbers.kind == KindList || !rule.Numbers.isSet()) {
		e.base = commonBase(append(givenNumbers(e.grid, rule.Sum), rule.Numbers.list...))
	}
	e.pool = newNumberPool(rule.Numbers, order)
	if rule.Sum != nil {
		e.sum, e.sumKnown = *rule.Sum, true
	}
	e.lines = make([]lineTally, 2*order+2)
	for i, line := range magic.Lines(order) {
		e.lines[i] = lineTally{line: line, total: e.nothing(), blanks: order}
	}
	e.readClues()
	for i := range e.lines {
		e.enqueue(i)
	}
	return e
}

func (e *Explainer) readClues() {
	for row := range e.order {
		for col := range e.order {
			x, ok := e.grid.At(row, col)
			if !ok {
				continue
			}
			cell := magic.Cell{Row: row, Col: col}
			if clash := e.claim(x); clash != NoClash && e.pending == nil {
				e.pending = &Deduction{Kind: ByClue, Clash: clash, Cell: cell, Value: x}
			}
			e.count(cell, x)
		}
	}
	if e.pending == nil && e.sumKnown && !e.rule.Product {
		if d := e.sumOfNumbers(); d != nil && !d.Value.Equal(e.sum) {
			d.Clash, e.pending = ClashOtherSum, d
		}
	}
}

// Follow gives the explainer a solution to go on from whenever deductions stall,
// by a step of kind BySearch, or ByChoice if several solutions are known to exist.
// The solution must keep the rule and agree with Grid.
func (e *Explainer) Follow(solution magic.Table, several bool) {
	e.solution, e.several, e.focus = solution, several, -1
}

// Next makes the simplest deduction that applies. It returns false once the square
// is full, when it is stuck, and after a deduction with a Clash, which changes nothing.
func (e *Explainer) Next() (Deduction, bool) {
	if e.stopped {
		return Deduction{}, false
	}
	d := e.simplest()
	if d == nil {
		return Deduction{}, false
	}
	d.Order, d.Numbers, d.Product, d.Sum, d.Base = e.order, e.rule.Numbers, e.rule.Product, e.sum, e.base
	if d.Fills() {
		d.Clash = e.claim(d.Value)
	}
	switch {
	case d.Clash != NoClash:
		e.stopped = true
	case d.FindsSum():
		e.sum, e.sumKnown = d.Value, true
	default:
		e.grid.Set(d.Cell.Row, d.Cell.Col, d.Value)
		e.count(d.Cell, d.Value)
		lines, count := e.linesThrough(d.Cell)
		for _, i := range lines[:count] {
			e.enqueue(i)
		}
	}
	return *d, true
}

// Grid returns a copy of the square as it stands.
func (e *Explainer) Grid() *magic.Grid { return e.grid.Clone() }

// Blanks counts the cells still to fill.
func (e *Explainer) Blanks() int { return e.blanks }

func (e *Explainer) simplest() *Deduction {
	if e.pending != nil {
		return e.pending
	}
	if d := e.fullLine(); d != nil || e.blanks == 0 {
		return d
	}
	ways := []func(*Explainer) *Deduction{
		(*Explainer).lastBlank, (*Explainer).centre, (*Explainer).unusedNumbers, (*Explainer).corner,
	}
	if !e.sumKnown {
		ways = []func(*Explainer) *Deduction{
			(*Explainer).sumOfCentre, (*Explainer).sumOfNumbers, (*Explainer).opposites,
			(*Explainer).comparing, (*Explainer).corner, (*Explainer).productOfNumbers,
		}
	}
	for _, deduce := range ways {
		if d := deduce(e); d != nil {
			return d
		}
	}
	if d := wrongCorner(e.grid); d != nil && !e.rule.Product {
		return d
	}
	return e.fromSolution()
}

// fromSolution finishes the line closest to full, so that deductions soon take over again.
func (e *Explainer) fromSolution() *Deduction {
	if e.solution == nil {
		return nil
	}
	if e.focus < 0 || e.lines[e.focus].blanks == 0 {
		fewest := e.order + 1
		for i, tally := range e.lines {
			if tally.blanks > 0 && tally.blanks < fewest {
				e.focus, fewest = i, tally.blanks
			}
		}
	}
	cell := e.firstBlank(e.focus)
	x, ok := e.solution.At(cell.Row, cell.Col)
	if !ok {
		return nil
	}
	if e.several {
		return &Deduction{Kind: ByChoice, Cell: cell, Value: x}
	}
	return &Deduction{Kind: BySearch, Cell: cell, Value: x}
}

// claim marks x as used, unless the rule forbids it.
func (e *Explainer) claim(x magic.Number) Clash {
	switch {
	case e.rule.Product && x.Sign() == 0:
		return ClashZero
	case e.rule.Numbers.Kind() == KindWhole && !x.IsInt():
		return ClashNotWhole
	case e.rule.Numbers.isSet():
		return e.pool.take(x)
	}
	return NoClash
}

func (e *Explainer) count(cell magic.Cell, x magic.Number) {
	e.blanks--
	lines, count := e.linesThrough(cell)
	for _, i := range lines[:count] {
		e.lines[i].total = e.combine(e.lines[i].total, x)
		e.lines[i].blanks--
	}
}

func (e *Explainer) enqueue(line int) {
	switch e.lines[line].blanks {
	case 0:
		e.full = append(e.full, line)
	case 1:
		e.nearlyFull = append(e.nearlyFull, line)
	}
}

// linesThrough returns places in e.lines, which is in the order of magic.Lines.
func (e *Explainer) linesThrough(c magic.Cell) (lines [4]int, count int) {
	lines[0], lines[1], count = c.Row, e.order+c.Col, 2
	if c.Row == c.Col {
		lines[count] = 2 * e.order
		count++
	}
	if c.Row+c.Col == e.order-1 {
		lines[count] = 2*e.order + 1
		count++
	}
	return lines, count
}

func (e *Explainer) isBlank(c magic.Cell) bool {
	_, filled := e.grid.At(c.Row, c.Col)
	return !filled
}

func (e *Explainer) firstBlank(line int) magic.Cell {
	tally := &e.lines[line]
	for !e.isBlank(tally.line.Cell(e.order, tally.cursor)) {
		tally.cursor++
	}
	return tally.line.Cell(e.order, tally.cursor)
}

func (e *Explainer) blankCells(line int) []magic.Cell {
	cells := make([]magic.Cell, 0, e.lines[line].blanks)
	for i := range e.order {
		if c := e.lines[line].line.Cell(e.order, i); e.isBlank(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (e *Explainer) facts(line int, ways [][]magic.Number) LineFacts {
	tally := e.lines[line]
	facts := LineFacts{Line: tally.line, Blanks: tally.blanks, Ways: ways}
	facts.Known = make([]magic.Number, 0, e.order-tally.blanks)
	for i := range e.order {
		c := tally.line.Cell(e.order, i)
		if x, ok := e.grid.At(c.Row, c.Col); ok {
			facts.Known = append(facts.Known, x)
		}
	}
	if e.sumKnown {
		facts.Need = e.need(line)
	}
	return facts
}

func (e *Explainer) need(line int) magic.Number { return e.remove(e.sum, e.lines[line].total) }

// nothing, combine and remove let one deduction serve both sums and products.
func (e *Explainer) nothing() magic.Number {
	if e.rule.Product {
		return magic.Int(1)
	}
	return magic.Int(0)
}

func (e *Explainer) combine(x, y magic.Number) magic.Number {
	if e.rule.Product {
		return x.Mul(y)
	}
	return x.Add(y)
}

func (e *Explainer) remove(x, y magic.Number) magic.Number {
	if e.rule.Product {
		return x.Div(y)
	}
	return x.Sub(y)
}
