package e2e

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"magicsquare/app/internal/e2e/pagetest"
)

// openingProbes notes when the first frame after data-ready has been drawn, and keeps the wasm's memory in reach.
const openingProbes = `
	new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => { window.drawnAt ??= performance.now(); })))
		.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => {
		const instance = await instantiate(...args);
		window.wasmMemory = instance.exports.mem;
		return instance;
	};`

// switchAndDraw gives the milliseconds from a change of link to the end of the frame that shows its order.
const switchAndDraw = `async order => {
	const start = performance.now();
	location.hash = "n=" + order;
	do await new Promise(requestAnimationFrame);
	while (document.querySelector("#grid")?.getAttribute("aria-rowcount") != order);
	await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
	return performance.now() - start;
}`

func percentile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(share*float64(len(values))))-1]
}

// BenchmarkLargestOrder compares order 1,000,000,000 with order 1,000: loading a link to it,
// the memory then held (wasm and JavaScript heap), and going to it in a page that is already open.
func BenchmarkLargestOrder(b *testing.B) {
	const rounds = 7
	measures := map[string]*[2][]float64{"load-ms": {}, "MB": {}, "switch-ms": {}}
	for range rounds {
		for i, order := range []int{1_000_000_000, 1000} {
			note := func(name string, value float64) { measures[name][i] = append(measures[name][i], value) }
			visit := &scoped{TB: b}
			p := pagetest.Open(visit, fmt.Sprintf("#n=%d", order), pagetest.Before(openingProbes))
			p.WaitFor(`window.drawnAt > 0 && magicBoot.offline.copy === "ready"`)
			note("load-ms", p.Eval("drawnAt").Num())
			proto.HeapProfilerCollectGarbage{}.Call(p.Rod)
			heap, err := proto.RuntimeGetHeapUsage{}.Call(p.Rod)
			if err != nil {
				b.Fatal(err)
			}
			note("MB", (heap.UsedSize+p.Eval("wasmMemory.buffer.byteLength").Num())/1e6)
			p.Eval(switchAndDraw, 5)
			note("switch-ms", p.Eval(switchAndDraw, order).Num())
			visit.end()
		}
	}
	for name, both := range measures {
		largest, thousand := percentile(both[0], 0.5), percentile(both[1], 0.5)
		b.ReportMetric(largest, name)
		b.ReportMetric(largest/thousand, name+"/order-1000")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkFrames gives the time between frames at a quarter of the CPU's speed. The screen's own pace is 16.7 ms.
func BenchmarkFrames(b *testing.B) {
	const watched = 6 * time.Second
	repeating := func(move func(p *pagetest.Page, turn float64)) func(*pagetest.Page) {
		return func(p *pagetest.Page) {
			for start := time.Now(); time.Since(start) < watched; time.Sleep(8 * time.Millisecond) {
				move(p, time.Since(start).Seconds())
			}
		}
	}
	drag := func(p *pagetest.Page) {
		p.Rod.Mouse.MustMoveTo(450, 400).MustDown(proto.InputMouseButtonLeft)
		repeating(func(p *pagetest.Page, turn float64) {
			p.Rod.Mouse.MustMoveTo(330+120*math.Cos(3*turn), 400+120*math.Sin(3*turn))
		})(p)
	}
	play := func(speed string) func(*pagetest.Page) {
		return func(p *pagetest.Page) {
			p.Select("#speed", speed)
			p.Click("#play")
			time.Sleep(watched)
		}
	}
	for _, scene := range []struct {
		name, link string
		act        func(*pagetest.Page)
	}{
		{"panning-colours", "#n=1000000000&at=500000000,500000000&zoom=100000000", drag},
		{"panning-numbers", "#n=1000000000&at=500000000,500000000&zoom=6", drag},
		{"scrolling-order-1000", "#n=1000", repeating(func(p *pagetest.Page, _ float64) { p.Rod.Mouse.MustMoveTo(330, 400).MustScroll(0, 20) })},
		{"lesson-order-30", "#n=30&step=500", play("1")},
		{"lesson-order-30-fastest", "#n=30&step=500", play("4")},
	} {
		b.Run(scene.name, func(b *testing.B) {
			p := pagetest.Open(b, scene.link)
			p.WaitFor(`magicBoot.offline.copy === "ready"`)
			if err := (proto.EmulationSetCPUThrottlingRate{Rate: 4}).Call(p.Rod); err != nil {
				b.Fatal(err)
			}
			const position = `location.hash + document.querySelector("#grid [role=row]").getAttribute("aria-rowindex")`
			before := p.Eval(position).Str()
			p.Eval(`() => { window.stamps = []; const note = at => { stamps.push(at); requestAnimationFrame(note); }; requestAnimationFrame(note); }`)
			scene.act(p)
			var gaps []float64
			for _, gap := range p.Eval(`stamps.slice(1).map((at, i) => at - stamps[i])`).Arr() {
				gaps = append(gaps, gap.Num())
			}
			p.WaitFor(`before => before !== `+position, before) // or nothing was measured
			b.ReportMetric(percentile(gaps, 0.5), "median-ms")
			b.ReportMetric(percentile(gaps, 0.95), "p95-ms")
			b.ReportMetric(slices.Max(gaps), "worst-ms")
			b.ReportMetric(0, "ns/op")
		})
	}
}
