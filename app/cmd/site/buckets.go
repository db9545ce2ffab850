package main

import (
	"bytes"
	"encoding/binary"
)

// thinBuckets blanks most of the table in which the runtime looks a function up: findfunctab, in package runtime.
// Wasm's addresses give each function 16 buckets, of which only the first is read. The others compress
// well, but are a fifth of what a browser must unpack and copy. A blank one would only make the search longer.
func thinBuckets(memory []byte) error {
	const bucketSize, perFunction = 20, 16
	bucketsOf := func(function int) []byte {
		return bytes.Repeat(append(binary.LittleEndian.AppendUint32(nil, uint32(function)), make([]byte, bucketSize-4)...), perFunction)
	}
	start := append(bucketsOf(1), bucketsOf(2)...)
	if bytes.Count(memory, start) != 1 {
		return errBadWasm
	}
	table := memory[bytes.Index(memory, start):]
	for function := 1; bytes.HasPrefix(table, bucketsOf(function)); function++ {
		clear(table[bucketSize : bucketSize*perFunction])
		table = table[bucketSize*perFunction:]
	}
	return nil
}
