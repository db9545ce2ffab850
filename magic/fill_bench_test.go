package magic_test

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"magicsquare/magic"
	"magicsquare/magic/internal/wasmtest"
	"magicsquare/magic/notation"
)

var benchOrders = []int{4000, 4001, 4002}

// quickest times each job in turn, several times over, and keeps each one's best.
func quickest(rounds int, jobs ...func()) []float64 {
	best := make([]float64, len(jobs))
	for round := range rounds {
		for i, job := range jobs {
			start := time.Now()
			job()
			if took := time.Since(start).Seconds(); round == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	return best
}

// fillRows puts the rows stride apart in buffer: 0 reuses one row, and the order keeps them all.
func fillRows(s *magic.Square, buffer []int64, stride int) {
	n := s.Order()
	for row := range n {
		s.Fill(buffer[row*stride:][:n], row, 0)
	}
}

func countRows(n int, buffer []int64, stride int) {
	for row := range n {
		countFrom(buffer[row*stride:][:n], int64(row*n+1))
	}
}

// countFrom is kept out of line, where its loop compiles as tightly as it can.
//
//go:noinline
func countFrom(dst []int64, first int64) {
	for i := range dst {
		dst[i] = first + int64(i)
	}
}

func benchSquare(b *testing.B, order int, method string) *magic.Square {
	s, err := magic.New(order, &magic.Options{Method: method})
	if err != nil {
		b.Fatal(err)
	}
	return s
}

// BenchmarkFill compares filling every row with writing 1 to n² into the same buffer:
// one that holds the whole square, then one row that stays in the cache.
func BenchmarkFill(b *testing.B) {
	buffer := make([]int64, 4002*4002)
	for _, m := range magic.Methods() {
		for _, n := range benchOrders {
			if m.Fits(n) != nil {
				continue
			}
			b.Run(fmt.Sprint(m.Name(), "/", n), func(b *testing.B) {
				s := benchSquare(b, n, m.Name())
				took := quickest(7,
					func() { fillRows(s, buffer, n) }, func() { countRows(n, buffer, n) },
					func() { fillRows(s, buffer, 0) }, func() { countRows(n, buffer, 0) })
				b.ReportMetric(took[0]*1e9, "ns/op")
				b.ReportMetric(took[0]/took[1], "×counting")
				b.ReportMetric(took[2]/took[3], "×counting-one-row")
			})
		}
	}
}

// BenchmarkFillInWasm runs BenchmarkFill under Node.
func BenchmarkFillInWasm(b *testing.B) {
	if _, err := exec.LookPath("node"); err != nil || runtime.GOOS == "js" {
		b.Skip("needs Node")
	}
	out := wasmtest.Run(b, nil, "-test.run=^$", "-test.bench=^BenchmarkFill$", "-test.benchtime=1x")
	for line := range strings.Lines(out) {
		var name string
		var runs int
		var took, whole, oneRow float64
		if _, err := fmt.Sscanf(line, "BenchmarkFill/%s %d %f ns/op %f ×counting %f ×counting-one-row", &name, &runs, &took, &whole, &oneRow); err == nil {
			b.Run(name, func(b *testing.B) {
				b.ReportMetric(took, "ns/op")
				b.ReportMetric(whole, "×counting")
				b.ReportMetric(oneRow, "×counting-one-row")
			})
		}
	}
}

// octaveScript gives the processor time of magic(n), at its best of three, and of
// printing it as CSV. Printing is so slow that it is timed on every tenth row.
const octaveScript = `
build = Inf;
for i = 1:3
  clear A; t = cputime; A = magic(n); build = min(build, cputime - t);
end
part = transpose(A(1:10:n, :));
template = [repmat("%d,", 1, n - 1), "%d\n"];
t = cputime; printf(template, part); fflush(stdout); csv = (cputime - t) * n / columns(part);
fprintf(stderr, "\nseconds %f %f\n", build, csv);`

// BenchmarkAgainstOctave says how many times faster than Octave the default methods
// fill a buffer, fill fresh memory as Octave must, and write CSV.
func BenchmarkAgainstOctave(b *testing.B) {
	if _, err := exec.LookPath("octave-cli"); err != nil {
		fmt.Println("BenchmarkAgainstOctave is skipped: Octave is not installed")
		b.SkipNow()
	}
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		b.Fatal(err)
	}
	defer null.Close()
	for _, n := range benchOrders {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var report strings.Builder
			octave := exec.Command("octave-cli", "--quiet", "--norc", "--no-history", "--eval", fmt.Sprint("n = ", n, ";", octaveScript))
			octave.Stdout, octave.Stderr = null, &report
			if err := octave.Run(); err != nil {
				b.Fatal(err, report.String())
			}
			var theirBuild, theirCSV float64
			_, seconds, _ := strings.Cut(report.String(), "\nseconds ")
			if _, err := fmt.Sscan(seconds, &theirBuild, &theirCSV); err != nil {
				b.Fatal(err, report.String())
			}

			s, buffer := benchSquare(b, n, ""), make([]int64, n*n)
			took := quickest(7,
				func() { fillRows(s, buffer, n) },
				debug.FreeOSMemory,
				func() { fillRows(s, make([]int64, n*n), n) },
				func() {
					if err := notation.Write(null, s, notation.CSV, nil); err != nil {
						b.Fatal(err)
					}
				})
			b.ReportMetric(took[0]*1e9, "ns/op")
			b.ReportMetric(theirBuild/took[0], "×faster-fill")
			b.ReportMetric(theirBuild/took[2], "×faster-allocate+fill")
			b.ReportMetric(theirCSV/took[3], "×faster-csv")
		})
	}
}
