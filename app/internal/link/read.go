package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// A Field reads the value of one key. Read takes the value, or leaves things as they were and says why.
type Field struct {
	Key  Key
	Read func(text string) (why phrase.Phrase)
}

// A Fault is a value that a link gave for a key and that cannot be used.
type Fault struct {
	Key   Key
	Value string
	Why   phrase.Phrase
}

// String quotes the pair for a message.
func (f Fault) String() string { return string(f.Key) + "=" + words.Excerpt(f.Value) }

// In tells the person what was left out, and why.
func (f Fault) In(lang words.Lang) string {
	return lang.Say("link.fault", "text", f.String(), "why", f.Why(lang))
}

// strayMarks are what a link picks up from the sentence around it.
const strayMarks = `.,;:!?)]>"'»… `

// Read hands each field the value that l has for it, if any, in the order of the fields.
func (l Link) Read(fields ...Field) (faults []Fault) {
	for _, field := range fields {
		text := l.Get(field.Key)
		if text == "" {
			continue
		}
		why := field.Read(text)
		if bare := strings.TrimRight(text, strayMarks); why != nil && (bare == text || bare == "" || field.Read(bare) != nil) {
			faults = append(faults, Fault{field.Key, text, why})
		}
	}
	return faults
}

// Whole is the field of a whole number from least to most.
func Whole[T ~int | ~uint8](key Key, into *T, least, most int) Field {
	return Field{key, func(text string) phrase.Phrase {
		value, ok := Int(text, least, most)
		if !ok {
			return phrase.Of("link.why.whole", "least", least, "most", most)
		}
		*into = T(value)
		return nil
	}}
}

// OneOf is the field of a word from a list.
func OneOf[T ~string](key Key, into *T, choices ...T) Field {
	return Field{key, func(text string) phrase.Phrase {
		if !slices.Contains(choices, T(text)) {
			return NotOneOf(choices...)
		}
		*into = T(text)
		return nil
	}}
}

// NotOneOf says that a value is none of the choices.
func NotOneOf[T any](choices ...T) phrase.Phrase {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	return phrase.Of("link.why.choice", "choices", strings.Join(names, ", "))
}

// Switch is the field of a value that is one of two words.
func Switch(key Key, into *bool, on, off string) Field {
	return Field{key, func(text string) phrase.Phrase {
		if text != on && text != off {
			return NotOneOf(on, off)
		}
		*into = text == on
		return nil
	}}
}

// Flag is the field of what WithFlag writes.
func Flag(key Key, into *bool) Field { return Switch(key, into, "1", "0") }

// Text is a field that takes any value.
func Text(key Key, into *string) Field {
	return Field{key, func(text string) phrase.Phrase {
		*into = text
		return nil
	}}
}

// SeedOf is the field of the key Seed.
func SeedOf(into *uint64) Field {
	return Field{Seed, func(text string) phrase.Phrase {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return phrase.Of("link.why.seed")
		}
		*into = seed
		return nil
	}}
}

// LineOf is the field of the key Line, in a square whose order is known by the time it is read.
func LineOf(into **magic.Line, order func() int) Field {
	return Field{Line, func(text string) phrase.Phrase {
		line, ok := ParseLine(text, order())
		if !ok {
			return phrase.Of("link.why.line", "n", strconv.Itoa(order()))
		}
		*into = &line
		return nil
	}}
}
