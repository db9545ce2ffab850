package check

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/words"
)

// instantOrder is the largest order whose verdict the page works out itself, at each key.
const instantOrder = 12

// A Question is all that Findings depend on. Two equal questions have the same findings.
type Question struct {
	Sheet    *Sheet `json:"-"`
	Lang     words.Lang
	Product  bool
	Property magic.Property
	Example  int
}

// Question returns what the screen needs to know.
func (s State) Question(lang words.Lang) Question {
	return Question{s.Sheet, lang, s.Rule.Product, s.Property, s.Example}
}

// Instant reports whether the findings are cheap enough to do without the worker.
func (q Question) Instant() bool { return q.Sheet.Order() <= instantOrder }

// Findings are a magic.Report in words, small enough to come back from the worker.
type Findings struct {
	Verdict []string
	Sum     string // that the full lines are held to; "" if there is nothing to compare
	Mend    *Mend
	Checked bool // the grid is full and within the limits, so Holds is known
	Holds   []magic.Property
	Proof   *Proof // of the question's property
}

// A Mend is a magic.Mend with its number as text.
type Mend struct {
	Cell, Other magic.Cell
	Swap        bool
	Value       string
}

// A Proof shows on the grid that a property holds, or why it does not.
type Proof struct {
	Summary  string
	Caption  string // of the example on show
	Examples int
	Groups   [][]magic.Cell
	Pairs    bool // each group is two cells to join
}

// Has reports whether a property holds.
func (f *Findings) Has(p magic.Property) bool {
	return slices.Contains(f.Holds, p)
}

// Examine checks the whole grid.
func (q Question) Examine() *Findings {
	r, style := magic.Check(q.Sheet), q.Sheet.Style()
	f := &Findings{Verdict: q.Lang.Verdict(r, style), Holds: r.Properties(), Checked: r.Blanks == 0 && r.Refused == nil}
	full := 0
	for _, line := range r.Lines {
		if line.Blanks == 0 {
			full++
		}
	}
	if r.HasSum && full > 1 {
		f.Sum = r.Sum.Text(magic.Fractions)
	}
	switch {
	case q.Product && r.Refused == nil:
		f.Verdict = q.productVerdict(r, f.Verdict[0])
	case r.Has(magic.Multiplicative) && !r.Has(magic.Semimagic):
		f.Verdict = f.Verdict[:1] // the rest is about sums, and the grid shows products
	case r.Mend != nil:
		f.Mend = &Mend{r.Mend.Cell, r.Mend.Other, r.Mend.Swap, r.Mend.Value.Text(magic.Fractions)}
	}
	if q.Property != "" {
		f.Proof = q.prove(r)
	}
	return f
}

func (q Question) productVerdict(r *magic.Report, unfinished string) []string {
	if r.Blanks > 0 {
		return []string{unfinished}
	}
	key := "check.product.no"
	if r.Has(magic.Multiplicative) {
		key = "check.product.yes"
	}
	return []string{q.Lang.Say(key), q.Lang.Evidence(r, r.Evidence(magic.Multiplicative), q.Sheet.Style())}
}

// mostProofCells bounds a counter-example such as every cell that holds 0.
const mostProofCells = 5000

func (q Question) prove(r *magic.Report) *Proof {
	e, style := r.Evidence(q.Property), q.Sheet.Style()
	p := &Proof{Summary: q.Lang.Evidence(r, e, style)}
	groups := e.Groups
	if e.Flaw == "" && len(groups) > 0 {
		p.Examples, groups = len(groups), groups[q.Example%len(groups):][:1]
		p.Caption = q.Lang.EvidenceGroup(r, q.Property, groups[0], style)
	}
	room := mostProofCells
	for _, g := range groups {
		cells := g.Cells[:min(len(g.Cells), room)]
		if room -= len(cells); len(cells) > 0 {
			p.Groups, p.Pairs = append(p.Groups, cells), g.Shape == magic.ShapePair
		}
	}
	return p
}
