package kernel

import "sync"

const colorCount = LastColor - FirstColor + 1

var preparedPairs = sync.OnceValue(func() *[colorCount][colorCount]Pair {
	var pairs [colorCount][colorCount]Pair
	for pivot := range colorCount {
		for second := range colorCount {
			pairs[pivot][second].Prepare(FirstColor+pivot, FirstColor+second)
		}
	}
	return &pairs
})

// PairOf returns the prepared pair of two colors. All callers share it, so a
// short search pays nothing to prepare its pairs, and must not change them.
func PairOf(pivot, second Code) *Pair { return &preparedPairs()[pivot-FirstColor][second-FirstColor] }

// An Expansion is what a field becomes with a pair dropped on it, in each of
// several placements. Nothing has popped yet. It is the step that every search
// over placements takes; keep one for each depth, and no step allocates.
type Expansion struct {
	Fields     [MaxPlacements]Field
	Placements [MaxPlacements]uint8 // of each field: Directions times the pivot's column, plus the direction
}

// Expand drops a pair on a settled field in each of the placements, lowest
// first, and returns the fields. [Pair.Choices] gives all that a player has, and
// [Pair.Triggers] those whose field has a chain to play.
func (e *Expansion) Expand(f *Field, pair *Pair, placements Placements) []Field {
	surface, n := f.Surface(), 0
	for ; placements != 0; placements &= placements - 1 {
		e.Placements[n] = placements.Next()
		pair.Place(&e.Fields[n], f, surface, e.Placements[n])
		n++
	}
	return e.Fields[:n]
}

// Has reports whether a placement is in the set.
func (s Placements) Has(placement uint8) bool { return s>>(placement&31)&1 != 0 }
