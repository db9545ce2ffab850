// Package words turns the facts and codes of the other packages into sentences.
// The page and the command share it. A language is one folder in catalogue/, with a file for each topic.
package words

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"magicsquare/magic"
)

//go:embed catalogue
var files embed.FS

// A Lang is a language code such as "fr". One without a catalogue speaks English.
type Lang string

const fallback Lang = "en"

// Languages lists the languages that have a catalogue.
func Languages() []Lang {
	var langs []Lang
	entries, _ := files.ReadDir("catalogue") // embedded, so it cannot fail
	for _, entry := range entries {
		langs = append(langs, Lang(entry.Name()))
	}
	return langs
}

// Match returns the first language that has a catalogue among tags such as
// "fr-CA" or "fr_FR.UTF-8". If none has, it returns English and false.
func Match(tags ...string) (Lang, bool) {
	for _, tag := range tags {
		if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
			tag = tag[:end]
		}
		if lang := Lang(strings.ToLower(tag)); slices.Contains(Languages(), lang) {
			return lang, true
		}
	}
	return fallback, false
}

// Say returns the sentence for key. Facts alternate a placeholder's name with
// its value: a string, an int, an int64 or a magic.Number. A fact named "count"
// picks key.one or key.other where the catalogue has them. Keys are not part of
// the stable API; an unknown one comes back between ⟦ and ⟧.
func (l Lang) Say(key string, facts ...any) string {
	sentences := l.catalogue()
	text, ok := sentences[key]
	if !ok {
		if text, ok = sentences[key+l.pluralSuffix(facts)]; !ok {
			return "⟦" + key + "⟧"
		}
	}
	if len(facts) == 0 {
		return text
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !found || !closed {
			return out.String() + text
		}
		out.WriteString(before)
		if value := factNamed(name, facts); value != nil {
			out.WriteString(l.factText(value))
		} else {
			out.WriteString("{" + name + "}")
		}
		text = after
	}
}

// Has reports whether Say knows key.
func (l Lang) Has(key string) bool {
	sentences := l.catalogue()
	return sentences[key] != "" || sentences[key+".other"] != ""
}

func factNamed(name string, facts []any) any {
	for i := 0; i+1 < len(facts); i += 2 {
		if facts[i] == name {
			return facts[i+1]
		}
	}
	return nil
}

func (l Lang) factText(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case int:
		return l.Quantity(magic.Int(int64(v)), magic.Decimals)
	case int64:
		return l.Quantity(magic.Int(v), magic.Decimals)
	case magic.Number:
		return l.Quantity(v, magic.Decimals)
	}
	return "⟦?⟧"
}

func (l Lang) pluralSuffix(facts []any) string {
	count := l.factText(factNamed("count", facts))
	if slices.Contains(strings.Fields(l.catalogue()["language.singular"]), count) {
		return ".one"
	}
	return ".other"
}

// List joins items as "a, b and c".
func (l Lang) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	// A comma between numbers would read as a decimal mark in some languages.
	separator := ", "
	if slices.ContainsFunc(items, l.hasDecimalComma) {
		separator = "\u00a0; "
	}
	return l.Say("language.list", "first", strings.Join(items[:last], separator), "last", items[last])
}

func (l Lang) hasDecimalComma(item string) bool {
	_, after, found := strings.Cut(item, ",")
	return found && l.Say("language.decimal") == "," && after != "" && after[0] >= '0' && after[0] <= '9'
}

// Line names a line inside a sentence, with its article if it takes one: "row 2".
func (l Lang) Line(line magic.Line) string {
	key := [...]string{"line.row", "line.column", "line.diagonal", "line.antidiagonal"}[line.Kind]
	if line.Kind >= magic.Diagonal && line.Index != 0 {
		key += ".broken"
	}
	return l.Say(key, "index", strconv.Itoa(line.Index+1))
}

// Cell names a cell, counting from 1: "row 2, column 3".
func (l Lang) Cell(c magic.Cell) string {
	return l.Say("cell.place", "row", c.Row+1, "col", c.Col+1)
}

// Capital starts text with a capital letter, for a name that opens a sentence.
func Capital(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return strings.ToUpper(text)
}

// Name returns the language's name for itself, without reading its whole catalogue.
func (l Lang) Name() string {
	_, rest, _ := strings.Cut(l.topic("language.txt"), "\nlanguage.name = ")
	name, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(name)
}

// Excerpt shortens someone's text for quoting in a message.
func Excerpt(text string) string {
	const most = 40
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}
