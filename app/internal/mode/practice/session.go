// Package practice is the state of Practice mode: one learner's work on a plan, and how it is kept.
package practice

import (
	"cmp"
	"slices"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/results"
	"magicsquare/app/internal/store"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/words"
)

// Bookmarks that name no entry. With none at all, someone has just opened the link.
const (
	Afresh = "afresh" // whatever is saved is someone else's
	Latest = store.Latest
	asking = "asking"
)

// A Session is the work on show. Each change of it is saved.
type Session struct {
	Work activity.Work
	// Found is earlier work on this device, until the person says whether it is theirs.
	Found *Kept

	shelf  store.Shelf
	keeper *store.Keeper
	saved  string
}

// A Kept is an entry of the shelf, read.
type Kept struct {
	store.Entry
	Work activity.Work
}

// Summary says how far the work has got, and gives no answer away.
func (k Kept) Summary(lang words.Lang) string {
	if k.Work.Learner.Name != "" {
		return lang.Say("practice.summary.signed", "name", k.Work.Learner.Name, "summary", k.extent(lang))
	}
	return k.extent(lang)
}

func (k Kept) extent(lang words.Lang) string {
	switch done, doable := k.Work.Tally(); {
	case done == doable:
		return lang.Say("practice.summary.done")
	case doable > 1:
		return lang.Say("practice.summary.some", "done", done, "total", doable)
	}
	return lang.Say("practice.summary.begun")
}

// Open turns to a plan. A bookmark of saved work comes first, then the progress that
// came with the link, and last any earlier work, which is not shown without asking.
func Open(shelf store.Shelf, untouched activity.Work, bookmark string, l link.Link) (*Session, []link.Fault, store.News) {
	s := &Session{Work: untouched, shelf: shelf}
	s.Restart()
	entries, trouble := shelf.Load()
	find := func(matches func(store.Entry) bool) *Kept {
		e := store.Find(entries, func(e store.Entry) bool { return e.Of == s.Subject() && matches(e) })
		if e == nil {
			return nil
		}
		kept, ok := s.Read(*e)
		if !ok {
			trouble = shelf.Reject(*e)
			s.Restart()
			return nil
		}
		return &kept
	}
	var linked *activity.Work
	faults := l.Read(link.Field{Key: link.Work, Read: func(progress string) phrase.Phrase {
		w, ok := untouched.Restored(progress)
		if !ok {
			return phrase.Of("link.why.work")
		}
		linked = &w
		return nil
	}})
	kept := find(func(e store.Entry) bool { return e.ID == bookmark })
	if kept == nil && linked != nil {
		kept = find(func(e store.Entry) bool { return e.Text == linked.Progress() })
	}
	switch {
	case kept != nil:
		s.Resume(*kept)
	case linked != nil:
		news := s.Set(*linked)
		return s, faults, store.News{Trouble: cmp.Or(trouble, news.Trouble)}
	case bookmark != Afresh:
		if kept = find(func(store.Entry) bool { return true }); kept != nil && (bookmark == Latest || !kept.Work.Touched()) {
			s.Resume(*kept)
		} else {
			s.Found = kept
		}
	}
	return s, faults, store.News{Trouble: trouble}
}

// Subject is what the shelf's entries for this plan are Of.
func (s *Session) Subject() string { return s.Work.Plan.Link().String() }

// Read restores an entry for this plan.
func (s *Session) Read(e store.Entry) (Kept, bool) {
	w, ok := s.Work.Restored(e.Text)
	return Kept{e, w}, ok
}

// Resume goes on with saved work.
func (s *Session) Resume(k Kept) {
	s.Work, s.Found, s.keeper, s.saved = k.Work, nil, s.shelf.Resume(k.Entry), k.Work.Progress()
}

// Restart clears the whole plan, hints and all. The work so far stays on the shelf.
func (s *Session) Restart() {
	s.Work, s.Found, s.keeper = s.Work.Afresh(), nil, s.shelf.Begin(s.Subject())
	s.saved = s.Work.Progress()
}

// Set takes the learner's next move, and saves it.
func (s *Session) Set(w activity.Work) store.News {
	s.Work = w
	progress := w.Progress()
	if progress == s.saved {
		return store.News{}
	}
	id, before := s.keeper.ID(), s.saved
	s.saved = progress
	news := s.keeper.Save(progress)
	if news.Other != nil && news.Other.ID == id {
		return s.merging(news, before)
	}
	return news
}

// merging makes one piece of work of the two that a save has left, if the other tab worked on other activities.
func (s *Session) merging(news store.News, before string) store.News {
	base, _ := s.Work.Restored(before)
	theirs, readable := s.Read(*news.Other)
	merged, ok := s.Work.Merged(theirs.Work, base)
	if !readable || !ok {
		return news
	}
	mine := s.keeper.ID()
	s.Resume(theirs)
	if news = s.Set(merged); !s.keeper.Unsaved() {
		s.shelf.Remove(func(e store.Entry) bool { return e.ID == mine })
	}
	return news
}

// CatchUp takes up what another tab has since made of this same work.
func (s *Session) CatchUp() {
	if e := store.Find(s.shelf.Entries(), func(e store.Entry) bool { return e.ID == s.keeper.ID() }); e != nil && e.Text != s.saved {
		if theirs, ok := s.Read(*e); ok {
			s.Resume(theirs)
		}
	}
}

// Bookmark is what a reload needs to go on from here.
func (s *Session) Bookmark() string {
	if s.Found != nil {
		return asking
	}
	return cmp.Or(s.keeper.ID(), Afresh)
}

// Address sets the plan, with the progress if the storage will not keep it. An embed's always
// has it, as the tab that it opens may not share its storage.
func (s *Session) Address(embedded bool) link.Link {
	if (embedded || s.keeper.Unsaved()) && s.saved != s.Work.Afresh().Progress() {
		return s.Work.Plan.Link().With(link.Work, s.saved)
	}
	return s.Work.Plan.Link()
}

// Report returns this learner's result or, on a shared device, that of everyone who has signed this plan.
func (s *Session) Report(everyone bool) results.Report {
	r := results.Report{Plan: results.Subject(s.Work.Plan), Pupils: []results.Pupil{results.PupilOf(s.Work)}}
	for _, e := range s.shelf.Entries() {
		if !everyone || e.Of != s.Subject() {
			continue
		}
		k, ok := s.Read(e)
		if ok && k.Work.Learner.Name != "" && !slices.ContainsFunc(r.Pupils, func(p results.Pupil) bool { return p.Learner == k.Work.Learner }) {
			r.Pupils = append(r.Pupils, results.PupilOf(k.Work))
		}
	}
	return r
}

// NeedsName reports whether the learner has yet to say who they are.
func (s *Session) NeedsName() bool { return s.Work.Plan.AsksName && s.Work.Learner.Name == "" }
