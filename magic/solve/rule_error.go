package solve

// A RuleErrorCode says why a rule is refused.
type RuleErrorCode string

// Each code is listed with the fields of RuleError that it sets.
const (
	NotANumber       RuleErrorCode = "not-a-number"       // Text
	UnknownNumbers   RuleErrorCode = "unknown-numbers"    // Text is neither a keyword, a range nor a list
	TooManyDigits    RuleErrorCode = "too-many-digits"    // Text, Limit
	RangeBackwards   RuleErrorCode = "range-backwards"    // Text
	RangeUneven      RuleErrorCode = "range-uneven"       // Text: its ends are not a whole number apart
	TooManyNumbers   RuleErrorCode = "too-many-numbers"   // Limit
	ProductOfWhole   RuleErrorCode = "product-of-whole"   // a product with whole numbers
	ProductOfLetters RuleErrorCode = "product-of-letters" // a product with letters that do more than name blanks
	ProductTooLarge  RuleErrorCode = "product-too-large"  // Limit, on the order
	TooManySpare     RuleErrorCode = "too-many-spare"     // Limit
	TooManyFractions RuleErrorCode = "too-many-fractions" // Limit, on the digits of their common denominator
	OrderOutOfRange  RuleErrorCode = "order-out-of-range" // Limit
)

// A RuleError is a rule that cannot be read or used.
type RuleError struct {
	Code  RuleErrorCode
	Text  string // the text at fault, cut short if it is long
	Limit int
}

// Error returns the code and the text. Package words has a sentence for people.
func (e *RuleError) Error() string {
	if e.Text == "" {
		return "solve: " + string(e.Code)
	}
	return "solve: " + string(e.Code) + ": " + e.Text
}
