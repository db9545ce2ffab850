// Package atlas shows a square of any order as a map. Its cost depends on the
// screen alone. Floats place the camera, well within a cell even at order
// 1,000,000,000; rows, columns and numbers are always whole and exact.
package atlas

import (
	"math"

	"magicsquare/magic"
)

// Closest is the fewest cells that the map shows across.
const Closest = 3

// A Camera looks at a square through a square window.
type Camera struct {
	Order  int
	X, Y   float64 // the window's centre, in cells from the top left corner
	Across float64 // how many cells the window spans
}

// Looking returns a camera on a cell. Across is 0 for the whole square.
func Looking(order int, at magic.Cell, across int) Camera {
	c := Camera{order, float64(at.Col) + 0.5, float64(at.Row) + 0.5, float64(across)}
	if across == 0 {
		c.Across = float64(order)
	}
	return c.bounded()
}

// bounded keeps the centre on the square, so that any cell can be brought to it.
func (c Camera) bounded() Camera {
	order := float64(c.Order)
	c.Across = min(max(c.Across, Closest), order)
	c.X, c.Y = min(max(c.X, 0.5), order-0.5), min(max(c.Y, 0.5), order-0.5)
	return c
}

// Centre returns the cell that the camera is on.
func (c Camera) Centre() magic.Cell { return magic.Cell{Row: int(c.Y), Col: int(c.X)} }

// Zoom returns the across that Looking takes.
func (c Camera) Zoom() int {
	if across := int(c.Across + 0.5); across < c.Order {
		return across
	}
	return 0
}

// Corner returns the window's top left, in cells. The window stops at the square's edges while the centre goes on.
func (c Camera) Corner() (x, y float64) {
	edge := func(centre float64) float64 { return min(max(centre-c.Across/2, 0), float64(c.Order)-c.Across) }
	return edge(c.X), edge(c.Y)
}

// Moved shifts the camera's centre by shares of the window.
func (c Camera) Moved(right, down float64) Camera {
	c.X, c.Y = c.X+right*c.Across, c.Y+down*c.Across
	return c.bounded()
}

// On centres the camera on a point of the window, given in shares from its top left.
func (c Camera) On(x, y float64) Camera {
	left, top := c.Corner()
	c.X, c.Y = left+x*c.Across, top+y*c.Across
	return c.bounded()
}

// Zoomed comes factor times closer to the centre.
func (c Camera) Zoomed(factor float64) Camera {
	c.Across /= factor
	return c.bounded()
}

// ZoomedAt comes factor times closer, while a point of the window stays where it is.
func (c Camera) ZoomedAt(factor, x, y float64) Camera {
	left, top := c.Corner()
	next := c.Zoomed(factor)
	next.X, next.Y = left+x*c.Across+(0.5-x)*next.Across, top+y*c.Across+(0.5-y)*next.Across
	return next.bounded()
}

// A Patch is the cells sampled for one view: Rows × Cols of them, Stride apart from Row, Col.
type Patch struct {
	magic.Area
	Stride int
}

// Patch covers the window with at most about samples × samples cells. They lie on a
// lattice fixed to the square, so that panning does not shimmer, with an odd
// stride, so that it does not lock on to patterns of period 2 or 4.
func (c Camera) Patch(samples int) Patch {
	stride := int(math.Ceil(c.Across/float64(samples))) | 1
	span := func(edge float64) (first, count int) {
		first = int(edge) / stride * stride
		return first, (min(int(edge+c.Across), c.Order-1)-first)/stride + 1
	}
	left, top := c.Corner()
	p := Patch{Stride: stride}
	p.Row, p.Rows = span(top)
	p.Col, p.Cols = span(left)
	return p
}

// Pixels returns the patch as RGBA, one pixel a sample, reusing buffer.
func (p Patch) Pixels(colouring Colouring, buffer []byte) []byte {
	if size := 4 * p.Rows * p.Cols; cap(buffer) >= size {
		buffer = buffer[:size]
	} else {
		buffer = make([]byte, size, size+size/4)
	}
	for row := range p.Rows {
		for col := range p.Cols {
			Paint(buffer[4*(row*p.Cols+col):], colouring(p.Row+row*p.Stride, p.Col+col*p.Stride))
		}
	}
	return buffer
}
