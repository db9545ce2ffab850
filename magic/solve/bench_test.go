package solve

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"magicsquare/magic"
	"magicsquare/magic/internal/wasmtest"
)

// defaultLimit is the command's default time limit.
const defaultLimit = 10 * time.Second

// shuffledClues takes clues from a square whose rows and columns are permuted
// in a way that keeps it magic, so that they match no construction.
func shuffledClues(t testing.TB, order, percent int, seed uint64) *magic.Grid {
	random := rand.New(rand.NewPCG(seed, uint64(100*order+percent)))
	square, err := magic.New(order, &magic.Options{Method: "random", Seed: seed})
	if err != nil { // too large for that method
		square, err = magic.New(order, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	places := slices.Repeat([]int{order / 2}, order)
	for i, place := range random.Perm(order / 2) {
		if random.IntN(2) == 0 {
			place = order - 1 - place
		}
		places[i], places[order-1-i] = place, order-1-place
	}
	shuffled := magic.NewGrid(order)
	for row := range order {
		for col := range order {
			shuffled.Set(row, col, magic.Int(square.Value(places[row], places[col])))
		}
	}
	return someClues(random, shuffled, percent)
}

// blockClues gives one 3×3 block of a shuffled square, at a random place.
func blockClues(t testing.TB, order int, seed uint64) *magic.Grid {
	square, clues := shuffledClues(t, order, 100, seed), magic.NewGrid(order)
	random := rand.New(rand.NewPCG(seed, 0))
	top, left := random.IntN(order-2), random.IntN(order-2)
	for i := range 9 {
		x, _ := square.At(top+i/3, left+i%3)
		clues.Set(top+i/3, left+i%3, x)
	}
	return clues
}

// timed searches with 1 to n² for at most limit of CPU time.
func timed(t testing.TB, clues *magic.Grid, stopAfter int64, limit time.Duration) (Result, time.Duration) {
	start := cpuTime()
	s, err := New(clues, Rule{Numbers: Normal()}, &Options{StopAfter: stopAfter})
	if err != nil {
		t.Fatal(err)
	}
	for !s.Run(Slice) && cpuTime()-start < limit {
	}
	if s.Result().Status == None {
		t.Fatalf("no solution for %s", gridText(clues))
	}
	return s.Result(), cpuTime() - start
}

// skipAloud prints its reason, which go test would show only with -v.
func skipAloud(t testing.TB, reason string) {
	fmt.Printf("%s skipped: %s\n", t.Name(), reason)
	t.SkipNow()
}

// readCSPLib reads Gilles Pesant's order-9 instances of CSPLib problem 019. They
// are not part of this repository: CSPLIB names their folder, from its root.
func readCSPLib(t testing.TB) (grids []*magic.Grid) {
	named := os.Getenv("CSPLIB")
	folder := cmp.Or(named, "../shared/cases/csplib")
	if !filepath.IsAbs(folder) {
		folder, _ = filepath.Abs(filepath.Join("..", "..", folder))
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*.dat"))
	if len(paths) == 0 {
		reason := "no .dat file in " + folder + "; set CSPLIB to the folder of CSPLib problem 019's order-9 instances"
		if named != "" {
			t.Fatal(reason)
		}
		skipAloud(t, reason)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var fields []int
		for _, text := range strings.Fields(string(data)) {
			field, err := strconv.Atoi(text)
			if err != nil {
				t.Fatal(err)
			}
			fields = append(fields, field)
		}
		grid := magic.NewGrid(fields[0])
		for clue := range slices.Chunk(fields[2:], 3) {
			grid.Set(clue[0]-1, clue[1]-1, magic.Int(int64(clue[2])))
		}
		grids = append(grids, grid)
	}
	return grids
}

// The search was tuned on these instances.
func BenchmarkCSPLib(b *testing.B) { compareWithGecode(b, readCSPLib(b)) }

// BenchmarkFresh draws instances of the same order and numbers of clues as CSPLib's. Nothing
// was tuned on them, and FRESH names another seed for anyone who doubts it.
func BenchmarkFresh(b *testing.B) {
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("FRESH"), "1"), 10, 32)
	if err != nil {
		b.Fatal(err)
	}
	for _, given := range []int{10, 50} {
		b.Run(fmt.Sprintf("clues=%d", given), func(b *testing.B) {
			var grids []*magic.Grid
			for i := range uint64(20) {
				square, clues := shuffledClues(b, 9, 100, seed<<32|i), magic.NewGrid(9)
				for random, drawn := rand.New(rand.NewPCG(seed, i)), 0; drawn < given; drawn++ {
					row, col := random.IntN(9), random.IntN(9) // a cell may be drawn twice, as in CSPLib
					x, _ := square.At(row, col)
					clues.Set(row, col, x)
				}
				grids = append(grids, clues)
			}
			compareWithGecode(b, grids)
		})
	}
}

func compareWithGecode(b *testing.B, grids []*magic.Grid) {
	const gecodeLimit = 5 * time.Second
	var ours, theirs time.Duration
	for i, clues := range grids {
		r, took := timed(b, clues, 1, defaultLimit)
		if ours += took; r.Status != Solved {
			b.Errorf("instance %d is not solved", i+1)
		}
	}
	b.ReportMetric(ours.Seconds(), "cpu-s")
	if !hasGecode(b) {
		return
	}
	solved := 0
	for _, clues := range grids {
		ok, took := completeWithGecode(b, clues, gecodeLimit)
		if theirs += took; ok {
			solved++
		}
	}
	b.Logf("Gecode, stopped after %v of CPU time an instance, solved %d of %d", gecodeLimit, solved, len(grids))
	b.ReportMetric(theirs.Seconds(), "gecode-cpu-s")
	b.ReportMetric(ours.Seconds()/theirs.Seconds(), "of-gecode")
}

func BenchmarkCountOrder4(b *testing.B) {
	const squares, repeats = 7040, 10
	var ours time.Duration
	for range repeats {
		r, took := timed(b, magic.NewGrid(4), All, defaultLimit)
		if ours += took / repeats; r.Count != squares || !r.Exact {
			b.Fatalf("counted %d", r.Count)
		}
	}
	b.ReportMetric(ours.Seconds(), "cpu-s")
	if !hasGecode(b) {
		return
	}
	// Restarts would only slow a count. Gecode's better value order is the one compared.
	theirs := time.Hour
	for _, values := range []string{"indomain_random", "indomain_split"} {
		count, took := runGecode(b, flatZinc(magic.NewGrid(4), "dom_w_deg, "+values), time.Minute, "-a")
		if theirs = min(theirs, took); count != squares {
			b.Fatalf("Gecode counted %d", count)
		}
	}
	b.ReportMetric(theirs.Seconds(), "gecode-cpu-s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-gecode")
}

func BenchmarkShuffled(b *testing.B) {
	var small, middling []int
	for order := 5; order <= 50; order++ {
		if order < 14 {
			small = append(small, order)
		} else {
			middling = append(middling, order)
		}
	}
	for _, c := range []struct {
		percent  int
		orders   []int
		seeds    uint64
		promised bool // to be completed within the default limit
	}{
		{10, small, 3, false}, {30, small, 3, false}, {50, small, 1, false},
		{10, middling, 3, true}, {30, middling, 3, true}, {50, []int{14, 20, 30, 50}, 1, false},
		{10, []int{100}, 10, true}, {10, []int{200}, 10, true}, {10, []int{1000}, 3, true}, {50, []int{100, 1000}, 1, false},
		{0, []int{500}, 3, true}, {0, []int{1000}, 3, true}, // a block
		{60, []int{10}, 20, false}, {70, []int{16, 20}, 3, false}, {80, []int{16, 20}, 3, false}, // where time-outs begin
	} {
		given := fmt.Sprint(c.percent, "%")
		if c.percent == 0 {
			given = "block"
		}
		b.Run(fmt.Sprintf("orders=%d-%d/given=%s", c.orders[0], slices.Max(c.orders), given), func(b *testing.B) {
			var times []time.Duration
			solved := 0
			for _, order := range c.orders {
				for seed := range c.seeds {
					clues := shuffledClues(b, order, c.percent, seed)
					if c.percent == 0 {
						clues = blockClues(b, order, seed)
					}
					r, took := timed(b, clues, 1, defaultLimit)
					if times = append(times, took); r.Status == Solved {
						solved++
					} else if c.promised {
						b.Errorf("order %d, seed %d: not completed in %v", order, seed, defaultLimit)
					}
				}
			}
			slices.Sort(times)
			b.ReportMetric(float64(len(times)), "grids")
			b.ReportMetric(float64(solved), "solved")
			b.ReportMetric(times[len(times)/2].Seconds(), "median-cpu-s")
			b.ReportMetric(times[len(times)-1].Seconds(), "worst-cpu-s")
		})
	}
}

func BenchmarkShuffledByGecode(b *testing.B) {
	const limit = 2 * time.Second
	if !hasGecode(b) {
		skipAloud(b, gecodeProgram+" is not installed")
	}
	grids, solved := 0, 0
	for _, order := range []int{14, 20, 30} {
		for _, percent := range []int{10, 30} {
			grids++
			if ok, _ := completeWithGecode(b, shuffledClues(b, order, percent, 0), limit); ok {
				solved++
			}
		}
	}
	b.Logf("Gecode was stopped after %v of CPU time a grid", limit)
	b.ReportMetric(float64(grids), "grids")
	b.ReportMetric(float64(solved), "solved")
}

// BenchmarkFreeNumbers shows that the equations take time in proportion to the cells.
func BenchmarkFreeNumbers(b *testing.B) {
	perCell := func(order, repeats int) float64 {
		clues, start := shuffledClues(b, order, 30, 0), cpuTime()
		for range repeats {
			if r := finish(b, clues, Rule{Numbers: Whole()}, nil); !r.Infinite {
				b.Fatalf("order %d: %+v", order, r.Reason)
			}
		}
		return float64(cpuTime()-start) / float64(repeats*order*order)
	}
	small, large := perCell(125, 32), perCell(500, 2)
	b.ReportMetric(large, "cpu-ns/cell")
	b.ReportMetric(large/small, "order500/order125")
}

// workload runs both engines. Its digest is the same wherever the search is deterministic.
func workload(t testing.TB, repeats int) (digest string, took time.Duration) {
	grids := []*magic.Grid{magic.NewGrid(4), shuffledClues(t, 8, 50, 0), shuffledClues(t, 14, 30, 0), shuffledClues(t, 50, 10, 0)}
	for range repeats {
		digest = ""
		for _, clues := range grids {
			r, spent := timed(t, clues, map[bool]int64{true: All, false: 1}[clues.Order() == 4], time.Hour)
			corner, _ := r.Solutions[0].At(0, 0)
			digest, took = digest+fmt.Sprintf("%d:%v,", r.Work, corner), took+spent
		}
	}
	return digest, took
}

// BenchmarkWorkload is the half of BenchmarkWasm that runs under Node.
func BenchmarkWorkload(b *testing.B) {
	workload(b, 1) // lets the compiler warm up
	digest, took := workload(b, 5)
	b.Logf("workload %s %d", digest, took)
}

func BenchmarkWasm(b *testing.B) {
	out := wasmtest.Run(b, nil, "-test.run=^$", "-test.bench=^BenchmarkWorkload$", "-test.benchtime=1x")
	var wasmDigest string
	var wasm time.Duration
	_, report, _ := strings.Cut(out, ": workload ")
	if _, err := fmt.Sscan(report, &wasmDigest, &wasm); err != nil {
		b.Fatalf("%v in\n%s", err, out)
	}
	digest, native := workload(b, 5)
	if digest != wasmDigest {
		b.Errorf("the builds disagree: %s natively, %s in wasm", digest, wasmDigest)
	}
	b.ReportMetric(float64(wasm)/float64(native), "wasm/native")
}
