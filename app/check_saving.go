package app

import (
	"time"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/mode/check"
	"magicsquare/app/internal/store"
)

type checkSaving struct {
	slot    *store.Slot
	earlier *check.Work // as its own slot holds it
	cancel  func()      // of a save that is due
}

func checkSlot(name string) *store.Slot {
	return store.NewSlot(browser.Storage{}, name, check.SavedVersion)
}

// keepsWork is false for an embed or a set activity: it lives in its address,
// and leaves the person's own work, and other embeds, alone.
func (c *checkScreen) keepsWork() bool { return !c.shell.Embed && !c.shell.Locked }

func (c *checkScreen) loadOnce() {
	if c.saving.slot == nil && c.keepsWork() {
		c.saving.slot = checkSlot("check")
		c.load(func(w check.Work) { c.state.Work = w })
	}
}

func (c *checkScreen) load(take func(check.Work)) { c.report(loadCheckWork(c.saving.slot, take)) }

func loadCheckWork(slot *store.Slot, take func(check.Work)) store.Trouble {
	return slot.Load(func(_ int, text string) bool {
		w, ok := check.ParseWork(text)
		if ok {
			take(w)
		}
		return ok
	})
}

// loadEarlier finds work that was set aside on an earlier visit.
func (c *checkScreen) loadEarlier() {
	if c.state.Earlier == nil && c.keepsWork() {
		loadCheckWork(checkSlot("check.earlier"), func(w check.Work) { c.state.Earlier, c.saving.earlier = &w, &w })
	}
}

// saveSoon saves a small grid at once, and a large one when the typing pauses.
func (c *checkScreen) saveSoon() {
	const largestAtOnce, pause = 50, time.Second
	c.dropDueSave()
	if c.state.Sheet.Order() <= largestAtOnce {
		c.save()
	} else {
		c.saving.cancel = c.after(pause, c.saveIfDue)
	}
}

func (c *checkScreen) dropDueSave() {
	if c.saving.cancel != nil {
		c.saving.cancel()
		c.saving.cancel = nil
	}
}

func (c *checkScreen) saveIfDue() {
	if c.saving.cancel != nil {
		c.dropDueSave()
		c.save()
	}
}

func (c *checkScreen) save() {
	if !c.keepsWork() || c.state.AsLinked() {
		return
	}
	if earlier := c.state.Earlier; earlier != c.saving.earlier {
		// The work that is about to be replaced is put somewhere safe first.
		if trouble := checkSlot("check.earlier").Overwrite(earlier.Text()); trouble != store.None {
			c.report(trouble)
			return
		}
		c.saving.earlier = earlier
	}
	c.report(c.saving.slot.Save(c.state.Text()))
}

func (c *checkScreen) report(trouble store.Trouble) {
	keepMine := func() { c.report(c.saving.slot.Overwrite(c.state.Text())) }
	takeTheirs := func() { c.load(func(w check.Work) { c.set(c.state.Replaced(w.Sheet).WithRule(w.Rule)) }) }
	c.reportStorage(trouble, keepMine, takeTheirs)
}
