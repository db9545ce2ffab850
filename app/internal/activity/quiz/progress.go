package quiz

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/magic/puzzle"
)

const (
	helpedMark = "h" // before an entry that a hint explained
	wrongMark  = "w" // before one that was found wrong
	textMark   = "_" // before one that starts with either letter
)

// Progress writes the count of wrong answers, then each place up to the last that was touched: "2,h4,,wx-1".
func (a Attempt) Progress() string {
	text := strconv.Itoa(a.wrong)
	for _, p := range a.places {
		e := a.entries[p]
		if text += ","; e.helped {
			text += helpedMark
		}
		if e.wrong {
			text += wrongMark
		}
		if strings.HasPrefix(e.text, helpedMark) || strings.HasPrefix(e.text, wrongMark) {
			text += textMark
		}
		text += e.text
	}
	return strings.TrimRight(text, ",")
}

// LongestProgress implements activity.Activity.
func (q *question) LongestProgress() int {
	each := len(","+helpedMark+wrongMark) + q.longest
	if strings.ContainsAny(q.letters, helpedMark+wrongMark) {
		each += len(textMark)
	}
	if q.Task == puzzle.Mend {
		each = len("," + helpedMark + found)
	}
	return len(strconv.Itoa(mostWrong)) + len(q.places)*each
}

// Restored implements activity.Activity.
func (q *question) Restored(progress string) (activity.Activity, bool) {
	a, fields := q.untouched(), strings.Split(progress, ",")
	var ok bool
	if a.wrong, ok = link.Int(fields[0], 0, mostWrong); !ok || len(fields) > len(q.places)+1 {
		return nil, false
	}
	a.entries = map[Place]entry{}
	for i, field := range fields[1:] {
		var e entry
		field, e.helped = strings.CutPrefix(field, helpedMark)
		field, e.wrong = strings.CutPrefix(field, wrongMark)
		e.text = strings.TrimPrefix(field, textMark)
		p := q.places[i]
		if e.value, ok = q.read(e.text); e.text != "" && (!ok || p == Answer && e.text != found || q.Task == puzzle.Mend && p.IsLine) {
			return nil, false
		}
		a.entries[p] = e
	}
	a.solved = a.Mark(a.answer()).Solved
	if a.solved {
		a.reply = reply{}
	}
	if empty := a.empty(); len(empty) > 0 && q.Task != puzzle.Mend {
		a.Cursor = empty[0]
	}
	return a, a.solved || a.entries[Answer].text == ""
}
