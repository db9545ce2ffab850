package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Inlining makes the download larger, so it is kept for the packages with hot loops.
var (
	notInlined = []string{
		"magicsquare/app/...", "magicsquare/magic/words", "magicsquare/magic/notation", "magicsquare/magic/algebra",
		"magicsquare/magic/solve", "magicsquare/magic/scene", "magicsquare/magic/program", "magicsquare/magic/compare",
		"magicsquare/magic/puzzle", "magicsquare/magic/hunt", "strconv", "internal/strconv", "syscall", "compress/zlib", "bufio", "io/...",
		"golang.org/...", "archive/...", "reflect", "internal/reflectlite",
		"github.com/...", "codeberg.org/...", "rsc.io/...",
		"encoding/json", "time", "fmt", "net/...", "os", "crypto/...",
	}
	stillInlined = []string{"magicsquare/app/internal/ui/atlas", "magicsquare/app/internal/handout/export"}
)

func goEnv(name string) (string, error) {
	value, err := exec.Command("go", "env", name).Output()
	if err != nil {
		return "", fmt.Errorf("go env %s: %w", name, err)
	}
	return strings.TrimSpace(string(value)), nil
}

// without decides what becomes of a build when a way of making it smaller fails: only a quick one goes on.
func (o options) without(saving error) error {
	if saving == nil {
		return nil
	}
	if !o.quick {
		return fmt.Errorf("a release would be larger than it should: %w", saving)
	}
	fmt.Fprintln(os.Stderr, "site: the download will be larger:", saving)
	return nil
}

// compile builds the program as wasm. A plain build leaves out our own ways of making it smaller.
func (o options) compile() ([]byte, error) {
	folder, err := os.MkdirTemp("", "magicsquare-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	output, overlay := filepath.Join(folder, "app.wasm"), filepath.Join(folder, "overlay.json")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", output}
	if !o.plain {
		replace, err := unusedOverlay()
		if err := o.without(err); err != nil {
			return nil, err
		}
		if err := os.WriteFile(overlay, asJSON(map[string]any{"Replace": replace}), 0o644); err != nil {
			return nil, err
		}
		args = append(args, "-overlay", overlay)
		for _, pattern := range notInlined {
			args = append(args, "-gcflags="+pattern+"=-l")
		}
		for _, pattern := range stillInlined {
			args = append(args, "-gcflags="+pattern+"=")
		}
	}
	build := exec.Command("go", append(args, o.program)...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w", o.program, err)
	}
	wasm, err := os.ReadFile(output)
	if err != nil || o.plain {
		return wasm, err
	}
	smaller, err := joinSegments(wasm, func(memory []byte) error {
		if o.quick { // it keeps its line numbers, for whoever has a crash to look into
			return thinBuckets(memory)
		}
		return errors.Join(thinBuckets(memory), dropLineNumbers(memory))
	})
	if err != nil {
		return wasm, o.without(err)
	}
	return smaller, nil
}
