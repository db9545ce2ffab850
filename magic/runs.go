package magic

// A row of a constructed square is a few arithmetic runs. These write them.

// ramp writes first, first+step, first+2·step, … through dst.
func ramp(dst []int64, first, step int64) {
	for ; len(dst) >= 4; dst = dst[4:] {
		dst[0], dst[1], dst[2], dst[3] = first, first+step, first+2*step, first+3*step
		first += 4 * step
	}
	for i := range dst {
		dst[i] = first
		first += step
	}
}

// clip returns the part of dst that holds columns from up to but not including to,
// and the column at which that part starts. dst itself starts at col.
func clip(dst []int64, col, from, to int64) ([]int64, int64) {
	from, to = max(from, col), min(to, col+int64(len(dst)))
	if from >= to {
		return nil, col
	}
	return dst[from-col : to-col], from
}

// fillPieces fills part of a row from the method's cell formula, which it asks for
// only a few cells of each piece. The columns in cuts, in any order, each start a
// piece. Within a piece, the numbers that are gap columns apart must have constant
// second differences, as an arithmetic run has.
func fillPieces(dst []int64, n, row, col int64, value func(n, row, col int64) int64, gap int, cuts ...int64) {
	for len(dst) > 0 {
		length := len(dst)
		for _, cut := range cuts {
			if cut > col && cut-col < int64(length) {
				length = int(cut - col)
			}
		}
		piece := dst[:length]
		for i := range min(3*gap, length) {
			piece[i] = value(n, row, col+int64(i))
		}
		if gap == 4 {
			piece = extendByFours(piece)
		}
		for i := 0; i < gap && i+3*gap < len(piece); i++ {
			extend(piece[i:], gap)
		}
		dst, col = dst[length:], col+int64(length)
	}
}

// extendByFours carries on four interleaved sequences at once, which writes memory in order.
// It returns the last three fours and the few cells after them, which are left to do.
func extendByFours(dst []int64) []int64 {
	if len(dst) < 16 {
		return dst
	}
	a, b, c, d := dst[8], dst[9], dst[10], dst[11]
	stepA, stepB, stepC, stepD := a-dst[4], b-dst[5], c-dst[6], d-dst[7]
	bendA, bendB, bendC, bendD := stepA-dst[4]+dst[0], stepB-dst[5]+dst[1], stepC-dst[6]+dst[2], stepD-dst[7]+dst[3]
	for rest := dst[12:]; len(rest) >= 4; rest = rest[4:] {
		stepA, stepB, stepC, stepD = stepA+bendA, stepB+bendB, stepC+bendC, stepD+bendD
		a, b, c, d = a+stepA, b+stepB, c+stepC, d+stepD
		rest[0], rest[1], rest[2], rest[3] = a, b, c, d
	}
	return dst[len(dst)-len(dst)%4-12:]
}

// extend carries on the sequence that starts dst[0], dst[gap], dst[2·gap].
func extend(dst []int64, gap int) {
	v, step := dst[2*gap], dst[2*gap]-dst[gap]
	bend := step - (dst[gap] - dst[0])
	i, g, end := uint(3*gap), uint(gap), uint(len(dst))
	// Straight runs go four at a time, as each turn of a loop is dear in wasm.
	for ; bend == 0 && i+3*g < end; i += 4 * g {
		four := dst[i : i+3*g+1]
		four[0], four[g], four[2*g], four[3*g] = v+step, v+2*step, v+3*step, v+4*step
		v += 4 * step
	}
	for ; i < end; i += g {
		step += bend
		v += step
		dst[i] = v
	}
}

// mod returns a modulo n, from 0 to n-1 even if a is negative.
func mod(a, n int64) int64 {
	if a %= n; a < 0 {
		return a + n
	}
	return a
}
