// Package class turns a teacher's choices into pages of puzzles and an answer key.
package class

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"magicsquare/app/internal/paper"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// MaxTitle is the number of characters of a title that are printed.
const MaxTitle = 100

// Rising is the name of the level that goes from easy to hard.
const Rising = "rising"

// A Recipe is all that the puzzles depend on. Recipes can be compared with ==.
type Recipe struct {
	Order    int
	Kind     puzzle.Kind
	Level    string // a puzzle.Level's name, or Rising
	HideSum  bool
	Puzzles  int // in each version
	Versions int
	Seed     uint64
}

// Settings are all that the pages depend on, but for the language.
type Settings struct {
	Recipe
	Title   string // as typed
	Paper   paper.Size
	Answers bool
}

// New returns the first sheet. Links rely on these values for the keys that they leave out.
func New(size paper.Size) Settings {
	return Settings{
		Recipe: Recipe{Order: 3, Kind: puzzle.Normal, Level: Rising, Puzzles: 6, Versions: 1, Seed: 1},
		Paper:  size, Answers: true,
	}
}

// Levels lists the names that Recipe.Level may take.
func Levels() []string {
	var names []string
	for _, level := range puzzle.Levels() {
		names = append(names, level.String())
	}
	return append(names, Rising)
}

func (r Recipe) spec() puzzle.SetSpec {
	level, _ := puzzle.ParseLevel(r.Level) // a rising set has no use for it
	return puzzle.SetSpec{
		Spec:   puzzle.Spec{Order: r.Order, Kind: r.Kind, Level: level, HideSum: r.HideSum},
		Rising: r.Level == Rising, Puzzles: r.Puzzles, Versions: r.Versions,
	}
}

// Offered reports whether every puzzle of the recipe can be made.
func (r Recipe) Offered() bool {
	set := r.spec()
	if !slices.Contains(Levels(), r.Level) || set.Check() != nil {
		return false
	}
	for i := range r.Puzzles {
		if set.Level = set.LevelAt(i); !puzzle.Offered(set.Spec) {
			return false
		}
	}
	return true
}

// Total counts the puzzles of all versions.
func (r Recipe) Total() int { return r.Puzzles * r.Versions }

// letterRegions are where schools print on US Letter.
const letterRegions = "US CA MX PR PH CL CO VE CR GT NI PA SV BZ DO"

// PaperFor returns the usual paper of the first language tag that names a region, such as fr-CA.
func PaperFor(tags []string) paper.Size {
	for _, tag := range tags {
		for _, part := range strings.Split(strings.ToUpper(tag), "-")[1:] {
			if len(part) == 1 { // extensions follow
				break
			}
			if len(part) == 2 && strings.Contains(letterRegions, part) {
				return paper.Letter
			} else if len(part) == 2 {
				return paper.A4
			}
		}
	}
	return paper.A4
}

// tidyTitle puts the title on one line, and swaps what word processors slip in for what looks the same.
func (s Settings) tidyTitle() []rune {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == '\u00a0', r == '\u202f':
			return '\u00a0'
		case r == '\u2010', r == '\u2011':
			return '-'
		case r == '\u00ad', r == '\u200b', r == '\ufeff', r == '\ufffe', r == '\uffff':
			return -1
		case unicode.IsSpace(r), unicode.IsControl(r):
			return ' '
		}
		return r
	}, s.Title)
	parts := strings.FieldsFunc(plain, func(r rune) bool { return r == ' ' })
	return []rune(strings.TrimSpace(strings.Join(parts, " ")))
}

// PrintedTitle returns the teacher's title as it goes on paper, or "".
func (s Settings) PrintedTitle() string {
	title := s.tidyTitle()
	return strings.TrimSpace(string(title[:min(len(title), MaxTitle)]))
}

// PDFProblem names the characters of the title that keep a PDF from being made, or returns "".
func (s Settings) PDFProblem(lang words.Lang) string {
	var names []string
	for _, r := range paper.Undrawable(s.PrintedTitle()) {
		name := string(r)
		if !unicode.IsPrint(r) || unicode.IsMark(r) { // it would not show alone
			digits := strings.ToUpper(strconv.FormatInt(int64(r), 16))
			name = "U+" + strings.Repeat("0", max(4-len(digits), 0)) + digits
		}
		names = append(names, name)
	}
	if names == nil {
		return ""
	}
	return lang.Say("worksheet.title.undrawable", "count", len(names), "characters", strings.Join(names, " "))
}

// TitleProblem says all that is wrong with the title, or returns "".
func (s Settings) TitleProblem(lang words.Lang) string {
	if len(s.tidyTitle()) <= MaxTitle {
		return s.PDFProblem(lang)
	}
	return strings.TrimSpace(lang.Say("worksheet.title.long", "limit", MaxTitle) + " " + s.PDFProblem(lang))
}

// FileName names the PDF after the title.
func (s Settings) FileName(lang words.Lang) string {
	parts := strings.FieldsFunc(s.PrintedTitle(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(parts) == 0 {
		return lang.Say("worksheet.file") + ".pdf"
	}
	return strings.Join(parts, "-") + ".pdf"
}
