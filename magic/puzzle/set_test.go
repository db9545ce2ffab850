package puzzle

import (
	"slices"
	"strings"
	"testing"
)

func mustGenerateSet(tb testing.TB, spec SetSpec, seed uint64) *Set {
	tb.Helper()
	set, err := GenerateSet(spec, seed)
	if err != nil {
		tb.Fatalf("%+v: %v", spec, err)
	}
	return set
}

func TestVersionsDiffer(t *testing.T) {
	for _, c := range []struct {
		spec   SetSpec
		reuses bool
	}{
		{SetSpec{Spec: Spec{Order: 3, Level: Hard}, Puzzles: MaxPuzzles}, true}, // the scarcest puzzles
		{SetSpec{Spec: Spec{Order: 3, Level: Hard}, Puzzles: 1}, false},
		{SetSpec{Spec: Spec{Order: 3, HideSum: true}, Rising: true, Puzzles: 2}, false},
		{SetSpec{Spec: Spec{Order: 4}, Rising: true, Puzzles: MaxPuzzles}, false},
	} {
		c.spec.Versions = MaxVersions
		set := mustGenerateSet(t, c.spec, 1)
		sheets, all := map[string]bool{}, map[string]bool{}
		for _, version := range set.Versions() {
			var keys []string
			for i, p := range version {
				if level, err := Grade(p.Clues.Grid, p.Rule); err != nil || level != c.spec.LevelAt(i) {
					t.Errorf("%+v: puzzle %d is %v, %v", c.spec, i, level, err)
				}
				keys, all[keyOf(p.Clues.Grid)] = append(keys, keyOf(p.Clues.Grid)), true
			}
			slices.Sort(keys)
			if keys = slices.Compact(keys); len(keys) != c.spec.Puzzles {
				t.Errorf("%+v: a version has %d different puzzles", c.spec, len(keys))
			}
			sheets[strings.Join(keys, ";")] = true
		}
		if len(sheets) != MaxVersions || set.Reused() != MaxVersions*c.spec.Puzzles-len(all) || (set.Reused() > 0) != c.reuses {
			t.Errorf("%+v: %d versions, %d puzzles, %d reused", c.spec, len(sheets), len(all), set.Reused())
		}
	}
}

func TestRisingLevels(t *testing.T) {
	for _, want := range []string{"e", "em", "emh", "eemh", "eemmh", "eemmhh", "eeeemmmmhhhh"} {
		got := ""
		for i := range want {
			got += SetSpec{Rising: true, Puzzles: len(want)}.LevelAt(i).String()[:1]
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMoreVersionsKeepTheFirstAndEachPuzzleHasItsSeed(t *testing.T) {
	spec := SetSpec{Spec: Spec{Order: 3, Kind: Signed}, Rising: true, Puzzles: 6, Versions: 1}
	alone := mustGenerateSet(t, spec, 7).Versions()[0]
	spec.Versions = 3
	for i, p := range mustGenerateSet(t, spec, 7).Versions()[0] {
		again := mustGenerate(t, Spec{Order: 3, Kind: Signed, Level: p.Level}, p.Seed)
		if !p.Clues.Grid.Equal(alone[i].Clues.Grid) || !p.Clues.Grid.Equal(again.Clues.Grid) {
			t.Errorf("puzzle %d changed", i)
		}
	}
}

func TestSetRefusals(t *testing.T) {
	for want, spec := range map[ErrorCode]SetSpec{
		PuzzleCount:     {Spec: Spec{Order: 3}, Puzzles: MaxPuzzles + 1, Versions: 1},
		VersionCount:    {Spec: Spec{Order: 3}, Puzzles: 1},
		OrderOutOfRange: {Puzzles: 1, Versions: 1},
	} {
		if _, err := GenerateSet(spec, 1); codeOf(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
