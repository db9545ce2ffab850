package magic

import "iter"

// MaxLessonOrder is the largest order for which a method has Steps or a Structure.
const MaxLessonOrder = 1000

// Steps returns what a person does to build the square by hand, from working out
// the constant to adding up the lines. It is empty if the method has no lesson or
// does not fit the order, and past MaxLessonOrder. Steps may share their Areas:
// do not change them.
func (m Method) Steps(order int) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if !m.HasLesson() || m.Fits(order) != nil || order > MaxLessonOrder {
			return
		}
		l := &lesson{order: order, paper: map[Cell]int64{}, yield: yield}
		l.phase = "constant"
		l.explain("constant")
		m.construction().teach(l)
		l.phase = "verify"
		l.explain("sum-rows")
		l.explain("sum-columns")
		l.explain("sum-diagonals")
	}
}

// A lesson carries out a method on paper, and reports each step. It never uses
// the method's formula, so that tests can hold one against the other.
type lesson struct {
	order   int
	phase   string
	paper   map[Cell]int64
	yield   func(Step) bool
	stopped bool // the reader has left; long loops must end
}

func (l *lesson) do(step Step) {
	step.Phase = l.phase
	l.stopped = l.stopped || !l.yield(step)
}

func (l *lesson) explain(rule string) { l.do(Step{Rule: rule, Action: Explain}) }

func (l *lesson) outline(rule, label string, group int, areas ...Area) {
	l.do(Step{Rule: rule, Action: Outline, Label: label, Group: group, Areas: areas})
}

func (l *lesson) mark(rule, label string, group int, areas ...Area) {
	l.do(Step{Rule: rule, Action: Mark, Label: label, Group: group, Areas: areas})
}

func (l *lesson) write(step Step) {
	step.Action = Write
	l.paper[step.Cell] = step.Value
	l.do(step)
}

func (l *lesson) swap(rule string, a, b Cell) {
	l.do(Step{Rule: rule, Action: Swap, Cell: a, Value: l.paper[a], Other: b, OtherValue: l.paper[b]})
	l.paper[a], l.paper[b] = l.paper[b], l.paper[a]
}

func (l *lesson) move(rule string, from, to Cell) {
	l.paper[to] = l.paper[from]
	delete(l.paper, from)
	l.do(Step{Rule: rule, Action: Move, Cell: to, Value: l.paper[to], Other: from})
}

func (l *lesson) taken(c Cell) bool { return l.paper[c] != 0 }

func (l *lesson) whole() Area { return Area{0, 0, l.order, l.order} }

// cells goes through an area in reading order.
func (l *lesson) cells(a Area) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := a.Row; row < a.Row+a.Rows; row++ {
			for col := a.Col; col < a.Col+a.Cols; col++ {
				if l.stopped || !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}
