package check

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/typed"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// A sheet's base holds numbers only. Its letters and powers are among its edits.

// mostPowers keeps an edit cheap. A grid that is brought with more shows their values.
const mostPowers = 1000

// Letters lists the letters in the cells, in alphabetical order. Past the largest order for algebra, such cells are faults.
func (s *Sheet) Letters() []rune {
	if s.lettered == 0 || s.Order() > algebra.MaxOrder {
		return nil
	}
	return s.expressions(s.Entry).Letters()
}

// HasLetters reports whether the person's own cells have any.
func (s *Sheet) HasLetters() bool { return s.Letters() != nil && s.clues().Letters() != nil }

func (s *Sheet) expressions(entry func(magic.Cell) Entry) *algebra.Grid {
	n := s.Order()
	grid := algebra.NewGrid(n)
	for i := range n * n {
		if e := entry(magic.Cell{Row: i / n, Col: i % n}); e.isRead() {
			grid.Set(i/n, i%n, e.expr())
		}
	}
	return grid
}

// clues are the person's cells, as they were written.
func (s *Sheet) clues() *algebra.Grid {
	return s.expressions(func(c magic.Cell) (own Entry) {
		if e := s.Entry(c); e.Source == Own {
			return e
		}
		return own
	})
}

// Symbolic returns the cells as they are shown, or nil unless some letter in them has no value.
func (s *Sheet) Symbolic() *algebra.Grid {
	if s.lettered == 0 || s.Order() > algebra.MaxOrder {
		return nil
	}
	if grid := s.expressions(s.Shown); len(grid.Letters()) > 0 {
		return grid
	}
	return nil
}

// Shown is Entry, with the letters that have a value replaced.
func (s *Sheet) Shown(c magic.Cell) Entry {
	e := s.Entry(c)
	if e.Letters != nil && len(s.values) > 0 {
		return e.holding(e.Letters.Substitute(s.values).Substitute(s.values)) // a forced value may be written with a free letter
	}
	return e
}

// Value returns what a letter stands for, as it can be typed, or "".
func (s *Sheet) Value(letter rune, lang words.Lang) string {
	if x, ok := s.values[letter]; ok {
		return lang.Expr(x, s.Style())
	}
	return ""
}

func (s *Sheet) valued(values algebra.Values) *Sheet {
	next := *s
	if len(values)+len(s.values) == 0 {
		return s
	}
	next.values = values
	next.forgetTotals()
	return &next
}

// valuesText writes "x:4;y:1/2".
func valuesText(values algebra.Values, style magic.Style) string {
	var parts []string
	for _, letter := range slices.Sorted(maps.Keys(values)) {
		parts = append(parts, string(letter)+":"+Entry{Source: Own}.holding(values[letter]).plain(style))
	}
	return strings.Join(parts, ";")
}

func parseValues(text string) (values algebra.Values, ok bool) {
	values = algebra.Values{}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		letter, value, _ := strings.Cut(part, ":")
		e, ok := ownEntry(Own, value)
		if !ok || len(letter) != 1 || !unicode.IsLetter(rune(letter[0])) {
			return nil, false
		}
		values[rune(letter[0])] = e.expr()
	}
	return values, true
}

// WithValue gives a letter the value that is typed, or none if the text is empty or makes no sense.
func (s State) WithValue(letter rune, text string, lang words.Lang) (State, error) {
	values := algebra.Values{}
	maps.Copy(values, s.Sheet.values)
	x, _, err := typed.Number(lang, text)
	if values[letter] = algebra.Const(x); err != nil {
		delete(values, letter)
	}
	if strings.TrimSpace(text) == "" {
		err = nil
	}
	if last := len(s.past) - 1; last < 0 || !s.past[last].Sheet.SharesBase(s.Sheet) || !maps.Equal(s.past[last].Sheet.edits, s.Sheet.edits) {
		s = s.remembered() // values given in a row are one step of undo
	}
	s.future = nil
	return s.showing(s.Sheet.valued(values)), err
}

// WithValues takes those that the Findings give.
func (s State) WithValues(text string) State {
	found, _ := parseValues(text)
	return s.remembered().showing(s.Sheet.valued(composed(s.Sheet.values, found)))
}

// composed adds later values, which may be those of letters that the earlier ones were written with.
func composed(earlier, later algebra.Values) algebra.Values {
	values := algebra.Values{}
	maps.Copy(values, later)
	for letter, x := range earlier {
		values[letter] = x.Substitute(later)
	}
	return values
}

