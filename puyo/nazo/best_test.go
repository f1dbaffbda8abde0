package nazo

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/puyo"
)

func TestNoChainScoresMoreThanItsBound(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 20000 {
		var field puyo.Field
		kinds, height := 1+rng.IntN(6), 1+rng.IntN(puyo.Rows)
		for x := range puyo.Columns {
			for y := range rng.IntN(height + 1) {
				field.Set(x, y, puyo.HardGarbage-puyo.Cell((1+rng.IntN(kinds))%6))
			}
		}
		groups, puyos := 0, 0
		for _, step := range field.Steps() {
			groups, puyos = groups+len(step.Groups), puyos+step.Popped()
		}
		if most, after := mostPoints(groups, puyos, field.Count(puyo.HardGarbage)), field; after.Run().Score > most {
			t.Fatalf("%v scores more than %d", field, most)
		}
	}
}
