package notation

import (
	"encoding/binary"
	"math/bits"
)

const (
	hundredMillion = 100_000_000
	asciiZeros     = 0x3030303030303030
)

// eightDigits spreads v < 10^8 over eight bytes, first digit lowest, by
// dividing every lane of one word at once.
func eightDigits(v uint64) uint64 {
	high := v * 109951163 >> 40 // v / 10000
	fours := high | (v-high*10000)<<32
	hundreds := fours * 10486 >> 20 & 0x0000007f0000007f
	twos := hundreds | (fours-hundreds*100)<<16
	tens := twos * 103 >> 10 & 0x000f000f000f000f
	return tens | (twos-tens*10)<<8
}

// putDigits writes v at buf[at:] and returns where it ends. It may scribble on
// the seven bytes after that.
func putDigits(buf []byte, at int, v uint64) int {
	if v >= hundredMillion {
		at = putDigits(buf, at, v/hundredMillion)
		binary.LittleEndian.PutUint64(buf[at:], eightDigits(v%hundredMillion)|asciiZeros)
		return at + 8
	}
	digits := eightDigits(v)
	leading := bits.TrailingZeros64(digits|1<<56) & 56
	binary.LittleEndian.PutUint64(buf[at:], (digits|asciiZeros)>>leading)
	return at + 8 - leading/8
}

// maxWordText is room for the digits of any word, a separator and the scribbles of both.
const maxWordText = 20 + 8

// putWords writes positive values, each followed by a separator of at most
// eight bytes, and returns where they end.
func putWords(buf []byte, at int, values []int64, separator string) int {
	var packed [8]byte
	copy(packed[:], separator)
	after := binary.LittleEndian.Uint64(packed[:])
	for _, v := range values {
		if v < hundredMillion { // putDigits, inlined by hand: the call would cost a third of the time
			digits := eightDigits(uint64(v))
			leading := bits.TrailingZeros64(digits|1<<56) & 56
			binary.LittleEndian.PutUint64(buf[at:], (digits|asciiZeros)>>leading)
			at += 8 - leading>>3
		} else {
			at = putDigits(buf, at, uint64(v))
		}
		binary.LittleEndian.PutUint64(buf[at:], after)
		at += len(separator)
	}
	return at
}

// putAligned is putWords for columns of one width, a space apart.
func putAligned(buf []byte, at int, values []int64, width int) int {
	const spaces = 0x2020202020202020
	var digits [maxWordText]byte
	for _, v := range values {
		count := putDigits(digits[:], 0, uint64(v))
		for i := 0; i < width-count; i += 8 {
			binary.LittleEndian.PutUint64(buf[at+i:], spaces)
		}
		at += width
		copy(buf[at-count:], digits[:count])
		buf[at] = ' '
		at++
	}
	return at
}
