// Package puzzle makes and grades magic-square puzzles.
//
// A puzzle sets one Task, and a generated one has exactly one answer. Puzzle.Mark judges a learner's,
// and Puzzle.Steps reach it without guessing. Where there are blanks to fill, the level
// is that of the hardest deduction of package solve that is needed. A spec and a seed give the same puzzle on every
// platform, for as long as Version stays the same.
package puzzle
