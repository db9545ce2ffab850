package notation

import (
	"errors"
	"strings"
	"testing"

	"magicsquare/magic"
)

func TestParseNumber(t *testing.T) {
	nines := strings.Repeat("9", MaxDigits)
	for want, spellings := range map[string][]string{
		"7":       {"7", " +7 ", "(+7)", "007", "7.", "7,000", "7e0", "0.7E+1", "７", "٧", "\u200e7\u00a0"},
		"-4":      {"-4", "−4", "–4", "(−4)", "− 4", "-(4)"},
		"0":       {"-0", "0e999999999999", "0.000"},
		"0.5":     {"0,5", ".5", ",5", "5e-1"},
		"1/2":     {"1/2", "2 / 4", "½", "¹⁄₂", "1//2", "-1/-2"},
		"-3/2":    {"-1 1/2", "−1½", "-(3/2)", "(-3)/2", "3/(-2)", "-1¹⁄₂"},
		"1234567": {"1 234 567", "1\u202f234\u202f567", "1,234,567", "1.234.567", "1'234'567", "1_234_567"},
		"1234.5":  {"1,234.5", "1.234,5", "1 234,5"},
		nines:     {nines, "000" + nines + ".000"},
	} {
		for _, text := range spellings {
			if x, style, err := ParseNumber(text); err != nil || x.Text(style) != want {
				t.Errorf("%q: got %s, %v; want %s", text, x.Text(style), err, want)
			}
		}
	}
	if _, style, _ := ParseNumber("0.5"); style != magic.Decimals {
		t.Error("a decimal is not in the Decimals style")
	}
}

func TestParseNumberRefuses(t *testing.T) {
	for want, texts := range map[Problem][]string{
		NotNumber: {"", "-", ".", "1O", "1 2", "1,2,3", "1.2.3", "--1", "4-", "1e", "e5", "1e+-2", "1/", "/2", "1/2/3",
			"0.5/2", "2 5/3", "1 000/3", "x", "2x", "xy", "5-7", "2*3", "50%", "0x10", "NaN", "8,", "12,34,567", "1,,,,", "½½"},
		ZeroDenominator: {"5/0", "0/0.0"},
		TooManyDigits: {"1e100", "1e-100", "1e999999999", "1e-99999999999999999999999", strings.Repeat("1", 101),
			"1/" + strings.Repeat("3", 101), strings.Repeat("9", 100) + " 1/7"},
	} {
		for _, text := range texts {
			var err *Error
			if x, _, got := ParseNumber(text); !errors.As(got, &err) || err.Problem != want {
				t.Errorf("%q: got %v, %v; want %s", text, x, got, want)
			}
		}
	}
}

func TestATypedNumberFollowsTheLanguage(t *testing.T) {
	for text, want := range map[string][2]string{
		"1,000": {"1000", "1"}, "32,020": {"32020", "32.02"}, "−1,105": {"-1105", "-1.105"}, "1,000,000": {"1000000", "1000000"},
		"1 000": {"1000", "1000"}, "1\u202f000": {"1000", "1000"}, "1\u00a0000,500": {"1000.5", "1000.5"}, "1,000.5": {"1000.5", "1000.5"},
		"0,5": {"0.5", "0.5"}, "0.5": {"0.5", "0.5"}, "0,125": {"0.125", "0.125"}, "0.125": {"0.125", "0.125"}, "1234,567": {"1234.567", "1234.567"},
		"1.000": {"1", "ambiguous-point"}, "1.25": {"1.25", "1.25"}, "1 1/2": {"3/2", "3/2"}, "1/1,000": {"1/1000", "1"},
		"": {"not-number", "not-number"}, "1 2": {"not-number", "not-number"}, "1/0": {"zero-denominator", "zero-denominator"},
	} {
		for i, decimal := range []byte(".,") {
			x, style, err := ParseTyped(text, decimal)
			got := x.Text(style)
			if err != nil {
				got = string(problemOf(err))
			}
			if got != want[i] {
				t.Errorf("%q with %c: got %s, want %s", text, decimal, got, want[i])
			}
		}
	}
}
