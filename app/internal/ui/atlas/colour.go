package atlas

import (
	"math"

	"magicsquare/magic"
)

// The scale runs from pale yellow through green to navy, always darker, so that it
// reads without colour vision. The style sheet's shades are the same nine stops.
var stops = [...][3]float64{
	{255, 250, 214}, {236, 243, 178}, {198, 229, 176}, {146, 208, 184}, {98, 184, 196},
	{38, 118, 176}, {36, 88, 156}, {34, 58, 128}, {20, 32, 84},
}

// Paint writes the RGBA colour of a share from 0 to 1.
func Paint(pixel []byte, share float64) {
	position := share * float64(len(stops)-1)
	i := min(int(position), len(stops)-2)
	from, to, part := &stops[i], &stops[i+1], position-float64(i)
	pixel[0] = byte(from[0] + (to[0]-from[0])*part)
	pixel[1] = byte(from[1] + (to[1]-from[1])*part)
	pixel[2] = byte(from[2] + (to[2]-from[2])*part)
	pixel[3] = 255
}

// Shade returns the stop nearest to a share, from 1.
func Shade(share float64) int { return int(share*float64(len(stops)-1)+0.5) + 1 }

// A Colouring gives each cell a share from 0, the lightest, to 1.
type Colouring func(row, col int) float64

// ByValue makes the smallest number lightest and the largest darkest.
func ByValue(t magic.Table) Colouring {
	s, isBuilt := t.(*magic.Square)
	if !isBuilt {
		return byRange(t)
	}
	perUnit := 1 / max(float64(s.Order())*float64(s.Order())-1, 1)
	if _, step := s.Scale(); step.Sign() < 0 {
		return func(row, col int) float64 { return max(0, 1-float64(s.Value(row, col)-1)*perUnit) }
	}
	return func(row, col int) float64 { return min(1, float64(s.Value(row, col)-1)*perUnit) }
}

// ByParity makes odd numbers dark and even ones light. The square's numbers must be whole.
func ByParity(t magic.Table) Colouring {
	oddness := func(x magic.Number) int64 {
		if x.Div(magic.Int(2)).IsInt() {
			return 0
		}
		return 1
	}
	s, isBuilt := t.(*magic.Square)
	if !isBuilt {
		return func(row, col int) float64 {
			x, _ := t.At(row, col)
			return 0.75 * float64(oddness(x))
		}
	}
	start, step := s.Scale()
	first, change := oddness(start), oddness(step)
	return func(row, col int) float64 { return 0.75 * float64((first+(s.Value(row, col)-1)*change)&1) }
}

// byRange places each number of t from 0, the smallest, to 1.
func byRange(t magic.Table) Colouring {
	size := func(row, col int) float64 {
		x, _ := t.At(row, col)
		if num, den, small := x.Parts(); small {
			return float64(num) / float64(den)
		}
		rough, _ := x.Rat().Float64()
		return rough
	}
	least, most := math.Inf(1), math.Inf(-1)
	for i := range t.Order() * t.Order() {
		x := size(i/t.Order(), i%t.Order())
		least, most = min(least, x), max(most, x)
	}
	return func(row, col int) float64 {
		return (size(row, col) - least) / max(most-least, math.SmallestNonzeroFloat64)
	}
}
