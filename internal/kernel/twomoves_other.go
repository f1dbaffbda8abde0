//go:build !amd64 || purego

package kernel

func (Kernel) placeTwo(out *[MaxTwoMoves]Field, f *Field, pair, next *Pair, firsts, seconds Placements) int {
	return placeTwoPortable(out, f, pair, next, firsts, seconds)
}
