package class

import (
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/paper"
	"magicsquare/magic/words"
)

// made returns the complete sheet of a link, by the way that the page takes.
func made(t testing.TB, address string) Sheet {
	t.Helper()
	l := link.Parse(address)
	settings, faults := Open(l, paper.A4)
	if faults != nil {
		t.Fatalf("%s: %v", address, faults)
	}
	lang, _ := words.Match(l.Get(link.Lang))
	s := Sheet{Settings: settings, Lang: lang}
	for step := MakePuzzles(s.PuzzlesRequest()); ; {
		report, done, err := step()
		if err == nil {
			s.Batch, err = s.Batch.With(report)
		}
		if err != nil {
			t.Fatalf("%s: %v", address, err)
		}
		if done {
			return s
		}
	}
}

func pdfOf(t testing.TB, s Sheet) []byte {
	t.Helper()
	for step := MakePDF(s.PDFRequest()); ; {
		report, done, err := step()
		if err != nil {
			t.Fatal(err)
		}
		if done {
			return report
		}
	}
}
