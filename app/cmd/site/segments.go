package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker leaves out runs of zeros, and so cuts a program's data into up to
// 100,000 segments. Their offsets compress badly, and a browser spends time on
// each. joinSegments writes the shorter runs of zeros back in, once edit has had the data.
func joinSegments(wasm []byte, edit func(memory []byte) error) ([]byte, error) {
	const headerSize, dataSection, dataCountSection = 8, 11, 12
	if len(wasm) < headerSize {
		return nil, errBadWasm
	}
	out, in := slices.Clone(wasm[:headerSize]), &wasmReader{rest: wasm[headerSize:]}
	for len(in.rest) > 0 {
		id := in.number()
		content := in.bytes(in.number())
		if in.failed || id == dataCountSection { // code that counts segments may also name them
			return nil, errBadWasm
		}
		if id == dataSection {
			segments, err := readSegments(content)
			if err != nil {
				return nil, err
			}
			memory := memoryOf(segments)
			if err := edit(memory); err != nil {
				return nil, err
			}
			content = writeSegments(segmentsOf(memory))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(content))), content...)
	}
	return out, nil
}

var errBadWasm = errors.New("the wasm is not laid out as expected of Go's linker")

type segment struct {
	offset int
	data   []byte
}

// A segment starts with its kind, then its offset as the expression "i32.const N; end".
const activeSegment, i32Const, endOfExpression = 0, 0x41, 0x0b

func readSegments(section []byte) (segments []segment, err error) {
	in := &wasmReader{rest: section}
	for range in.number() {
		kind, opcode, offset, closing := in.number(), in.number(), in.number(), in.number()
		data := in.bytes(in.number())
		if in.failed || kind != activeSegment || opcode != i32Const || closing != endOfExpression {
			return nil, errBadWasm
		}
		segments = append(segments, segment{offset, data})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.offset - b.offset })
	for i := 1; i < len(segments); i++ {
		if before := segments[i-1]; segments[i].offset < before.offset+len(before.data) {
			return nil, errBadWasm
		}
	}
	return segments, nil
}

// memoryOf lays segments out, as the program finds them.
func memoryOf(segments []segment) (memory []byte) {
	for _, s := range segments {
		memory = append(append(memory, make([]byte, s.offset-len(memory))...), s.data...)
	}
	return memory
}

// segmentsOf leaves out only the long runs of zeros.
func segmentsOf(memory []byte) (segments []segment) {
	gap := make([]byte, 33)
	for rest := memory; ; {
		if rest = bytes.TrimLeft(rest, "\x00"); len(rest) == 0 {
			return segments
		}
		data, _, _ := bytes.Cut(rest, gap)
		segments, rest = append(segments, segment{len(memory) - len(rest), data}), rest[len(data):]
	}
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, activeSegment, i32Const), uint64(s.offset))
		if last := len(out) - 1; out[last]&0x40 != 0 { // the offset is signed, and this bit would make it negative
			out[last] |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, endOfExpression), uint64(len(s.data))), s.data...)
	}
	return out
}

type wasmReader struct {
	rest   []byte
	failed bool
}

// number reads a LEB128 number that is not negative.
func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *wasmReader) bytes(count int) []byte {
	if count > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}
