package words

import (
	"strings"
	"testing"

	"magicsquare/magic"
)

// lessonText returns a lesson's steps and their sentences.
func lessonText(l Lang, m magic.Method, order int) (steps []magic.Step, sentences []string) {
	g := magic.NewGrid(order)
	put := func(c magic.Cell, v int64) {
		if (magic.Area{Rows: order, Cols: order}).Contains(c) {
			g.Set(c.Row, c.Col, magic.Int(v))
		}
	}
	for step := range m.Steps(order) {
		steps, sentences = append(steps, step), append(sentences, l.Step(order, step, g))
		switch step.Action {
		case magic.Write, magic.Move:
			put(step.Cell, step.Value)
		case magic.Swap:
			put(step.Cell, step.OtherValue)
			put(step.Other, step.Value)
		}
	}
	return steps, sentences
}

func checkPhrased(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if text == "" || strings.ContainsAny(text, "⟦{") {
			t.Fatalf("unfinished sentence %q", text)
		}
	}
}

func TestEveryMethodIsPhrased(t *testing.T) {
	for _, l := range Languages() {
		for _, m := range magic.Methods() {
			checkPhrased(t, l.MethodName(m), l.MethodSummary(m))
			for order := 1; order <= 18; order++ {
				steps, sentences := lessonText(l, m, order)
				checkPhrased(t, sentences...)
				for _, step := range steps {
					checkPhrased(t, l.Phase(step.Phase))
				}
			}
			for order := 1; order <= 18; order++ {
				square, _ := magic.New(order, &magic.Options{Method: m.Name()})
				for _, step := range m.Structure(order) {
					checkPhrased(t, l.Step(order, step, square), l.Phase(step.Phase))
				}
			}
			for _, order := range []int{-1, 0, 1, 2, 3, 4, 5, 6, magic.MaxOrder, magic.MaxOrder + 1} {
				if err := m.Fits(order); err != nil {
					checkPhrased(t, l.OrderError(err))
				}
			}
		}
		_, err := magic.New(3, &magic.Options{Method: "none"})
		checkPhrased(t, l.OrderError(err))
	}
}

func TestLessonsUseTheirOwnNumbers(t *testing.T) {
	for _, c := range []struct {
		method string
		order  int
		want   string
	}{
		{"siamese", 5, "5 × (5² + 1) ÷ 2 = 65"},
		{"siamese", 3, "so 4 goes directly below 3"},
		{"siamese", 3, "rows: 8 + 1 + 6 = 15"},
		{"strachey", 6, "top right, will take 19 to 27"},
		{"strachey", 6, "nothing is left to swap"},
		{"strachey", 10, "make 530 and 480 instead of 505"},
	} {
		m, _ := magic.MethodNamed(c.method)
		_, sentences := lessonText("en", m, c.order)
		if !strings.Contains(strings.Join(sentences, "\n"), c.want) {
			t.Errorf("%s %d never says %q", c.method, c.order, c.want)
		}
	}
}
