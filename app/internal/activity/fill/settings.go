package fill

import (
	"magicsquare/app/internal/link"
	"magicsquare/magic/puzzle"
)

// Values of link keys that name no level and no sum.
const (
	Rising    = "rising"
	hiddenSum = "hidden"
)

// Settings say what puzzles to make.
type Settings struct{ puzzle.SetSpec }

// DefaultSettings ask for one easy 3×3.
func DefaultSettings() Settings {
	return Settings{puzzle.SetSpec{Spec: puzzle.Spec{Order: puzzle.MinOrder, Kind: puzzle.Normal}, Puzzles: 1, Versions: 1}}
}

// Offered reports whether such puzzles can be had.
func (s Settings) Offered() bool { return puzzle.Offered(s.Spec) }

// LevelName returns the level as a link writes it.
func (s Settings) LevelName() string {
	if s.Rising {
		return Rising
	}
	return s.Level.String()
}

// With returns the settings with one key changed as a link would, and whether the value could be read.
func (s Settings) With(key link.Key, value string) (Settings, bool) {
	next, ok := s, true
	var err error
	switch key {
	case link.Order:
		next.Order, ok = link.Int(value, puzzle.MinOrder, puzzle.MaxOrder)
	case link.Kind:
		next.Kind, err = puzzle.ParseKind(value)
	case link.Count:
		next.Puzzles, ok = link.Int(value, 1, puzzle.MaxPuzzles)
		next.Rising = next.Rising && next.Puzzles > 1
	case link.Sum:
		next.HideSum, ok = value == hiddenSum, value == hiddenSum || value == ""
	case link.Level:
		if next.Rising, next.Level = value == Rising, puzzle.Easy; !next.Rising {
			next.Level, err = puzzle.ParseLevel(value)
		} else {
			ok = s.Puzzles > 1
		}
	}
	if !ok || err != nil {
		return s, false
	}
	return next, true
}

// WithHiddenSum hides the sum, or shows it.
func (s Settings) WithHiddenSum(hidden bool) Settings {
	s.HideSum = hidden
	return s
}

// ReadSettings reads a link that asks for new puzzles. It leaves out the values that
// cannot be read, or that ask for a combination that is not offered.
func ReadSettings(l link.Link) (s Settings, faults []link.Fault) {
	s = DefaultSettings()
	for _, key := range []link.Key{link.Order, link.Kind, link.Count, link.Level, link.Sum} {
		if text := l.Get(key); text == "" {
			continue
		} else if next, ok := s.With(key, text); ok && next.Offered() {
			s = next
		} else {
			faults = append(faults, link.Fault{Key: key, Value: text})
		}
	}
	return s, faults
}

// Link returns what ReadSettings reads.
func (s Settings) Link() link.Link {
	l := link.Link{}.WithInt(link.Order, s.Order).With(link.Kind, string(s.Kind)).With(link.Level, s.LevelName())
	if s.HideSum {
		l = l.With(link.Sum, hiddenSum)
	}
	if s.Puzzles > 1 {
		l = l.WithInt(link.Count, s.Puzzles)
	}
	return l
}
