package compare

import "magicsquare/magic"

// likelySymmetry returns the way of turning square that leaves the fewest numbers of
// got out of place, provided that most are then in place. Otherwise it returns 0.
func likelySymmetry(got *paper, square *magic.Square) (best magic.Symmetry) {
	const fewestTelling = 3 // one or two numbers fit some symmetry too easily
	allowed := min((got.filled-1)/2, got.filled-fewestTelling)
	for sym := range magic.Symmetry(8) {
		if wrong := got.differences(square.Transformed(sym), allowed); wrong <= allowed {
			best, allowed = sym, wrong-1
		}
	}
	return best
}

// turn moves the cells that r names from the upright square to the turned one.
func (r *Result) turn(sym magic.Symmetry, upright, turned *paper) {
	r.Symmetry = sym
	if r.First == nil {
		return
	}
	r.First.Expected = *turned.place(upright.at(r.First.Expected))
	if r.First.Found != nil {
		r.First.Found = turned.place(upright.at(*r.First.Found))
	}
}

// methodOf returns the first method that gives a full square, however turned, or nil.
func methodOf(got *paper) *magic.Method {
	for _, m := range magic.Methods() {
		if !m.HasFormula() || m.Fits(got.order) != nil {
			continue
		}
		square, _ := magic.New(got.order, &magic.Options{Method: m.Name()})
		for sym := range magic.Symmetry(8) {
			if got.differences(square.Transformed(sym), 0) == 0 {
				return &m
			}
		}
	}
	return nil
}
