package notation

import (
	"strings"

	"magicsquare/magic"
)

// ReadOptions sets the reader's limit, and settles text that could mean two grids.
// Nil means the zero value.
type ReadOptions struct {
	MaxOrder int  // 0 means magic.MaxCheckOrder
	Decimal  byte // the decimal mark, '.' or ',', or 0 to work it out
	Edges    Edges
}

// Edges says what outer rows and columns are, where they look like labels, totals or a margin.
type Edges uint8

// What to take the edges for.
const (
	EdgesUnknown Edges = iota // work it out, and fail if in doubt
	EdgesCells                // part of the square
	EdgesAside                // not part of it
)

// A Reading is a grid, and all else that its text held.
type Reading struct {
	Grid  *magic.Grid
	Style magic.Style // how the text wrote numbers that are not whole
	Aside []Aside
}

// An Aside is text that was not taken as cells. It should be shown to the person.
type Aside struct {
	Kind AsideKind
	Text string // shortened
}

// An AsideKind is what the reader took some text for.
type AsideKind string

// The kinds of aside. More may be added.
const (
	Caption AsideKind = "caption" // a title, a comment, the code around a matrix
	Labels  AsideKind = "labels"
	Totals  AsideKind = "totals"
	Margin  AsideKind = "margin" // empty rows or columns; it has no Text
	// DecimalMark sets aside not text but a reading of it: Text, such as 4.500, was
	// taken for a decimal, though no other cell shows that it is not in thousands.
	DecimalMark AsideKind = "decimal-mark"
)

// Read finds the square grid in text of any usual kind and encoding. A failure is an [*Error].
func Read(data []byte, opts *ReadOptions) (*Reading, error) {
	return readText(string(data), opts)
}

func (o *ReadOptions) withDefaults() ReadOptions {
	var opts ReadOptions
	if o != nil {
		opts = *o
	}
	if opts.MaxOrder <= 0 {
		opts.MaxOrder = magic.MaxCheckOrder
	}
	return opts
}

func readText(raw string, opts *ReadOptions) (*Reading, error) {
	text, ok := decode(raw)
	if !ok {
		return nil, problem(NotText)
	}
	src := &source{ReadOptions: opts.withDefaults()}
	if err := src.unwrap(plainText(text)); err != nil {
		return nil, err
	}
	reading, err := src.read()
	if src.unclosed != "" && (err == nil || err.Problem != TooLarge) {
		err = problem(Unclosed).at(-1, -1, src.unclosed)
	}
	if err != nil {
		return nil, err
	}
	if src.byColumns {
		transpose(reading.Grid)
	}
	reading.Aside = append(src.aside, reading.Aside...)
	return reading, nil
}

// A source is text with its markup taken off: a line for each row, and perhaps others.
type source struct {
	ReadOptions
	lines     []string
	delimiter byte // set when the text says what separates its cells
	aside     []Aside
	byColumns bool   // the language lists columns, not rows
	unclosed  string // the start of markup that has no end
}

func (s *source) unwrap(text string) *Error {
	if table, ok := s.fromHTML(text); ok {
		return s.takeLines(table)
	}
	if table, ok := s.fromLaTeX(text); ok {
		return s.takeLines(table)
	}
	text, err := s.fromPrintout(text)
	if err != nil {
		return err
	}
	if found, err := s.fromBrackets(text); found {
		return err
	}
	return s.takeLines(text)
}

// setAside records text that says something, and ignores mere punctuation.
func setAside(list *[]Aside, kind AsideKind, text string) {
	if hasLetter(text) || hasDigit(text) {
		*list = append(*list, Aside{kind, excerpt(strings.Trim(text, " \t\n,;|"))})
	}
}

func (s *source) tooLarge() *Error { return problem(TooLarge).counts(0, s.MaxOrder) }

// maxLines leaves room for captions, and for empty rows between the full ones.
func (s *source) maxLines() int { return 3*s.MaxOrder + 1000 }

func transpose(g *magic.Grid) {
	old := g.Clone()
	for row := range g.Order() {
		for col := range g.Order() {
			if x, ok := old.At(col, row); ok {
				g.Set(row, col, x)
			} else {
				g.Clear(row, col)
			}
		}
	}
}
