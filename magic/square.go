package magic

import "slices"

// Options choose among the squares of one order. The zero value means the defaults.
type Options struct {
	Method string // a method's Name, or "" for DefaultMethod
	Seed   uint64 // read by seeded methods only
}

// A Square is a magic square made by a Method. It is immutable, and unless the
// method is seeded it stores no cells, so it costs the same at every order.
type Square struct {
	order  int
	method Method
	drawn  []int64 // the cells of a seeded method

	symmetry     Symmetry
	complemented bool
	scaled       bool // start and step are other than 1 and 1
	start, step  Number
}

// New returns the square of 1 to n² of the given order. opts may be nil.
// Any error is an *OrderError.
func New(order int, opts *Options) (*Square, error) {
	if opts == nil {
		opts = &Options{}
	}
	method := DefaultMethod(order)
	if opts.Method != "" {
		var known bool
		if method, known = MethodNamed(opts.Method); !known {
			return nil, &OrderError{Code: OrderUnknownMethod, Order: order, Method: opts.Method}
		}
	}
	if err := method.Fits(order); err != nil {
		return nil, err
	}
	s := &Square{order: order, method: method, start: Int(1), step: Int(1)}
	if method.Seeded() {
		s.drawn = method.construction().draw(order, opts.Seed)
	}
	return s, nil
}

// Order returns the number of rows, which is also the number of columns.
func (s *Square) Order() int { return s.order }

// Method returns the method that made the square.
func (s *Square) Method() Method { return s.method }

// At returns the number in a cell, and true: a Square has no blanks.
func (s *Square) At(row, col int) (Number, bool) {
	v := s.Value(row, col)
	if s.scaled {
		return s.start.Add(Int(v - 1).Mul(s.step)), true
	}
	return Int(v), true
}

// Value returns which of 1 to n² is in a cell, before any scaling. It panics outside the square.
func (s *Square) Value(row, col int) int64 {
	if uint(row) >= uint(s.order) || uint(col) >= uint(s.order) {
		panic("magic: cell outside the square")
	}
	n, c := int64(s.order), s.symmetry.source(s.order, Cell{row, col})
	var v int64
	if s.drawn != nil {
		v = s.drawn[c.Row*s.order+c.Col]
	} else {
		v = s.method.construction().value(n, int64(c.Row), int64(c.Col))
	}
	if s.complemented {
		return n*n + 1 - v
	}
	return v
}

// Fill sets dst[i] to Value(row, firstCol+i). It is many times faster than Value,
// except after a symmetry that turns rows into columns. It panics if any of those
// cells is outside the square.
func (s *Square) Fill(dst []int64, row, firstCol int) {
	if uint(row) >= uint(s.order) || firstCol < 0 || firstCol > s.order-len(dst) {
		panic("magic: cell outside the square")
	}
	first := s.symmetry.source(s.order, Cell{row, firstCol})
	last := s.symmetry.source(s.order, Cell{row, firstCol + len(dst) - 1})
	if len(dst) == 0 || s.drawn != nil || first.Row != last.Row {
		for i := range dst {
			dst[i] = s.Value(row, firstCol+i)
		}
		return
	}
	n := int64(s.order)
	s.method.construction().fill(dst, n, int64(first.Row), int64(min(first.Col, last.Col)))
	if first.Col > last.Col {
		slices.Reverse(dst)
	}
	if s.complemented {
		for i, v := range dst {
			dst[i] = n*n + 1 - v
		}
	}
}
