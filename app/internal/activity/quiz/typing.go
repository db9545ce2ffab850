package quiz

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

const (
	shortestLimit = 12 // characters that any entry may have
	roomToErr     = 2  // beyond the longest right one
	roomToWork    = 20 // beyond that, while it is typed
)

// Keys lists those that the task needs beyond a number's.
func (q *question) Keys() []string {
	switch {
	case q.letters != "" && q.inLetters:
		return strings.Split(q.letters+"+()", "")
	case q.Base != 0 || len(q.Powers) > 0:
		return []string{"^"}
	}
	return nil
}

// spelled writes a value for an entry.
func (q *question) spelled(e algebra.Expr) string {
	x, _ := e.Number()
	if exponent, isPower := q.Exponent(x); isPower {
		return strconv.Itoa(q.Base) + "^" + strconv.Itoa(exponent)
	}
	return e.Text(q.Style)
}

// MovedTo puts the cursor on a place, after taking what was being typed. A mend is only tried on purpose.
func (a Attempt) MovedTo(p Place) Attempt {
	switch {
	case p == a.Cursor || a.solved || p.IsLine != (a.Task == puzzle.Judge) || !p.IsCell && !slices.Contains(a.places, p) || p == Answer:
		return a
	case a.Task == puzzle.Mend && a.draft != "":
		return a.untried()
	}
	a = a.committed()
	a.Cursor, a.draft = p, ""
	return a
}

func (a Attempt) untried() Attempt { return a.saying(phrase.Of("practice.mend.untried"), phrase.Help) }

// Turned goes on to the next line's sum (+1), or back (-1).
func (a Attempt) Turned(by int) Attempt {
	return a.MovedTo(OnLine(board.NextLine(a.Cursor.Line, by, a.order())))
}

// Pressed takes a key under its keyboard name, and reports whether it is one that edits.
func (a Attempt) Pressed(key string, lang words.Lang) (next Attempt, used bool) {
	switch key = typed.Key(a.draft, key); {
	case a.solved || a.Swaps():
		return a, false
	case key == "":
		return a, true
	case key == "Enter":
		return a.Entered(), true
	case key == "Escape" && a.draft != "":
		a.draft = ""
		return a.saying(nil, phrase.Plain), true
	case key == "Backspace" && utf8.RuneCountInString(a.draft) > 1:
		_, size := utf8.DecodeLastRuneInString(a.draft)
		a.draft = a.draft[:len(a.draft)-size]
		return a, true
	case key == "Backspace" || key == "Delete":
		return a.writing(a.Cursor, "", algebra.Expr{}), true
	case utf8.RuneCountInString(key) != 1 || key == " " && a.draft == "":
		return a, false
	}
	key = strings.NewReplacer("-", "−", "*", "×").Replace(key)
	for _, form := range []string{strings.ToLower(key), strings.ToUpper(key)} { // the case matters only if the grid has both
		if !strings.Contains(a.letters, key) && strings.Contains(a.letters, form) {
			key = form
		}
	}
	// Powers have keys of their own on some keyboards, and leaving out a sign would change an expression.
	signs := map[bool]string{true: "×()" + typed.Raised}[a.Keys() != nil || a.letters != ""] + map[bool]string{true: "+"}[a.letters != ""]
	switch {
	case a.letters != "" && unicode.IsLetter([]rune(key)[0]) && a.draft == "" && a.mayType(): // a stray one is refused with the entry, not dropped from it
	case !strings.Contains("0123456789−.,/ "+signs+a.letters+strings.Join(a.Keys(), ""), key):
		if a.draft == "" {
			return a, false
		}
		return a.saying(phrase.Of("practice.bad-key", "key", key), phrase.Wrong), true
	case !a.mayType():
		return a.saying(phrase.Of("practice.clue"), phrase.Wrong), true
	case utf8.RuneCountInString(a.draft) >= a.longest+roomToWork:
		return a.saying(phrase.Of("practice.too-long", "limit", a.longest), phrase.Wrong), true
	}
	a.draft, a.lang = a.draft+key, lang
	return a, true
}

func (a Attempt) mayType() bool { return a.Task == puzzle.Mend || slices.Contains(a.places, a.Cursor) }

// Entered takes what was being typed, and goes on to the next empty place. Once there is none, it checks.
func (a Attempt) Entered() Attempt {
	if a = a.committed(); a.draft != "" || a.solved || a.Task == puzzle.Mend {
		return a
	}
	if empty := a.empty(); len(empty) > 0 && !a.atWrongLetter() {
		a.Cursor = empty[0]
		return a
	}
	if a.Task == puzzle.Judge {
		return a.saying(phrase.Of(a.productKey("practice.judge.decide")), phrase.Plain)
	}
	return a.Checked()
}

func (a Attempt) atWrongLetter() bool {
	return a.Cursor.Letter != 0 && slices.Contains(a.Mark(a.answer()).WrongLetters, a.Cursor.Letter)
}

// committed writes what was being typed, or keeps it and says what is wrong with it.
func (a Attempt) committed() Attempt {
	if a.draft == "" {
		return a
	}
	decimal := a.lang.Say("language.decimal")
	read, err := notation.ParseExpr(a.draft, decimal[0])
	if err != nil {
		return a.saying(typed.Refusal(err, nil), phrase.Wrong)
	}
	text := a.spelled(read.Value)
	unreduced := a.letters != "" && !read.Reduced
	if own := strings.NewReplacer(" ", "", "−", "-", "×", "*", decimal, ".").Replace(a.draft); unreduced {
		if value, ok := a.read(own); ok && value.Equal(read.Value) { // it stays as it was written, for the learner to reduce
			text = own
		}
	}
	stray := slices.IndexFunc(read.Value.Terms(), func(t algebra.Term) bool { return t.Letter != 0 && !strings.ContainsRune(a.letters, t.Letter) })
	switch {
	case stray >= 0:
		return a.saying(phrase.Of("practice.bad-key", "key", string(read.Value.Terms()[stray].Letter)), phrase.Wrong)
	case len(text) > a.longest:
		return a.saying(phrase.Of("practice.too-long", "limit", a.longest), phrase.Wrong)
	case a.Task == puzzle.Mend:
		return a.replacing(read.Value)
	}
	next := a.writing(a.Cursor, text, read.Value)
	if unreduced {
		next = next.saying(phrase.Of("practice.unreduced", "text", a.draft), phrase.Help)
	}
	if a.Task != puzzle.Judge && len(next.empty()) == 0 || next.atWrongLetter() { // or guesses at a letter and at the last place would be free
		next, _ = next.marked()
	}
	return next
}

// read reads an entry's text.
func (q *question) read(text string) (algebra.Expr, bool) {
	if len(text) > q.longest || strings.Contains(text, ",") {
		return algebra.Expr{}, false
	}
	read, err := notation.ParseExpr(text, '.')
	_, isNumber := read.Value.Number()
	return read.Value, err == nil && (isNumber || q.letters != "")
}
