package fill

import (
	"maps"
	"slices"
	"strings"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// mostNotes is as many as a cell has room for.
const mostNotes = 6

// notes are the pencil marks of each cell, in ascending order. They are never changed in place, judged or saved.
type notes map[magic.Cell][]magic.Number

// PencilTaken turns numbers into pencil marks, or back into answers.
func (a Attempt) PencilTaken() Attempt {
	a = a.Committed()
	if a.Pencil, a.Feedback, a.hint = !a.Pencil, (Feedback{}), (hint{}); a.Pencil {
		a.Feedback.Message = phrase.Of("practice.pencil.on")
	}
	return a
}

// noted adds a pencil mark to the cursor's cell, or takes it out if it is there.
func (a Attempt) noted(x magic.Number) Attempt {
	marks := slices.Clone(a.notes[a.Cursor])
	switch i, there := slices.BinarySearchFunc(marks, x, magic.Number.Cmp); {
	case there:
		return a.withNotes(slices.Delete(marks, i, i+1))
	case len(marks) == mostNotes:
		return a.refused(phrase.Of("practice.pencil.full", "limit", mostNotes))
	default:
		return a.withNotes(slices.Insert(marks, i, x))
	}
}

func (a Attempt) withNotes(marks []magic.Number) Attempt {
	all := notes{}
	maps.Copy(all, a.notes)
	all[a.Cursor] = marks
	return a.remembering().at(moment{a.grid, all, a.Cursor})
}

func (a Attempt) note(lang words.Lang, c magic.Cell) string {
	var texts []string
	for _, x := range a.notes[c] {
		texts = append(texts, lang.Number(x, a.Style))
	}
	return strings.Join(texts, " ")
}
