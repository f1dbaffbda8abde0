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

func placeTwoPortable(out *[MaxTwoMoves]Field, f *Field, pair, next *Pair, firsts, seconds Placements) int {
	// The places where a color would pop change only if the first pair has that color.
	var pops [2]Plane
	changes := [2]bool{pair.has(next.pivot), pair.has(next.second)}
	var between Field
	surface, n := f.Surface(), 0
	for known := false; firsts != 0; firsts, known = firsts&(firsts-1), true {
		pair.Place(&between, f, surface, firsts.Next())
		raised := between.Surface()
		var triggers Placements
		if lower := raised.And(Visible()); next.pivot == next.second {
			triggers = between.doubleTriggers(next.pivot, lower)
		} else {
			if changes[0] || !known {
				_, _, pops[0] = between.joins(next.pivot)
			}
			if changes[1] || !known {
				_, _, pops[1] = between.joins(next.second)
			}
			triggers = mixedTriggers(pops[0], pops[1], lower)
		}
		if triggers &= seconds; triggers != 0 {
			n += next.placeEach(out[n:], &between, raised, triggers)
		}
	}
	return n
}

func (p *Pair) has(color Code) bool { return p.pivot == color || p.second == color }
