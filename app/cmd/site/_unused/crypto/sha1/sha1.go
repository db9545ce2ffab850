// Package sha1 is not SHA-1, which brings in most of Go's cryptography. The page calls it only
// through fpdf, to tell one font from another, and any hash does that. See ../../../unused.go.
package sha1

import (
	"hash"
	"hash/fnv"
)

func New() hash.Hash { return fnv.New128a() }

func Sum(data []byte) (sum [20]byte) {
	h := New()
	h.Write(data)
	copy(sum[:], h.Sum(nil))
	return sum
}
