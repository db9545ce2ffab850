package puzzle

import "testing"

func TestProofRefusesSeveralSolutions(t *testing.T) {
	p := NewGenerator(Spec{Order: 4}, 1).filledSquare()
	for i := range 14 {
		p.Clues.Clear(i/4, i%4)
	}
	if p.hasOneSolution() {
		t.Errorf("%s passed", keyOf(p.Clues))
	}
}

// If the search ever turned down a deduced puzzle, tuning it could change what a seed gives.
func TestSearchAgreesWithDeductions(t *testing.T) {
	for _, spec := range offeredSpecs() {
		g := NewGenerator(spec, 99)
		for range 3 {
			if p := g.filledSquare(); p != nil {
				if g.dig(p, p.Level, nil); !p.hasOneSolution() {
					t.Errorf("%+v: %s", spec, keyOf(p.Clues))
				}
			}
		}
	}
}
