// Package algebra works with magic squares whose cells hold letters, such as 2x − 4.
//
// It returns facts and codes; package words turns them into sentences, and
// package notation reads and writes the grids.
package algebra
