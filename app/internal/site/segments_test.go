package site

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
)

func moduleOf(segments []segment) []byte {
	data := writeSegments(segments)
	return append(binary.AppendUvarint([]byte("\x00asm\x01\x00\x00\x00\x0b"), uint64(len(data))), data...)
}

func TestJoinedSegmentsFillMemoryAlike(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var segments []segment
	var want []byte
	for range 500 {
		want = append(want, make([]byte, rng.IntN(50))...)
		data := bytes.Repeat([]byte{byte(1 + rng.IntN(255))}, 1+rng.IntN(20))
		segments, want = append(segments, segment{len(want), data}), append(want, data...)
	}
	module := joinSegments(moduleOf(segments))
	in := &wasmReader{rest: module[9:]}
	fewer, ok := readSegments(in.bytes(in.number()))
	got := make([]byte, len(want))
	for _, s := range fewer {
		copy(got[s.offset:], s.data)
	}
	if !ok || !bytes.Equal(got, want) || len(fewer) > len(segments)/2 {
		t.Errorf("%d segments; same memory: %v", len(fewer), bytes.Equal(got, want))
	}
}

func TestAnOffsetIsNeverWrittenAsNegative(t *testing.T) {
	if got := writeSegments([]segment{{64, []byte{7}}}); !bytes.Equal(got, []byte{1, 0, 0x41, 0xc0, 0, 0x0b, 1, 7}) {
		t.Errorf("got % x", got)
	}
}

func TestAnUnexpectedWasmIsLeftAsItIs(t *testing.T) {
	whole := moduleOf([]segment{{10, []byte("abc")}, {14, []byte("d")}})
	for name, module := range map[string][]byte{
		"cut":         whole[:len(whole)-1],
		"overlapping": moduleOf([]segment{{10, []byte("abc")}, {11, []byte("d")}}),
		"counted":     slices.Concat(whole[:8], []byte{12, 1, 2}, whole[8:]),
	} {
		if got := joinSegments(module); !bytes.Equal(got, module) {
			t.Errorf("%s: % x became % x", name, module, got)
		}
	}
}
