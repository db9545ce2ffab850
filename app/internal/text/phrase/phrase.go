// Package phrase holds sentences in a mode's state, so that they follow a change of language.
package phrase

import "magicsquare/magic/words"

// A Phrase is a sentence in whichever language is current. Nil says nothing.
type Phrase func(words.Lang) string

// Of returns a sentence of the catalogue, as words.Lang.Say takes it.
func Of(key string, facts ...any) Phrase {
	return func(lang words.Lang) string { return lang.Say(key, facts...) }
}

// In returns the sentence.
func (p Phrase) In(lang words.Lang) string {
	if p == nil {
		return ""
	}
	return p(lang)
}
