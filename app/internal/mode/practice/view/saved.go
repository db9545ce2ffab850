package view

import (
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/practice"
	"magicsquare/app/internal/store"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/words"
)

func offerOf(k practice.Kept, take func()) ui.Offer {
	return ui.Offer{Picture: k.Work.Activity().Picture, Detail: k.Summary, Take: take}
}

func (s *screen) resume(k practice.Kept) {
	s.change(func() { s.session.Resume(k) })
	s.Focus("#grid")
}

func (s *screen) restart() {
	s.Dismiss() // it may show the last learner's work
	s.change(s.session.Restart)
	s.Focus("#name, #constant, #grid")
}

// tell passes on what came of a load or a save.
func (s *screen) tell(news store.News) {
	if s.TellTrouble(news.Trouble); news.Other == nil {
		return
	}
	session := s.session
	if theirs, ok := session.Read(*news.Other); ok {
		s.Notify(ui.Conflict(offerOf(practice.Kept{Work: session.Work}, func() {}), offerOf(theirs, func() {
			if s.session == session {
				s.resume(theirs)
			} else {
				s.fetch(link.Parse(theirs.Of), theirs.ID)
			}
		})))
	}
}

// offerBack says where a set that was under way has gone.
func (s *screen) offerBack(last *practice.Session) {
	if w := last.Work; len(w.Activities) > 1 && w.Touched() && !w.Result().Done {
		s.Toast(s.Say("practice.recent.kept"))
	}
}

// renderWhose asks before any answer is shown.
func (s *screen) renderWhose() *dom.Node {
	found, lang := *s.session.Found, s.Lang()
	goOn := ui.Offer{Label: phrase.Of("practice.whose.mine"), Take: func() { s.resume(found) }, Detail: func(lang words.Lang) string {
		return strings.TrimSpace(found.Summary(lang) + " " + ui.Begun(found.Entry).In(lang))
	}}
	afresh := ui.Offer{Label: phrase.Of("practice.whose.new"), Detail: phrase.Of("practice.whose.kept"), Take: s.restart}
	return dom.E("div", "question stack",
		dom.E("h2", "", s.session.Work.Plan.Title(lang)), dom.E("p", "", s.Say("practice.whose")),
		goOn.Render(lang).Attr("id", "go-on"), afresh.Render(lang).Attr("id", "afresh")).Attr("id", "whose")
}

// askToRestart also leads to earlier tries, which is how a locked page reaches them.
func (s *screen) askToRestart() {
	entries := s.shelf.Entries()
	earlier := store.Find(entries, func(e store.Entry) bool { return e.Of == s.session.Subject() && e.ID != s.session.Bookmark() })
	var more *ui.Offer
	if earlier != nil {
		more = &ui.Offer{Label: phrase.Of("practice.recent"), Take: s.showSaved}
	}
	ui.Confirm(s.Host, "practice.restart", "practice.restart.warning", s.restart, more)
}

// showSaved lists the work on this device; on a locked page, only that on this plan.
func (s *screen) showSaved() {
	ui.ShowSaved(s.Host, "practice.recent", func() (rows []ui.Saved) {
		entries := s.shelf.Entries()
		for _, e := range entries {
			plan, _ := s.genres.Read(link.Parse(e.Of))
			same := s.session != nil && e.Of == s.session.Subject()
			if plan.Parts == nil || s.Locked() && !same {
				continue
			}
			row := ui.Saved{Offer: ui.Offer{Label: plan.Title, Detail: ui.Begun(e), Take: func() { s.fetch(link.Parse(e.Of), e.ID) }}}
			if same {
				if kept, ok := s.session.Read(e); ok {
					row.Detail = func(lang words.Lang) string { return kept.Summary(lang) + " " + ui.Begun(e).In(lang) }
				}
			}
			if !same || e.ID != s.session.Bookmark() {
				row.Remove = func() { s.shelf.Remove(func(other store.Entry) bool { return other.ID == e.ID }) }
			}
			rows = append(rows, row)
		}
		return rows
	})
}
