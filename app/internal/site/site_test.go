package site

import (
	"os"
	"path/filepath"
	"slices"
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

func TestABuildReplacesOnlyAnEarlierBuild(t *testing.T) {
	const oldWasm = "app.0123456789ab.wasm"
	next := site{"index.html": []byte("page"), "sw.js": nil}
	newWasm := next.add("app.wasm", []byte("new"))
	for _, c := range []struct {
		before, after []string
		refused       bool
	}{
		{nil, []string{newWasm, "index.html", "sw.js"}, false},
		{[]string{oldWasm, oldWasm + ".br", "index.html", "index.html.gz"}, []string{newWasm, "index.html", "sw.js"}, false},
		{[]string{".DS_Store"}, []string{".DS_Store", newWasm, "index.html", "sw.js"}, false},
		{[]string{".DS_Store", ".git/HEAD", "CNAME", "Thumbs.db", oldWasm, "index.html"}, []string{".DS_Store", ".git", "CNAME", "Thumbs.db", newWasm, "index.html", "sw.js"}, false},
		{[]string{"app.js", "index.html"}, []string{"app.js", "index.html"}, true},
		{[]string{oldWasm, "main.0123456789ab.js"}, []string{newWasm, "index.html", "main.0123456789ab.js", "sw.js"}, false},
	} {
		folder := folderWith(t, c.before...)
		err := next.replace(folder)
		var names []string
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		if (err != nil) != c.refused || !slices.Equal(names, c.after) {
			t.Errorf("%v became %v: %v", c.before, names, err)
		}
		if page, _ := os.ReadFile(filepath.Join(folder, "index.html")); (string(page) == "page") == c.refused {
			t.Errorf("%v: the page is %q", c.before, page)
		}
	}
}

func TestHiddenFilesAreNoPartOfThePage(t *testing.T) {
	root := folderWith(t, "web/css/._board.css", "web/css/.#board.css", "web/css/board.css")
	if got := (&Assets{Options: Options{Root: root}}).sources("css"); !slices.Equal(got, []string{filepath.Join(root, "web/css/board.css")}) {
		t.Errorf("got %v", got)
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
