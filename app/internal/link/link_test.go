package link

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"magicsquare/magic"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"#n=10&method=strachey&step=104": "n=10&method=strachey&step=104",
		"?utm_source=mail&n=6":           "n=6",
		"#n=4&amp;lang=fr":               "n=4&lang=fr",
		"#n=3&n=7":                       "n=7",
		"#grid=8%2C_%2C1%2F2":            "grid=8,_,1/2",
		"#n=100%":                        "n=100%25",
		"#n=%ff":                         "n=%25ff",
		"#100%":                          "",
	} {
		if got := Parse(text).String(); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAnyValueSurvivesTheRoundTrip(t *testing.T) {
	rng, alphabet := rand.New(rand.NewPCG(1, 1)), []rune("a1 &=#?%+,/:é−<\"\n2C")
	for range 500 {
		value := make([]rune, 1+rng.IntN(8))
		for i := range value {
			value[i] = alphabet[rng.IntN(len(alphabet))]
		}
		l := Link{}.With(Numbers, string(value)).With(Lang, "fr")
		if back := Parse("#" + l.String()); back.Get(Numbers) != string(value) || back.Get(Lang) != "fr" {
			t.Fatalf("%q came back as %q", string(value), back.Get(Numbers))
		}
	}
}

func TestForeignQuery(t *testing.T) {
	if got := ForeignQuery("?n=5&forcedownload=0&lang=fr"); got != "?forcedownload=0" {
		t.Errorf("got %q", got)
	}
	if got := ForeignQuery("?n=5"); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestGrids(t *testing.T) {
	const text = "8,_,-6,3+4,1/2,2x-1,10^-3,20∶2,√81"
	grid, why := ParseGrid(text, 3)
	if why != nil || GridText(grid, grid.Style) != text {
		t.Fatalf("%s did not read back", text)
	}
	for _, bad := range []string{"1,2,3", "1,2,3,xy", "1,2,3,1 500", "1,2,3,√2", "1,2,3,1/0", strings.Repeat("1,", 15) + "1"} {
		if _, why := ParseGrid(bad, 3); why == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestLines(t *testing.T) {
	for _, line := range magic.Lines(4) {
		if back, ok := ParseLine(LineText(line), 4); !ok || back != line {
			t.Errorf("%v came back as %v", line, back)
		}
	}
	for _, bad := range []string{"r0", "r5", "c", "d1", "x"} {
		if _, ok := ParseLine(bad, 4); ok {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestARefusedValueGetsItsReason(t *testing.T) {
	order, locked := 5, false
	faults := Parse("n=501&lock=1).").Read(Whole(Order, &order, 1, 500), Flag(Lock, &locked))
	if len(faults) != 1 || !strings.Contains(faults[0].In("en"), "from 1 to 500") || order != 5 || !locked {
		t.Errorf("order %d, locked %v, faults %v", order, locked, faults)
	}
}

func TestNestedLinksComeBack(t *testing.T) {
	links := []Link{Parse("grid=1/2,_:3,4&numbers=-4..4"), Link{}.With(Title, "a;b~c:d=e&f%"), Parse("n=3")}
	back := Unnest(Parse(Link{}.With(Plan, Nest(links)).String()).Get(Plan))
	if fmt.Sprint(back) != fmt.Sprint(links) {
		t.Errorf("got %v", back)
	}
}
