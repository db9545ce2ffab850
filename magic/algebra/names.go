package algebra

import (
	"slices"

	"magicsquare/magic"
)

// names lists the letters that merely name a cell: each stands alone, and nowhere else.
func (g *Grid) names() (names []rune) {
	uses := map[rune]int{}
	for _, e := range g.cells {
		if e != nil {
			for _, t := range e.terms {
				uses[t.Letter]++
			}
		}
	}
	for _, e := range g.cells {
		if letter, ok := bareLetter(e); ok && uses[letter] == 1 {
			names = append(names, letter)
		}
	}
	return names
}

func bareLetter(e *Expr) (rune, bool) {
	if e == nil || len(e.terms) != 1 {
		return 0, false
	}
	return e.terms[0].Letter, e.Equal(Letter(e.terms[0].Letter))
}

// OnlyNames reports whether every letter merely names a blank: it stands alone in
// one cell, and is in no other. Numbers then gives the same puzzle without the names.
func (g *Grid) OnlyNames() bool { return len(g.names()) == len(g.Letters()) }

// NamesIn returns the number that a solution of the same order has in each cell named by a letter.
func (g *Grid) NamesIn(solution magic.Table) Values {
	values, names := Values{}, g.names()
	for i, e := range g.cells {
		if letter, ok := bareLetter(e); ok && slices.Contains(names, letter) {
			if x, filled := solution.At(i/g.order, i%g.order); filled {
				values[letter] = Const(x)
			}
		}
	}
	return values
}
