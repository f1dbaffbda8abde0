package kernel

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// quietField returns a settled field where nothing is ready to pop.
func quietField(rng *rand.Rand) reference.PuyoField {
	r := reference.ParsePuyo(fixture.Field(rng, []string{"RG#", "RGB", "RGBYP#", "RGH"}[rng.IntN(4)], Rows, rng.IntN(Rows), Rows))
	for steps := r.Steps(); steps != nil; steps = r.Steps() {
		c := steps[0].Groups[0][rng.IntN(4)]
		r[c.Y][c.X] = Letters[1+rng.IntN(4)]
	}
	return r
}

func placed(r reference.PuyoField, pivot, second Code, placement uint8) reference.PuyoField {
	drop := func(x int, code Code) {
		for y := range r {
			if r[y][x] == '.' {
				r[y][x] = Letters[code]
				return
			}
		}
	}
	x, direction := int(placement/Directions), placement%Directions
	if direction == 2 {
		pivot, second = second, pivot
	}
	drop(x, pivot)
	drop(x+[]int{0, 1, 0, -1}[direction], second)
	return r
}

func TestTriggersAreThePlacementsThatPop(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		rng := rand.New(rand.NewPCG(6, 7))
		for range 3000 {
			r, pivot, second := quietField(rng), FirstColor+Code(rng.IntN(3)), FirstColor+Code(rng.IntN(5))
			f, choices := fromReference(r), Distinct(pivot, second)&Placements(rng.Uint32()|rng.Uint32())
			var pair Pair
			var out [MaxPlacements]Field
			pair.Prepare(pivot, second)
			triggers := k.PlaceTriggers(&out, &f, &pair, choices)
			if want := pair.Triggers(&f) & choices; triggers != want {
				t.Fatalf("%c%c on %v: PlaceTriggers %06x, Triggers %06x", Letters[pivot], Letters[second], r, triggers, want)
			}
			for next := out[:]; choices != 0; choices &= choices - 1 {
				want := placed(r, pivot, second, choices.Next())
				pops, listed := want.Chains() > 0, triggers>>choices.Next()&1 != 0
				if pops != listed {
					t.Fatalf("%v: pops %v, but listed %v", want, pops, listed)
				}
				if listed {
					if next[0] != fromReference(want) {
						t.Fatalf("placed as\n%v, want\n%v", toReference(next[0]), want)
					}
					next = next[1:]
				}
			}
		}
	})
}

// plainReach follows the rule word for word.
func plainReach(heights [Columns]int) (reach Placements) {
	walk := func(limit int) (open [Columns + 1]bool, climbs bool) {
		for _, step := range []int{-1, 1} {
			for x := spawnColumn; 0 <= x && x < Columns && heights[x] < limit; x += step {
				open[x], climbs = true, climbs || heights[x] == 11
			}
		}
		return open, climbs
	}
	open, climbs := walk(12)
	if climbs || heights[1] >= 12 && heights[3] >= 12 {
		open, _ = walk(13)
	}
	for x := range Columns {
		for direction, legal := range []bool{true, open[x+1], heights[x] < 12, x > 0 && open[x-1]} {
			if open[x] && legal {
				reach |= 1 << (x*Directions + direction)
			}
		}
	}
	return reach
}

func TestReachOnEverySkyline(t *testing.T) {
	for skyline := range 1 << (2 * Columns) {
		var heights [Columns]int
		var filled Plane
		for x := range heights {
			heights[x] = 10 + skyline>>(2*x)&3
			for y := range heights[x] {
				filled = filled.Or(CellAt(x, y))
			}
		}
		if got, want := Reach(filled), plainReach(heights); got != want {
			t.Errorf("heights %v: %06x, want %06x", heights, got, want)
		}
	}
}
