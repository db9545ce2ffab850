package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic"
)

var placeholder = regexp.MustCompile(`\{[a-zA-Z0-9]+\}`)

func placeholders(key, text string) []string {
	names := placeholder.FindAllString(text, -1)
	if strings.HasSuffix(key, ".one") { // a singular may spell its count out
		names = slices.DeleteFunc(names, func(name string) bool { return name == "{count}" })
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestCataloguesAgree(t *testing.T) {
	english := fallback.catalogue()
	for _, lang := range Languages() {
		other := lang.catalogue()
		for key, text := range english {
			translation, ok := other[key]
			if !ok {
				t.Errorf("%s lacks %s", lang, key)
			} else if !slices.Equal(placeholders(key, text), placeholders(key, translation)) {
				t.Errorf("%s: %s has other placeholders than in English", lang, key)
			}
		}
		for key := range other {
			if _, ok := english[key]; !ok {
				t.Errorf("English lacks %s", key)
			}
		}
	}
}

func TestEveryLineIsOneNewSentence(t *testing.T) {
	for _, lang := range Languages() {
		seen := map[string]bool{}
		for line := range strings.Lines(lang.source()) {
			if strings.TrimSpace(line) == "" || line[0] == '#' {
				continue
			}
			key, _, ok := strings.Cut(line, " = ")
			if !ok || seen[key] {
				t.Errorf("%s: malformed or repeated: %q", lang, line)
			}
			seen[key] = true
		}
	}
}

func TestFrenchTypography(t *testing.T) {
	loose := regexp.MustCompile(`[\pL}][;?!](\s|$)|[\pL}]:(\s|$)| [:;?!»]|« |\pL'\pL`)
	for key, text := range Lang("fr").catalogue() {
		if found := loose.FindString(text); found != "" {
			t.Errorf("%s: %q needs a no-break space or a curly apostrophe", key, found)
		}
	}
}

func TestWriting(t *testing.T) {
	en, fr := Lang("en"), Lang("fr")
	alternating := func(i int) magic.Number { return magic.Int(int64((i + 1) * (1 - i%2*2))) }
	for _, c := range [][2]string{
		{fr.Number(magic.Fraction(-1, 2), magic.Decimals), "−0,5"},
		{fr.Number(magic.Fraction(-1, 2), magic.Fractions), "−1/2"},
		{en.Number(magic.Int(1234567), magic.Decimals), "1234567"},
		{en.Quantity(magic.Int(9999), magic.Decimals), "9999"},
		{en.Quantity(magic.Int(-123456), magic.Decimals), "−123,456"},
		{fr.Quantity(magic.Int(1234567), magic.Decimals), "1\u00a0234\u00a0567"},
		{en.Terms("+", 3, alternating, magic.Decimals), "1 + (−2) + 3"},
		{en.Terms("+", 15, alternating, magic.Decimals), "1 + (−2) + 3 + (−4) + 5 + (−6) + … + 13 + (−14) + 15"},
		{en.List([]string{"1", "2", "3"}), "1, 2 and 3"},
		{fr.List([]string{"0,5", "2", "3"}), "0,5\u00a0; 2 et 3"},
		{fr.Cell(magic.Cell{Row: 1, Col: 2}), "ligne 2, colonne 3"},
		{Capital(fr.Line(magic.Line{Kind: magic.Column})), "La colonne 1"},
		{en.Say("language.list", "first", "{last}", "last", "b"), "{last} and b"},
		{Lang("xx").Say("language.name"), "English"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestMatch(t *testing.T) {
	if lang, ok := Match("de-DE", "FR_ca.UTF-8", "en"); lang != "fr" || !ok {
		t.Errorf("got %q, %v", lang, ok)
	}
	if lang, ok := Match("de", ""); lang != "en" || ok {
		t.Errorf("got %q, %v", lang, ok)
	}
}
