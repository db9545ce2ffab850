package notation

import (
	"strings"
	"unicode"
)

type fieldKind uint8

const (
	emptyField  fieldKind = iota
	blankField            // a sign that stands for a blank
	numberField           // or a power, an expression, a measure; even if too long, or over zero
	wordField             // even a lone letter, which may be a label
)

func kindOf(field string) fieldKind {
	if field == "" {
		return emptyField
	}
	if _, _, mark := parseSmall(field); mark != notSmall {
		return numberField
	}
	if isBlank(field) {
		return blankField
	}
	if _, p := parseCell(field, ungrouped); p != NotNumber && p != NotLinear && !isBareLetter(field) {
		return numberField
	}
	if _, unit := cutUnit(field, ""); unit != "" {
		return numberField
	}
	return wordField
}

func isBlank(field string) bool {
	if field == "" || field == "_" || field == "null" || field == "NaN" {
		return true
	}
	field = plainLaTeX(field)
	return len(field) <= 12 && (strings.Trim(field, "_?.*-–—−…·•□☐▢◻⬜∅") == "" ||
		isOneOf(strings.ToLower(field), "x × null none nil nan np.nan na n/a <na> #n/a missing nothing undefined [] ()"))
}

func isBareLetter(field string) bool {
	field = unbracket(plainDigits(plainLaTeX(field)))
	return len(field) == 1 && isLetter(field[0])
}

// couldBeCell reports a word that may have been meant as a cell, such as b, xy, x², √2 or 3 apples,
// rather than as a label, such as Total, R1, 2) or r/c.
func couldBeCell(word string) bool {
	name := strings.TrimRight(word, "0123456789 ")
	switch {
	case strings.ContainsAny(word, "√^") || strings.Contains(word, "sqrt") || word[0] == '\\':
		return true
	case hasLetters(word, 3) && !isDigit(word[0]), namesTotals(word), strings.ContainsAny(word, ",;|"), name != word && strings.TrimFunc(name, unicode.IsLetter) == "":
		return false
	case strings.ContainsAny(word[len(word)-1:], ").:") && !strings.Contains(word, "("), strings.EqualFold(word, "r/c"):
		return false
	}
	return hasLetter(word) || hasDigit(word)
}

const units = "mm cm dm m km mm² cm² m² km² cm³ m³ mg g kg ml cl dl l mL cL dL L s min h in ft lb oz % ° °C °F € $ £ ¥ ¢"

// cutUnit splits "12 cm", "8%" or "$5". A single letter needs a space before it, since 12m is algebra,
// unless it is one of suffixes.
func cutUnit(field, suffixes string) (number, unit string) {
	const longest = 2*MaxDigits + 20
	end := strings.LastIndexAny(field, "0123456789") + 1
	if end == 0 || len(field) > longest {
		return field, ""
	}
	number, unit = field[:end], strings.TrimSpace(field[end:])
	if at := strings.IndexAny(field, "€$£¥"); at >= 0 && unit == "" {
		unit = string([]rune(field[at:])[0])
		number = field[:at] + field[at+len(unit):]
	}
	isAlgebra := end == len(field)-1 && isLetter(field[end])
	if isOneOf(unit, suffixes) || isOneOf(unit, units) && !isAlgebra {
		if _, _, p := ungrouped(plainDigits(number)); p != NotNumber {
			return strings.TrimSpace(number), unit
		}
	}
	return field, ""
}
