package export

import (
	"encoding/xml"
	"strings"
	"testing"

	"magicsquare/magic"
)

func sample() Square {
	grid := magic.NewGrid(2)
	grid.Set(0, 0, magic.Int(-3))
	grid.Set(0, 1, magic.Fraction(1, 2))
	grid.Set(1, 1, magic.Fraction(1, 3))
	return Square{Table: grid, Lang: "fr"}
}

func TestSVGIsXMLAndHoldsTheNumbers(t *testing.T) {
	var picture struct {
		Title string   `xml:"title"`
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(sample().SVG()), &picture); err != nil {
		t.Fatal(err)
	}
	if got := picture.Title + ": " + strings.Join(picture.Texts, " "); got != "Carré d’ordre 2: −3 0,5 1/3" {
		t.Errorf("got %q", got)
	}
}

func TestHTMLSuitsASpreadsheet(t *testing.T) {
	want := `<tr><td>-3</td><td>0,5</td></tr><tr><td></td><td style='mso-number-format:"\@"' sdnum="1033;0;@">1/3</td></tr></table>`
	if got := sample().HTML(); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestLongNumbersAreKeptFromASpreadsheetsRounding(t *testing.T) {
	for value, troubles := range map[int64]bool{-999_999_999_999_999: false, 1_234_567_890_123_456_789: true} {
		grid := magic.NewGrid(1)
		grid.Set(0, 0, magic.Int(value))
		if s := (Square{Table: grid, Lang: "en"}); s.TroublesSpreadsheets() != troubles || strings.Contains(s.HTML(), "sdnum") != troubles {
			t.Errorf("%d: %s", value, s.HTML())
		}
	}
}
