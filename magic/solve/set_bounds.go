package solve

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/work"
)

// boundSum sets the weights that a line may have.
func (p *setProblem) boundSum() {
	// The rows together hold the clues, and at least the lightest or at most the heaviest of the rest.
	var least, most int64
	for _, row := range p.Groups[:p.order] {
		least, most = least+row.Given, most+row.Given
	}
	p.queue.Each(len(p.Blanks), func(i int) int {
		least, most = least+p.Weights[i], most+p.Weights[len(p.Weights)-1-i]
		return 1
	})
	p.queue.Then(func() {
		order := int64(p.order)
		p.Low, p.High = (least+order-1)/order-p.Slack, most/order+p.Slack
		if p.sum == nil {
			return
		}
		weight, possible := p.weighing.ofSum(*p.sum)
		p.Low, p.High = max(p.Low, weight-p.Slack), min(p.High, weight+p.Slack)
		if !possible || p.Low > p.High {
			p.refute(Reason{Code: SumOutOfReach})
		}
	})
}

// checkReach looks for a line that the unused numbers cannot bring to the sum.
func (p *setProblem) checkReach() {
	if p.sum == nil || p.Slack > 0 {
		return
	}
	lightest, heaviest := []int64{0}, []int64{0}
	for i := range min(p.order, len(p.Blanks)) {
		lightest = append(lightest, lightest[i]+p.Weights[i])
		heaviest = append(heaviest, heaviest[i]+p.Weights[len(p.Weights)-1-i])
	}
	p.queue.Each(len(p.tally.Blanks), func(line int) int {
		given, blanks := p.Groups[line].Given, p.tally.Blanks[line]
		least, most := given+lightest[blanks], given+heaviest[blanks]
		_, unused := slices.BinarySearch(p.Weights, p.Low-given)
		switch {
		case blanks == 1 && !unused:
			p.refuteLastBlank(line)
		case least > p.Low:
			p.refute(Reason{Code: LineTooHigh, Lines: p.linesAt(line), Value: p.weighing.sumOf(least)})
		case most < p.Low:
			p.refute(Reason{Code: LineTooLow, Lines: p.linesAt(line), Value: p.weighing.sumOf(most)})
		}
		return 10
	})
}

func (p *setProblem) refuteLastBlank(line int) {
	reason := Reason{Code: ForcedOutside, Lines: p.linesAt(line), Cell: p.tally.Last[line], Value: p.sum.Sub(p.tally.Known[line])}
	if _, copies, _ := p.stock.take(reason.Value); copies > 0 {
		reason.Code = ForcedRepeated
	}
	p.refute(reason)
}

// fullLinesAgree is the exact test that rounded weights leave to be made.
func (p *setProblem) fullLinesAgree(picks []int32) (ok bool, cost int) {
	sum, join := p.sum, magic.Number.Add
	if p.rule().Product {
		join = magic.Number.Mul
	}
	for line, total := range p.tally.Known {
		blanks := p.Groups[line].Blanks
		cost += 1 + len(blanks)/4
		if slices.ContainsFunc(blanks, func(blank int32) bool { return picks[blank] < 0 }) {
			continue
		}
		for _, blank := range blanks {
			total = join(total, p.number(int(picks[blank])))
			cost += 2 * work.Cost(total)
		}
		if sum == nil {
			sum = &total
		} else if !total.Equal(*sum) {
			return false, cost
		}
	}
	return true, cost
}
