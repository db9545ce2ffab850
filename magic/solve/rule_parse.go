package solve

import (
	"errors"
	"strings"
	"unicode"

	"magicsquare/magic"
	"magicsquare/magic/notation"
)

// ParseNumbers reads "normal", "whole", "any", a range "A..B" or a list. Empty
// text means that no rule is given. Its error is a *RuleError.
//
// A list is separated by commas, semicolons or spaces. A comma is a decimal
// mark in a range, and in a list that is plainly separated by something else:
// "0,5; 1; 1,5" or "0,5 1 1,5".
func ParseNumbers(text string) (Numbers, error) {
	text = strings.TrimSpace(text)
	for _, keyword := range []Numbers{{}, Normal(), Whole(), Any()} {
		if strings.EqualFold(text, keyword.String()) {
			return keyword, nil
		}
	}
	if !strings.ContainsAny(text, "0123456789") {
		return Numbers{}, &RuleError{Code: UnknownNumbers, Text: excerpt(text)}
	}
	for _, dots := range []string{"...", "..", "…"} {
		if first, last, found := strings.Cut(text, dots); found {
			return parseRange(first, last)
		}
	}
	return parseList(unwrapped(text))
}

// unwrapped removes the brackets round a whole list, and keeps those of a number such as (−2)³.
func unwrapped(text string) string {
	text = strings.Trim(text, "[]{}")
	if inside, ok := strings.CutPrefix(text, "("); ok && strings.Index(inside, ")") == len(inside)-1 {
		return strings.TrimSuffix(inside, ")")
	}
	return text
}

func parseRange(firstText, lastText string) (Numbers, error) {
	first, err := parseValue(firstText)
	if err != nil {
		return Numbers{}, err
	}
	last, err := parseValue(lastText)
	if err != nil {
		return Numbers{}, err
	}
	return Range(first, last)
}

func parseList(text string) (Numbers, error) {
	commaSeparates := !hasDecimalCommas(text)
	separates := func(r rune) bool { return r == ';' || r == ',' && commaSeparates || unicode.IsSpace(r) }
	count := 0
	for range strings.FieldsFuncSeq(text, separates) {
		if count++; count > maxList {
			return Numbers{}, &RuleError{Code: TooManyNumbers, Limit: maxList}
		}
	}
	values := make([]magic.Number, 0, count)
	for field := range strings.FieldsFuncSeq(text, separates) {
		x, err := parseValue(field)
		if err != nil {
			return Numbers{}, err
		}
		values = append(values, x)
	}
	return List(values...), nil
}

// hasDecimalCommas reports whether text has several fields apart from its
// commas, each of which could be one number.
func hasDecimalCommas(text string) bool {
	fields := 0
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || unicode.IsSpace(r) }) {
		before, after, found := strings.Cut(field, ",")
		if found && (before == "" || after == "" || strings.ContainsAny(field, "./") || strings.ContainsAny(after, ",-−–")) {
			return false
		}
		fields++
	}
	return fields > 1
}

func parseValue(text string) (magic.Number, error) {
	text = strings.TrimSpace(text)
	x, _, err := notation.ParseNumber(text)
	var fault *notation.Error
	switch {
	case errors.As(err, &fault) && fault.Problem == notation.TooManyDigits:
		return x, &RuleError{Code: TooManyDigits, Text: excerpt(text), Limit: maxDigits}
	case err != nil:
		return x, &RuleError{Code: NotANumber, Text: excerpt(text)}
	}
	return x, nil
}

func countDigits(text string) (count int) {
	for i := range len(text) {
		if '0' <= text[i] && text[i] <= '9' {
			count++
		}
	}
	return count
}

func excerpt(text string) string {
	const most = 24
	for i := range text {
		if i > most {
			return text[:i] + "…"
		}
	}
	return text
}
