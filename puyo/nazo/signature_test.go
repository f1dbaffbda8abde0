package nazo_test

import (
	"errors"
	"testing"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// signatures pins the work of a search. A pure speed-up leaves it alone, and a
// bound that is lost shows here, although every solution is still found.
var signatures = []struct {
	text      string
	count     int
	positions int64
}{
	{"R...../B...../G...../RRG.../RGB#..\npairs: RB GB RG RB GG RB\ngoal: chain=4", 2563, 1765361},
	{"YB..../BYYB../BRRGR./RGGYBH\npairs: RG YB GG BY RY\ngoal: clear:Y", 0, 174537},
	{"R....G/G#.#RB/B#.#GB/R#R#BG/#####G/######/######/######/######/######/######\npairs: RG BB RB GR RG\ngoal: chain>=3", 405, 104437},
	{"..RG../.GRB#.\npairs: RB [0,1,0,0,1,0] GG RB BG GR\ngoal: colors-once=2", 6380, 633980},
	{"..GG../.RRBB.\npairs: RG BR RG BB RG\ngoal: count-total:R=6&clear:B", 10277, 384535},
}

func TestSignatureOnEveryKernel(t *testing.T) {
	defer func(active kernel.Kernel) { kernel.Active = active }(kernel.Active)
	for _, kernel.Active = range kernel.Usable() {
		for _, want := range signatures {
			var positions int64
			got, err := nazo.Solve(t.Context(), typed(t, want.text), nazo.Options{Jobs: 1, Positions: &positions}, nil)
			if err != nil || got.Count != want.count || positions != want.positions {
				t.Errorf("%v, %q: got %d, %d, %v; want %d, %d", kernel.Active, want.text, got.Count, positions, err, want.count, want.positions)
			}
		}
	}
}

func TestABudgetStopsAtTheSamePlaceOnAnyNumberOfJobs(t *testing.T) {
	const budget = 100_000
	for _, anyOrder := range []bool{false, true} {
		var first nazo.Summary
		var firstPositions int64
		for jobs := range 4 {
			var positions int64
			got, err := nazo.Solve(t.Context(), manySolutions(t), nazo.Options{Jobs: jobs, Budget: budget, AnyOrder: anyOrder, Positions: &positions}, nil)
			if jobs == 0 {
				first, firstPositions = got, positions
			}
			if !errors.Is(err, nazo.ErrBudget) || got != first || positions != firstPositions || got.Complete || got.Count == 0 || positions < budget || positions > 2*budget {
				t.Errorf("%d jobs: %+v, %v; at first %+v", jobs, got, err, first)
			}
		}
	}
}