// Powers returns the cells that are written as powers.
func (s *Sheet) Powers() notation.Powers {
	powers := notation.Powers{}
	for c, e := range s.edits {
		if e.Power != nil {
			powers[c] = *e.Power
		}
	}
	return powers
}

// raise writes the solver's numbers as powers, where the person's have one base. It is for a sheet that nobody else has seen yet.
func (s *Sheet) raise() {
	for c, power := range solve.AsPowers(s, s.Powers()) {
		if e := s.Entry(c); e.Source == Filled {
			e.Power = &power
			s.set(c, e)
		}
	}
}

// HasFormulas reports whether some cell has letters or is a power.
func (s *Sheet) HasFormulas() bool {
	for _, e := range s.edits {
		if e.isFormula() {
			return true
		}
	}
	return false
}

// cellsText is link.GridText for the cells from one source, with their letters and powers.
func (s *Sheet) cellsText(source Source, style magic.Style) string {
	text := link.GridText(s.Only(source), style)
	if !s.HasFormulas() {
		return text
	}
	cells := strings.Split(text, ",")
	for c, e := range s.edits {
		if e.Source == source && e.isFormula() {
			cells[c.Row*s.Order()+c.Col] = e.plain(style)
		}
	}
	return strings.Join(cells, ",")
}

// formulas are letters and powers, by their place in reading order.
type formulas map[int]Entry

// cutFormulas takes them out of what cellsText wrote, and leaves a grid of numbers and blanks.
func cutFormulas(text string) (string, formulas) {
	isFormula := func(r rune) bool { return r == '^' || r > '9' && r != '_' }
	if !strings.ContainsFunc(text, isFormula) {
		return text, nil
	}
	cells, found := strings.Split(text, ","), formulas{}
	for i := 0; i < len(cells) && len(found) < mostPowers; i++ {
		// A + that is not escaped reaches us as a space.
		if e, err := parseEntry(strings.ReplaceAll(strings.TrimSpace(cells[i]), " ", "+"), typed.AsInLinks); err == nil && e.isFormula() {
			cells[i], found[i] = "_", e
		}
	}
	return strings.Join(cells, ","), found
}

// write is for a sheet that nobody else has seen yet. The person's cells stay.
func (s *Sheet) write(found formulas, source Source) {
	for place, e := range found {
		c := magic.Cell{Row: place / s.Order(), Col: place % s.Order()}
		if e.Source = source; s.Entry(c).Source != Own {
			s.set(c, e)
		}
	}
}

func sheetOf(r *notation.Reading) *Sheet {
	s := NewSheet(r.Grid, r.Style)
	for c, power := range r.Powers {
		if e := s.Entry(c); len(r.Powers) <= mostPowers {
			e.Power = &power
			s.set(c, e)
		}
	}
	for n, i := s.Order(), 0; r.Letters != nil && i < n*n; i++ {
		x, _ := r.Letters.At(i/n, i%n)
		if e := (Entry{Source: Own}).holding(x); e.Letters != nil {
			s.set(magic.Cell{Row: i / n, Col: i % n}, e)
		}
	}
	return s
}

// letterFindings is Examine for a grid with letters.
func (q Question) letterFindings(grid *algebra.Grid) *Findings {
	style, check := q.Sheet.Style(), algebra.Check
	if q.Product {
		if !grid.OnlyNames() {
			return &Findings{Verdict: []string{q.Lang.RuleError(&solve.RuleError{Code: solve.ProductOfLetters})}}
		}
		return &Findings{Verdict: q.Lang.Verdict(magic.Check(q.Sheet), style)[:1]}
	}
	if stated, ok := magic.ParseNumber(q.Sum); ok && grid.Blanks() == 0 {
		check = func(g *algebra.Grid) (*algebra.Result, error) { return algebra.Complete(g, new(algebra.Const(stated))) }
	}
	r, err := check(grid)
	if err != nil {
		return &Findings{Verdict: []string{q.Lang.LetterError(err)}}
	}
	f := &Findings{Verdict: q.Lang.LetterVerdict(r, style)}
	if commonest, _ := r.OddLines(); r.Verdict == algebra.Sometimes {
		f.Values, f.ValuesText = valuesText(r.Letters, magic.Fractions), q.Lang.Values(r.Letters, style)
	} else if len(r.Steps) > 0 {
		f.Sum = commonest.String()
	}
	if r.Verdict == algebra.Always && grid.Blanks() == 0 {
		f.Holds = []magic.Property{magic.Magic}
	}
	return f
}
