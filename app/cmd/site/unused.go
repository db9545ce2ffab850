package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Our dependencies import some standard packages for features that a page never
// uses. The linker keeps their initialisers, and all that those reach: for
// net/http, the whole of TLS. So the wasm is compiled against the declarations
// in this folder instead. Code that wants more of them fails to compile.
const unusedFolder = "app/cmd/site/_unused"

// unusedOverlay returns the replacements for `go build -overlay`.
func unusedOverlay() (map[string]string, error) {
	root, err := goEnv("GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := goEnv("GOMODCACHE")
	if err != nil {
		return nil, err
	}
	return overlayOn(root, modules)
}

// Go refuses overlays in the module cache, where it keeps a toolchain that it fetched itself.
var errFetchedGo = errors.New("the stand-ins need an installed Go of the version in go.mod, not one that Go fetched itself")

func overlayOn(root, modules string) (map[string]string, error) {
	if strings.HasPrefix(filepath.Clean(root), modules+string(filepath.Separator)) {
		return nil, errFetchedGo
	}
	replace := map[string]string{}
	err := fs.WalkDir(os.DirFS(unusedFolder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		original := filepath.Join(root, "src", path)
		siblings, err := os.ReadDir(filepath.Dir(original))
		for _, sibling := range siblings {
			if !sibling.IsDir() {
				replace[filepath.Join(filepath.Dir(original), sibling.Name())] = ""
			}
		}
		replace[original] = filepath.Join(unusedFolder, path)
		return err
	})
	if err != nil {
		return nil, err
	}
	return replace, nil
}
