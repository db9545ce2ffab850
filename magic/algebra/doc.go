// Package algebra works with magic squares whose cells hold letters, such as 2x − 4.
//
// One rule serves [Check] and [Complete]: solve for the blanks and the letters
// together, and leave letters free wherever possible. They solve as a pupil
// would, so the steps that explain an answer are those that found it.
//
// It returns facts and codes; package words turns them into sentences, and
// package notation reads and writes the grids.
package algebra
