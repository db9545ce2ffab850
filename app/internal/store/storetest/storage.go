// Package storetest is a browser's storage for tests, which can be blocked or full.
package storetest

import "magicsquare/app/internal/store"

// Storage is a store.Backend that fails as browsers' do.
type Storage struct {
	store.Memory
	// Blocked takes writes, as the page's stand-in does, but they go with the page. Full refuses them.
	Trouble store.Trouble
}

// New returns an empty storage.
func New(trouble store.Trouble) *Storage { return &Storage{store.Memory{}, trouble} }

// Set implements store.Backend.
func (s *Storage) Set(key, value string) store.Trouble {
	if s.Trouble != store.Full {
		s.Memory[key] = value
	}
	return s.Trouble
}

// ForNewPage returns the storage as a page finds it on loading.
func (s *Storage) ForNewPage() *Storage {
	if s.Trouble == store.Blocked {
		return New(store.Blocked)
	}
	return s
}
