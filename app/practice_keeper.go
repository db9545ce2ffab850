package app

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/shelf"
	"magicsquare/app/internal/store"
)

// A keeper saves the progress of the activity on show, and brings it back.
type keeper struct {
	*page
	shelf    *shelf.Shelf
	progress func() string
	restore  func(progress string) bool

	id        string
	untouched string // the progress of a learner who has done nothing
	saved     string
	unstored  bool // storage failed, so the address carries the work
	disputed  bool // the link and the storage hold different work, and the person has yet to choose
}

func newKeeper(p *page, progress func() string, restore func(string) bool) *keeper {
	return &keeper{page: p, shelf: shelf.New(browser.Storage{}), progress: progress, restore: restore}
}

// open restores a new activity from the work that came with its link, or else from storage.
// In a course only the former counts: it is the course's record of this learner, and the device may be shared.
func (k *keeper) open(activity link.Link, linked string) {
	k.id, k.untouched, k.unstored, k.disputed = activity.String(), k.progress(), false, false
	if !k.inCourse() {
		k.report(k.shelf.Open(k.id, k.restore))
	}
	k.saved = k.progress()
	switch {
	case linked == "":
	case !k.restore(linked):
		k.warnOfUnreadWork(linked)
	case k.saved != k.untouched && k.saved != k.progress():
		k.disputed = true
		k.report(store.Changed)
	default:
		k.save()
	}
}

func (k *keeper) warnOfUnreadWork(linked string) {
	if k.inCourse() {
		k.warn("course.resume.damaged")
	} else {
		k.warn("link.fault", "text", link.Fault{Key: link.Work, Value: linked}.String())
	}
}

func (k *keeper) save() {
	progress := k.progress()
	if progress == k.saved || k.inCourse() {
		return
	}
	if k.saved = progress; k.disputed {
		k.report(store.Changed)
	} else {
		k.report(k.shelf.Save(progress))
	}
}

func (k *keeper) report(trouble store.Trouble) {
	k.unstored = trouble != store.None && trouble != store.Damaged
	k.reportStorage(trouble,
		func() {
			k.disputed = false
			k.report(k.shelf.Overwrite(k.progress()))
		},
		func() {
			k.disputed = false
			k.report(k.shelf.Open(k.id, k.restore))
			k.saved = k.progress()
		})
}

// inAddress returns the progress if the link must carry it. An embed's always
// does, as the tab that it opens may not share its storage.
func (k *keeper) inAddress() string {
	if k.inCourse() || !k.unstored && !k.shell.Embed || k.progress() == k.untouched {
		return ""
	}
	return k.progress()
}
