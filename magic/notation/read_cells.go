package notation

import (
	"strings"

	"magicsquare/magic"
)

const notSmall = '?'

// parseSmall is the fast path for "-12", "0.5", "0,5" and "1/3", up to 18 digits.
// It returns the mark between the digits, 0 if there is none, or notSmall.
func parseSmall(text string) (num, den int64, mark byte) {
	negative := text != "" && text[0] == '-'
	if negative {
		text = text[1:]
	}
	if text == "" || len(text) > 18 {
		return 0, 0, notSmall
	}
	den = 1
	for i := range len(text) {
		switch c := text[i]; {
		case isDigit(c) && mark == '/':
			den = den*10 + int64(c-'0')
		case isDigit(c):
			if num = num*10 + int64(c-'0'); mark != 0 {
				den *= 10
			}
		case mark != 0 || i == 0 || i == len(text)-1 || c != '.' && c != ',' && c != '/':
			return 0, 0, notSmall
		default:
			if mark = c; c == '/' {
				den = 0
			}
		}
	}
	if negative {
		num = -num
	}
	return num, den, mark
}

// fill reads the sheet's columns of some rows, once more if the cells show that a mark groups thousands.
func (s *sheet) fill(rows int, fieldsOf func(row int) []string) (*Reading, *Error) {
	var grouping byte
	switch s.Decimal {
	case '.':
		grouping = ','
	case ',':
		grouping = '.'
	}
	grid := magic.NewGrid(max(rows, len(s.columns)))
	for again := false; ; again = true {
		s.marks = marks{}
		for row := range rows {
			fields := fieldsOf(row)
			for col, at := range s.columns {
				if at >= len(fields) {
					break
				}
				if err := s.setCell(grid, row, col, fields[at], grouping); err != nil {
					return nil, err
				}
			}
		}
		if err := s.marks.bracketDoubt(); err != nil {
			return nil, err
		}
		if again || grouping != 0 {
			break
		}
		var err *Error
		if grouping, err = s.marks.grouping(s.splitter.delimiter); err != nil {
			return nil, err
		}
		if grouping == 0 {
			s.noteDecimalMark()
			break
		}
	}
	reading := &Reading{Grid: grid, Aside: s.aside}
	if s.marks.fractions && !s.marks.decimals {
		reading.Style = magic.Fractions
	}
	return reading, nil
}

func (s *sheet) noteDecimalMark() {
	for _, uses := range [][2]markUse{{s.marks.point, s.marks.comma}, {s.marks.comma, s.marks.point}} {
		if use, other := uses[0], uses[1]; use.doubt != nil && !use.decimal && !other.groups {
			s.aside = append(s.aside, Aside{DecimalMark, use.doubt.Text})
		}
	}
}

func (s *sheet) setCell(grid *magic.Grid, row, col int, field string, grouping byte) *Error {
	num, den, mark := parseSmall(field)
	if mark == 0 {
		s.marks.bare, s.marks.negative = true, s.marks.negative || num < 0
		grid.Set(row, col, magic.Int(num))
		return nil
	}
	var x magic.Number
	switch {
	case mark != notSmall && mark != grouping && den != 0:
		x = magic.Fraction(num, den)
	case field == "" || isBlank(field):
		return nil
	case field == "⋮":
		return problem(Abridged).at(-1, -1, field)
	default:
		var p Problem
		if x, _, p = parseNumber(plainDigits(field), grouping); p != "" {
			return numberError(p, row, col, field)
		}
	}
	s.marks.note(row, col, strings.TrimSpace(plainDigits(field)), x)
	grid.Set(row, col, x)
	return nil
}

// marks gathers what the cells, taken together, say about their punctuation.
type marks struct {
	comma, point        markUse
	fractions, decimals bool

	bare, negative, signedInBrackets bool
	unsignedInBrackets               *Error
}

type markUse struct {
	decimal, groups bool   // some cell can only be read that way
	doubt           *Error // the first cell that can be read both ways
	example         *Error // the first cell with this as its only mark
}

func (m *marks) note(row, col int, text string, x magic.Number) {
	m.negative = m.negative || x.Sign() < 0
	switch {
	case text[0] != '(':
		m.bare = true
	case strings.ContainsAny(text, "+-"):
		m.signedInBrackets = true
	case m.unsignedInBrackets == nil && x.Sign() != 0:
		m.unsignedInBrackets = problem(AmbiguousBracket).at(row, col, text)
	}
	if strings.IndexByte(text, '/') >= 0 {
		m.fractions = true
		return
	}
	m.decimals = m.decimals || !x.IsInt()
	at := strings.LastIndexAny(text, ".,")
	if at < 0 {
		return
	}
	use, other, p := &m.point, &m.comma, AmbiguousPoint
	if text[at] == ',' {
		use, other, p = other, use, AmbiguousComma
	}
	whole, part := strings.TrimLeft(text[:at], "(+- "), strings.TrimRight(text[at+1:], ") ")
	switch {
	case strings.IndexByte(whole, text[at]) >= 0:
		use.groups = true
		return
	case strings.ContainsAny(whole, ".,"):
		use.decimal, other.groups = true, true
		return
	case len(part) != 3 || !allDigits(part) || len(whole) > 3 || !allDigits(whole) || whole[0] == '0':
		use.decimal = true
	case use.doubt == nil:
		use.doubt = problem(p).at(row, col, text)
	}
	if use.example == nil {
		use.example = problem(p).at(row, col, text)
	}
}

// bracketDoubt objects to (4) among plain numbers when nothing else is negative: accounts write −4 so.
func (m *marks) bracketDoubt() *Error {
	if m.bare && !m.negative && !m.signedInBrackets {
		return m.unsignedInBrackets
	}
	return nil
}

// grouping decides cells such as 1,234 and 1.234 from the others. It returns
// the mark that groups thousands in them, or 0 if both are decimal marks.
func (m *marks) grouping(delimiter byte) (byte, *Error) {
	comma, point := m.comma, m.point
	switch {
	case comma.doubt == nil:
	case !comma.decimal && (comma.groups || point.decimal):
		return ',', nil
	case comma.groups, !comma.decimal && !point.groups && delimiter != ';':
		return 0, comma.doubt
	}
	switch {
	case point.doubt == nil:
	case !point.decimal && point.groups:
		return '.', nil
	case point.groups, !point.decimal && !comma.groups && (comma.decimal || delimiter == ';'):
		return 0, point.doubt
	}
	return 0, nil
}
