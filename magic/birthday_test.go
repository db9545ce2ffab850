package magic

import (
	"errors"
	"slices"
	"testing"
	"time"
)

// leastUnderDate checks a birthday square, and returns the least number under its top row.
func leastUnderDate(t *testing.T, year, month, day int) int {
	t.Helper()
	g, err := Birthday(year, month, day)
	if err != nil {
		t.Fatal(err)
	}
	var cells []int
	for i := range 16 {
		x, _ := g.At(i/4, i%4)
		v, _ := x.Int64()
		if i >= 4 && slices.Contains(cells, int(v)) {
			t.Fatalf("%d-%d-%d repeats %d", year, month, day, v)
		}
		cells = append(cells, int(v))
	}
	if !slices.Equal(cells[:4], []int{day, month, year / 100, year % 100}) || !Check(g).Has(Magic) {
		t.Fatalf("%d-%d-%d gives %v", year, month, day, cells)
	}
	return slices.Min(cells[4:])
}

func TestBirthdays(t *testing.T) {
	for date := time.Date(1900, 1, 1, 0, 0, 0, 0, time.UTC); date.Year() < 2100; date = date.AddDate(0, 0, 37) {
		leastUnderDate(t, date.Year(), int(date.Month()), date.Day())
	}
	for _, year := range []int{1, 100, 2000, 9900, maxYear} {
		leastUnderDate(t, year, 1, 1)
		leastUnderDate(t, year, 12, 31)
	}
}

func TestBirthdaysPreferPositiveNumbers(t *testing.T) {
	if least := leastUnderDate(t, 1887, 12, 22); least < 1 {
		t.Errorf("22 December 1887 goes down to %d", least)
	}
	// Two cells of the bottom row add up to 1 + 2 here, and 1 and 2 are taken: 0 and 3 is the best.
	if least := leastUnderDate(t, 9902, 12, 1); least != 0 {
		t.Errorf("1 December 9902 goes down to %d, want 0", least)
	}
}

func TestBirthdayRefusesWhatIsNoDate(t *testing.T) {
	for _, want := range []DateError{{2023, 2, 29}, {1900, 2, 29}, {2024, 13, 1}, {2024, 4, 31}, {2024, 1, 0}, {0, 1, 1}, {10000, 1, 1}} {
		_, err := Birthday(want.Year, want.Month, want.Day)
		if got := new(DateError); !errors.As(err, &got) || *got != want {
			t.Errorf("%v: got %v", want, err)
		}
	}
}
