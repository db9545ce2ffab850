// Package solve fills the blanks of a magic square under a stated [Rule].
//
// It returns facts and codes; package words turns them into sentences. Nothing
// in it reads a clock or starts a goroutine: the same input gives the same
// answer on every platform.
package solve
