package share

import (
	"strings"
	"testing"

	"magicsquare/app/internal/link"
)

func TestAddress(t *testing.T) {
	view := link.Parse("n=6&lang=en&embed=1")
	if got := (Choices{Lang: "fr", Locked: true}).Address("https://school.example/m/", view, false); got != "https://school.example/m/#n=6&lang=fr&lock=1" {
		t.Errorf("got %s", got)
	}
	if got := (Choices{}).Address("/", view, true); got != "/#n=6&embed=1" {
		t.Errorf("got %s", got)
	}
}

func TestSnippetEscapes(t *testing.T) {
	if got := Snippet(`/?a="><b>#n=3&embed=1`, `"x"`); !strings.HasPrefix(got, `<iframe src="/?a=&#34;&gt;&lt;b&gt;#n=3&amp;embed=1" title="&#34;x&#34;"`) {
		t.Errorf("got %s", got)
	}
}

func TestReach(t *testing.T) {
	for address, want := range map[string]Reach{
		"http://localhost:8000/": ThisMachine, "http://127.0.0.2/": ThisMachine, "http://[::1]:80/": ThisMachine,
		"http://0.0.0.0:8000/": ThisMachine, "http://app.localhost/": ThisMachine, "file:///a.html": ThisFile,
		"https://localhost.example/": Anyone, "http://192.0.2.7:8000/": Anyone,
	} {
		if got := ReachOf(address); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}

func TestALongAddressGetsNoCode(t *testing.T) {
	if _, _, ok := QR(strings.Repeat("x", MaxQR), MaxQR); !ok {
		t.Error("the longest address was refused")
	}
	if _, _, ok := QR(strings.Repeat("x", MaxQR+1), MaxQR); ok {
		t.Error("a longer one was accepted")
	}
}
