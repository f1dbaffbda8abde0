package fight

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/puyo"
)

// A guess of one pair or of three did no better for the same effort.
const (
	mostFinalists = 6
	guessPairs    = 2
	guessWidth    = 4 // lines that a first move keeps after each guessed pair

	// GuessEffort is about how many positions one guess takes, for one first move.
	GuessEffort = 130
)

// A finalist is one of the best first moves, with its best lines through the visible pairs.
type finalist struct {
	line    Line
	lines   []Line
	total   float32 // of its chances along the guesses
	guesses int
}

// guess puts the best first moves in a better order. It plays each on along the same
// guesses at the later pairs, and drops the worst of them after every few.
func (s *Search) guess(best []Line, colors int) {
	var finalists []finalist
	for _, l := range best[:min(len(best), mostFinalists)] {
		if l.Depth == s.Pairs && l.Odds > lost/2 {
			finalists = append(finalists, finalist{line: l, lines: s.keepIf(nil, guessWidth, func(other *Line) bool { return other.Moves[0] == l.Moves[0] })})
		}
	}
	var layer []Line
	decks := [guessPairs][]puyo.Pair{} // dealing from decks is fairer than drawing at random
	for left := len(finalists); left > 1; left-- {
		for range (s.Guesses + left - 1) / left / (mostFinalists - 1) {
			if s.Stopped != nil && s.Stopped() {
				break
			}
			s.luck = s.random.Uint64()
			for i := range decks {
				if decks[i] = decks[i][min(1, len(decks[i])):]; len(decks[i]) == 0 {
					decks[i] = s.deck(colors)
				}
			}
			for i := range finalists[:left] {
				f := &finalists[i]
				layer = append(layer[:0], f.lines...)
				for _, deck := range decks {
					s.expand(layer, deck[0])
					layer = s.keep(layer, guessWidth)
				}
				if f.guesses++; len(layer) > 0 {
					f.total += Chance(layer[0].Odds)
				}
			}
		}
		slices.SortStableFunc(finalists[:left], func(a, b finalist) int { return cmp.Compare(b.total, a.total) })
	}
	for i, f := range finalists {
		if best[i] = f.line; f.guesses > 0 {
			best[i].Chance = f.total / float32(f.guesses)
		}
	}
}

// deck returns every pair of so many colors, shuffled.
func (s *Search) deck(colors int) []puyo.Pair {
	pairs := make([]puyo.Pair, colors*colors)
	for i, n := range rand.New(&s.random).Perm(len(pairs)) {
		pairs[i] = puyo.Pair{Pivot: puyo.Red + puyo.Cell(n/colors), Second: puyo.Red + puyo.Cell(n%colors)}
	}
	return pairs
}
