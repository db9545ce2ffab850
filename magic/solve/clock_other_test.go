//go:build !unix && !js

package solve

import "time"

var testsStarted = time.Now()

// cpuTime falls back on the wall clock.
func cpuTime() time.Duration { return time.Since(testsStarted) }
