package pagetest

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"magicsquare/app/internal/site"
)

// A Build holds the paths of the app's three forms.
type Build = site.Places

var (
	pageWasm = sync.OnceValues(func() ([]byte, error) {
		noteSources()
		return site.Compile(moduleRoot(), site.Page)
	})
	sharedBuild = shared(func() (Build, error) {
		wasm, err := pageWasm()
		if err != nil {
			return Build{}, err
		}
		return assemble(wasm, true)
	})
)

// Wasm returns the page's program, byte for byte as it is released. It is compiled once in a run.
func Wasm(t testing.TB) []byte { t.Helper(); return shared(pageWasm)(t) }

// Built returns the app that all tests share. It is what `make build` leaves, less tightly compressed.
func Built(t testing.TB) Build { t.Helper(); return sharedBuild(t) }

// Compile compiles a test's own program, as the page's is. The path starts from the top of the module.
func Compile(t testing.TB, program string) []byte {
	t.Helper()
	wasm, err := site.Compile(moduleRoot(), program)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// InShell puts the page's shell round another program.
func InShell(t testing.TB, wasm []byte) Build { t.Helper(); return mustAssemble(t, wasm, true) }

// Release is InShell with the slow compression of `make build`, for measuring.
func Release(t testing.TB, wasm []byte) Build { t.Helper(); return mustAssemble(t, wasm, false) }

func mustAssemble(t testing.TB, wasm []byte, quick bool) Build {
	t.Helper()
	b, err := assemble(wasm, quick)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func assemble(wasm []byte, quick bool) (Build, error) {
	folder, err := os.MkdirTemp(scratch, "build")
	if err != nil {
		return Build{}, err
	}
	assets, err := site.Gather(wasm, site.Options{Root: moduleRoot(), Version: "source", Quick: quick})
	if err != nil {
		return Build{}, err
	}
	b := Build{Served: filepath.Join(folder, "served"), Static: filepath.Join(folder, "static"), Single: filepath.Join(folder, "magicsquare.html")}
	return b, assets.Write(b)
}

// noteSources looks at every source file, which is how `go test` learns that a cached result depends on it.
func noteSources() {
	for _, folder := range []string{"app", "magic", "web"} {
		filepath.WalkDir(filepath.Join(moduleRoot(), folder), func(path string, _ fs.DirEntry, _ error) error {
			os.Stat(path)
			return nil
		})
	}
}
