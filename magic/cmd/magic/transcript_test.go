package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the transcripts with what the command prints")

type outcome struct {
	stdout, stderr string
	status         int
}

// quietConsole has no terminal, and no environment but env.
func quietConsole(stdin string, env map[string]string) (con console, stdout, stderr *strings.Builder) {
	stdout, stderr = new(strings.Builder), new(strings.Builder)
	return console{strings.NewReader(stdin), stdout, stderr, func(name string) string { return env[name] }, func(any) bool { return false }}, stdout, stderr
}

func runMagic(stdin string, env map[string]string, args ...string) outcome {
	con, stdout, stderr := quietConsole(stdin, env)
	status := run(args, con)
	return outcome{stdout.String(), stderr.String(), status}
}

// shell runs a pipeline of printf "…" and [NAME=value] magic …, and returns what a terminal would show.
func shell(t *testing.T, line string) string {
	var last outcome
	var notes string
	for stage := range strings.SplitSeq(line, " | ") {
		if quoted, ok := strings.CutPrefix(stage, "printf "); ok {
			text, err := strconv.Unquote(quoted)
			if err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			last = outcome{stdout: text}
			continue
		}
		args, env := strings.Fields(stage), map[string]string{}
		for ; args[0] != "magic"; args = args[1:] {
			name, value, _ := strings.Cut(args[0], "=")
			env[name] = value
		}
		last = runMagic(last.stdout, env, args[1:]...)
		for note := range strings.Lines(last.stderr) {
			notes += "! " + note
		}
	}
	if last.status != yes {
		last.stdout += fmt.Sprintf("[exit %d]\n", last.status)
	}
	return notes + last.stdout
}

// TestTranscripts replays testdata/*.txt. There "$" starts a command, "!" is
// standard error, "#" is a remark, and an exit status is shown unless it is 0.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, path := range paths {
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for line := range strings.Lines(string(want)) {
			if strings.HasPrefix(line, "#") {
				got.WriteString(line)
			} else if command, ok := strings.CutPrefix(line, "$ "); ok {
				replay := line + shell(t, strings.TrimSpace(command)) + "\n"
				if got.WriteString(replay); !*update && !strings.Contains(string(want), replay) {
					t.Errorf("%s now reads:\n%s", path, replay)
				}
			}
		}
		if *update {
			if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if got.String() != string(want) {
			t.Errorf("%s differs; if that is meant, run go test -update", path)
		}
	}
}
