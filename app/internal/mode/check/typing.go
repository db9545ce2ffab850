package check

import (
	"strings"
	"unicode/utf8"

	"magicsquare/app/internal/text/typed"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

// longestDraft holds a signed fraction with the most digits, and enough more to be told that it is too long.
const longestDraft = 2*notation.MaxDigits + 20

// MovedTo ends the edit and moves the cursor.
func (s State) MovedTo(c magic.Cell) State {
	s.Cursor, s.Editing, s.Draft, s.spill = board.Within(c, s.Sheet.Order()), false, "", nil
	return s
}

// Pressed takes a key of the keyboard or the keypad, and reports whether it means something in a cell.
func (s State) Pressed(key string, lang words.Lang) (next State, used bool) {
	switch key = typed.Key(s.Draft, key); key {
	case "":
		return s, true
	case "Enter":
		return s.advanced(), true
	case " ":
		return s.spaced(lang), true
	case "Escape":
		if !s.Editing {
			return s, false
		}
		s = s.Undone()
		s.future = nil
		return s, true
	case "F2":
		return s.drafted(s.text(lang), lang), true
	case "Delete":
		return s.erased(len(s.text(lang)), lang).MovedTo(s.Cursor), true
	case "Backspace":
		_, size := utf8.DecodeLastRuneInString(s.text(lang))
		return s.erased(size, lang), true
	}
	switch {
	case utf8.RuneCountInString(key) != 1:
		return s, false
	case s.spill != nil && len(s.spill.after) < longestDraft:
		return s.spilling(key, lang), true
	case !s.Editing:
		return s.drafted(key, lang), true
	case len(s.Draft) >= longestDraft:
		return s, true
	}
	return s.drafted(s.Draft+key, lang), true
}

// WithNumber writes a pasted number or formula in the cursor's cell, and reports whether the text is just that.
func (s State) WithNumber(text string, lang words.Lang) (State, bool) {
	text = strings.TrimSpace(text)
	if len(text) > longestDraft || strings.ContainsAny(text, "\t\r\n") {
		return s, false
	}
	if _, err := parseEntry(text, lang); err != nil {
		return s, false
	}
	return s.MovedTo(s.Cursor).drafted(text, lang).MovedTo(s.Cursor), true
}

// advanced goes to the next cell in reading order, and stays on the last.
func (s State) advanced() State {
	n, c := s.Sheet.Order(), s.Cursor
	place := min(c.Row*n+c.Col+1, n*n-1)
	s.Property = ""
	return s.MovedTo(magic.Cell{Row: place / n, Col: place % n})
}

// text returns what an edit of the cursor's cell goes on from.
func (s State) text(lang words.Lang) string {
	e := s.Sheet.Entry(s.Cursor)
	switch {
	case s.Editing:
		return s.Draft
	case e.isFormula():
		return strings.ReplaceAll(e.plain(s.Sheet.Style()), ".", lang.Say("language.decimal"))
	}
	return e.In(lang, s.Sheet.Style())
}

func (s State) erased(bytes int, lang words.Lang) State {
	text := s.text(lang)
	if text == "" {
		return s
	}
	return s.drafted(text[:len(text)-bytes], lang)
}

// drafted writes the draft at once, so that the sums follow each key. One edit is one step of undo.
func (s State) drafted(draft string, lang words.Lang) State {
	if !s.Editing {
		s = s.remembered()
		s.Rule = s.settledRule()
	}
	sheet := s.Sheet
	if !s.Editing && sheet.Count(Filled)+len(sheet.values) > 0 && sheet.Entry(s.Cursor).Source != Blank { // the solver's numbers followed from the old one
		sheet = sheet.rebased(sheet.Order(), nil, magic.Decimals)
	}
	s = s.showing(sheet.With(s.Cursor, entryOf(draft, lang)))
	s.Editing, s.Draft = true, draft
	return s
}

// Faults lists the cells that cannot be used, but for the one still being typed.
func (s State) Faults() (cells []magic.Cell) {
	for _, c := range s.Sheet.Unread() {
		if !s.Editing || c != s.Cursor {
			cells = append(cells, c)
		}
	}
	return cells
}

// Problem names the first of the Faults, and counts the others.
func (s State) Problem(lang words.Lang) string {
	faults := s.Faults()
	if len(faults) == 0 {
		return ""
	}
	c := faults[0]
	e := s.Sheet.Entry(c)
	text := e.In(lang, e.Style)
	_, err := parseEntry(text, lang)
	if e.Letters != nil {
		err = &notation.Error{Problem: notation.TooLargeForLetters, Text: words.Excerpt(text), Want: algebra.MaxOrder}
	} else if err == nil { // it was typed in a language where it could be read two ways
		err = &notation.Error{Problem: notation.NotNumber, Text: words.Excerpt(text)}
	}
	sentence := typed.Refusal(err, &c)(lang)
	if len(faults) > 1 {
		sentence += " " + lang.Say("check.cell.more", "count", len(faults)-1)
	}
	return sentence
}
