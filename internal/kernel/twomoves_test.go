package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPlaceTwoWritesEveryEndingThatPops(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		rng := rand.New(rand.NewPCG(8, 9))
		color := func() Code { return FirstColor + Code(rng.IntN(3)) }
		var out [MaxTwoMoves]Field
		for range 150 {
			r, pair, next := quietField(rng), PairOf(color(), color()), PairOf(color(), color())
			f := fromReference(r)
			firsts := Distinct(pair.pivot, pair.second) & Placements(rng.Uint32()|rng.Uint32()) &^ pair.Triggers(&f)
			seconds := Distinct(next.pivot, next.second) & Placements(rng.Uint32()|rng.Uint32())
			var want []Field
			for a := firsts; a != 0; a &= a - 1 {
				between := placed(r, pair.pivot, pair.second, a.Next())
				for b := seconds; b != 0; b &= b - 1 {
					if ending := fromReference(placed(between, next.pivot, next.second, b.Next())); !ending.Popping().IsEmpty() {
						want = append(want, ending)
					}
				}
			}
			if got := out[:k.PlaceTwo(&out, &f, pair, next, firsts, seconds)]; !slices.Equal(got, want) {
				t.Fatalf("%v: got %d endings, want %d, or they differ", r, len(got), len(want))
			}
		}
	})
}

func TestUnbarredHoldsAllThatCanBeReachedLater(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 20000 {
		var now, later Plane
		var counts uint32
		for x := range Columns {
			height := 8 + rng.IntN(6)
			counts |= uint32(height) << (4 * x)
			for y := range min(height+rng.IntN(3), Rows) {
				if later = later.Or(CellAt(x, y)); y < height {
					now = now.Or(CellAt(x, y))
				}
			}
		}
		if missing := Reach(later) &^ Unbarred(now); missing != 0 || now.ColumnCounts() != counts {
			t.Fatalf("heights %06x, counted as %06x: %06x is missing", counts, now.ColumnCounts(), missing)
		}
	}
}
