package magic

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
	s := &Square{order: order, method: method}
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
func (s *Square) At(row, col int) (Number, bool) { return Int(s.Value(row, col)), true }

// Value returns which of 1 to n² is in a cell. It panics outside the square.
func (s *Square) Value(row, col int) int64 {
	if uint(row) >= uint(s.order) || uint(col) >= uint(s.order) {
		panic("magic: cell outside the square")
	}
	if s.drawn != nil {
		return s.drawn[row*s.order+col]
	}
	return s.method.construction().value(int64(s.order), int64(row), int64(col))
}

// Fill sets dst[i] to Value(row, firstCol+i), many times faster than Value would.
// It panics if any of those cells is outside the square.
func (s *Square) Fill(dst []int64, row, firstCol int) {
	if uint(row) >= uint(s.order) || firstCol < 0 || firstCol > s.order-len(dst) {
		panic("magic: cell outside the square")
	}
	if s.drawn != nil {
		copy(dst, s.drawn[row*s.order+firstCol:])
		return
	}
	s.method.construction().fill(dst, int64(s.order), int64(row), int64(firstCol))
}
