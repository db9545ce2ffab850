package main

import (
	"encoding/json"
	"io"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"magicsquare/magic/words"
)

// A published case of any of the four kinds.
type published struct {
	Name, Method, Text, Error string
	Order                     int
	Rows, Clues               any
	Properties                any
	Flags                     []string
	Count                     any
}

func casesIn(t *testing.T, path string) (cases []published) {
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatal(path, err)
	}
	return cases
}

func decoded(t *testing.T, o outcome) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.stdout), &value); err != nil {
		t.Fatalf("%+v: %v", o, err)
	}
	return value
}

func field(t *testing.T, o outcome, key string) any {
	t.Helper()
	return decoded(t, o).(map[string]any)[key]
}

func encoded(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func TestConstructions(t *testing.T) {
	for _, c := range casesIn(t, "../../testdata/constructions.json") {
		if got := runMagic("", nil, "gen", strconv.Itoa(c.Order), "--method", c.Method, "--format", "json"); !reflect.DeepEqual(decoded(t, got), c.Rows) {
			t.Errorf("%s %d: %+v", c.Method, c.Order, got)
		}
	}
}

func TestInputs(t *testing.T) {
	for _, c := range casesIn(t, "../../notation/testdata/inputs.json") {
		got := runMagic(c.Text, nil, "convert", "--format", "json")
		if c.Error != "" && (got.status != badInput || got.stdout != "" || got.stderr == "") || c.Error == "" && !reflect.DeepEqual(decoded(t, got), c.Rows) {
			t.Errorf("%s: %+v", c.Name, got)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range casesIn(t, "../../testdata/verdicts.json") {
		got := runMagic(encoded(c.Rows), nil, "check", "--json")
		isMagic := slices.Contains(c.Properties.([]any), "magic")
		if !reflect.DeepEqual(field(t, got, "properties"), c.Properties) || isMagic != (got.status == yes) || isMagic != (field(t, got, "constant") != nil) {
			t.Errorf("%s: %+v", c.Name, got)
		}
	}
}

func TestCompletions(t *testing.T) {
	for _, c := range casesIn(t, "testdata/completions.json") {
		got := runMagic(encoded(c.Clues), nil, append([]string{"solve", "--count", "--json", "--timeout=1h"}, c.Flags...)...)
		if field(t, got, "count") != c.Count || (c.Count == 0.0) != (got.status == no) {
			t.Errorf("%s: %+v", c.Name, got)
		}
		if got.status == yes && runMagic(got.stdout, nil, "check").status != yes {
			t.Errorf("%s: %s is not magic", c.Name, got.stdout)
		}
	}
}

func TestCommandsReadEachOther(t *testing.T) {
	for _, lang := range names(words.Languages()) {
		for _, order := range []string{"3", "4", "6"} {
			puzzle := []string{"puzzle", order, "--level", "hard", "--seed", "5", "--lang", lang}
			asJSON := runMagic("", nil, append(puzzle, "--json")...)
			for _, text := range []string{asJSON.stdout, runMagic("", nil, puzzle...).stdout} {
				solved := runMagic(text, nil, "solve", "--explain", "--lang", lang)
				if got := runMagic(solved.stdout, nil, "convert", "--format", "json"); !reflect.DeepEqual(decoded(t, got), field(t, asJSON, "solution")) {
					t.Errorf("%s gave %+v, then %+v", text, solved, got)
				}
			}
		}
	}
}

func TestOutOfTimeIsNeverNone(t *testing.T) {
	got := runMagic(strings.Repeat("_ ", 36), nil, "solve", "--count", "--json", "--timeout", "1ms")
	if got.status != outOfTime || field(t, got, "status") != "timeout" || field(t, got, "count") != nil {
		t.Errorf("%+v", got)
	}
}

func TestADrawnSeedIsTold(t *testing.T) {
	first := runMagic("", nil, "gen", "5", "--method", "random")
	told := strings.Fields(first.stderr)
	if again := runMagic("", nil, "gen", "5", "--method", "random", "--seed", told[len(told)-1]); again.stdout != first.stdout || again.stderr != "" {
		t.Errorf("%+v, then %+v", first, again)
	}
}

func TestEveryHelpHasItsWords(t *testing.T) {
	for _, lang := range names(words.Languages()) {
		for _, cmd := range commands {
			if got := runMagic("", nil, cmd.name, "--help", "--lang", lang); got.status != yes || strings.ContainsAny(got.stdout, "⟦{") {
				t.Errorf("%+v", got)
			}
		}
	}
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestFailedOutput(t *testing.T) {
	for failure, want := range map[error]int{syscall.EPIPE: yes, syscall.ENOSPC: badInput} {
		con, _, stderr := quietConsole("", nil)
		con.stdout = failingWriter{failure}
		if status := run([]string{"gen", "1000000000"}, con); status != want || (stderr.Len() == 0) != (want == yes) {
			t.Errorf("%v: exit %d, %q", failure, status, stderr)
		}
	}
}

func TestProgressOnATerminalOnly(t *testing.T) {
	for _, onTerminal := range []bool{true, false} {
		con, _, stderr := quietConsole("", nil)
		con.stdout, con.isTerminal = io.Discard, func(stream any) bool { return onTerminal && stream == stderr }
		run([]string{"gen", "2000", "--format", "csv"}, con)
		if strings.HasPrefix(stderr.String(), "\rRow 1 of 2000 (0%)") != onTerminal {
			t.Errorf("terminal %v: %q", onTerminal, stderr)
		}
	}
}
