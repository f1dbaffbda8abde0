package kernel

// Reaching returns the columns of a settled field that have at least so many
// puyos, from 1 to Rows.
func (p Plane) Reaching(height int) Placements { return p.inRow(height - 1) }

// TopRows returns the cells of the top four rows in one word, whose lowest bit is zero.
func (p Plane) TopRows() uint64 {
	const top = floorBit >> (Rows - 1) * 0xf * eachLane
	return p.Left&top | p.Right&top<<4
}

// Unbarred returns every placement that can be reached over these filled cells,
// or over any more on top of them: all but those behind a full column.
func Unbarred(filled Plane) Placements {
	open := walk(filled.inRow(Rows - 1))
	return Lying(open, open) | open | open<<2
}

// Lying returns the placements that put the pivot in one of some columns, and
// the second puyo beside it, in one of the others.
func Lying(pivot, second Placements) Placements {
	return (pivot&(second>>Directions))<<1 | (pivot&(second<<Directions))<<3
}

// ColumnCounts returns the number of cells in each column of p, in four bits each.
func (p Plane) ColumnCounts() uint32 {
	const gather = 1<<48 | 1<<36 | 1<<24 | 1<<12
	return uint32(laneCounts(p.Left)*gather>>48 | laneCounts(p.Right)*gather>>48<<16)
}

func laneCounts(lanes uint64) uint64 {
	lanes -= lanes >> 1 & (0x5555 * eachLane)
	lanes = lanes&(0x3333*eachLane) + lanes>>2&(0x3333*eachLane)
	return lanes * 0x1111 >> 12 & (0xf * eachLane)
}
