package kernel_test

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

func TestExpandMatchesPlacingOneByOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	color := func() puyo.Cell { return puyo.Red + puyo.Cell(rng.IntN(5)) }
	var expansion kernel.Expansion
	for range 500 {
		var field puyo.Field
		for x := range puyo.Columns {
			for y := range rng.IntN(puyo.Rows + 1) {
				field.Set(x, y, color())
			}
		}
		pair, bits := puyo.Pair{Pivot: color(), Second: color()}, kernel.Field(field)
		prepared := kernel.PairOf(kernel.Code(pair.Pivot), kernel.Code(pair.Second))
		fields, n := expansion.Expand(&bits, prepared, prepared.Choices(&bits)), 0
		for at := range field.Placements(pair) {
			want := field
			want.Place(pair, at)
			if got := puyo.Field(fields[n]); got != want || int(expansion.Placements[n]) != at.X*kernel.Directions+int(at.Direction) {
				t.Fatalf("%v with %v at %v: got %v as placement %d, want %v", field, pair, at, got, expansion.Placements[n], want)
			}
			n++
		}
		if n != len(fields) {
			t.Fatalf("%v with %v: got %d fields, want %d", field, pair, len(fields), n)
		}
	}
}
