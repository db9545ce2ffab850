package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"magicsquare/app/internal/e2e/pagetest"
)

var (
	randomSeed  = flag.Uint64("seed", 1, "of TestRandomInput")
	randomMoves = flag.Int("moves", 60, "that TestRandomInput makes in each mode")
)

// pickControl takes a number from 0 to 1, and whether only a text field will do. It chooses in a menu itself, as the list that a click opens is outside
// the page. Of any other control it returns the middle. A grid counts as a few controls, however many cells it has.
const pickControl = `(share, onlyField) => {
	const within = [...document.querySelectorAll(":modal")].pop() ?? document.querySelector("main");
	const usable = (selector) => [...within.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.disabled);
	const pick = (list) => { share *= list.length; const chosen = list[Math.floor(share)]; share %= 1; return chosen; };
	const cells = usable("[role=gridcell], .sum, canvas");
	const controls = usable("button:not(.sum), summary, select, textarea, input:not([type=file])");
	const control = pick(onlyField ? usable("textarea, input[type=text]") : pick([controls, controls, cells.length ? cells : controls]));
	if (!control) return { name: "nothing" };
	const name = control.id || control.ariaLabel || control.textContent.slice(0, 30) || control.className;
	if (control.matches("select")) {
		const option = pick([...control.options].filter((o) => !o.disabled));
		control.value = option?.value;
		for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
		return { name: name + "=" + control.value };
	}
	control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
	const { x, y, width, height } = control.getBoundingClientRect();
	return { name, x: x + width / 2, y: y + height / 2 }; }`

// randomTexts are typed in a field and left there, so that the next press both commits the field and lands on the old screen.
var randomTexts = []string{"1", "3", "4", "8", "12", "2000", "-1", "1/2", "x", ""}

var randomKeys = strings.Fields(`0 1 2 3 5 7 9 - / . , x ^ Space Enter Enter Escape Backspace Delete Tab Shift+Tab
	ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Control+z Control+y`)

// TestRandomInput looks for crashes, console errors and missing sentences. For a longer run: -seed 7 -moves 1000.
func TestRandomInput(t *testing.T) {
	// The page draws its own seeds from Math.random.
	seeded := pagetest.Before(fmt.Sprintf(`{ let state = %d %% 2147483646 + 1; Math.random = () => (state = state * 48271 %% 2147483647) / 2147483647; }`, *randomSeed))
	page := pagetest.Open(t, "", seeded, pagetest.Touch(), pagetest.Allow("notice: "))
	random := rand.New(rand.NewPCG(*randomSeed, 0))
	var trail []string
	defer func() { t.Logf("seed %d: %s", *randomSeed, strings.Join(trail, ", ")) }()
	press := func(onlyField bool) (pressed bool) {
		control := page.Eval(pickControl, random.Float64(), onlyField)
		trail = append(trail, control.Get("name").Str())
		if !control.Has("x") {
			return false
		}
		point := proto.Point{X: control.Get("x").Num(), Y: control.Get("y").Num()}
		if random.IntN(2) == 0 {
			page.ClickAt(point)
		} else {
			trail = append(trail, "(touched)")
			page.TapAt(point)
		}
		return true
	}
	modes := page.Eval(`[...document.querySelectorAll(".tabs [id^=mode-]")].map((tab) => tab.id)`).Arr()
	if len(modes) < 4 {
		t.Fatalf("the modes are %v", modes)
	}
	for _, mode := range modes {
		trail = append(trail, "\n"+mode.Str())
		page.Go("#mode=" + strings.TrimPrefix(mode.Str(), "mode-") + []string{"&lang=en", "&lang=fr"}[random.IntN(2)])
		for range *randomMoves {
			switch roll := random.IntN(60); {
			case roll == 0:
				trail = append(trail, "reload")
				page.Reload()
			case roll < 22:
				key := randomKeys[random.IntN(len(randomKeys))]
				trail = append(trail, "key "+key)
				page.Press(key)
			case roll < 30:
				if press(true) {
					text := randomTexts[random.IntN(len(randomTexts))]
					trail = append(trail, "type "+text)
					page.Press("Control+a", "Backspace")
					page.Type(text)
				}
				press(false)
			default:
				press(false)
			}
			if page.Count("html[data-failed]") > 0 {
				t.Fatal("the page has stopped")
			}
		}
		page.Reload() // on whatever was saved
	}
}
