package puzzle

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"magicsquare/magic/internal/wasmtest"
)

// slowGeneration returns the 95th percentile in milliseconds, over every basic kind and every task, with their switches.
func slowGeneration(tb testing.TB, order int, level Level) float64 {
	var times []time.Duration
	specs := offeredSpecs()
	for _, task := range Tasks() {
		specs = append(specs, variantsOf(Spec{Order: order, Task: task})...)
	}
	for _, spec := range specs {
		for seed := uint64(0); seed < 10 && spec.Order == order && spec.Level == level; seed++ {
			start := time.Now()
			mustGenerate(tb, spec, seed)
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	return times[len(times)*95/100].Seconds() * 1000
}

// BenchmarkGenerate runs itself again under Node, where it only prints its figures.
func BenchmarkGenerate(b *testing.B) {
	inWasm, wasm := runtime.GOOS == "js", ""
	slowGeneration(b, 4, Hard) // lets the engine compile the code before it is timed
	if !inWasm {
		wasm = wasmtest.Run(b, nil, "-test.run=^$", "-test.bench=^BenchmarkGenerate$", "-test.benchtime=1x")
	}
	for order := MinOrder; order <= MaxOrder; order++ {
		for _, level := range Levels() {
			name := fmt.Sprintf("order%d/%v", order, level)
			if inWasm {
				fmt.Printf("%s=%f\n", name, slowGeneration(b, order, level))
				continue
			}
			b.Run(name, func(b *testing.B) {
				var slow float64
				_, figure, _ := strings.Cut(wasm, name+"=")
				if _, err := fmt.Sscan(figure, &slow); err != nil {
					b.Fatal(err, wasm)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(slow, "wasm-p95-ms")
				b.ReportMetric(slow/slowGeneration(b, order, level), "wasm/native")
			})
		}
	}
}
