package candy

// transpose mirrors a tile of 64×64 bits in its diagonal: bit j of word i
// becomes bit i of word j. Only the first rows of the tile count; the bits
// that come from the others are arbitrary.
//
// It mirrors each block of 8×8 bits, and then the arrangement of the blocks.
// Both passes are written out, so that eight words stay in registers.
func transpose(tile *[64]uint64, rows int) {
	for i := 0; i < rows; i += 8 {
		transposeBits((*[8]uint64)(tile[i:]))
	}
	for i := range 8 {
		transposeBytes((*[57]uint64)(tile[i:]))
	}
}

func transposeBits(w *[8]uint64) {
	const m4, m2, m1 = 0x0f0f0f0f0f0f0f0f, 0x3333333333333333, 0x5555555555555555
	a, e := exchange(w[0], w[4], 4, m4)
	b, f := exchange(w[1], w[5], 4, m4)
	c, g := exchange(w[2], w[6], 4, m4)
	d, h := exchange(w[3], w[7], 4, m4)
	a, c = exchange(a, c, 2, m2)
	b, d = exchange(b, d, 2, m2)
	e, g = exchange(e, g, 2, m2)
	f, h = exchange(f, h, 2, m2)
	w[0], w[1] = exchange(a, b, 1, m1)
	w[2], w[3] = exchange(c, d, 1, m1)
	w[4], w[5] = exchange(e, f, 1, m1)
	w[6], w[7] = exchange(g, h, 1, m1)
}

func transposeBytes(w *[57]uint64) {
	const m32, m16, m8 = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	a, e := exchange(w[0], w[32], 32, m32)
	b, f := exchange(w[8], w[40], 32, m32)
	c, g := exchange(w[16], w[48], 32, m32)
	d, h := exchange(w[24], w[56], 32, m32)
	a, c = exchange(a, c, 16, m16)
	b, d = exchange(b, d, 16, m16)
	e, g = exchange(e, g, 16, m16)
	f, h = exchange(f, h, 16, m16)
	w[0], w[8] = exchange(a, b, 8, m8)
	w[16], w[24] = exchange(c, d, 8, m8)
	w[32], w[40] = exchange(e, f, 8, m8)
	w[48], w[56] = exchange(g, h, 8, m8)
}

// exchange swaps the bits of b under a mask with those of a that lie shift higher.
func exchange(a, b uint64, shift uint, mask uint64) (uint64, uint64) {
	moved := (a>>shift ^ b) & mask
	return a ^ moved<<shift, b ^ moved
}
