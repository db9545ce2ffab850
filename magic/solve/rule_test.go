package solve

import (
	"errors"
	"strings"
	"testing"

	"magicsquare/magic"
)

func TestParseNumbersReadsBackItsOwnText(t *testing.T) {
	for text, want := range map[string]string{
		"": "", " Normal ": "normal", "whole": "whole", "ANY": "any",
		"-12..12": "-12..12", "−4 … 4": "-4..4", "0,5..8,5": "0.5..8.5", "1...9": "1..9",
		"3,1,2": "1,2,3", "3, 1,2": "1,2,3", "[2 2 1/3]": "1/3,2,2", "7": "7",
		"0,5; 1; 1,5": "0.5,1,1.5", "0,5 1 1,5": "0.5,1,1.5", "1,2,3 4,5,6": "1,2,3,4,5,6",
		"1,-21/-7,21/-7": "-3,1,3", "(1, 2)": "1,2", "(-1),(+2)": "-1,2", "-8/-2..5": "4..5",
		"1,2,3;4,5,6": "1,2,3,4,5,6", "99999999999999999999,+1": "1,99999999999999999999",
	} {
		for _, input := range []string{text, want} {
			if got, err := ParseNumbers(input); err != nil || got.String() != want {
				t.Errorf("ParseNumbers(%q) = %q, %v; want %q", input, got, err, want)
			}
		}
	}
}

func TestParseNumbersRefuses(t *testing.T) {
	for text, want := range map[string]RuleErrorCode{
		"primes": UnknownNumbers, "1,x,3": NotANumber, "1..": NotANumber, "1/0": NotANumber, "1-9": NotANumber,
		"9..1": RangeBackwards, "1..2.5": RangeUneven, "1..99999999999999999999999": TooManyNumbers,
		strings.Repeat("1,", maxList+1): TooManyNumbers, strings.Repeat("1", maxDigits+1): TooManyDigits,
	} {
		var refusal *RuleError
		if _, err := ParseNumbers(text); !errors.As(err, &refusal) || refusal.Code != want {
			t.Errorf("ParseNumbers(%q): %v, want %s", excerpt(text), err, want)
		}
	}
}

func valuesOf(numbers Numbers, order int) []magic.Number {
	values := make([]magic.Number, numbers.Len(order))
	for i := range values {
		values[i] = numbers.At(i)
	}
	return values
}

func TestLenAndAt(t *testing.T) {
	for text, want := range map[string]string{"normal": "1,2,3,4", "-1..3": "-1,0,1,2,3", "2,1,2": "1,2,2", "whole": "", "": ""} {
		numbers, _ := ParseNumbers(text)
		if got := List(valuesOf(numbers, 2)...).String(); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}
