package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func folderWith(t *testing.T, names ...string) string {
	folder, files := t.TempDir(), fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("text of " + name)}
	}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestOnlyABuiltSiteIsReplaced(t *testing.T) {
	const oldWasm = "app.0123456789ab.wasm"
	next := site{"index.html": []byte("page"), "sw.js": nil}
	next.add("app.wasm", []byte("new"))
	for _, names := range [][]string{
		{"app.go"}, {"index.html"}, {"app.js", "index.html"}, {oldWasm, "notes.txt"}, {oldWasm, "index.html", "sw.js/mine.txt"},
	} {
		folder := folderWith(t, names...)
		if next.replace(folder) == nil {
			t.Errorf("%v was taken for a built site", names)
		}
		for _, name := range names {
			if text, _ := os.ReadFile(filepath.Join(folder, name)); string(text) != "text of "+name {
				t.Errorf("%v: %s was lost", names, name)
			}
		}
	}
	for _, folder := range []string{folderWith(t, oldWasm, oldWasm+".br", "index.html", "index.html.gz"), filepath.Join(t.TempDir(), "new", "site")} {
		err := next.replace(folder)
		if entries, _ := os.ReadDir(folder); err != nil || len(entries) != len(next) {
			t.Errorf("the folder holds %v: %v", entries, err)
		}
	}
}

func TestNoticesHoldEachLicenceOnce(t *testing.T) {
	a, b, c := module{"a", folderWith(t, "LICENSE")}, module{"b", folderWith(t, "COPYING.md", "license.go")}, module{"c", folderWith(t, "LICENSE")}
	const want = "== a ==\n== c ==\n\ntext of LICENSE\n\n== b ==\n\ntext of COPYING.md\n"
	if got, err := notices([]module{a, b, c}); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := notices([]module{a, {"bare", t.TempDir()}}); err == nil || !strings.Contains(err.Error(), "bare") {
		t.Errorf("a module with no licence: %v", err)
	}
}

func TestOnlyAQuickBuildGoesWithoutItsSavings(t *testing.T) {
	if _, err := overlayOn("/cache/mod/golang.org/toolchain", filepath.FromSlash("/cache/mod")); !errors.Is(err, errFetchedGo) {
		t.Errorf("a toolchain in the module cache: %v", err)
	}
	for _, lost := range []error{errFetchedGo, errBadWasm} {
		if quick, release := (options{quick: true}).without(lost), (options{}).without(lost); quick != nil || !errors.Is(release, lost) {
			t.Errorf("a quick build gives %v, and a release %v", quick, release)
		}
	}
}
