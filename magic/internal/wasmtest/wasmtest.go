// Package wasmtest runs a package's own tests as WebAssembly under Node, so that
// a native test or benchmark can compare the two builds within one run.
package wasmtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Run builds the tests of the current directory for js/wasm, runs them with the
// given flags (such as "-test.run=^TestX$") and environment, and returns their output.
func Run(tb testing.TB, env []string, flags ...string) string {
	tb.Helper()
	binary := filepath.Join(tb.TempDir(), "test.wasm")
	build := exec.Command("go", "test", "-c", "-trimpath", "-o", binary)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output(tb, build)

	root := strings.TrimSpace(output(tb, exec.Command("go", "env", "GOROOT")))
	loader := filepath.Join(root, "lib", "wasm", "wasm_exec_node.js")
	node := exec.Command("node", append([]string{"--stack-size=8192", loader, binary}, flags...)...)
	// Go's loader refuses an environment of more than a few kilobytes.
	node.Env = append([]string{"PATH=" + os.Getenv("PATH")}, env...)
	return output(tb, node)
}

func output(tb testing.TB, cmd *exec.Cmd) string {
	tb.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}
