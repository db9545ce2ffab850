//go:build !js

package magic_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	releasedAPI = "testdata/released-api.txt"
	changelog   = "../docs/changelog.md"
)

var record = flag.Bool("record", false, "at a release, renew "+releasedAPI+" from the docs and examples")

func TestAPI(t *testing.T) {
	library := loadLibrary(t)
	shown := shownNames(t, library)
	if *record && !t.Failed() {
		writeRecord(t, library, shown)
	}
	upgrading := upgradeSteps(t)
	for name, was := range readRecord(t) {
		now, exists := library.declarations[name]
		switch {
		case now == was || mentions(upgrading, name):
		case exists:
			t.Errorf("%s was released as\n\t%s\nand is now\n\t%s\nRestore it, or give the upgrade step in %s.", name, was, now, changelog)
		default:
			t.Errorf("%s was released, and has gone. Restore it, or give the upgrade step in %s.", name, changelog)
		}
	}
}

// upgradeSteps leaves out earlier releases, whose steps do not excuse a new change.
func upgradeSteps(t *testing.T) string {
	_, next, _ := strings.Cut(readFile(t, changelog), "\n## Next release\n")
	next, _, _ = strings.Cut(next, "\n## ")
	_, steps, _ := strings.Cut(next, "### Upgrading\n")
	return steps
}

// mentions wants the name as the record has it, at the start of a code span: `puzzle.Puzzle.Mark(answer)`.
func mentions(text, name string) bool {
	return regexp.MustCompile("`" + regexp.QuoteMeta(name) + "[`(]").MatchString(text)
}

func readRecord(t *testing.T) map[string]string {
	declarations := map[string]string{}
	for line := range strings.Lines(readFile(t, releasedAPI)) {
		if name, declaration, _ := strings.Cut(strings.TrimSpace(line), " "); name != "#" {
			declarations[name] = declaration
		}
	}
	if len(declarations) == 0 {
		t.Fatalf("%s holds no name", releasedAPI)
	}
	return declarations
}

func writeRecord(t *testing.T, library *library, names map[string]bool) {
	text := "# The Go names that the last release's user docs and examples show.\n" +
		"# At a release, renew them with: go test ./magic -run API -record\n"
	for _, name := range slices.Sorted(maps.Keys(names)) {
		text += fmt.Sprintln(name, library.declarations[name])
	}
	if err := os.WriteFile(releasedAPI, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
