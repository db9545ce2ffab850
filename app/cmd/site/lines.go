package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// dropLineNumbers blanks the tables that give a file and a line for each instruction. They are a twentieth
// of the download, and only a stack trace reads them: it then names our functions alone.
// The layout is that of pcHeader and _func in package runtime.
func dropLineNumbers(memory []byte) error {
	const header = "\xf1\xff\xff\xff\x00\x00\x01\x08" // of Go 1.20 and later, with wasm's sizes
	const (
		funcCount, names, fileTables, pcTables, funcTable = 8, 32, 40, 56, 64  // in the header
		pcsp, pcfile, pcline, npcdata, pcdata             = 16, 20, 24, 28, 44 // in a function's record
		unit, startLine                                   = 32, 36
	)
	if bytes.Count(memory, []byte(header)) != 1 {
		return errBadWasm
	}
	all := memory[bytes.Index(memory, []byte(header)):]
	word := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	tables, funcs := all[word(all, pcTables):word(all, funcTable)], all[word(all, funcTable):]
	needed := make([]byte, len(tables))
	for i := range word(all, funcCount) {
		record := funcs[word(funcs, 8*i+4):]
		if word(record, 0) != word(funcs, 8*i) { // both give where the function starts
			return errBadWasm
		}
		copyTable(needed, tables, word(record, pcsp))
		for j := range word(record, npcdata) {
			copyTable(needed, tables, word(record, pcdata+4*j))
		}
		for _, field := range []int{pcfile, pcline, unit, startLine} {
			clear(record[field:][:4])
		}
	}
	copy(tables, needed)
	clear(all[word(all, fileTables):word(all, pcTables)])
	dropLibraryNames(all[word(all, names):word(all, fileTables)])
	return nil
}

// dropLibraryNames keeps our own functions' names for stack traces, and those that the runtime and reflect look for.
func dropLibraryNames(table []byte) {
	kept := []string{"magicsquare", "main.", "runtime", "reflect.", "internal/"}
	for name := range bytes.SplitSeq(table, []byte{0}) {
		if !slices.ContainsFunc(kept, func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) }) {
			clear(name)
		}
	}
}

// copyTable copies the table at an offset, if that is not 0: pairs of varints, up to a pair after the first that starts with 0.
func copyTable(to, from []byte, offset int) {
	end := offset
	for offset > 0 && (end == offset || from[end] != 0) {
		for range 2 {
			_, size := binary.Uvarint(from[end:])
			end += size
		}
	}
	copy(to[offset:end], from[offset:end])
}
