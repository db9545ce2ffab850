package e2e

import (
	"html"
	"testing"

	"magicsquare/app/internal/e2e/pagetest"
)

func TestEmbedsTellTheirHostOnceWhenFinished(t *testing.T) {
	frame := func(id, link string) string {
		return `<iframe id="` + id + `" sandbox="allow-scripts allow-same-origin" width="480" height="700" src="` +
			html.EscapeString(pagetest.URL(t)+link+"&embed=1&lock=1") + `"></iframe>`
	}
	host := pagetest.Open(t, pagetest.HostPage(t, `<script>
		const finished = [];
		addEventListener("message", ({ data }) => {
			if (data.type === "magicsquare:finished") finished.push([data.version, data.activity, data.score, data.link].join(" "));
		});
		</script>`+frame("puzzle", loShuPuzzle)+frame("lesson", "#n=3&step=12")), pagetest.NoWait())
	puzzle, lesson := host.Frame("#puzzle"), host.Frame("#lesson")
	puzzle.WaitReady()
	lesson.WaitReady()
	host.WaitFor(`document.activeElement === document.body`)

	for _, id := range []string{"#step-forward", "#step-back", "#step-forward"} {
		lesson.Click(id)
	}
	lesson.WaitText("#position", "Step 13 of 13")
	for range 3 {
		puzzle.Click("#hint")
	}
	placeFromTray(puzzle, 2, 1, 3, 2, 3, 7, 3, 2, 9)
	host.WaitFor(`finished.length >= 2`)
	const want = "1 lesson 100 n=3&method=siamese\n1 puzzle 75 mode=practice&grid=8,_,6,_,5,_,4,_,2&numbers=normal&sum=15"
	if got := host.Eval(`finished.join("\n")`).Str(); got != want {
		t.Errorf("the host was told\n%s\nwant\n%s", got, want)
	}
}
