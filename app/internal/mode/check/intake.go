package check

import (
	"errors"
	"strings"
	"unicode"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

// MaxTextMB holds a grid of MaxOrder in any usual format. Reading more would hold up the page.
const MaxTextMB = 8

// Past maxHeavyOrder, checking long numbers takes too much of a tablet's memory, and saving them too much of its storage.
const maxHeavyOrder, heavyDigits = 100, 18

var heavyRefusal = phrase.Of("check.open.too-heavy", "order", maxHeavyOrder, "digits", heavyDigits)

func tooHeavy(grid *magic.Grid) bool {
	n := grid.Order()
	for i := 0; n > maxHeavyOrder && i < n*n; i++ {
		x, _ := grid.At(i/n, i%n)
		if _, _, small := x.Parts(); !small {
			return true
		}
	}
	return false
}

// looksTooHeavy spares the reader a text with more long numbers than fit in a grid that may hold them, with its totals and labels.
func looksTooHeavy(text string) bool {
	room := (maxHeavyOrder + 2) * (maxHeavyOrder + 2)
	if len(text) < 4*room {
		return false
	}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return r <= ' ' || r == ',' || r == ';' || r == '|' || r == '&' || r == '<' || r == '>'
	}) {
		if len(field) <= heavyDigits && !strings.ContainsFunc(field, func(r rune) bool { return r == 'e' || r == 'E' || r == '^' || r == '*' || r > unicode.MaxASCII }) {
			continue
		}
		x, _, _ := notation.ParseNumber(strings.Trim(field, `"[]`))
		if _, _, small := x.Parts(); !small {
			if room--; room < 0 {
				return true
			}
		}
	}
	return false
}

// An Intake is text on its way to becoming a grid.
type Intake struct {
	Data    []byte
	Problem phrase.Phrase
	// Choices settle text that could mean two grids.
	Choices []Choice
	options notation.ReadOptions
}

// A Choice is one way to read ambiguous text.
type Choice struct {
	Label   phrase.Phrase
	options notation.ReadOptions
	data    []byte // in place of the intake's, unless nil
}

// Refused is an intake that could not even be looked at.
func Refused(key string, facts ...any) Intake { return Intake{Problem: phrase.Of(key, facts...)} }

// TooMuchText is the intake of more than MaxTextMB.
func TooMuchText() Intake {
	return Refused("check.open.too-large", "order", MaxOrder, "limit", MaxTextMB)
}

// Settled returns the same text, to be read in one way.
func (in Intake) Settled(c Choice) Intake {
	if c.data != nil {
		in.Data = c.data
	}
	return Intake{Data: in.Data, options: c.options}
}

// Taking puts the text's grid in place of this one. If it cannot, the state
// stays as it is, and the intake comes back with its Problem.
func (s State) Taking(in Intake) (State, Intake) {
	if len(in.Data) > MaxTextMB<<20 {
		return s, TooMuchText()
	}
	if looksTooHeavy(string(in.Data)) {
		return s, Intake{Problem: heavyRefusal}
	}
	in.options.MaxOrder, in.options.Letters = MaxOrder, true
	reading, err := notation.Read(in.Data, &in.options)
	if err != nil {
		return s, in.failed(err)
	}
	if tooHeavy(reading.Grid) {
		return s, Intake{Problem: heavyRefusal}
	}
	notes := []phrase.Phrase{func(lang words.Lang) string {
		sentence := lang.Say("check.open.done", "n", reading.Grid.Order())
		for _, aside := range lang.SetAside(reading.Aside) {
			sentence += " " + aside
		}
		return sentence
	}}
	if reading.BlankLetter != "" {
		notes = append(notes, phrase.Of("check.open.blank-letter", "letter", reading.BlankLetter))
	}
	next := Work{Grid: gridOf(&reading.Written, nil)}
	if s.Grid.Empty() { // or the rule was that of the last grid
		next.Rule = s.Rule
	}
	return s.WithWork(next, notes...), Intake{}
}

func (in Intake) failed(err error) Intake {
	in.Problem, in.Choices = func(lang words.Lang) string { return lang.ReadError(err) }, nil
	var fault *notation.Error
	if !errors.As(err, &fault) {
		return in
	}
	first, second := in.options, in.options
	key := "check.settle." + string(fault.Problem)
	switch {
	case fault.Problem == notation.NotText:
		in.Data = nil
		return in
	case fault.Problem == notation.Unseparated && strings.Trim(string(in.Data), "0123456789_ \r\n") == "":
		spaced := strings.Join(strings.Split(string(in.Data), ""), " ")
		in.Choices = []Choice{{Label: phrase.Of(key), data: []byte(spaced)}}
		return in
	case fault.Problem.SettledByDecimal() && in.options.Decimal == 0:
		first.Decimal, second.Decimal, key = ',', '.', "check.settle.decimal"
	case fault.Problem.SettledByEdges() && in.options.Edges == notation.EdgesUnknown:
		first.Edges, second.Edges = notation.EdgesAside, notation.EdgesCells
	default:
		return in
	}
	in.Choices = []Choice{{phrase.Of(key+".first", "n", fault.Have), first, nil}, {phrase.Of(key+".second", "n", fault.Want), second, nil}}
	return in
}
