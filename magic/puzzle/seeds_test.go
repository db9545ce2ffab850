package puzzle

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"runtime"
	"strings"
	"testing"

	"magicsquare/magic/internal/wasmtest"
)

var record = flag.Bool("record", false, "write the golden file of a new Version")

// Links to worksheets hold only a seed. If this fails, printed sheets have lost their links.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	var got strings.Builder
	for i, spec := range specsOf(Normal, Range, Signed, Decimals, Fractions, Products) {
		seed := uint64(i) << (i % 57)
		p := mustGenerate(t, spec, seed)
		fmt.Fprintln(&got, spec.Kind, spec.Order, spec.Level, "hidden:", spec.HideSum, "seed:", seed, fingerprint(p))
	}
	for _, spec := range []SetSpec{
		{Spec: Spec{Order: 3, Level: Hard}, Puzzles: 12, Versions: 12},
		{Spec: Spec{Order: 5, Kind: Decimals}, Rising: true, Puzzles: 4, Versions: 2},
	} {
		for i, version := range mustGenerateSet(t, spec, 2024).Versions() {
			fmt.Fprintln(&got, "set of order", spec.Order, "version", i+1, fingerprint(version...))
		}
	}
	path := fmt.Sprintf("testdata/seeds-v%d.txt", Version)
	if *record {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if string(want) != got.String() {
		t.Errorf("seeds no longer give the puzzles of %s", path)
	}
}

func TestEachKindHasItsOwnSalt(t *testing.T) {
	owners := map[int]Kind{}
	for _, kind := range Kinds() {
		salt, ok := kindSalts[kind]
		if !ok || owners[salt] != "" {
			t.Errorf("%s has no salt, or that of %q", kind, owners[salt])
		}
		owners[salt] = kind
	}
}

func fingerprint(puzzles ...*Puzzle) string {
	sum := crc32.NewIEEE()
	for _, p := range puzzles {
		fmt.Fprintln(sum, keyOf(p.Clues), keyOf(p.Solution), p.Rule.Numbers, p.Rule.Sum)
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

func TestWasmGivesTheSamePuzzles(t *testing.T) {
	if runtime.GOOS == "js" || testing.Short() {
		t.Skip("builds the tests again, for Node")
	}
	if out := wasmtest.Run(t, nil, "-test.v", "-test.run=^TestSeedsKeepTheirPuzzles$"); !strings.Contains(out, "--- PASS: TestSeeds") {
		t.Error(out)
	}
}
