package candy

// transpose mirrors a tile of 64×64 cells in its diagonal: cell j of word i
// becomes cell i of word j. It exchanges the two off-diagonal blocks of ever
// smaller squares.
func transpose(tile *[wordCells]word) {
	mask := uint64(1<<32 - 1)
	for size := 32; size > 0; size /= 2 {
		for i := 0; i < wordCells; i = (i + size + 1) &^ size {
			a, b := &tile[i], &tile[(i+size)&63]
			a.low, b.low = exchange(a.low, b.low, size, mask)
			a.high, b.high = exchange(a.high, b.high, size, mask)
		}
		mask ^= mask << (size / 2)
	}
}

// exchange swaps the bits of b under a mask with those of a that lie shift higher.
func exchange(a, b uint64, shift int, mask uint64) (uint64, uint64) {
	moved := (a>>(shift&63) ^ b) & mask
	return a ^ moved<<(shift&63), b ^ moved
}
