package magic

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// edgyNumber favours the values at which machine words overflow.
func edgyNumber(rng *rand.Rand) Number {
	pick := func() int64 {
		edges := []int64{0, 1, -1, 2, 10, 1000, 1 << 31, 1 << 62, math.MaxInt64, math.MinInt64}
		if rng.IntN(2) == 0 {
			return edges[rng.IntN(len(edges))]
		}
		return int64(rng.Uint64()) >> rng.IntN(64)
	}
	if den := pick(); den != 0 && rng.IntN(2) == 0 {
		return Fraction(pick(), den)
	}
	return Int(pick())
}

func TestNumberAgreesWithBigRat(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		x, y := edgyNumber(rng), edgyNumber(rng)
		expect := func(op string, got Number, want *big.Rat) {
			if got.Rat().Cmp(want) != 0 || !got.Equal(FromRat(want)) {
				t.Fatalf("%v %s %v = %v, want %v", x, op, y, got, want)
			}
			for _, style := range []Style{Decimals, Fractions} {
				if back, ok := ParseNumber(got.Text(style)); !ok || !back.Equal(got) {
					t.Fatalf("%s reads back as %v", got.Text(style), back)
				}
			}
		}
		expect("+", x.Add(y), new(big.Rat).Add(x.Rat(), y.Rat()))
		expect("-", x.Sub(y), new(big.Rat).Sub(x.Rat(), y.Rat()))
		expect("×", x.Mul(y), new(big.Rat).Mul(x.Rat(), y.Rat()))
		if y.Sign() != 0 {
			expect("÷", x.Div(y), new(big.Rat).Quo(x.Rat(), y.Rat()))
		}
		if x.Cmp(y) != x.Rat().Cmp(y.Rat()) {
			t.Fatalf("%v compared with %v gives %d", x, y, x.Cmp(y))
		}
	}
}

func TestNumberText(t *testing.T) {
	for want, got := range map[string]string{
		"-0.05":                       Fraction(-1, 20).String(),
		"1/3":                         Fraction(2, 6).String(),
		"-1/20":                       Fraction(1, -20).Text(Fractions),
		"500000000000000000500000000": Constant(1_000_000_000).String(),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, text := range []string{"", "-", "+1", "1.", ".5", "1/0", "1/-2", "1e3", "0x10", "1_0", "--1"} {
		if x, ok := ParseNumber(text); ok {
			t.Errorf("%q was read as %v", text, x)
		}
	}
}

func TestGridKeepsEveryKindOfNumber(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	g, model := NewGrid(3), map[Cell]Number{}
	for range 2000 {
		c, before := Cell{rng.IntN(3), rng.IntN(3)}, g.Clone()
		old, wasFilled := model[c]
		if rng.IntN(4) == 0 {
			g.Clear(c.Row, c.Col)
			delete(model, c)
		} else {
			model[c] = edgyNumber(rng).Mul(edgyNumber(rng))
			g.Set(c.Row, c.Col, model[c])
		}
		want, filled := model[c]
		if got, ok := g.At(c.Row, c.Col); ok != filled || !got.Equal(want) || g.Blanks() != 9-len(model) {
			t.Fatalf("%v holds %v (%v), want %v (%v)", c, got, ok, want, filled)
		}
		if same := filled == wasFilled && old.Equal(want); g.Equal(before) != same {
			t.Fatalf("Equal = %v after %v became %v", !same, old, want)
		}
	}
}
