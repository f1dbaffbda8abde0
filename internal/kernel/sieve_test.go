package kernel

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// sifted is what a sieve should make of one field, by the reference.
func sifted(r reference.PuyoField, pairs [2]*Pair, aim Aim, loud bool, firsts, seconds Placements, most int) (hits Placements, made int64) {
	play := func(r reference.PuyoField, move int, placement uint8) (final reference.PuyoField, popped, hit bool) {
		final = placed(r, pairs[move].pivot, pairs[move].second, placement)
		steps, watched := final.Steps(), 0
		if steps == nil {
			return final, false, false
		}
		final = steps[len(steps)-1].Fell
		for code := Garbage; code <= HardGarbage; code++ {
			watched += int(aim.Watched>>code&1) * strings.Count(final.String(), Letters[code:code+1])
		}
		hasColors := strings.ContainsAny(final.String(), "RGBYP")
		return final, true, aim.Shortest <= len(steps) && len(steps) <= aim.Longest && watched <= most && !(aim.NoColors && hasColors)
	}
	for ; firsts != 0; firsts &= firsts - 1 {
		between, popped, hit := play(r, 0, firsts.Next())
		if popped != loud {
			continue
		}
		made++
		for left := seconds; left != 0; left &= left - 1 {
			if _, popped, hits := play(between, 1, left.Next()); popped {
				made, hit = made+1, hit || hits
			}
		}
		if hit {
			hits |= 1 << firsts.Next()
		}
	}
	return hits, made
}

func TestASieveFindsTheHitsOfTheReference(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 9))
	color := func() Code { return FirstColor + Code(rng.IntN(1+rng.IntN(5))) }
	some := func(pair *Pair) Placements {
		return Distinct(pair.pivot, pair.second) & Placements(rng.Uint32()|rng.Uint32())
	}
	var s Sieve
	hitsByKind := map[[2]bool]int{}
	for round := range 144 {
		pairs, loud := [2]*Pair{PairOf(color(), color()), PairOf(color(), color())}, round%2 == 0
		aim := Aim{Shortest: rng.IntN(3), Longest: 1 + rng.IntN(4), NoColors: round%8 < 2, Watched: uint8(rng.Uint32())}
		if aim.NoColors { // few colors are easy to clear
			pairs[0] = PairOf(FirstColor, FirstColor)
			pairs[1] = PairOf(FirstColor, FirstColor+Code(round/8%2))
		}
		type sample struct {
			field                 Field
			firsts, seconds, hits Placements
			most                  int
			made                  int64
		}
		samples := make([]sample, 6)
		for i := range samples {
			r := quietField(rng)
			if round%3 > 0 || aim.NoColors { // so that each kind of garbage has its turn
				height := Rows
				if aim.NoColors {
					height = 1
				}
				r = reference.ParsePuyo(fixture.Field(rng, []string{"RRG", "RG", "RRG#", "RRGH"}[round/8%4], Rows, 0, height))
				for _, step := range r.Steps() {
					r = step.Fell
				}
			}
			x := &samples[i]
			x.field, x.firsts, x.seconds, x.most = fromReference(r), some(pairs[0]), some(pairs[1]), rng.IntN(40)
			x.hits, x.made = sifted(r, pairs, aim, loud, x.firsts, x.seconds, x.most)
			hitsByKind[[2]bool{loud, aim.NoColors}] += x.hits.Count()
		}
		order := make([]int, []int{1, 15, 33, 100, SieveSize}[round%5])
		for i := range order {
			order[i] = rng.IntN(len(samples))
		}
		for _, k := range Usable() {
			s.Prepare(pairs[0], pairs[1], aim, loud)
			got, want, made := make([]Placements, len(order)), make([]Placements, len(order)), int64(0)
			for tag, i := range order {
				x := &samples[i]
				s.Add(tag, &x.field, x.firsts, x.seconds, x.most)
				want[tag], made = x.hits, made+x.made
			}
			if n := k.Sift(&s, func(tag int, firsts Placements) { got[tag] = firsts }); n != made || !slices.Equal(got, want) {
				t.Fatalf("%v, round %d, %+v: made %d, want %d; hits %06x, want %06x", k, round, aim, n, made, got, want)
			}
		}
	}
	for kind, hits := range hitsByKind {
		if hits == 0 {
			t.Errorf("no hit was tried with loud and NoColors as %v", kind)
		}
	}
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
