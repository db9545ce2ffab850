package main

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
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
	module, err := joinSegments(moduleOf(segments), keepAll)
	if err != nil {
		t.Fatal(err)
	}
	in := &wasmReader{rest: module[9:]}
	fewer, err := readSegments(in.bytes(in.number()))
	got := make([]byte, len(want))
	for _, s := range fewer {
		copy(got[s.offset:], s.data)
	}
	if err != nil || !bytes.Equal(got, want) || len(fewer) > len(segments)/2 {
		t.Errorf("%d segments; same memory: %v; %v", len(fewer), bytes.Equal(got, want), err)
	}
}

func TestAnOffsetIsNeverWrittenAsNegative(t *testing.T) {
	if got := writeSegments([]segment{{64, []byte{7}}}); !bytes.Equal(got, []byte{1, 0, 0x41, 0xc0, 0, 0x0b, 1, 7}) {
		t.Errorf("got % x", got)
	}
}

func TestAnUnexpectedWasmIsRefused(t *testing.T) {
	whole := moduleOf([]segment{{10, []byte("abc")}})
	for _, module := range [][]byte{nil, whole[:len(whole)-1], moduleOf([]segment{{10, []byte("abc")}, {11, []byte("d")}})} {
		if _, err := joinSegments(module, keepAll); err == nil {
			t.Errorf("% x was accepted", module)
		}
	}
}

func keepAll([]byte) error { return nil }
