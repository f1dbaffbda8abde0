package nazo

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/internal/kernel"
)

// columns is a spread spelled out, for a search through all that it allows.
type columns struct {
	in     [kernel.Columns]int
	toCome int
	clear  bool
}

// mostGroups tries every column for every puyo to come, and every group that
// has four puyos or more, and at least one in each of some neighboring columns.
func (c columns) mostGroups(known map[columns]int) int {
	if most, ok := known[c]; ok {
		return most
	}
	most := 0
	if c.clear && c.in != [kernel.Columns]int{} {
		most = unclearable
	}
	var take func(left columns, x, size int)
	take = func(left columns, x, size int) {
		if size >= groupSize {
			if rest := left.mostGroups(known); rest != unclearable {
				most = max(most, rest+1)
			}
		}
		for ; x < kernel.Columns && left.in[x] > 0; take(left, x+1, size) {
			left.in[x]--
			size++
		}
	}
	for x := range kernel.Columns {
		if after := c; c.toCome > 0 {
			after.in[x]++
			after.toCome--
			most = max(most, after.mostGroups(known))
		}
		take(c, x, 0)
	}
	known[c] = most
	return most
}

func TestASpreadHasTheGroupsThatBruteForceFinds(t *testing.T) {
	rng, known := rand.New(rand.NewPCG(1, 1)), map[columns]int{}
	for range 1500 {
		c := columns{toCome: rng.IntN(5), clear: rng.IntN(2) == 0}
		s := newSpread(c.toCome, c.clear)
		for range rng.IntN(7) {
			x := rng.IntN(kernel.Columns)
			c.in[x]++
			s += 1 << (4 * x)
		}
		if got, want := s.groups(), c.mostGroups(known); got != want {
			t.Fatalf("%+v: %d groups, want %d", c, got, want)
		}
	}
}
