package bot

import (
	"math/rand/v2"

	"github.com/tilefall/tilefall/puyo"
)

const usualColors, convincing = 4, 24

// colorsInPlay returns the colors that have been seen. Until so many puyos have
// been that a missing color is missing for good, it makes them up to the usual four.
func colorsInPlay(field puyo.Field, pairs []puyo.Pair) (colors []puyo.Cell) {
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
	for color := puyo.Red; len(colors) < usualColors && seen < convincing; color++ {
		if counts[color] == 0 {
			colors = append(colors, color)
		}
	}
	return colors
}

// guess makes up the nth of the ways in which the pairs may go on. Each puyo is
// drawn by itself, so that some guesses lack a color for long, as real games do.
func (s *search) guess(n int) []puyo.Pair {
	random := rand.New(rand.NewPCG(s.Field.Hash(), uint64(n)))
	color := func() puyo.Cell { return s.colors[random.IntN(len(s.colors))] }
	pairs := make([]puyo.Pair, min(s.ahead, s.MovesLeft-len(s.Pairs)))
	for i := range pairs {
		pairs[i] = puyo.Pair{Pivot: color(), Second: color()}
	}
	return pairs
}
