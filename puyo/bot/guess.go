package bot

import (
	"math/rand/v2"

	"github.com/tilefall/tilefall/puyo"
)

// colorsInPlay returns the colors that have been seen. Until so many puyos have
// been that a missing color is missing for good, it makes them up to the usual four.
func colorsInPlay(field puyo.Field, pairs []puyo.Pair) (colors []puyo.Cell) {
	const usual, convincing = 4, 24
	var counts [puyo.Purple + 1]int
	for _, pair := range pairs {
		counts[pair.Pivot]++
		counts[pair.Second]++
	}
	seen := 0
	for color := puyo.Red; color <= puyo.Purple; color++ {
		if counts[color] += field.Count(color); counts[color] > 0 {
			colors, seen = append(colors, color), seen+counts[color]
		}
	}
	for color := puyo.Red; len(colors) < usual && seen < convincing; color++ {
		if counts[color] == 0 {
			colors = append(colors, color)
		}
	}
	return colors
}

// bagEach is how many puyos of each color a bag has.
const bagEach = 2

// guess makes up the nth of the ways in which the pairs may go on. They are drawn
// from a small bag, because a few guesses with fair colors say more than a few wild ones.
func (s *search) guess(n int) []puyo.Pair {
	random := rand.New(rand.NewPCG(s.Field.Hash(), uint64(n)))
	puyos := make([]puyo.Cell, 0, 2*maxAhead)
	for len(puyos) < 2*s.ahead {
		start := len(puyos)
		for range bagEach {
			puyos = append(puyos, s.colors...)
		}
		bag := puyos[start:]
		random.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
	}
	pairs := make([]puyo.Pair, min(s.ahead, s.MovesLeft-len(s.Pairs)))
	for i := range pairs {
		pairs[i] = puyo.Pair{Pivot: puyos[2*i], Second: puyos[2*i+1]}
	}
	return pairs
}
