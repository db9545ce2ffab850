package activity

import (
	"strings"

	"magicsquare/app/internal/store"
)

// capacity is how many pieces of work are kept: enough for a class on one tablet, three times over.
const capacity = 100

// ShelfIn returns the saved work of a storage. Each entry is Of a plan's link, and its Text is the progress.
func ShelfIn(backend store.Backend) store.Shelf {
	return store.Shelf{Backend: backend, Name: "practice", Capacity: capacity, Version1: func(text string) (entries []store.Entry, sound bool) {
		sound = true
		for line := range strings.Lines(text) {
			if plan, progress, found := strings.Cut(strings.TrimSuffix(line, "\n"), " "); found {
				entries = append(entries, store.Entry{Of: plan, Text: progress})
			} else {
				sound = false
			}
		}
		return entries, sound
	}}
}
