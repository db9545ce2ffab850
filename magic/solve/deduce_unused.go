package solve

import (
	"slices"

	"magicsquare/magic"
)

// What a pupil can be asked to go through. Changing these changes the puzzle that a seed gives.
const (
	mostUnusedToScan = 100
	mostBlanksToFit  = 3
	mostWaysToList   = 4  // for one line
	mostTermsToRead  = 18 // in all the ways of one deduction
)

// A lineFit is a line whose blanks can be filled in few enough ways to list them all.
type lineFit struct {
	line int
	ways [][]magic.Number
}

// unusedNumbers asks which unused numbers fit the lines that have few blanks.
func (e *Explainer) unusedNumbers() *Deduction {
	if !e.rule.Numbers.isSet() || e.pool.left > mostUnusedToScan || e.rule.Product && !e.pool.allPositive() {
		return nil
	}
	unused := e.pool.unused()
	var fits []lineFit
	for blanks := 2; blanks <= mostBlanksToFit; blanks++ {
		for line := range e.lines {
			if e.lines[line].blanks != blanks {
				continue
			}
			ways := e.waysToMake(e.need(line), blanks, unused)
			if len(ways) == 0 {
				return &Deduction{Kind: ByCrossing, Clash: ClashNoWay, Cell: e.firstBlank(line), Lines: []LineFacts{e.facts(line, nil)}}
			}
			if len(ways) > mostWaysToList {
				continue
			}
			fit := lineFit{line, ways}
			if blanks == 2 && len(ways) == 1 {
				if d := e.onlyPair(fit, unused); d != nil {
					return d
				}
			}
			fits = append(fits, fit)
		}
	}
	return e.crossing(fits)
}

// waysToMake lists the pairs or triples of unused that make need. It stops once there are too many.
func (e *Explainer) waysToMake(need magic.Number, count int, unused []magic.Number) (ways [][]magic.Number) {
	pairs := func(need magic.Number, from []magic.Number, first ...magic.Number) {
		for low, high := 0, len(from)-1; low < high && len(ways) <= mostWaysToList; {
			side := e.combine(from[low], from[high]).Cmp(need)
			if side == 0 && (low == 0 || !from[low].Equal(from[low-1])) {
				ways = append(ways, append(append(make([]magic.Number, 0, count), first...), from[low], from[high]))
			}
			if side > 0 {
				high--
			} else {
				low++
			}
		}
	}
	if count == 2 {
		pairs(need, unused)
		return ways
	}
	for i, x := range unused {
		if len(ways) <= mostWaysToList && (i == 0 || !x.Equal(unused[i-1])) {
			pairs(e.remove(need, x), unused[i+1:], x)
		}
	}
	return ways
}

// onlyPair tries each of the two numbers in each blank, against a crossing line with one other blank.
func (e *Explainer) onlyPair(fit lineFit, unused []magic.Number) *Deduction {
	pair := fit.ways[0]
	if pair[0].Equal(pair[1]) {
		return nil
	}
	for _, cell := range e.blankCells(fit.line) {
		crossing, count := e.linesThrough(cell)
		for _, other := range crossing[:count] {
			if other == fit.line || e.lines[other].blanks != 2 {
				continue
			}
			for i, tried := range pair {
				rest := e.remove(e.need(other), tried)
				if copiesAmong(unused, rest) == copiesAmong(pair, rest) {
					return &Deduction{
						Kind: ByOnlyPair, Cell: cell, Value: pair[1-i], Terms: []magic.Number{tried, rest},
						Lines: []LineFacts{e.facts(fit.line, fit.ways), e.facts(other, nil)},
					}
				}
			}
		}
	}
	return nil
}

func copiesAmong(numbers []magic.Number, x magic.Number) (copies int) {
	for _, y := range numbers {
		if x.Equal(y) {
			copies++
		}
	}
	return copies
}

// crossing finds the cell, and the lines through it, that leave one number with the least to read.
func (e *Explainer) crossing(fits []lineFit) *Deduction {
	var best *Deduction
	shortest := mostTermsToRead + 1
	for i, fit := range fits {
		for _, cell := range e.blankCells(fit.line) {
			var others []lineFit
			for _, other := range fits[i+1:] {
				if e.lines[other.line].line.Contains(e.order, cell) {
					others = append(others, other)
				}
			}
			for chosen := 1; chosen < 1<<len(others); chosen++ {
				group, length := []lineFit{fit}, fit.length()
				for j, other := range others {
					if chosen>>j&1 == 1 {
						group, length = append(group, other), length+other.length()
					}
				}
				if length >= shortest {
					continue
				}
				if d := e.commonNumber(cell, group); d != nil {
					best, shortest = d, length
				}
			}
		}
	}
	return best
}

func (f lineFit) length() int { return len(f.ways) * len(f.ways[0]) }

func (f lineFit) uses(x magic.Number) bool {
	for _, way := range f.ways {
		if slices.ContainsFunc(way, x.Equal) {
			return true
		}
	}
	return false
}

// commonNumber returns nil if more than one number suits all the lines.
func (e *Explainer) commonNumber(cell magic.Cell, group []lineFit) *Deduction {
	var value magic.Number
	clash := ClashNoCommon
	for _, way := range group[0].ways {
	candidates:
		for _, x := range way {
			for _, other := range group[1:] {
				if !other.uses(x) {
					continue candidates
				}
			}
			if clash == NoClash && !x.Equal(value) {
				return nil
			}
			value, clash = x, NoClash
		}
	}
	d := &Deduction{Kind: ByCrossing, Clash: clash, Cell: cell, Value: value}
	for _, fit := range group {
		d.Lines = append(d.Lines, e.facts(fit.line, fit.ways))
	}
	return d
}
