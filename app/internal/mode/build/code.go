package build

import (
	"strconv"
	"strings"

	"magicsquare/magic/program"
	"magicsquare/magic/words"
)

// A Listing is a program, cut around the line of the step on show. The three parts make the whole text.
type Listing struct {
	FileName           string
	Before, Lit, After string
	Variables          []string // such as "row = 0", just after the lit line has run
}

// Text returns the whole program.
func (l Listing) Text() string { return l.Before + l.Lit + l.After }

// source is a program written out, which is worth keeping from one step to the next.
type source struct {
	in      program.Language
	lang    words.Lang
	program *program.Program
	text    string
	starts  []int // of each line, then of the end
}

// Listing returns the program that is open.
func (s State) Listing(lang words.Lang, v *View) Listing {
	src := &v.source
	if src.in != s.Code || src.lang != lang {
		*src = source{in: s.Code, lang: lang, program: program.For(s.MethodUsed(), s.Code), starts: []int{0}}
		lines := lang.Program(src.program)
		for i, line := range lines {
			src.starts = append(src.starts, src.starts[i]+len(line)+1)
		}
		src.text = strings.Join(lines, "\n") + "\n"
	}
	listing := Listing{FileName: src.program.FileName, After: src.text}
	if s.Step == 0 {
		return listing
	}
	line, variables := src.program.At(s.Order, s.Lesson().Steps[s.Step-1])
	if line >= 0 {
		from, to := src.starts[line], src.starts[line+1]
		listing.Before, listing.Lit, listing.After = src.text[:from], src.text[from:to], src.text[to:]
	}
	for _, variable := range variables {
		listing.Variables = append(listing.Variables, variable.Name+" = "+strconv.FormatInt(variable.Value, 10))
	}
	return listing
}
