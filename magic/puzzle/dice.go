package puzzle

// dice is SplitMix64. It is written out here because a seed must keep its puzzle
// whatever a later Go does to math/rand.
type dice uint64

// newDice gives unrelated streams to one seed under different salts.
func newDice(seed uint64, salts ...int) *dice {
	d := dice(seed)
	for _, salt := range salts {
		d = dice(d.next() + uint64(salt))
	}
	return &d
}

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to limit − 1.
func (d *dice) below(limit int) int { return int(d.next() >> 32 * uint64(limit) >> 32) }

func (d *dice) pick(choices ...int64) int64 { return choices[d.below(len(choices))] }

// shuffled returns 0 to count − 1 in a random order.
func (d *dice) shuffled(count int) []int {
	order := make([]int, count)
	for i := range order {
		j := d.below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}
