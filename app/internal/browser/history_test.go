package browser

import (
	"testing"
	"time"
)

func TestABurstOfAddressesIsWrittenAtOnceAndThenPaced(t *testing.T) {
	var h History
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for change := range historyBurst + 1 {
		if wait := h.wait(now); wait != 0 {
			t.Fatalf("change %d waits %v", change, wait)
		}
		h.pay(now)
	}
	if wait := h.wait(now); wait != historyInterval {
		t.Errorf("after the burst, a change waits %v", wait)
	}
	if wait := h.wait(now.Add(time.Minute)); wait != 0 {
		t.Errorf("after a rest, a change waits %v", wait)
	}
}
