package class

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/paper"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// A Step does a little of some long work, away from the page: one puzzle, or one page.
type Step func() (report []byte, done bool, err error)

// PuzzlesRequest is what MakePuzzles needs.
func (s Settings) PuzzlesRequest() []byte { return []byte(s.Link().String()) }

// MakePuzzles reports the puzzles in turn, for Batch.With. Reports may be joined.
func MakePuzzles(request []byte) Step {
	s, _ := Open(link.Parse(string(request)), paper.A4)
	set, refusal := puzzle.NewSet(s.spec(), s.Seed)
	return func() ([]byte, bool, error) {
		if refusal != nil {
			return nil, true, refusal
		}
		if err := set.Next(); err != nil {
			return nil, true, err
		}
		versions := set.Versions()
		last := versions[len(versions)-1]
		return []byte(writePuzzle(last[len(last)-1], set.Reused())), set.Done(), nil
	}
}

// PDFRequest is what MakePDF needs. The batch must be complete.
func (s Sheet) PDFRequest() []byte {
	return []byte(s.Link().With(link.Lang, string(s.Lang)).String() + "\n" + s.Batch.text)
}

// MakePDF reports the number of pages drawn so far, and last of all the file.
func MakePDF(request []byte) Step {
	head, unread, _ := strings.Cut(string(request), "\n")
	l := link.Parse(head)
	settings, _ := Open(l, paper.A4)
	s := Sheet{Settings: settings, Lang: words.Lang(l.Get(link.Lang))}
	file, drawn := paper.NewPDF(s.Paper, s.Heading(), string(s.Lang)), 0
	return func() ([]byte, bool, error) {
		if drawn == s.Pages() {
			content, err := file.Finish()
			return content, true, err
		}
		for !s.Ready(drawn) {
			var line string
			line, unread, _ = strings.Cut(unread, "\n")
			p, _ := readPuzzle(line)
			if p == nil {
				return nil, true, errBadLine
			}
			s.Batch.Puzzles = append(s.Batch.Puzzles, p)
		}
		file.Add(s.Page(drawn))
		drawn++
		return []byte(strconv.Itoa(drawn)), false, nil
	}
}
