package puzzles

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
)

const (
	helpedMark = "h" // before an entry that a hint explained
	wrongMark  = "w" // before one that was found wrong
	textMark   = "_" // before one that starts with either letter
	draftMark  = "~" // before the cursor's place and what is being typed there

	savedFingerprints = 6
)

// tallyForm has the mistakes, those that are forgiven, the hints with no place, and the last fingerprints.
var tallyForm = regexp.MustCompile(`^m(\d+)(?:f(\d+))?(?:h(\d+))?(?:j((?:[0-9a-z]{3})+))?$`)

// Progress writes the tally, then each place up to the last that was touched, then any draft: "m2j0k9,h4,,wx-1~5.en.MTI".
func (a Attempt) Progress() string {
	text := "m" + strconv.Itoa(a.mistakes)
	if a.forgiven > 0 {
		text += "f" + strconv.Itoa(a.forgiven)
	}
	if a.unplacedHints > 0 {
		text += "h" + strconv.Itoa(a.unplacedHints)
	}
	var entries, draft, prints string
	for _, place := range a.places {
		entries += "," + a.saved(place)
	}
	entries = strings.TrimRight(entries, ",")
	if a.picked != nil {
		draft = draftMark + strconv.Itoa(slices.Index(a.typedAt(), solve.CellPlace(*a.picked)))
	} else if a.draft.Text != "" && !a.Pencil { // a pencil mark must not come back as an answer
		draft = draftMark + strconv.Itoa(slices.Index(a.typedAt(), a.Cursor)) + "." + a.draft.Stored()
	}
	if len(a.judged) > 0 {
		prints = "j" + strings.Join(a.judged[max(0, len(a.judged)-savedFingerprints):], "")
	}
	switch room := a.LongestProgress() - len(text) - len(entries); {
	case len(draft) > room:
		return text + entries
	case len(draft+prints) > room:
		return text + entries + draft
	}
	return text + prints + entries + draft
}

func (a Attempt) saved(place solve.Place) (marks string) {
	if slices.Contains(a.helped, place) {
		marks = helpedMark
	}
	e, written := a.entries[place]
	if !written {
		return marks
	}
	text := cmp.Or(e.Unworked, a.spelled(e.Value))
	if e.wrong {
		marks += wrongMark
	}
	if strings.HasPrefix(text, helpedMark) || strings.HasPrefix(text, wrongMark) {
		marks += textMark
	}
	return marks + text
}

// typedAt lists the places where a draft, or the first cell of a swap, may stand.
func (q *question) typedAt() (places []solve.Place) {
	if !q.proposes() {
		return q.places
	}
	for c := range magic.Cells(q.order()) {
		places = append(places, solve.CellPlace(c))
	}
	return places
}

// LongestProgress implements activity.Activity. A course site has little room, so a large puzzle keeps none for a draft
// or for fingerprints: they take what its entries leave, which is enough unless nearly all are as long as they can be.
func (q *question) LongestProgress() int {
	each := len(","+helpedMark+wrongMark) + q.longest
	if strings.ContainsAny(q.letters, helpedMark+wrongMark) {
		each += len(textMark)
	}
	if q.proposes() {
		each = len("," + helpedMark + "1")
	}
	count := len(strconv.Itoa(q.order() * q.order()))
	needed := len("m99") + len(q.places)*each
	if q.spelledOut {
		needed += len("f99h") + count
	}
	const small = 160
	extras := len("j") + savedFingerprints*fingerprintLength + len(draftMark+".") + count + q.field().LongestStored()
	return max(needed, min(needed+extras, small))
}

