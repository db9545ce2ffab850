package magic

import "slices"

// MaxCheckOrder is the largest order that Check takes.
const MaxCheckOrder = 5000

// A Report is what Check found. Its methods read the checked grid again, so the
// grid must not change while the report is in use.
type Report struct {
	Order  int
	Blanks int
	// Refused is set when the table is past a limit. Nothing else was worked out.
	Refused *CheckLimit

	// Sum is what every line should add up to, if HasSum: the sum after Mend, else the constant
	// of 1 to n² if those are the numbers or SumAssumed, else the commonest sum of a full line.
	Sum    Number
	HasSum bool
	// SumAssumed says that most full lines do not agree, and every number is whole and from 0 to n².
	SumAssumed bool

	Lines []LineSum // in the order of [Lines]
	Wrong []LineSum // the full lines that miss Sum

	Repeated []Number // in increasing order
	// Missing lists the absent numbers of 1 to n², where more than half of the
	// filled cells hold different numbers of that range.
	Missing []int64
	Mend    *Mend // nil unless one change or one swap makes the square magic

	grid     *Grid
	findings map[Property]finding
}

// A LineSum is a line and what its filled cells add up to.
type LineSum struct {
	Line   Line
	Sum    Number
	Blanks int
}

// A CheckLimit is the limit that a table went past: just one field is set.
type CheckLimit struct {
	Order             int
	DenominatorDigits int // of the denominator common to all the cells
}

// Check adds up the cells of t, exactly, and finds its properties. Time and
// memory grow with the number of cells. To keep them so, the cells must have a
// common denominator of at most 2,000 digits, or 100 digits above order 500.
func Check(t Table) *Report {
	r := &Report{Order: t.Order(), findings: map[Property]finding{}}
	if r.Order > MaxCheckOrder {
		r.Refused = &CheckLimit{Order: MaxCheckOrder}
		return r
	}
	if r.grid, _ = t.(*Grid); r.grid == nil {
		r.grid = GridOf(t)
	}
	r.Blanks = r.grid.Blanks()
	cells, ok := newScale(r.grid)
	if !ok {
		r.Refused = &CheckLimit{DenominatorDigits: maxDenominatorDigits(r.Order)}
		return r
	}
	if r.Order == 0 {
		return r
	}
	r.Lines = cells.lineSums()
	normal := r.takeCensus()
	r.Sum, r.HasSum = commonestSum(r.Lines)
	if r.Blanks == 0 {
		r.findProperties(cells, normal)
		if r.Mend = findMend(r.grid, r.Lines); r.Mend != nil {
			r.Sum = r.Mend.sum
		} else if normal {
			r.Sum = Constant(r.Order)
		}
	}
	if r.HasSum && r.Mend == nil && !normal && !r.mostLinesAgree() && r.grid.withinCount() {
		r.Sum, r.SumAssumed = Constant(r.Order), true
	}
	for _, line := range r.Lines {
		if line.Blanks == 0 && !line.Sum.Equal(r.Sum) {
			r.Wrong = append(r.Wrong, line)
		}
	}
	return r
}

// mostLinesAgree reports whether more than half of the full lines add up to r.Sum.
func (r *Report) mostLinesAgree() bool {
	lead := 0
	for _, line := range r.Lines {
		if line.Blanks == 0 && line.Sum.Equal(r.Sum) {
			lead++
		} else if line.Blanks == 0 {
			lead--
		}
	}
	return lead > 0
}

// Has reports whether the square has a property. A grid with blanks has none.
func (r *Report) Has(p Property) bool { return r.findings[p].holds }

// Properties lists the properties that hold, in the order of [Properties].
func (r *Report) Properties() []Property {
	return slices.DeleteFunc(Properties(), func(p Property) bool { return !r.Has(p) })
}

// At returns a cell of the checked table.
func (r *Report) At(c Cell) (Number, bool) { return r.grid.At(c.Row, c.Col) }

// commonestSum takes the first among sums that are equally common.
func commonestSum(lines []LineSum) (sum Number, found bool) {
	keys, votes := make([]string, len(lines)), map[string]int{}
	for i, line := range lines {
		if line.Blanks == 0 {
			keys[i] = line.Sum.Text(Fractions)
			votes[keys[i]]++
		}
	}
	best := 0
	for i, line := range lines {
		if votes[keys[i]] > best {
			sum, best = line.Sum, votes[keys[i]]
		}
	}
	return sum, best > 0
}
