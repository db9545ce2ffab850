package solve

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"magicsquare/magic"
)

const gecodeProgram = "fzn-gecode"

func hasGecode(b *testing.B) bool {
	_, err := exec.LookPath(gecodeProgram)
	if err != nil {
		b.Log("no comparison with Gecode: " + gecodeProgram + " is not installed")
	}
	return err == nil
}

// flatZinc states the completion of a square of 1 to n²: all different, one sum a line.
func flatZinc(clues *magic.Grid, search string) string {
	order := clues.Order()
	var model strings.Builder
	cells := make([]string, order*order)
	for i := range cells {
		if x, filled := clues.At(i/order, i%order); filled {
			cells[i] = x.String()
		} else {
			cells[i] = "x" + strconv.Itoa(i)
			fmt.Fprintf(&model, "var 1..%d: %s;\n", len(cells), cells[i])
		}
	}
	fmt.Fprintf(&model, "array [1..%d] of var int: cells :: output_array([1..%[1]d]) = [%s];\n", len(cells), strings.Join(cells, ","))
	model.WriteString("constraint all_different_int(cells);\n")
	for _, line := range magic.Lines(order) {
		terms := make([]string, order)
		for i := range terms {
			cell := line.Cell(order, i)
			terms[i] = cells[cell.Row*order+cell.Col]
		}
		fmt.Fprintf(&model, "constraint int_lin_eq([1%s], [%s], %v);\n", strings.Repeat(",1", order-1), strings.Join(terms, ","), magic.Constant(order))
	}
	fmt.Fprintf(&model, "solve :: int_search(cells, %s, complete) satisfy;\n", search)
	return model.String()
}

// runGecode returns how many solutions Gecode printed, and the CPU time it took.
// The limit is on CPU time too: Gecode's own is on the clock, which a busy machine would shorten.
func runGecode(b *testing.B, model string, limit time.Duration, flags ...string) (solutions int, took time.Duration) {
	path := filepath.Join(b.TempDir(), "square.fzn")
	if err := os.WriteFile(path, []byte(model), 0o600); err != nil {
		b.Fatal(err)
	}
	script := fmt.Sprintf(`ulimit -c 0 && ulimit -t %d && exec "$0" "$@"`, limit/time.Second)
	cmd := exec.Command("sh", slices.Concat([]string{"-c", script, gecodeProgram}, flags, []string{path})...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState != nil {
		took = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	// The kernel applies the limit by a rougher count than the one it reports.
	if stopped := cmd.ProcessState.ExitCode() < 0 && took > limit/2; err != nil && !stopped {
		b.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return strings.Count(string(out), "----------"), took
}

// completeWithGecode stops it at limit, which can only flatter its total.
func completeWithGecode(b *testing.B, clues *magic.Grid, limit time.Duration) (solved bool, took time.Duration) {
	solutions, took := runGecode(b, flatZinc(clues, "dom_w_deg, indomain_random"), limit,
		"-restart", "luby", "-restart-scale", "250", "-r", "1")
	return solutions > 0, took
}
