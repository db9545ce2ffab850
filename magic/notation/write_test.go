package notation

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// gridOf reads cells in reading order, with _ for a blank.
func gridOf(t testing.TB, text string) *magic.Grid {
	t.Helper()
	cells := strings.Fields(text)
	order := int(math.Sqrt(float64(len(cells))))
	grid := magic.NewGrid(order)
	for i, cell := range cells {
		if x, ok := magic.ParseNumber(cell); ok {
			grid.Set(i/order, i%order, x)
		} else if cell != "_" {
			t.Fatalf("bad cell %q", cell)
		}
	}
	return grid
}

func written(t testing.TB, table magic.Table, format Format, opts *WriteOptions) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, table, format, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWrite(t *testing.T) {
	grid := gridOf(t, "12 -1/3 _ 0.5")
	french, fractions := &WriteOptions{DecimalComma: true}, &WriteOptions{Style: magic.Fractions}
	for _, c := range []struct {
		format Format
		opts   *WriteOptions
		want   string
	}{
		{Text, nil, "  12 -1/3\n   _  0.5\n"},
		{CSV, nil, "12,-1/3\n,0.5\n"},
		{CSV, french, "12;-1/3\n;0,5\n"},
		{TSV, fractions, "12\t-1/3\n\t1/2\n"},
		{JSON, fractions, "[[12,\"-1/3\"],\n [null,\"0.5\"]]\n"},
		{Markdown, nil, "|   |   |\n|--:|--:|\n| 12 | -1/3 |\n|  | 0.5 |\n"},
		{LaTeX, french, "\\[\n\\renewcommand{\\arraystretch}{1.5}\n\\begin{array}{|c|c|}\n\\hline\n12 & -\\frac{1}{3} \\\\ \\hline\n & 0{,}5 \\\\ \\hline\n\\end{array}\n\\]\n"},
		{MATLAB, french, "[12 -1/3;\n NaN 0.5]\n"},
	} {
		if got := written(t, grid, c.format, c.opts); got != c.want {
			t.Errorf("%s: got %q, want %q", c.format, got, c.want)
		}
	}
	if Write(io.Discard, grid, "xlsx", nil) == nil {
		t.Error("an unknown format was accepted")
	}
}

func TestJSONQuotesWhatFloatsWouldRound(t *testing.T) {
	got := written(t, gridOf(t, "9007199254740992 -9007199254740992 9007199254740993 -9007199254740993"), JSON, nil)
	if want := "[[9007199254740992,-9007199254740992],\n [\"9007199254740993\",\"-9007199254740993\"]]\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestProgressCanStopTheWriting(t *testing.T) {
	enough := errors.New("enough")
	var seen []int64
	err := Write(io.Discard, magic.NewGrid(5), CSV, &WriteOptions{Progress: func(done, total int64) error {
		if seen = append(seen, done, total); done == 10 {
			return enough
		}
		return nil
	}})
	if err != enough || len(seen) != 4 || seen[0] != 5 || seen[1] != 25 {
		t.Errorf("got %v after %v", err, seen)
	}
}

func TestDigitsAgreeWithStrconv(t *testing.T) {
	values := []int64{math.MaxInt64}
	for power := int64(1); power <= 1e18 && power > 0; power *= 10 {
		values = append(values, max(power-1, 1), power, power+1)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		values = append(values, max(random.Int64()>>random.IntN(63), 1))
	}
	buf := make([]byte, 2*maxWordText)
	for _, v := range values {
		want := strconv.FormatInt(v, 10)
		if got := string(buf[:putWords(buf, 0, []int64{v}, " | ")]); got != want+" | " {
			t.Fatalf("got %q for %d", got, v)
		}
		if got := string(buf[:putAligned(buf, 0, []int64{v}, 19)]); got != strings.Repeat(" ", 19-len(want))+want+" " {
			t.Fatalf("got %q for %d, aligned", got, v)
		}
	}
}

func TestFastPathWritesTheSame(t *testing.T) {
	for _, order := range []int{1, 3, 10, chunkCells + 1} {
		square, _ := magic.New(order, nil)
		grid := magic.GridOf(square)
		for _, format := range Formats() {
			if order > 10 && format != Text && format != JSON {
				continue
			}
			if written(t, square, format, nil) != written(t, grid, format, nil) {
				t.Errorf("order %d in %s differs", order, format)
			}
		}
	}
}

// A fullDisk takes one write, which must be small.
type fullDisk struct{ got []byte }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.got = append(d.got, p...)
	return 0, io.ErrShortWrite
}

func TestTheLargestOrderStreams(t *testing.T) {
	square, _ := magic.New(magic.MaxOrder, nil)
	for _, format := range Formats() {
		var disk fullDisk
		if err := Write(&disk, square, format, nil); err != io.ErrShortWrite || len(disk.got) > 2*flushBytes {
			t.Errorf("%s: %v after %d bytes", format, err, len(disk.got))
		}
	}
}

func TestScaledSquaresAreWrittenWithTheirOwnNumbers(t *testing.T) {
	square, _ := magic.New(5, nil)
	for _, scale := range []string{"10 5", "100 -3", "0 1", "-12 1", "0.5 1/3", "9007199254740980 1", "9223372036854775800 1"} {
		startText, stepText, _ := strings.Cut(scale, " ")
		start, _ := magic.ParseNumber(startText)
		step, _ := magic.ParseNumber(stepText)
		scaled := square.Scaled(start, step).Transformed(1).Complement()
		for _, format := range Formats() {
			if got, want := written(t, scaled, format, nil), written(t, magic.GridOf(scaled), format, nil); got != want {
				t.Errorf("%s in %s:\n%s", scale, format, got)
			}
		}
	}
}

func TestLaTeXIsSetToFitTheLine(t *testing.T) {
	for order, want := range map[int]string{13: "", 14: "arraycolsep", 20: "scriptsize", 23: "tiny", 40: "resizebox"} {
		square, _ := magic.New(order, nil)
		head, _, _ := strings.Cut(written(t, square, LaTeX, nil), `\begin`)
		if !strings.Contains(head, want) || want == "" && head != "\\[\n" {
			t.Errorf("order %d starts %q", order, head)
		}
		readBack(t, magic.GridOf(square), LaTeX, &WriteOptions{})
	}
}

func TestWriteLettersAndPowers(t *testing.T) {
	read, err := Read([]byte("2x/3 − 1;(1/2)^-3\n;10⁻³"), &ReadOptions{Letters: true})
	if err != nil {
		t.Fatal(err)
	}
	read.Set(magic.Cell{Row: 1, Col: 1}, Entry{Value: algebra.Const(magic.Int(7))})
	for format, want := range map[Format]string{
		Text:   "  2x/3-1 (1/2)^-3\n       _        7\n",
		JSON:   "[[\"2x/3-1\",8],\n [null,7]]\n",
		MATLAB: "[2*x/3-1 (1/2)^-3;\n NaN 7]\n",
		LaTeX:  `\frac{2x}{3}-1 & \left(\frac{1}{2}\right)^{-3} \\`,
	} {
		var got strings.Builder
		if err := Write(&got, &read.Written, format, nil); err != nil || !strings.Contains(got.String(), want) {
			t.Errorf("%s: got %q, %v", format, &got, err)
		}
	}
}
