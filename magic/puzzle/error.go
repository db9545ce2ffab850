package puzzle

import "magicsquare/magic"

// An ErrorCode says why a puzzle cannot be made or graded.
type ErrorCode string

// Each code is listed with the fields of Error that it sets. The last three come from Grade.
const (
	UnknownKind     ErrorCode = "unknown-kind"      // Text
	UnknownLevel    ErrorCode = "unknown-level"     // Text
	OrderOutOfRange ErrorCode = "order"             // Got is not from MinOrder to Limit
	ProductOrder    ErrorCode = "product-order"     // Got is above Limit
	ProductNumbers  ErrorCode = "product-numbers"   // products bring their own numbers
	NumbersNotASet  ErrorCode = "numbers-not-a-set" // Text is "whole" or "any"
	NumbersCount    ErrorCode = "numbers-count"     // Got numbers, for Limit cells
	NumbersRepeated ErrorCode = "numbers-repeated"  // Pair[0]
	NumbersUneven   ErrorCode = "numbers-uneven"    // Pair are not Step apart, as the first two are
	PuzzleCount     ErrorCode = "puzzle-count"      // Got is not from 1 to Limit
	VersionCount    ErrorCode = "version-count"     // Got is not from 1 to Limit
	GaveUp          ErrorCode = "gave-up"           // after Limit attempts

	NeedsSearch ErrorCode = "needs-search" // deductions stall: there may be any number of solutions
	NoSolution  ErrorCode = "no-solution"  // deductions meet a clash
	NoBlanks    ErrorCode = "no-blanks"    // nothing to fill
)

// An Error holds the facts of a refusal. Package words phrases it.
type Error struct {
	Code       ErrorCode
	Text       string
	Got, Limit int
	Pair       [2]magic.Number
	Step       magic.Number
}

// Error returns the code.
func (e *Error) Error() string { return "puzzle: " + string(e.Code) }
