package check

import "magicsquare/magic"

// A total is what a line makes so far.
type total struct {
	value  magic.Number
	blanks int
	// unwieldy marks fractions so varied that their sum would hold up the page.
	unwieldy bool
}

// maxProductOrder bounds the work of live products, which are not kept from one drawing to the next.
const maxProductOrder = 16

func lineIndex(line magic.Line, order int) int {
	return [...]int{line.Index, order + line.Index, 2 * order, 2*order + 1}[line.Kind]
}

// sum adds up a line the first time that it is in view; edits then adjust it.
func (s *Sheet) sum(line magic.Line) total {
	i := lineIndex(line, s.Order())
	if s.totals[i] == nil {
		s.totals[i] = new(s.fold(line, magic.Number{}, magic.Number.Add))
	}
	return *s.totals[i]
}

func (s *Sheet) product(line magic.Line) total { return s.fold(line, magic.Int(1), magic.Number.Mul) }

func (s *Sheet) fold(line magic.Line, start magic.Number, combine func(x, y magic.Number) magic.Number) total {
	n, t := s.Order(), total{value: start}
	mostBits := max(400, 40_000/n)
	for i := range n {
		e := s.Entry(line.Cell(n, i))
		switch {
		case !e.isNumber():
			t.blanks++
		case !t.unwieldy:
			t.value = combine(t.value, e.Value)
			if _, _, small := t.value.Parts(); !small && !t.value.IsInt() {
				t.unwieldy = t.value.Rat().Denom().BitLen() > mostBits
			}
		}
	}
	return t
}

// retotal adjusts the known sums of the lines through a changed cell.
func (s *Sheet) retotal(c magic.Cell, old, now Entry) {
	n := s.Order()
	for _, line := range []magic.Line{{Kind: magic.Row, Index: c.Row}, {Kind: magic.Column, Index: c.Col}, {Kind: magic.Diagonal}, {Kind: magic.AntiDiagonal}} {
		i := lineIndex(line, n)
		if s.totals[i] == nil || !line.Contains(n, c) {
			continue
		}
		t := *s.totals[i]
		if old.isNumber() {
			t.value, t.blanks = t.value.Sub(old.Value), t.blanks+1
		}
		if now.isNumber() {
			t.value, t.blanks = t.value.Add(now.Value), t.blanks-1
		}
		if s.totals[i] = &t; t.unwieldy {
			s.totals[i] = nil
		}
	}
}

// commonestProduct returns the product shared by the most full lines, if two lines are full.
func (s *Sheet) commonestProduct() (best magic.Number, found bool) {
	votes, most, full := map[string]int{}, 0, 0
	for _, line := range magic.Lines(s.Order()) {
		if t := s.product(line); t.blanks == 0 && !t.unwieldy {
			key := t.value.Text(magic.Fractions)
			full++
			if votes[key]++; votes[key] > most {
				best, most = t.value, votes[key]
			}
		}
	}
	return best, full > 1
}
