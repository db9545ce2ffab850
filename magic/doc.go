// Package magic builds, explains and checks magic squares, exactly.
//
// It returns facts and codes; package words turns them into sentences.
// Rows and columns count from 0 throughout the API.
package magic
