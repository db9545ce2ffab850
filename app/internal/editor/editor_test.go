package editor

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestADraftHasEveryKeyOrCannotBeRead(t *testing.T) {
	dice, keys, f := rand.New(rand.NewPCG(1, 8)), strings.Split("0123456789+-*/.,()xé²=√", ""), Field{Limit: 8}
	for range 3000 {
		var d Draft
		typed := ""
		for range 1 + dice.IntN(12) {
			key := keys[dice.IntN(len(keys))]
			d, _ = f.Pressed(d, key, "fr")
			typed += key
		}
		if _, why := f.Read(d); d.Text != typed && why == nil {
			t.Fatalf("%q is read as %q", typed, d.Text)
		}
		if back, ok := f.Restored(d.Stored()); !ok || back != d || strings.ContainsAny(d.Stored(), ",;:~ ") {
			t.Fatalf("%q is stored as %s", d.Text, d.Stored())
		}
	}
}

func TestNamedKeys(t *testing.T) {
	f := Field{Holds: "12", Limit: 8}
	for _, c := range []struct {
		draft, key, want string
		action           Action
	}{
		{"", "Backspace", "1", Edits}, {"34", "Backspace", "3", Edits}, {"", "F2", "12", Edits}, {"3", "Delete", "", Erases},
		{"3", "Tab", "3", Confirms}, {"", "Tab", "", Unused}, {"3", "Escape", "", Cancels}, {"", "Escape", "", Unused},
		{"", " ", "", Unused}, {"3", "Shift", "3", Unused}, {"2^", " ", "2^", Edits},
	} {
		if got, action := f.Pressed(Draft{Text: c.draft}, c.key, "en"); got.Text != c.want || action != c.action {
			t.Errorf("%s after %q: %q, action %d", c.key, c.draft, got.Text, action)
		}
	}
}
