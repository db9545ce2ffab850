package results

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"magicsquare/magic/words"
)

// Struggles reports an activity that is unfinished after several hints or mistakes, or finished mostly by hints.
func (m Mark) Struggles() bool {
	const several, low = 3, 50
	return m.Done && m.Score < low || !m.Done && m.Hints+m.Wrong >= several
}

// Stuck reports a pupil who struggles with an activity that they have not finished, or with half of those they began.
func (p Pupil) Stuck() bool {
	begun, struggles := 0, 0
	for _, m := range p.Marks {
		if m.Struggles() && !m.Done {
			return true
		} else if m.Struggles() {
			struggles++
		}
		if m.Begun {
			begun++
		}
	}
	return struggles > 0 && 2*struggles >= begun
}

// A Column sums up one activity for the class.
type Column struct {
	Judged, Done int // Judged leaves out who has not finished, and has met no trouble yet
	Mean         int // the score of those, where unfinished counts 0
}

// Column returns that of an activity, counted from 0.
func (r Report) Column(i int) (c Column) {
	for _, p := range r.Pupils {
		if m := p.Marks[i]; m.Done || m.Struggles() {
			c.Judged, c.Mean = c.Judged+1, c.Mean+m.Score
		}
		if p.Marks[i].Done {
			c.Done++
		}
	}
	c.Mean /= max(c.Judged, 1)
	return c
}

// Hardest returns the activity that cost the class the most points, or -1 if none was hard.
func (r Report) Hardest() int {
	const easyFrom = 80
	hardest, most := -1, 0
	for i := 0; len(r.Pupils) > 0 && i < len(r.Pupils[0].Marks); i++ {
		if c := r.Column(i); c.Mean < easyFrom && c.Judged*(100-c.Mean) > most {
			hardest, most = i, c.Judged*(100-c.Mean)
		}
	}
	return hardest
}

// CSV has a row for each pupil, and the score, hints and wrong answers of each activity.
func (r Report) CSV(lang words.Lang, titles []string) []byte {
	var file bytes.Buffer
	file.WriteString("\ufeff") // or Excel misreads accents
	out := csv.NewWriter(&file)
	if out.UseCRLF = true; lang.Say("language.decimal") == "," {
		out.Comma = ';'
	}
	head := []string{lang.Say("results.pupil")}
	for i, title := range titles {
		for _, column := range []string{"score", "hints", "wrong"} {
			head = append(head, lang.Say("results.csv."+column, "number", i+1, "title", title))
		}
	}
	rows := [][]string{head}
	for _, p := range r.Pupils {
		row := []string{asText(p.Name)}
		for _, m := range p.Marks {
			cells := []string{"", "", ""}
			if m.Begun {
				cells = []string{"", strconv.Itoa(m.Hints), strconv.Itoa(m.Wrong)}
			}
			if m.Done {
				cells[0] = strconv.Itoa(m.Score)
			}
			row = append(row, cells...)
		}
		rows = append(rows, row)
	}
	_ = out.WriteAll(rows) // a buffer takes anything
	return file.Bytes()
}

// asText keeps a spreadsheet from taking a name for a formula, a number or a date.
// The other separator goes too, since a spreadsheet may split at both.
func asText(name string) string {
	name = strings.NewReplacer(",", " ", ";", " ").Replace(name)
	if first, _ := utf8.DecodeRuneInString(name); !unicode.IsLetter(first) || strings.ContainsAny(name, "0123456789") {
		return "'" + name
	}
	return name
}
