package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// The cache holds the last result of each slow step.
const cacheFolder = ".cache"

func compile(program string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "magicsquare-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	output := filepath.Join(folder, "app.wasm")
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", output, program)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w", program, err)
	}
	return os.ReadFile(output)
}
