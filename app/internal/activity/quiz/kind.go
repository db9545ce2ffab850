// Package quiz is the activities that package puzzle marks and explains by itself:
// judge, mend, letters, unknown, and the squares of powers.
package quiz

import (
	"encoding/json"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

var (
	_ activity.Item     = Item{}
	_ activity.Item     = Own{}
	_ activity.Activity = Attempt{}
)

// Kind returns the kind of activity that sets a task.
func Kind(task puzzle.Task) *activity.Kind {
	return &activity.Kind{Name: string(task), Noun: "puzzle", Open: Open, Read: func(l link.Link) (activity.Item, []link.Fault) {
		if l.Get(link.Grid) != "" {
			return readOwn(task, l)
		}
		r, faults := recipe.Read(l)
		return Item{r}, faults
	}}
}

// An Item is puzzles that are yet to be made.
type Item struct{ recipe.Recipe }

// Title implements activity.Item.
func (i Item) Title(lang words.Lang) string {
	name := lang.PuzzleTask(i.Task)
	if i.Kind == puzzle.Powers {
		name = lang.PuzzleKind(i.Kind)
	}
	return lang.Say("practice.title.task", "task", name, "count", i.Puzzles, "n", i.Order, "level", i.LevelIn(lang))
}

// made is a puzzle as it crosses from the worker.
type made struct {
	Clues, Solution, Numbers string
	Expressions              []string
	Values                   map[rune]string
	SumShown                 bool
	Style                    magic.Style
	Base                     int
}

// Tasks implements activity.Item.
func (i Item) Tasks(versions int) job.Step[activity.Task] {
	return i.Making(versions, func(p *puzzle.Puzzle) activity.Task {
		m := made{
			Clues: link.GridText(p.Clues, magic.Fractions), Solution: link.GridText(p.Solution, magic.Fractions), Numbers: p.Rule.Numbers.String(),
			Values: map[rune]string{}, SumShown: p.Rule.Sum != nil, Style: p.Style, Base: p.Base,
		}
		for _, c := range cellsOf(i.Order) {
			if p.Expressions != nil {
				m.Expressions = append(m.Expressions, at(p.Expressions, c).String())
			}
		}
		for letter, value := range p.Values {
			m.Values[letter] = value.String()
		}
		answer, _ := json.Marshal(m) // plain fields cannot fail
		alone := i.Recipe
		alone.Level, alone.Seed, alone.Puzzles, alone.Rising, alone.OfSheet = p.Level, p.Seed, 1, false, false
		return activity.Task{Link: alone.Link().String(), Answer: string(answer)}
	})
}

// Open returns one of an Item's tasks, with no progress. Nothing can fail, as it reads what Tasks wrote.
func Open(task activity.Task) activity.Activity {
	l := link.Parse(task.Link)
	if l.Get(link.Grid) != "" {
		item, _ := readOwn(puzzle.Task(l.Get(link.Task)), l)
		return item.(Own).Attempt
	}
	r, _ := recipe.Read(l.Only(link.Task, link.Order, link.Kind, link.Level))
	var m made
	_ = json.Unmarshal([]byte(task.Answer), &m)
	p := &puzzle.Puzzle{Task: r.Task, Level: r.Level, Clues: link.OwnGrid(m.Clues), Solution: link.OwnGrid(m.Solution), Style: m.Style, Base: m.Base}
	p.Values = algebra.Values{}
	for letter, text := range m.Values {
		p.Values[letter] = ownExpr(text)
	}
	p.Rule.Numbers, _ = solve.ParseNumbers(m.Numbers)
	p.Rule.Product = p.Base != 0
	if m.Expressions != nil {
		p.Expressions = algebra.NewGrid(r.Order)
		for i, c := range cellsOf(r.Order) {
			p.Expressions.Set(c.Row, c.Col, ownExpr(m.Expressions[i]))
		}
	}
	if m.SumShown {
		sum, _ := p.Sum().Number() // with letters, it only has to be there
		p.Rule.Sum = &sum
	}
	return newAttempt(p, Item{r}.Title)
}

func ownExpr(text string) algebra.Expr {
	entry, _ := notation.ParseExpr(text, '.')
	return entry.Value
}

func cellsOf(order int) []magic.Cell {
	cells := make([]magic.Cell, order*order)
	for i := range cells {
		cells[i] = magic.Cell{Row: i / order, Col: i % order}
	}
	return cells
}

func at(grid *algebra.Grid, c magic.Cell) algebra.Expr {
	e, _ := grid.At(c.Row, c.Col)
	return e
}
