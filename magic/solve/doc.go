// Package solve fills the blanks of a magic square under a stated [Rule].
//
// A [Search] finds and counts solutions, a little work at a time; [Complete] runs
// one in a single call. An [Explainer] and [Hint] give a teacher's deductions.
//
// It returns facts and codes; package words turns them into sentences. Nothing
// in it reads a clock or starts a goroutine: the same input gives the same
// answer on every platform.
package solve
