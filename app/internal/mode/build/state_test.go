package build

import (
	"math/rand/v2"
	"strings"
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
)

func opened(text string) State { return New().Open(link.Parse(text)) }

func TestABadOrderKeepsTheLastSquare(t *testing.T) {
	for text, want := range map[string]string{
		"2": "1, 2, 3 and 4", "0": "cannot be 0", "−3": "cannot be −3", "3.5": "cannot be 3.5", "3,5": "cannot be 3,5",
		"seven": "“seven” is not a number", " ": "Type the order", "1000000001": "1,000,000,000",
		"1e999999999": "1,000,000,000", strings.Repeat("9", 30): "1,000,000,000", "1,0,0": "“1,0,0” is not a number",
	} {
		for _, s := range []State{opened("n=7").Typed(text).Committed(), opened("n=7").Open(link.Link{}.With(link.Order, text))} {
			if got := s.Problem.In("en"); s.Order != 7 || !strings.Contains(got, want) {
				t.Errorf("%q: order %d, %q", text, s.Order, got)
			}
		}
	}
}

func TestOrdersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int{" 6 ": 6, "007": 7, "1,000": 1000, "1 000 000": 1_000_000, "1e9": magic.MaxOrder} {
		if s := New().Typed(text).Committed(); s.Order != want || s.Problem != nil {
			t.Errorf("%q: order %d, %q", text, s.Order, s.Problem.In("en"))
		}
	}
}

func TestTheStepperVisitsTheOrdersOfTheChosenMethod(t *testing.T) {
	if s := opened("n=3").Stepped(-1); s.Order != 1 || s.Problem == nil {
		t.Errorf("down from 3: order %d, %q", s.Order, s.Problem.In("en"))
	}
	for text, want := range map[string]int{"n=6&method=lux": 10, "n=6&method=strachey": 7, "n=5&method=pandiagonal": 7, "n=1000000000": magic.MaxOrder} {
		if s := opened(text).Stepped(1); s.Order != want {
			t.Errorf("up from %s: order %d", text, s.Order)
		}
	}
	if s := opened("n=6&method=lux").Typed("7").Committed(); s.MethodUsed().Name() != "siamese" || !strings.Contains(s.Problem.In("en"), "LUX") {
		t.Errorf("order 7 by %s: %q", s.MethodUsed().Name(), s.Problem.In("en"))
	}
}

func TestPlayingRunsTheWholeLessonOnce(t *testing.T) {
	s, shown := opened("n=3").Toggled(), 1
	for ; s.Playing; shown++ {
		s = s.Ticked()
	}
	if shown != s.StepCount() || s.Step != shown || s.Toggled().Step != 1 {
		t.Errorf("played %d steps of %d, and stopped on %d", shown, s.StepCount(), s.Step)
	}
}

func TestAWantedSumThatNeedsFractionsSaysSo(t *testing.T) {
	s := opened("n=3&sum=-2")
	if got := strings.Join(s.Scene("en", s.View(nil)).Notes, ""); !strings.Contains(got, "Whole numbers give −3 or 0") {
		t.Errorf("got %q", got)
	}
}

func TestTheCommandCountsDownForAComplement(t *testing.T) {
	if got := opened("n=3001&complement=1").Command(); got != "magic gen 3001 --method siamese --start 9006001 --step -1 --format csv" {
		t.Errorf("got %q", got)
	}
}

// Whatever a person does, the square stays magic and the link brings the screen back.
func TestAnyRunOfActions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	pick := func(texts ...string) string { return texts[rng.IntN(len(texts))] }
	kept := func(s State, _ phrase.Phrase) State { return s }
	actions := []func(State) State{
		State.Forward, State.Back, State.Finished, State.Restored, State.Rotated, State.Reflected, State.Complemented,
		func(s State) State { return s.Standardised() },
		func(s State) State { return s.Stepped(1 - 2*rng.IntN(2)) },
		func(s State) State { return s.Typed(pick("1", "2", "4", "6", "9", "34", "1001", "x")).Committed() },
		func(s State) State { return s.WithMethod(magic.Methods()[rng.IntN(len(magic.Methods()))].Name()) },
		func(s State) State { return s.Reseeded(rng.Uint64()) },
		func(s State) State { return s.WithLine(&magic.Line{Kind: magic.Column, Index: rng.IntN(s.Order)}) },
		func(s State) State { return s.WithColours(Colours(pick("", "path", "value", "parity"))) },
		func(s State) State { return s.WithMap(rng.IntN(2) == 0) },
		func(s State) State { return s.WithCamera(s.Camera().ZoomedAt(3, rng.Float64(), rng.Float64())) },
		func(s State) State { return kept(s.GoneTo(pick("1", "3", "0"), pick("1", "2"))) },
		func(s State) State { return kept(s.WithDate(pick("1887-12-22", "2001-01-01", "2023-02-30"))) },
		func(s State) State {
			return kept(s.WithNumber(Field(pick("start", "by", "sum")), pick("", "0", "-4", "2,5", "1/2", "1/3", "100", "?")))
		},
	}
	s := New()
	for range 4000 {
		s = actions[rng.IntN(len(actions))](s)
		back := opened(s.Link().String())
		if back.Problem != nil || back.Link().String() != s.Link().String() || describe(back) != describe(s) {
			t.Fatalf("%s opens as %s: %s\n%s\n%s", s.Link(), back.Link(), back.Problem.In("en"), describe(s), describe(back))
		}
		v := s.View(nil)
		for _, line := range []magic.Line{{}, {Kind: magic.Column}, {Kind: magic.AntiDiagonal}} {
			if sum, _ := line.Sum(v.Table); !sum.Equal(v.Sum) {
				t.Fatalf("%s: %v makes %v, not %v", s.Link(), line, sum, v.Sum)
			}
		}
	}
}
