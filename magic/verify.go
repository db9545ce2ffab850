package magic

// Verify reports whether t holds each of 1 to n² once, with one sum in every row,
// column and diagonal. It reads every cell, and takes nothing on trust from the
// method that made t. It needs n² bits of memory, and is false past order 100,000.
func Verify(t Table) bool {
	n := t.Order()
	const largest = 100_000
	if n < 1 || n > largest {
		return false
	}
	count := int64(n) * int64(n)
	seen := make([]uint64, count/64+1)
	sums := make([]int64, 2*n+2) // rows, columns, diagonals
	for row := range n {
		for col := range n {
			x, filled := t.At(row, col)
			v, whole := x.Int64()
			if !filled || !whole || v < 1 || v > count || seen[v/64]&(1<<(v%64)) != 0 {
				return false
			}
			seen[v/64] |= 1 << (v % 64)
			sums[row] += v
			sums[n+col] += v
			if row == col {
				sums[2*n] += v
			}
			if row+col == n-1 {
				sums[2*n+1] += v
			}
		}
	}
	for _, sum := range sums {
		if sum != sums[0] {
			return false
		}
	}
	return true
}
