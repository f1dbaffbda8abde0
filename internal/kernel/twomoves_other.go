//go:build !amd64 || purego

package kernel

func (k Kernel) placeTwo(out *[MaxTwoMoves]Field, f *Field, pair, next *Pair, firsts, seconds Placements) int {
	return k.placeTwoInTurn(out, f, pair, next, firsts, seconds)
}
