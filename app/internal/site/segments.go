package site

import (
	"encoding/binary"
	"slices"
)

// Go's linker leaves out runs of zeros, and so cuts a program's data into up to 100,000 segments.
// Their offsets compress badly, and a browser spends time on each. The format guarantees that memory
// starts as zeros, so joinSegments can write the shorter runs back in. It returns a module
// that is laid out in any other way as it came: that one is larger, but just as right.
func joinSegments(wasm []byte) []byte {
	const headerSize, dataSection, dataCountSection = 8, 11, 12
	in := &wasmReader{rest: wasm}
	out := slices.Clone(in.bytes(headerSize))
	for len(in.rest) > 0 {
		id := in.number()
		content := in.bytes(in.number())
		if in.failed || id == dataCountSection { // code that counts segments may also name them
			return wasm
		}
		if id == dataSection {
			segments, ok := readSegments(content)
			if !ok {
				return wasm
			}
			content = writeSegments(joined(segments))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(content))), content...)
	}
	return out
}

type segment struct {
	offset int
	data   []byte
}

func (s segment) end() int { return s.offset + len(s.data) }

// A segment starts with its kind, then its offset as the expression "i32.const N; end".
const activeSegment, i32Const, endOfExpression = 0, 0x41, 0x0b

// readSegments accepts only segments at fixed places that do not overlap, and sorts them.
func readSegments(section []byte) (segments []segment, ok bool) {
	in := &wasmReader{rest: section}
	for range in.number() {
		kind, opcode, offset, closing := in.number(), in.number(), in.number(), in.number()
		data := in.bytes(in.number())
		if in.failed || kind != activeSegment || opcode != i32Const || closing != endOfExpression {
			return nil, false
		}
		segments = append(segments, segment{offset, data})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.offset - b.offset })
	for i := 1; i < len(segments); i++ {
		if segments[i].offset < segments[i-1].end() {
			return nil, false
		}
	}
	return segments, true
}

func joined(segments []segment) (fewer []segment) {
	const longestGap = 32
	for _, s := range segments {
		if len(fewer) == 0 || s.offset-fewer[len(fewer)-1].end() > longestGap {
			fewer = append(fewer, segment{offset: s.offset})
		}
		last := &fewer[len(fewer)-1]
		last.data = append(append(last.data, make([]byte, s.offset-last.end())...), s.data...)
	}
	return fewer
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
