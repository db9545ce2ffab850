//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// A closed pipe then fails the write instead of killing the command, which can
// wipe its progress line and exit with the status of its answer.
func init() { signal.Ignore(syscall.SIGPIPE) }
