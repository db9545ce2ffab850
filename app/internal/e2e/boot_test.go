package e2e

import (
	"testing"

	"magicsquare/app/internal/pagetest"
)

func TestBootSurvivesAStrayPercent(t *testing.T) {
	page := pagetest.Open(t, "?x=5%#100%")
	if got := page.Eval(`magicBoot.link.search + magicBoot.link.hash`).Str(); got != "?x=5%#100%" {
		t.Errorf("the app was given %q", got)
	}
	page.WaitCount(".boot-progress, .boot-message", 0)
}
