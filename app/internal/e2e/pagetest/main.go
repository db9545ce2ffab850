// Package pagetest drives the built app in Chrome as a person would, with real
// input events. A test fails by itself on a console error, a CSP violation, a
// crash, a missing sentence, a request to another host, or a notice that it
// neither reads (with Text or WaitText) nor allows.
package pagetest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var (
	scratch string // lives as long as the test binary
	atExit  []func()
	exiting sync.Mutex
)

// Main runs a package's tests, and then stops the browser and the server that they shared.
func Main(m *testing.M) int {
	var err error
	if scratch, err = os.MkdirTemp("", "magicsquare-pagetest"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(scratch)
	code := m.Run()
	for _, stop := range atExit {
		stop()
	}
	return code
}

func onExit(stop func()) {
	exiting.Lock()
	defer exiting.Unlock()
	atExit = append(atExit, stop)
}

// shared returns a function that makes a value on first use, and fails each test that needs it if that went wrong.
func shared[T any](create func() (T, error)) func(testing.TB) T {
	once := sync.OnceValues(create)
	return func(t testing.TB) T {
		t.Helper()
		if scratch == "" {
			t.Fatal("TestMain must call pagetest.Main")
		}
		value, err := once()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

var moduleRoot = sync.OnceValue(func() string {
	folder, _ := os.Getwd()
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
	}
	return folder
})

// A Build holds the paths of the app's three forms.
type Build struct {
	Served string // the folder that our server embeds
	Static string // the folder for any host
	Single string // the single file
}

var (
	quickBuild   = shared(func() (Build, error) { return build("-quick") })
	releaseBuild = shared(func() (Build, error) { return build() })
)

// Quick returns the app built without its slow compression. Open uses this one.
func Quick(t testing.TB) Build { t.Helper(); return quickBuild(t) }

// Release returns the app as `make build` leaves it. It skips the test under a Go that cannot make a release.
func Release(t testing.TB) Build {
	t.Helper()
	folders, _ := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output() // without go, the build says so
	if root, modules, found := strings.Cut(strings.TrimSpace(string(folders)), "\n"); found && strings.HasPrefix(root, modules+string(filepath.Separator)) {
		t.Skip("a release needs an installed Go, not one that Go fetched itself")
	}
	return releaseBuild(t)
}

// BuildWith runs app/cmd/site with flags of the test's own, such as another -program.
func BuildWith(t testing.TB, flags ...string) Build {
	t.Helper()
	built, err := build(flags...)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

func build(flags ...string) (Build, error) {
	noteSources()
	folder, err := os.MkdirTemp(scratch, "build")
	if err != nil {
		return Build{}, err
	}
	b := Build{filepath.Join(folder, "served"), filepath.Join(folder, "static"), filepath.Join(folder, "magicsquare.html")}
	args := []string{"run", "-trimpath", "./app/cmd/site", "-served", b.Served, "-static", b.Static, "-single", b.Single}
	return b, command(moduleRoot(), "go", append(args, flags...)...)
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

func command(folder, name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.Dir = folder
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, output)
	}
	return nil
}

var nodeModules = shared(func() (string, error) {
	tools := filepath.Join(moduleRoot(), ".tools")
	modules := filepath.Join(tools, "node_modules")
	pinned, err := os.Stat(filepath.Join(tools, "package-lock.json"))
	if err != nil {
		return "", err
	}
	if installed, err := os.Stat(filepath.Join(modules, ".package-lock.json")); err == nil && !installed.ModTime().Before(pinned.ModTime()) {
		return modules, nil
	}
	if _, err := exec.LookPath("npm"); err != nil {
		return "", fmt.Errorf("this test needs Node.js and npm: %w", err)
	}
	return modules, command(tools, "npm", "ci")
})

// NPMFile returns a file of a package pinned in .tools/package.json, such as
// "scorm-again/dist/scorm12.min.js", installing the packages if need be.
func NPMFile(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(nodeModules(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}
