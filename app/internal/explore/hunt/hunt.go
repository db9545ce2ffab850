// Package hunt finds the groups of four cells that make the magic sum in a square of order 4.
package hunt

import (
	"math/bits"
	"slices"

	"magicsquare/magic"
)

const order = 4

// A Group is a set of cells of a square of order 4: bit 4 × row + column stands for each.
// The zero value is the empty set.
type Group uint16

// Groups returns, in increasing order, every group of four cells that adds up to the
// magic sum of t. It returns nil unless t is a magic square of order 4.
func Groups(t magic.Table) (groups []Group) {
	if t.Order() != order {
		return nil
	}
	report := magic.Check(t)
	if !report.Has(magic.Magic) {
		return nil
	}
	for set := range 1 << (order * order) {
		if bits.OnesCount(uint(set)) != order {
			continue
		}
		var sum magic.Number
		for _, c := range Group(set).Cells() {
			x, _ := report.At(c)
			sum = sum.Add(x)
		}
		if sum.Equal(report.Sum) {
			groups = append(groups, Group(set))
		}
	}
	return groups
}

// Toggled returns g with c added, or taken out if it was there.
func (g Group) Toggled(c magic.Cell) Group { return g ^ 1<<(order*c.Row+c.Col) }

// Cells lists the cells of g in reading order.
func (g Group) Cells() (cells []magic.Cell) {
	for i := range order * order {
		if g>>i&1 == 1 {
			cells = append(cells, magic.Cell{Row: i / order, Col: i % order})
		}
	}
	return cells
}

// Symmetric reports whether the pattern of g is unchanged by a half turn of the
// square, or by a mirror along a middle line or a diagonal.
func (g Group) Symmetric() bool {
	const last = order - 1
	var images [5]Group
	for _, c := range g.Cells() {
		row, col := c.Row, c.Col
		for i, to := range [...][2]int{{last - row, last - col}, {last - row, col}, {row, last - col}, {col, row}, {last - col, last - row}} {
			images[i] = images[i].Toggled(magic.Cell{Row: to[0], Col: to[1]})
		}
	}
	return slices.Contains(images[:], g)
}
