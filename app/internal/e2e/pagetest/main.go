// Package pagetest drives the built app in Chrome as a person would, with real
// input events. A test fails by itself on a console error, a CSP violation, a
// crash, a missing sentence, a request to another host, or a notice that it
// neither reads (with Text or WaitText) nor allows.
package pagetest

import (
	"fmt"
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
