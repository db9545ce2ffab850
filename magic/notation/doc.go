// Package notation turns grids into text and text into grids.
//
// [Write] streams a table in one of the [Formats]. [Read] takes those back, and
// whatever else people paste; where text could mean two grids it returns an
// [Error] that says so. [ParseTyped] and [ParseExpr] read what is typed in one field.
package notation
