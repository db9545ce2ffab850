package store

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// An Entry is one piece of work.
type Entry struct {
	ID   string // tells it from every other on its shelf
	Of   string // what it is work on. Several entries may share it, one for each learner or try.
	Text string
}

// Begun returns when the work was first saved. That is not known of work from version 1.
func (e Entry) Begun() (at time.Time, known bool) {
	const idsOfVersion1 = 1000
	return time.UnixMilli(e.number()), e.number() > idsOfVersion1
}

func (e Entry) number() int64 {
	number, _ := strconv.ParseInt(e.ID, 10, 64)
	return number
}

// A Shelf is one mode's saved work, the latest first.
// It is stored as "2:", then a line "ID OF TEXT" for each entry.
type Shelf struct {
	Backend  Backend
	Name     string
	Capacity int // past it, the work untouched for longest makes room
	// Version1 reads what the first release stored under Name, and gives no IDs.
	Version1 func(text string) (entries []Entry, sound bool)
}

// Version 3 has the lines of version 2, but texts that an older release would take for damaged.
const version = 3

var (
	escape   = strings.NewReplacer(`\`, `\\`, "\n", `\n`)
	unescape = strings.NewReplacer(`\\`, `\`, `\n`, "\n")
)

// Entries returns the work that can be read.
func (s Shelf) Entries() []Entry {
	entries, _ := s.read()
	return entries
}

// Load is Entries for whoever tells the person of any trouble. Damaged work is first set aside.
func (s Shelf) Load() ([]Entry, Trouble) {
	entries, trouble := s.read()
	if trouble == Damaged {
		s.setAside(entries)
	}
	return entries, trouble
}

func (s Shelf) read() ([]Entry, Trouble) {
	stored := s.Backend.Get(prefix + s.Name)
	head, text, _ := strings.Cut(stored, ":")
	var entries []Entry
	sound := stored == ""
	switch written, _ := strconv.Atoi(head); {
	case written > version:
		return nil, Newer
	case written >= 2:
		entries, sound = parse(text)
	case written == 1 && s.Version1 != nil:
		entries, sound = s.Version1(text)
		for i := range entries {
			entries[i].ID = strconv.Itoa(i + 1)
		}
	}
	if !sound {
		return entries, Damaged
	}
	return entries, None
}

func parse(text string) (entries []Entry, sound bool) {
	sound = true
	for line := range strings.Lines(text) {
		line, whole := strings.CutSuffix(line, "\n")
		if fields := strings.SplitN(line, " ", 3); whole && len(fields) == 3 {
			entries = append(entries, Entry{fields[0], fields[1], unescape.Replace(fields[2])})
		} else {
			sound = false
		}
	}
	return entries, sound
}

// setAside copies the shelf elsewhere and leaves the entries that are sound, so that damage is reported once.
func (s Shelf) setAside(sound []Entry) Trouble {
	if s.Backend.Set(prefix+s.Name+".damaged", s.Backend.Get(prefix+s.Name)) != Full {
		s.write(sound)
	}
	return Damaged
}

func (s Shelf) write(entries []Entry) Trouble {
	var text strings.Builder
	text.WriteString(strconv.Itoa(version) + ":")
	for _, e := range entries[:min(len(entries), s.Capacity)] {
		text.WriteString(e.ID + " " + e.Of + " " + escape.Replace(e.Text) + "\n")
	}
	return s.Backend.Set(prefix+s.Name, text.String())
}

func without(entries []Entry, id string) []Entry {
	return slices.DeleteFunc(entries, func(e Entry) bool { return e.ID == id })
}

// Find returns the latest entry that matches, or nil.
func Find(entries []Entry, matches func(Entry) bool) *Entry {
	if i := slices.IndexFunc(entries, matches); i >= 0 {
		return new(entries[i])
	}
	return nil
}

// Reject sets aside an entry whose text makes no sense to its owner.
func (s Shelf) Reject(e Entry) Trouble {
	return s.setAside(without(s.Entries(), e.ID))
}

// Remove erases the entries that match, which only the person may ask for.
func (s Shelf) Remove(matches func(Entry) bool) {
	if entries, trouble := s.Load(); trouble != Newer {
		s.write(slices.DeleteFunc(entries, matches))
	}
}

// Erase is Remove for what must leave no trace: it also drops any damaged copy.
func (s Shelf) Erase(matches func(Entry) bool) {
	s.Remove(matches)
	s.Backend.Set(prefix+s.Name+".damaged", "")
}
