package words

import (
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// longestWorked is the longest line that is written out a second time.
const longestWorked = 12

// lessons show what is being taught, where there is something: the common denominator, the reciprocal, the signs.
func (w deductionWriter) lessons() []string {
	switch {
	case w.d.Clash != solve.NoClash || w.d.Order > longestWorked || w.working() == "":
		return nil
	case w.d.Product:
		return []string{w.reciprocal(), w.signsOfProduct()}
	}
	return []string{w.commonDenominator(), w.signsOfSum()}
}

// asksMissingNumber holds for a step that can be put as "6 + 2 + ? = 15".
func (w deductionWriter) asksMissingNumber() bool {
	return w.d.Kind == solve.ByLastBlank && w.d.Clash == solve.NoClash && w.d.Order <= longestWorked
}

// lineWith spells the line of a last blank, with filling in the blank's place.
func (w deductionWriter) lineWith(filling string) string {
	var terms []string
	for _, x := range w.d.Lines[0].Known {
		terms = append(terms, w.operand(x))
	}
	place := w.d.Cell.Row
	if w.d.Lines[0].Line.Kind == magic.Row {
		place = w.d.Cell.Col
	}
	return strings.Join(slices.Insert(terms, place, filling), " "+w.sign()+" ") + " = " + w.number(w.d.Sum)
}

// operands lists the numbers that the working starts from.
func (w deductionWriter) operands() []magic.Number {
	numbers := slices.Clone(w.d.Terms)
	if w.d.Kind == solve.ByLastBlank || w.d.Kind == solve.ByCentre {
		numbers = append(numbers, w.d.Sum)
	}
	for _, line := range w.d.Lines {
		numbers = append(numbers, line.Known...)
	}
	return numbers
}

// exponents does the working of a square of products again, as sums. It returns "" unless all its numbers are powers of the base.
func (w deductionWriter) exponents() string {
	if w.d.Base.Sign() == 0 || w.working() == "" {
		return ""
	}
	for _, x := range append(w.operands(), w.d.Value) {
		if _, ok := notation.PowerOf(w.d.Base, x); !ok {
			return ""
		}
	}
	exponent := func(x magic.Number) magic.Number {
		power, _ := notation.PowerOf(w.d.Base, x)
		return magic.Int(int64(power.Exponent))
	}
	each := func(numbers []magic.Number) (exponents []magic.Number) {
		for _, x := range numbers {
			exponents = append(exponents, exponent(x))
		}
		return exponents
	}
	sums := deductionWriter{Lang: w.Lang}
	sums.d = solve.Deduction{Kind: w.d.Kind, Value: exponent(w.d.Value), Sum: exponent(w.d.Sum), Terms: each(w.d.Terms)}
	for _, line := range w.d.Lines {
		sums.d.Lines = append(sums.d.Lines, solve.LineFacts{Known: each(line.Known), Need: exponent(line.Need)})
	}
	const longestPlain = 15
	if len(w.d.Value.Text(w.style)) > longestPlain {
		return w.Say("worked.exponents", "working", sums.working())
	}
	return w.Say("worked.exponents.value", "working", sums.working(), "power", w.number(w.d.Value), "plain", w.Quantity(w.d.Value, w.style))
}

// commonDenominator does the working again in like fractions, if they were unlike.
func (w deductionWriter) commonDenominator() string {
	denominatorOf := func(x magic.Number) magic.Number { r := x.Rat(); return magic.FromRat(r.SetInt(r.Denom())) }
	operands, common := w.operands(), magic.Int(1)
	for _, x := range append(operands, w.d.Value) {
		common = common.Mul(denominatorOf(x.Mul(common)))
	}
	unlike := slices.ContainsFunc(operands, func(x magic.Number) bool { return !denominatorOf(x).Equal(common) })
	if !unlike || len(operands) < 2 || !strings.Contains(w.working(), "/") {
		return ""
	}
	like := w
	like.spell = func(x magic.Number) string { return w.Number(x.Mul(common), w.style) + "/" + w.Number(common, w.style) }
	working := like.working()
	if !denominatorOf(w.d.Value).Equal(common) {
		working += " = " + w.number(w.d.Value)
	}
	return w.Say("worked.denominator", "denominator", common, "working", working)
}

// remainder returns the two totals whose difference, or quotient, is the value of a deduction.
func (w deductionWriter) remainder() (from, taken magic.Number, ok bool) {
	if w.d.Kind != solve.ByLastBlank && w.d.Kind != solve.ByComparing {
		return from, taken, false
	}
	combine, known := magic.Number.Add, w.d.Lines[len(w.d.Lines)-1].Known
	if w.d.Product {
		combine, taken = magic.Number.Mul, magic.Int(1)
	}
	for _, x := range known {
		taken = combine(taken, x)
	}
	return combine(w.d.Value, taken), taken, len(known) > 0
}

func (w deductionWriter) reciprocal() string {
	from, taken, ok := w.remainder()
	if !ok || !strings.Contains(w.number(taken), "/") {
		return ""
	}
	return w.Say("worked.reciprocal", "working", equalities(w.less(w.number(from), []magic.Number{taken}),
		w.chain([]magic.Number{from, magic.Int(1).Div(taken)}), w.number(w.d.Value)))
}

func isNegative(x magic.Number) bool { return x.Sign() < 0 }

func (w deductionWriter) signsOfSum() string {
	from, taken, subtracts := w.remainder()
	difference := w.less(w.number(from), []magic.Number{taken})
	switch {
	case subtracts && isNegative(taken):
		return w.Say("worked.signs.opposite", "working", equalities(difference, w.chain([]magic.Number{from, taken.Neg()}), w.number(w.d.Value)))
	case subtracts && slices.ContainsFunc(append(w.operands(), w.d.Value), isNegative):
		return w.Say("worked.signs.subtract", "working", w.equals(difference, w.d.Value))
	case w.d.Kind != solve.BySumOfLine:
		return ""
	}
	var negative magic.Number
	for _, x := range w.operands() {
		if isNegative(x) {
			negative = negative.Add(x)
		}
	}
	positive := w.d.Value.Sub(negative)
	if negative.Sign() == 0 || positive.Sign() == 0 {
		return ""
	}
	return w.Say("worked.signs.add", "positive", w.number(positive), "negative", w.number(negative),
		"working", w.equals(w.less(w.number(positive), []magic.Number{negative.Neg()}), w.d.Value))
}

func (w deductionWriter) signsOfProduct() string {
	_, _, divides := w.remainder()
	switch {
	case !divides && w.d.Kind != solve.BySumOfLine || !slices.ContainsFunc(w.operands(), isNegative):
		return ""
	case isNegative(w.d.Value):
		return w.Say("worked.signs.odd")
	}
	return w.Say("worked.signs.even")
}
