package nazo_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/tilefall/tilefall/puyo/nazo"
)

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name, query string
		solutions   int
	}{
		// docs/performance.md credits these puzzles.
		{"Rashomon", "c01cw2jo9jAbckAq9zqhacs9jAiSr_c1g1E1E1c1A1__200", 1},
		{"Galaxy", "P00P00PrAOqcOi9OriQpaQxAQzsNziN9aN_g1c1A1E1u16121q1__v0c", 1},
		{"Fifteen", "9yrcyjipAjpcAbixbqrk9qkx_A1i1q1q1614121E1__u0f", 7},
	} {
		for jobs := 1; jobs <= runtime.GOMAXPROCS(0); jobs *= 2 {
			b.Run(fmt.Sprintf("%s/jobs=%d", c.name, jobs), func(b *testing.B) {
				puzzle := ishikawa(b, c.query)
				for b.Loop() {
					if summary, err := nazo.Solve(b.Context(), puzzle, nazo.Options{Jobs: jobs}, nil); err != nil || summary.Count != c.solutions {
						b.Fatalf("%+v, %v; want %d solutions", summary, err, c.solutions)
					}
				}
			})
		}
	}
}
