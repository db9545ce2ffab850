package e2e

import (
	"testing"

	"magicsquare/app/internal/e2e/pagetest"
)

// One press leaves a field, which changes the screen, and then clicks on what was there before.
func TestAPressThatLeavesAFieldNeverReachesTheNextScreen(t *testing.T) {
	for _, c := range []struct{ name, link, order, target, shows string }{
		{"a cell", "#n=5", "3", `[aria-rowindex="4"] [aria-colindex="2"]`, `.first [data-order="3"]`},
		{"a cell that both squares have", "#n=5", "6", `[aria-rowindex="1"] [aria-colindex="1"]`, `.first [data-order="6"]`},
		{"a sum", "#n=5", "3", "#sum-r5", `.first [data-order="3"]`},
		{"the hunt's button", "#n=4&hunt=1", "8", "#explore-symmetric", `.first [data-order="8"]`},
		{"a button that stays", "#n=5", "7", "#order-plus", `[data-order="8"]`},
		{"the main button", "#n=5", "4", "#play", `.lesson [data-order="4"]`},
		{"a lesson's button, with no lesson left", "#n=5&step=3", "2000", "#step-forward", ".map"},
		{"a lesson's slider, with no lesson left", "#n=5&step=3", "2000", "#scrubber", ".map"},
	} {
		for device, press := range map[string]func(*pagetest.Page, string){"touch": (*pagetest.Page).Tap, "mouse": (*pagetest.Page).Click} {
			if device == "touch" && c.target == "#scrubber" {
				continue // that touch leaves the focus in the field
			}
			t.Run(c.name+" by "+device, func(t *testing.T) {
				page := pagetest.Open(t, c.link, pagetest.Touch())
				page.Fill("#order", c.order)
				press(page, c.target)
				page.WaitCount(c.shows, 1)
				if page.Count("#addition, #explore.active") > 0 {
					t.Error("the press was taken for one on the new square")
				}
				if c.link == "#n=4&hunt=1" {
					press(page, `[aria-rowindex="8"] [aria-colindex="8"]`)
					page.WaitCount(".cell.current", 1)
				}
			})
		}
	}
}

// The events come with no frame between them, as they do on a busy tablet.
func TestEventsInOneFrameEachFindTheScreenUpToDate(t *testing.T) {
	page := pagetest.Open(t, "#n=5")
	page.Eval(`async () => {
		const lastCell = () => [...document.querySelectorAll("[role=gridcell]")].pop();
		for (const find of [lastCell, () => document.querySelector("#order-plus"), lastCell, ...Array(3).fill(() => document.querySelector("#order-minus"))]) {
			find().click();
			await null;
		}
		lastCell().click(); }`)
	page.WaitCount(`[data-order="3"] [aria-rowindex="3"] [aria-colindex="3"].current`, 1)

	// A listener ahead of the board's changes the square, so the click arrives from a cell that has been removed.
	page.Go("#n=5")
	page.Eval(`() => addEventListener("click", () => document.querySelector("#order-minus").click(), { capture: true, once: true })`)
	page.Click(`[aria-rowindex="1"] [aria-colindex="5"]`)
	page.WaitCount(`.first [data-order="4"]`, 1)
}
