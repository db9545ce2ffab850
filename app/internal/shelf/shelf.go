// Package shelf keeps the progress of the latest few exercises, each under the link that sets it.
package shelf

import (
	"slices"
	"strings"

	"magicsquare/app/internal/store"
)

const (
	version = 1
	// Capacity is how many exercises are kept. The one untouched for longest makes room.
	Capacity = 30
)

// A Shelf holds one exercise open. Tabs on different exercises never get in each other's way.
type Shelf struct {
	slot *store.Slot
	id   string
	seen string // the open exercise's progress, as this tab last read or wrote it
}

// An entry is one line of the slot. The latest comes first.
type entry struct{ id, progress string }

// New returns the shelf in a storage.
func New(backend store.Backend) *Shelf {
	return &Shelf{slot: store.NewSlot(backend, "practice", version)}
}

// read returns the entries that make sense. If some do not, the slot keeps a copy of them all.
func (s *Shelf) read(accept func(entry) bool) (entries []entry, trouble store.Trouble) {
	trouble = s.slot.Load(func(_ int, text string) bool {
		sound := true
		for line := range strings.Lines(text) {
			id, progress, found := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
			if e := (entry{id, progress}); found && accept(e) {
				entries = append(entries, e)
			} else {
				sound = false
			}
		}
		return sound
	})
	return entries, trouble
}

func anyEntry(entry) bool { return true }

func (s *Shelf) write(entries []entry) store.Trouble {
	var text strings.Builder
	for _, e := range entries[:min(len(entries), Capacity)] {
		text.WriteString(e.id + " " + e.progress + "\n")
	}
	return s.slot.Overwrite(text.String())
}

// Latest returns the id of the exercise worked on last, or "".
func (s *Shelf) Latest() string {
	if entries, _ := s.read(anyEntry); len(entries) > 0 {
		return entries[0].id
	}
	return ""
}

// Open turns to an exercise, and hands its progress, if any, to restore, which says whether it made sense.
func (s *Shelf) Open(id string, restore func(progress string) bool) store.Trouble {
	s.id, s.seen = id, ""
	entries, trouble := s.read(func(e entry) bool {
		if e.id != id {
			return true
		}
		ok := restore(e.progress)
		if ok {
			s.seen = e.progress
		}
		return ok
	})
	if trouble == store.Damaged {
		s.write(entries) // so that the damage is reported once
	}
	return trouble
}

// Save stores the open exercise's progress, unless that would overwrite another tab's or a later release's.
func (s *Shelf) Save(progress string) store.Trouble {
	entries, trouble := s.read(anyEntry)
	if trouble == store.Newer {
		return trouble
	}
	if slices.ContainsFunc(entries, func(e entry) bool { return e.id == s.id && e.progress != s.seen && e.progress != progress }) {
		return store.Changed
	}
	if failure := s.put(entries, progress); failure != store.None {
		return failure
	}
	return trouble
}

// Overwrite stores progress whatever is there, once the person has chosen to.
func (s *Shelf) Overwrite(progress string) store.Trouble {
	entries, _ := s.read(anyEntry)
	return s.put(entries, progress)
}

func (s *Shelf) put(entries []entry, progress string) store.Trouble {
	others := slices.DeleteFunc(entries, func(e entry) bool { return e.id == s.id })
	trouble := s.write(append([]entry{{s.id, progress}}, others...))
	if trouble == store.None {
		s.seen = progress
	}
	return trouble
}
