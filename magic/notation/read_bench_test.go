package notation

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"time"

	"magicsquare/magic"
)

// BenchmarkReadAndCheck compares the cost of a cell at two orders. The ratio is 1 if time grows with the number of cells.
func BenchmarkReadAndCheck(b *testing.B) {
	for _, kind := range []struct {
		name  string
		order int
		table func(order int) magic.Table
	}{
		{"normal", 2000, func(order int) magic.Table {
			square, _ := magic.New(order, nil)
			return square
		}},
		{"many-denominators", 500, manyDenominators},
	} {
		b.Run(kind.name, func(b *testing.B) {
			small, large := kind.table(kind.order/2), kind.table(kind.order)
			for b.Loop() {
				atSmall, atLarge := nanosecondsACell(b, small), nanosecondsACell(b, large)
				b.ReportMetric(atLarge, "ns/cell")
				b.ReportMetric(atLarge/atSmall, "x-half-order")
			}
		})
	}
}

func manyDenominators(order int) magic.Table {
	random, grid := rand.New(rand.NewPCG(1, 1)), magic.NewGrid(order)
	for i := range order * order {
		grid.Set(i/order, i%order, magic.Fraction(random.Int64N(1000), 1+random.Int64N(4500)))
	}
	return grid
}

func nanosecondsACell(b *testing.B, t magic.Table) float64 {
	var text bytes.Buffer
	if err := Write(&text, t, CSV, &WriteOptions{Style: magic.Fractions}); err != nil {
		b.Fatal(err)
	}
	start := time.Now()
	reading, err := ReadFrom(&text, nil)
	if err != nil || magic.Check(reading.Grid).Refused != nil {
		b.Fatal("refused: ", err)
	}
	return float64(time.Since(start)) / float64(cellCount(t))
}
