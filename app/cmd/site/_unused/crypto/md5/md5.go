// Package md5 declares what named UUIDs and fpdf's passwords and attachments need in order to compile. See ../../../unused.go.
package md5

import "hash"

const absent = "crypto/md5 is left out of the wasm"

func New() hash.Hash      { panic(absent) }
func Sum([]byte) [16]byte { panic(absent) }
