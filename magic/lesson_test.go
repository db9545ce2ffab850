package magic

import (
	"slices"
	"testing"
)

// replay carries out a lesson up to the first step of a rule, checking that each step is true of the paper.
func replay(t *testing.T, m Method, order int, until string) *Grid {
	t.Helper()
	paper := map[Cell]int64{}
	for step := range m.Steps(order) {
		if step.Rule == until {
			break
		}
		truthful := true
		switch step.Action {
		case Write:
			truthful = (step.From == nil || paper[*step.From] != 0) && (step.Blocked == nil || paper[*step.Blocked] != 0)
			paper[step.Cell] = step.Value
		case Swap:
			truthful = paper[step.Cell] == step.Value && paper[step.Other] == step.OtherValue
			paper[step.Cell], paper[step.Other] = step.OtherValue, step.Value
		case Move:
			truthful = paper[step.Other] == step.Value && paper[step.Cell] == 0
			delete(paper, step.Other)
			paper[step.Cell] = step.Value
		}
		if !truthful {
			t.Fatalf("%s %d: %+v does not match the square so far", m.Name(), order, step)
		}
	}
	g := NewGrid(order)
	for c, v := range paper {
		g.Set(c.Row, c.Col, Int(v))
	}
	return g
}

func TestStepsAgreeWithFormulas(t *testing.T) {
	for _, m := range Methods() {
		if m.HasLesson() {
			eachServed(t, m, 100, func(s *Square) {
				if !replay(t, m, s.Order(), "sum-rows").Equal(GridOf(s)) {
					t.Errorf("%s %d: the steps and the formula differ", m.Name(), s.Order())
				}
			})
		}
	}
}

func TestStracheyNeedsItsLastSwapFromOrder10(t *testing.T) {
	if !Verify(replay(t, DefaultMethod(6), 6, "sums-before-last-swap")) {
		t.Error("order 6 should be finished")
	}
	g := replay(t, DefaultMethod(10), 10, "sums-before-last-swap")
	top, _ := Line{Row, 0}.Sum(g)
	bottom, _ := Line{Row, 9}.Sum(g)
	if Verify(g) || !top.Equal(Int(530)) || !bottom.Equal(Int(480)) {
		t.Errorf("order 10 has rows of %v and %v, want 530 and 480", top, bottom)
	}
}

func TestSiameseRules(t *testing.T) {
	var rules []string
	for step := range DefaultMethod(3).Steps(3) {
		rules = append(rules, step.Rule)
		if step.Rule == "wrap-top" && step.Value == 2 && (*step.From != Cell{0, 1} || *step.Ghost != Cell{-1, 2}) {
			t.Errorf("2 goes from %v through %v", *step.From, *step.Ghost)
		}
	}
	want := []string{
		"constant", "start", "wrap-top", "wrap-right", "blocked", "up-right", "up-right", "corner", "wrap-right", "wrap-top",
		"sum-rows", "sum-columns", "sum-diagonals",
	}
	if !slices.Equal(rules, want) {
		t.Errorf("got %v", rules)
	}
}

func TestALessonCanBeLeftAtAnyOrder(t *testing.T) {
	for _, m := range Methods() {
		for order := MaxLessonOrder - 3; order <= MaxLessonOrder+4; order++ {
			count := 0
			for range m.Steps(order) {
				if count++; count == 20 {
					break
				}
			}
			if (count == 20) != (m.HasLesson() && m.Fits(order) == nil && order <= MaxLessonOrder) {
				t.Errorf("%s %d gave %d steps", m.Name(), order, count)
			}
		}
	}
}
