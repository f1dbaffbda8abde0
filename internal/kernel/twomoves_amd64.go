//go:build !purego

package kernel

func (k Kernel) placeTwo(out *[MaxTwoMoves]Field, f *Field, pair, next *Pair, firsts, seconds Placements) int {
	switch double := next.pivot == next.second; k {
	case AVX512, BITALG:
		return placeTwoAVX512(&out[0], f, pair, next, uint32(firsts), uint32(seconds), double)
	case AVX2:
		return placeTwoAVX2(&out[0], f, pair, next, uint32(firsts), uint32(seconds), double)
	}
	return placeTwoPortable(out, f, pair, next, firsts, seconds)
}
