// Package e2e tests the built app in real browsers, one topic a file.
package e2e

import (
	"os"
	"testing"

	"magicsquare/app/internal/e2e/pagetest"
)

func TestMain(m *testing.M) {
	os.Exit(pagetest.Main(m))
}
