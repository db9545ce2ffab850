package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker leaves out runs of zeros, and so cuts a program's data into up to
// 100,000 segments. Their offsets compress badly, and a browser spends time on
// each. joinSegments writes the shorter runs of zeros back in.
func joinSegments(wasm []byte) ([]byte, error) {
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
			content = writeSegments(joined(segments))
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

func joined(segments []segment) (result []segment) {
	const longestGap = 32
	for _, s := range segments {
		if len(result) > 0 {
			last := &result[len(result)-1]
			if gap := s.offset - last.offset - len(last.data); gap <= longestGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		result = append(result, segment{s.offset, slices.Clone(s.data)})
	}
	return result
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
