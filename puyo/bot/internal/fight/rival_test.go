package fight

import (
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

func TestAStrangersPuyosCountEvenIfNoChainIsSeen(t *testing.T) {
	loose, err := puyo.Parse("RGBYRG/BYRGBY/RGBYRG/BYRGBY/RGBYRG/BYRGBY/RGBYRG/BYRGBY")
	if err != nil {
		t.Fatal(err)
	}
	buried := loose
	buried.DropGarbage([puyo.Columns]int{3, 3, 3, 3, 3, 3})
	power := func(field puyo.Field, wary bool) float32 {
		s := Search{Brain: Learned(), Style: Style{Wary: wary}}
		s.watch(versus.Side{Field: field})
		return s.rival.curve.At(1100) // while a main chain runs
	}
	if plain, wary, under := power(loose, false), power(loose, true), power(buried, true); plain > 0.7 || wary < Power(80_000) || under > 0.5 {
		t.Errorf("the power is %.2f, with credit %.2f, and under garbage %.2f", plain, wary, under)
	}
}
