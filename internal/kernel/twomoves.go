package kernel

// MaxTwoMoves is the number of ways to drop two pairs in turn.
const MaxTwoMoves = MaxPlacements * MaxPlacements

// PlaceTwo drops a pair on a settled field in each of the firsts, of which none
// may start a chain, and then the next pair in each of the seconds that is among
// its Triggers there. It writes those fields to out, and returns their number.
func (k Kernel) PlaceTwo(out *[MaxTwoMoves]Field, f *Field, pair, next *Pair, firsts, seconds Placements) int {
	if firsts &= AllPlacements; firsts == 0 || seconds == 0 {
		return 0
	}
	return k.placeTwo(out, f, pair, next, firsts, seconds&Distinct(next.pivot, next.second))
}

func (k Kernel) placeTwoInTurn(out *[MaxTwoMoves]Field, f *Field, pair, next *Pair, firsts, seconds Placements) int {
	var between Field
	surface, n := f.Surface(), 0
	for ; firsts != 0; firsts &= firsts - 1 {
		pair.Place(&between, f, surface, firsts.Next())
		n += k.PlaceTriggers((*[MaxPlacements]Field)(out[n:]), &between, next, seconds).Count()
	}
	return n
}
