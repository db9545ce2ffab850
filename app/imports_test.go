//go:build !js

package app

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// imports maps each package of a pattern to all that it imports, directly or not, outside the standard library.
func imports(t *testing.T, pattern string, env ...string) map[string][]string {
	t.Helper()
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, pattern)
	list.Env = append(list.Environ(), env...)
	output, err := list.Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("go list %s: %v", pattern, err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		paths := strings.Fields(line)
		all[paths[0]] = slices.DeleteFunc(paths[1:], func(path string) bool {
			first, _, _ := strings.Cut(path, "/")
			return first != "magicsquare" && !strings.Contains(first, ".")
		})
	}
	return all
}

func TestImportsRunOneWay(t *testing.T) {
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for name, imported := range imports(t, "magicsquare/magic/...", env...) {
			returnsFacts := slices.Contains([]string{"", "/notation", "/solve", "/puzzle"}, strings.TrimPrefix(name, "magicsquare/magic"))
			for _, path := range imported {
				decodes := strings.HasPrefix(path, "golang.org/x/text/") && (name == "magicsquare/magic/notation" || slices.Contains(imported, "magicsquare/magic/notation"))
				if !strings.HasPrefix(path+"/", "magicsquare/magic/") && !decodes {
					t.Errorf("%s imports %s, but may use only the standard library", name, path)
				}
				if returnsFacts && path == "magicsquare/magic/words" {
					t.Errorf("%s imports words, but must return facts and no prose", name)
				}
			}
		}
	}
	if got := imports(t, "magicsquare")["magicsquare"]; !slices.Equal(got, []string{"magicsquare/web/server"}) {
		t.Errorf("the server only serves files, but imports %v", got)
	}
}
