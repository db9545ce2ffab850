package linear

import "magicsquare/magic"

// A vector has one entry for each diagonal.
type vector [2]int64

func (v vector) minus(w vector) vector { return vector{v[0] - w[0], v[1] - w[1]} }

// A move changes some unknowns by whole amounts, and so the diagonals by effect.
type move struct {
	effect  vector
	amounts []magic.Number // by unknown, in the order they joined the lattice
}

func (m *move) subtract(times int64, other move) {
	m.effect = m.effect.minus(vector{times * other.effect[0], times * other.effect[1]})
	for i, amount := range other.amounts {
		if i == len(m.amounts) {
			m.amounts = append(m.amounts, magic.Number{})
		}
		m.amounts[i] = m.amounts[i].Sub(amount.Mul(magic.Int(times)))
	}
}

// A lattice is every effect that whole changes of the unknowns can have on the
// diagonals. Its basis is triangular: basis[i] has no effect before entry i,
// and none at all if it has none there.
type lattice struct {
	basis    [2]move
	unknowns []magic.Cell
}

func (l *lattice) contains(v vector) bool {
	for i := range l.basis {
		if v[i] == 0 {
			continue
		}
		b := l.basis[i].effect
		if b[i] == 0 || v[i]%b[i] != 0 {
			return false
		}
		times := v[i] / b[i]
		v = v.minus(vector{times * b[0], times * b[1]})
	}
	return true
}

// add takes in an unknown by Euclid's algorithm. Only a handful ever enlarge the lattice.
func (l *lattice) add(unknown magic.Cell, effect vector) {
	if l.contains(effect) {
		return
	}
	l.unknowns = append(l.unknowns, unknown)
	m := move{effect, make([]magic.Number, len(l.unknowns))}
	m.amounts[len(l.unknowns)-1] = magic.Int(1)
	for i := range l.basis {
		for m.effect[i] != 0 {
			l.basis[i].subtract(l.basis[i].effect[i]/m.effect[i], m)
			l.basis[i], m = m, l.basis[i]
		}
	}
	if second := l.basis[1]; second.effect[1] != 0 {
		l.basis[0].subtract(l.basis[0].effect[1]/second.effect[1], second)
	}
}

func (l *lattice) rank() (rank int) {
	for i, b := range l.basis {
		if b.effect[i] != 0 {
			rank++
		}
	}
	return rank
}

// solve returns changes of the unknowns that have the wanted effect, whole ones
// if there are any. If there is none at all, it returns instead a combination
// of the diagonals that no unknown affects and that wanted does.
func (l *lattice) solve(wanted [2]magic.Number) (changes []magic.Number, stuck vector) {
	changes = make([]magic.Number, len(l.unknowns))
	for i, b := range l.basis {
		switch first := l.basis[0].effect; {
		case wanted[i].Sign() == 0:
			continue
		case b.effect[i] != 0:
		case i == 0:
			return nil, vector{1, 0}
		case first[0] == 0:
			return nil, vector{0, 1}
		default:
			return nil, vector{-first[1], first[0]}
		}
		times := wanted[i].Div(magic.Int(b.effect[i]))
		wanted[1] = wanted[1].Sub(times.Mul(magic.Int(b.effect[1])))
		for j, amount := range b.amounts {
			changes[j] = changes[j].Add(times.Mul(amount))
		}
	}
	return changes, vector{}
}
