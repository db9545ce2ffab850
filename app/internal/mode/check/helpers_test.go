package check

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"magicsquare/app/internal/link"
	"magicsquare/magic"
)

func opened(t testing.TB, text string) State {
	t.Helper()
	s, faults := New().Open(link.Parse(text))
	if len(faults) > 0 {
		t.Fatalf("%s: %v", text, faults)
	}
	return s
}

// pressing takes named keys between < and >, and any other character as itself.
func pressing(s State, keys string) State {
	for keys != "" {
		key := string([]rune(keys)[:1])
		if keys = keys[len(key):]; key == "<" {
			key, keys, _ = strings.Cut(keys, ">")
		}
		s, _ = s.Pressed(key, "en")
	}
	return s
}

func cells(s State) string { return link.GridText(s.Grid, s.Grid.Style()) }

func viewOf(s State) View {
	return View{State: s, Lang: "en", Findings: s.Question("en").Examine()}
}

func stoppedClock() time.Time { return time.Time{} }

// answered runs the pending request as the worker would, through its bytes.
func answered(t testing.TB, s State, clock func() time.Time) State {
	t.Helper()
	pending := s.Completion.Pending
	if pending == nil {
		return s
	}
	for task := newSolving(crossed(t, *pending), clock); s.Completion.Pending != nil; {
		answer, done, _ := task.step()
		s = s.Reported(pending, crossed(t, *answer), done)
	}
	return s
}

func asking(t testing.TB, s State, goal Goal) State {
	t.Helper()
	return answered(t, s.Asked(goal), stoppedClock)
}

func told(s State) string { return strings.Join(s.Told("en"), " ") }

func wantText(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantWithin(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
}

func magicGrid(t testing.TB, order int) *Grid {
	t.Helper()
	square, err := magic.New(order, nil)
	if err != nil {
		t.Fatal(err)
	}
	return NewGrid(magic.GridOf(square), magic.Decimals)
}

// crossed returns a value as it is once it has been to or from the worker.
func crossed[T any](t testing.TB, value T) (back T) {
	t.Helper()
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil {
		t.Fatal(err)
	}
	return back
}
