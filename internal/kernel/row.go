package kernel

import "math/bits"

// RowLetters returns the letters of row y, from the left.
func (f *Field) RowLetters(y int) [Columns]byte {
	shift, p := (laneBits-1-y)&63, &f.planes
	left := p[0].Left>>shift&eachLane | p[1].Left>>shift&eachLane<<1 | p[2].Left>>shift&eachLane<<2
	right := p[0].Right>>shift&eachLane | p[1].Right>>shift&eachLane<<1 | p[2].Right>>shift&eachLane<<2
	return [Columns]byte{Letters[left&7], Letters[left>>16&7], Letters[left>>32&7], Letters[left>>48&7], Letters[right&7], Letters[right>>16&7]}
}

// InReadingOrder yields the column and row of each cell: from the top, and from the left within a row.
func (p Plane) InReadingOrder(yield func(x, y int) bool) {
	all := p.Left | p.Right
	all |= all >> 32
	for rows := uint16(all | all>>16); rows != 0; rows &= rows - 1 {
		shift := bits.TrailingZeros16(rows)
		for half, row := range [...]uint64{p.Left >> shift & eachLane, p.Right >> shift & eachLane} {
			for ; row != 0; row &= row - 1 {
				if !yield(4*half+bits.TrailingZeros64(row)/laneBits, laneBits-1-shift) {
					return
				}
			}
		}
	}
}
