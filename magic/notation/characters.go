package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	vulgarFractions = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
	vulgarValues    = "1/4 1/2 3/4 1/7 1/9 1/10 1/3 2/3 1/5 2/5 3/5 4/5 1/6 5/6 1/8 3/8 5/8 7/8"
	superscripts    = "⁰¹²³⁴⁵⁶⁷⁸⁹"
)

// plainDigits respells a number in ASCII, leaving what it does not know.
func plainDigits(text string) string {
	if isASCII(text) {
		return text
	}
	var out strings.Builder
	raised, isFraction := false, strings.ContainsAny(text, "/⁄")
	for _, r := range text {
		wasRaised := raised
		raised = false
		if i := runeIndex(vulgarFractions, r); i >= 0 {
			out.WriteString(" " + strings.Fields(vulgarValues)[i])
		} else if i := runeIndex(superscripts, r); i >= 0 && isFraction && !strings.Contains(out.String(), "/") && out.Len() < 4*MaxDigits {
			if raised = true; !wasRaised { // 1¹⁄₂ is a mixed number
				out.WriteByte(' ')
			}
			out.WriteByte('0' + byte(i))
		} else if !isInvisible(r) {
			out.WriteRune(plainRune(r))
		}
	}
	return out.String()
}

func plainRune(r rune) rune {
	for _, zero := range "٠۰०₀" {
		if r >= zero && r <= zero+9 {
			return '0' + r - zero
		}
	}
	switch {
	case r >= '！' && r <= '～': // full-width forms
		return r - '！' + '!'
	case strings.ContainsRune("−‐‑‒–—﹣", r):
		return '-'
	case r == '⁄' || r == '∕':
		return '/'
	case r == '’':
		return '\''
	case r == '٫':
		return '.'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// isInvisible reports marks of direction and joining, which come along unseen with copied text.
func isInvisible(r rune) bool {
	return r == '\ufeff' || r == '\u00ad' || r >= '\u200b' && r <= '\u200f' ||
		r >= '\u202a' && r <= '\u202e' || r >= '\u2060' && r <= '\u2069'
}

func runeIndex(set string, r rune) int {
	if i := strings.IndexRune(set, r); i >= 0 {
		return utf8.RuneCountInString(set[:i])
	}
	return -1
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// containsAny is strings.ContainsAny for ASCII, many times faster on long text.
func containsAny(text, set string) bool {
	for i := range len(set) {
		if strings.IndexByte(text, set[i]) >= 0 {
			return true
		}
	}
	return false
}

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// hasWord reports two letters in a row, or one of another alphabet, which a slip such as 1O has not.
func hasWord(text string) bool {
	letters := 0
	for _, r := range text {
		if !unicode.IsLetter(r) {
			letters = 0
		} else if letters++; letters == 2 || r >= utf8.RuneSelf {
			return true
		}
	}
	return false
}

func isOneOf(word, list string) bool {
	return word != "" && !strings.Contains(word, " ") && strings.Contains(" "+list+" ", " "+word+" ")
}
