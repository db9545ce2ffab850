package puzzle

import (
	"magicsquare/magic"
	"magicsquare/magic/solve"
)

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
	NumbersRepeated ErrorCode = "numbers-repeated"  // Value
	PuzzleCount     ErrorCode = "puzzle-count"      // Got is not from 1 to Limit
	VersionCount    ErrorCode = "version-count"     // Got is not from 1 to Limit
	GaveUp          ErrorCode = "gave-up"           // after Limit attempts

	UnknownTask      ErrorCode = "unknown-task"      // Text
	KindOrder        ErrorCode = "kind-order"        // Got is above Limit for the kind Text
	ProductTask      ErrorCode = "product-task"      // the task Text is about sums only
	ProductUnlisted  ErrorCode = "product-unlisted"  // Products must list their numbers
	BlanksTask       ErrorCode = "blanks-task"       // the task Text takes no number of blanks
	BlanksOutOfRange ErrorCode = "blanks"            // Got is not from Least to Limit
	NumbersTwice     ErrorCode = "numbers-twice"     // both Numbers, and Start or Step
	NumbersSpread    ErrorCode = "numbers-spread"    // the numbers span more than Limit of their common step
	NumbersTotal     ErrorCode = "numbers-total"     // no Got of the numbers make Sum
	NumbersOutlier   ErrorCode = "numbers-outlier"   // no line that holds Value makes Sum
	NumbersCentre    ErrorCode = "numbers-centre"    // a third of Sum, the centre of a 3×3, is not listed
	NumbersUnpaired  ErrorCode = "numbers-unpaired"  // no number can stand opposite Value in a 3×3 of this Sum
	NumbersNoSquare  ErrorCode = "numbers-no-square" // no arrangement gives every line the Sum
	NumbersNotFound  ErrorCode = "numbers-not-found" // no square of the numbers in Limit attempts; there may be one

	NeedsSearch ErrorCode = "needs-search" // deductions stall: there may be any number of solutions
	NoSolution  ErrorCode = "no-solution"  // deductions meet a clash
	NoBlanks    ErrorCode = "no-blanks"    // nothing to fill
)

// An Error holds the facts of a refusal. Package words phrases it.
type Error struct {
	Code       ErrorCode
	Text       string
	Got, Limit int
	Least      int
	Sum, Value magic.Number
	// Reason may come with NoSolution, and Style is that of its grid.
	Reason *solve.Reason
	Style  magic.Style
}

// Error returns the code.
func (e *Error) Error() string { return "puzzle: " + string(e.Code) }
