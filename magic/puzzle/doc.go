// Package puzzle makes and grades magic-square puzzles.
//
// A puzzle has exactly one solution under the rule that comes with it, and the
// deductions of package solve find it without guessing. Its level is that of the
// hardest deduction needed. A spec and a seed give the same puzzle on every
// platform, for as long as Version stays the same.
package puzzle
