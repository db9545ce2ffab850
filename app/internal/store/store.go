// Package store keeps saved work, with a version, and never overwrites what it has not seen.
package store

import (
	"strconv"
	"strings"
)

// A Backend is the browser's storage, or a stand-in.
type Backend interface {
	Get(key string) string // "" if absent
	Set(key, value string) Trouble
}

// A Trouble is why work could not be read or saved. Its value ends a catalogue key.
type Trouble string

const (
	None    Trouble = ""
	Blocked Trouble = "blocked"
	Full    Trouble = "full"
	Damaged Trouble = "damaged"
	Newer   Trouble = "newer"   // written by a later release
	Changed Trouble = "changed" // by another tab since we last looked
)

const prefix = "magicsquare."

// A Slot is one named piece of work, stored as "version:text".
type Slot struct {
	backend Backend
	key     string
	version int
	seen    string
}

// NewSlot returns the slot called name, which is written in the given format version.
func NewSlot(backend Backend, name string, version int) *Slot {
	return &Slot{backend: backend, key: prefix + name, version: version}
}

// Load hands the saved work, if any, to read, which says whether it made sense.
// Damaged work is first copied aside, so that saving again loses nothing.
func (s *Slot) Load(read func(version int, text string) bool) Trouble {
	s.seen = s.backend.Get(s.key)
	if s.seen == "" {
		return None
	}
	version, text := split(s.seen)
	if version > s.version {
		return Newer
	}
	if version < 1 || !read(version, text) {
		s.backend.Set(s.key+".damaged", s.seen)
		return Damaged
	}
	return None
}

// Save stores text, unless that would overwrite another tab's or a later release's work.
func (s *Slot) Save(text string) Trouble {
	current := s.backend.Get(s.key)
	if version, _ := split(current); version > s.version {
		return Newer
	}
	if current != s.seen && current != "" && current != s.encode(text) {
		return Changed
	}
	return s.Overwrite(text)
}

// Overwrite stores text whatever is there, once the person has chosen to.
func (s *Slot) Overwrite(text string) Trouble {
	trouble := s.backend.Set(s.key, s.encode(text))
	if trouble == None {
		s.seen = s.encode(text)
	}
	return trouble
}

func (s *Slot) encode(text string) string { return strconv.Itoa(s.version) + ":" + text }

func split(stored string) (version int, text string) {
	head, text, found := strings.Cut(stored, ":")
	if version, err := strconv.Atoi(head); found && err == nil {
		return version, text
	}
	return 0, ""
}

// Memory is a Backend that lasts as long as the page.
type Memory map[string]string

// Get implements Backend.
func (m Memory) Get(key string) string { return m[key] }

// Set implements Backend.
func (m Memory) Set(key, value string) Trouble {
	m[key] = value
	return None
}