// Restored implements activity.Activity.
func (q *question) Restored(progress string) (activity.Activity, bool) {
	progress, draft, drafting := strings.Cut(q.upgraded(progress), draftMark)
	fields := strings.Split(progress, ",")
	a := q.untouched()
	var ok bool
	if a.tally, ok = q.readTally(fields[0]); !ok || len(fields) > len(q.places)+1 {
		return nil, false
	}
	a.entries = map[solve.Place]entry{}
	for i, field := range fields[1:] {
		if !a.restore(q.places[i], field) {
			return nil, false
		}
	}
	isConcluded := a.isWritten(puzzle.Conclusion)
	a.solved = q.Playable() && (isConcluded || q.Move == puzzle.Fills && len(a.empty()) == 0) && a.Mark(a.answer()).Solved
	if a.solved {
		a.Reply = Reply{}
	}
	a = a.advanced()
	if drafting && !a.restoreDraft(draft) {
		return nil, false
	}
	return a, a.solved || !isConcluded
}

// restoreDraft is for an attempt that nobody else has seen yet.
func (a *Attempt) restoreDraft(text string) (ok bool) {
	at, stored, _ := strings.Cut(text, ".")
	i, ok := link.Int(at, 0, len(a.typedAt())-1)
	if !ok || !a.Open() {
		return false
	}
	a.Cursor, a.Aimed = a.typedAt()[i], true
	if a.Move == puzzle.Swaps {
		*a = a.Tapped(a.Cursor.Cell)
		return stored == ""
	}
	a.draft, ok = a.field().Restored(stored)
	return ok && a.mayWrite(a.Cursor)
}

func (q *question) readTally(text string) (t tally, ok bool) {
	parts := tallyForm.FindStringSubmatch(text)
	if parts == nil || len(parts[4]) > savedFingerprints*fingerprintLength {
		return t, false
	}
	mistakes, mistakesOK := link.Int(parts[1], 0, mostMistakes)
	forgiven, forgivenOK := link.Int(cmp.Or(parts[2], "0"), 0, mistakes)
	hints, hintsOK := link.Int(cmp.Or(parts[3], "0"), 0, len(q.places))
	t = tally{mistakes: mistakes, forgiven: forgiven, unplacedHints: hints}
	for print := range slices.Chunk([]byte(parts[4]), fingerprintLength) {
		t.judged = append(t.judged, string(print))
	}
	return t, mistakesOK && forgivenOK && hintsOK
}

// restore reads what saved wrote. It is for an attempt that nobody else has seen yet.
func (a *Attempt) restore(place solve.Place, field string) bool {
	field, helped := strings.CutPrefix(field, helpedMark)
	field, wrong := strings.CutPrefix(field, wrongMark)
	if helped {
		a.helped = append(a.helped, place)
	}
	text := strings.TrimPrefix(field, textMark)
	if text == "" {
		return true
	}
	if len(text) > a.field().Limit || place == puzzle.Conclusion && text != "1" || place != puzzle.Conclusion && !a.mayWrite(place) {
		return false
	}
	e, ok := link.OwnEntry(text)
	if e.Unworked == "" {
		e = a.manner.Entry(e.Value)
	}
	a.entries[place] = entry{e, wrong}
	return ok && (a.letters != "" || !e.HasLetters())
}

// upgraded rewrites the progress of versions 1 and 2, which starts with a digit. A grid to fill began with the count of
// its hints and then, in version 2, "w" and that of its mistakes. Any other puzzle began with its mistakes.
func (q *question) upgraded(progress string) string {
	head, entries, _ := strings.Cut(progress, ",")
	switch {
	case strings.HasPrefix(progress, "m"):
		return progress
	case !q.spelledOut:
		return "m" + progress
	}
	hintsText, mistakes, _ := strings.Cut(head, wrongMark)
	hints, ok := link.Int(hintsText, 0, len(q.places))
	if !ok || strings.Count(progress, ",") != len(q.places) {
		return ""
	}
	mistakes = cmp.Or(mistakes, "0")
	return "m" + mistakes + "f" + mistakes + "h" + strconv.Itoa(max(0, hints-strings.Count(entries, helpedMark))) + strings.TrimRight(","+entries, ",")
}
