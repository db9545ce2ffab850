package app

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/activity/fill"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// mostRedraws bounds the search for a puzzle that the learner has not met.
const mostRedraws = 20

// puzzlePane is a puzzle, or a set of them.
type puzzlePane struct {
	*practiceScreen
	keeper   *keeper
	settings fill.Settings
	supply   *supply
	problem  phrase.Phrase

	state *fill.State // nil until there are puzzles
	sheet link.Link   // the link that sets them

	met     fill.Met
	redraws int // in a row

	liveSums   bool
	usesKeypad bool
	line       *magic.Line // whose addition is spelled out
}

func newPuzzlePane(s *practiceScreen) *puzzlePane {
	v := &puzzlePane{practiceScreen: s, settings: fill.DefaultSettings(), met: fill.Met{}}
	v.keeper = newKeeper(s.page, func() string { return v.state.Progress() }, func(progress string) (ok bool) {
		*v.state, ok = v.state.Restored(progress)
		return ok
	})
	return v
}

func (v *puzzlePane) open(l link.Link) (faults []link.Fault) {
	v.state, v.problem, v.liveSums = nil, nil, l.Get(link.LiveSums) == "1"
	if l.Get(link.Grid) != "" {
		var sheet fill.Sheet
		if sheet, v.problem = fill.ReadSheet(l); v.problem == nil {
			v.settings = sheet.Settings
			v.expect(l, "practice.surveying")
			v.survey(fill.NewSurvey(sheet))
			return nil
		}
		l = link.Link{}
	}
	v.settings, faults = fill.ReadSettings(l)
	seed, err := strconv.ParseUint(l.Get(link.Seed), 10, 64)
	if err != nil {
		if seed = randomSeed(); l.Get(link.Seed) != "" {
			faults = append(faults, link.Fault{Key: link.Seed, Value: l.Get(link.Seed)})
		}
	}
	v.expect(l.Without(link.Work), "practice.making")
	v.makePuzzles(seed)
	return faults
}

func (v *puzzlePane) ensureOpen() {
	if v.state == nil && v.supply == nil {
		v.open(link.Link{})
	}
}

// another makes new puzzles to the settings. Those on show stay until they come.
func (v *puzzlePane) another() {
	v.problem = nil
	v.expect(v.link().Without(link.Work), "practice.making")
	v.makePuzzles(randomSeed())
}

func (v *puzzlePane) receive(state fill.State) {
	from, replacing, repeats := v.supply, v.state != nil, v.met.Repeats(state.Sheet)
	if replacing && repeats > 0 && len(state.Puzzles) == 1 && v.redraws < mostRedraws {
		v.redraws++
		v.another()
		return
	}
	v.redraws = 0
	v.met.Add(state.Sheet)
	v.endSupply()
	v.state, v.sheet, v.line = new(state), state.Link(), nil
	v.keeper.open(v.sheet, from.link.Get(link.Work))
	if !replacing {
		return
	}
	v.chosen++
	if v.state.Finished() { // on an earlier visit
		*v.state, repeats = state, len(state.Puzzles)
		v.keeper.save()
	}
	switch {
	case repeats > 0 && len(state.Puzzles) == 1:
		v.toast(v.say("practice.repeats.single"))
	case repeats > 0:
		v.toast(v.say("practice.repeats", "count", repeats))
	}
}

func (v *puzzlePane) link() link.Link {
	switch {
	case v.state != nil:
		return v.sheet.WithFlag(link.LiveSums, v.liveSums).With(link.Work, v.keeper.inAddress())
	case v.supply != nil:
		return v.supply.link
	}
	return v.settings.Link()
}

func (v *puzzlePane) activity() (activity, bool) {
	s := v.state
	if s == nil {
		return activity{}, false
	}
	_, playable := s.Tally()
	name := "puzzle"
	if len(s.Puzzles) > 1 {
		name = "set"
	}
	return activity{
		name: name, title: s.Title(v.lang()), link: v.sheet, launch: v.sheet.WithFlag(link.LiveSums, v.liveSums),
		progress: s.Progress(), longestProgress: s.LongestProgress(), score: s.Score(), finished: s.Finished(),
	}, playable > 0
}

func (v *puzzlePane) set(next fill.State) {
	if next.Current == v.state.Current && next.Attempt().Solved() && !v.state.Attempt().Solved() {
		v.focus("#feedback") // not the next button, which a late Enter would press
	}
	*v.state = next
	v.keeper.save()
}

// play applies an update to the puzzle on show.
func (v *puzzlePane) play(update func(fill.Attempt) fill.Attempt) {
	if v.state != nil {
		v.set(v.state.With(update(v.state.Attempt())))
	}
}

func (v *puzzlePane) plays(update func(fill.Attempt) fill.Attempt) func() {
	return func() { v.play(update) }
}

// answers is plays for a button whose answer may be out of view on a small screen.
func (v *puzzlePane) answers(update func(fill.Attempt) fill.Attempt) func() {
	return func() {
		v.play(update)
		v.mustShowFeedback = true
	}
}

func (v *puzzlePane) press(key string) (used bool) {
	v.play(func(a fill.Attempt) fill.Attempt {
		a, used = a.Pressed(key)
		return a
	})
	return used
}

func (v *puzzlePane) keyPressedInGrid(e dom.Event, _ magic.Cell) (used bool) {
	key, control := e.Get("key").String(), e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()
	if control && strings.EqualFold(key, "z") && !e.Get("shiftKey").Truthy() {
		v.play(fill.Attempt.Undone)
		return true
	}
	return !control && !e.Get("altKey").Truthy() && v.press(key)
}

// keyPressedElsewhere lets a learner type on after pressing Hint or Check.
func (v *puzzlePane) keyPressedElsewhere(e dom.Event) (used bool) {
	if e.Get("key").String() == "Enter" || v.state == nil || !v.state.Attempt().Open() {
		return false
	}
	if used = v.keyPressedInGrid(e, magic.Cell{}); used && v.state.Attempt().Open() {
		v.focus("#grid")
	}
	return used
}
