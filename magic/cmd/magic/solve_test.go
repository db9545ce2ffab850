package main

import (
	"reflect"
	"strings"
	"testing"

	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

func TestAFullGridNeverRunsOutOfTime(t *testing.T) {
	for _, start := range []string{"1", "2"} {
		square := runMagic("", nil, "gen", "301", "--start", start).stdout
		if got := runMagic(square, nil, "solve", "--timeout", "1ns", "--count", "--json"); got.status != yes {
			t.Errorf("from %s: exit %d, %s", start, got.status, got.stderr)
		}
	}
}

func TestSolutionsAreReadBack(t *testing.T) {
	ways := [][]string{{"--explain"}, {"--json"}}
	for _, format := range names(notation.Formats()) {
		ways = append(ways, []string{"--format", format})
	}
	for grid, flags := range map[string][]string{
		"x-2 _ 2x-4; x-3 _ _; 2-2x _ _": nil,
		"x _ _; _ y/2 _; _ _ _":         nil,
		"2x 3 2; _ _ -3; 0 x _":         nil,
		"_ _ _; _ 5 _; _ _ _":           {"--numbers", "any"},
		"10^-3 _ 10; _ _ _; _ _ 10^3":   {"--products"},
	} {
		solve := append([]string{"solve"}, flags...)
		want := field(t, runMagic(grid, nil, append(solve, "--json")...), "rows")
		for _, lang := range names(words.Languages()) {
			for _, way := range ways {
				solved := runMagic(grid, nil, append(append(solve, "--lang", lang), way...)...)
				if got := runMagic(solved.stdout, nil, "convert", "--format", "json"); got.status != yes || !reflect.DeepEqual(decoded(t, got), want) {
					t.Errorf("%s %v gave %+v, then %+v", grid, way, solved, got)
				}
			}
		}
	}
}

func TestAnXThatIsReadAsABlankIsSaidToBe(t *testing.T) {
	if got := runMagic("x 1 6\n3 5 7\nx 9 2\n", nil, "solve"); got.status != yes || !strings.Contains(got.stderr, "“x” was read as an empty cell") {
		t.Errorf("exit %d, %q", got.status, got.stderr)
	}
}
