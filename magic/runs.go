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
