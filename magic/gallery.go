package magic

// An Exhibit is a famous square. Package words has its name and its story.
type Exhibit struct {
	ID   string
	Grid *Grid
}

// Gallery returns fresh copies of some famous squares. Not all are magic.
func Gallery() []Exhibit {
	return []Exhibit{
		exhibit("lo-shu", 3,
			4, 9, 2,
			3, 5, 7,
			8, 1, 6),
		exhibit("durer", 4,
			16, 3, 2, 13,
			5, 10, 11, 8,
			9, 6, 7, 12,
			4, 15, 14, 1),
		exhibit("khajuraho", 4,
			7, 12, 1, 14,
			2, 13, 8, 11,
			16, 3, 10, 5,
			9, 6, 15, 4),
		exhibit("sagrada-familia", 4,
			1, 14, 14, 4,
			11, 7, 6, 9,
			8, 10, 10, 5,
			13, 2, 3, 15),
		exhibit("ramanujan", 4,
			22, 12, 18, 87,
			88, 17, 9, 25,
			10, 24, 89, 16,
			19, 86, 23, 11),
		exhibit("franklin", 8,
			52, 61, 4, 13, 20, 29, 36, 45,
			14, 3, 62, 51, 46, 35, 30, 19,
			53, 60, 5, 12, 21, 28, 37, 44,
			11, 6, 59, 54, 43, 38, 27, 22,
			55, 58, 7, 10, 23, 26, 39, 42,
			9, 8, 57, 56, 41, 40, 25, 24,
			50, 63, 2, 15, 18, 31, 34, 47,
			16, 1, 64, 49, 48, 33, 32, 17),
		exhibit("pfeffermann", 8,
			56, 34, 8, 57, 18, 47, 9, 31,
			33, 20, 54, 48, 7, 29, 59, 10,
			26, 43, 13, 23, 64, 38, 4, 49,
			19, 5, 35, 30, 53, 12, 46, 60,
			15, 25, 63, 2, 41, 24, 50, 40,
			6, 55, 17, 11, 36, 58, 32, 45,
			61, 16, 42, 52, 27, 1, 39, 22,
			44, 62, 28, 37, 14, 51, 21, 3),
	}
}

func exhibit(id string, order int, cells ...int64) Exhibit {
	return Exhibit{id, &Grid{order: order, nums: cells}}
}
