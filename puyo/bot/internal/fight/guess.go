package fight

import (
	"cmp"
	"slices"

	"github.com/tilefall/tilefall/puyo"
)

const (
	Finalists  = 6
	GuessWidth = 4
	GuessPairs = 2
)

// GuessEffort is about how many positions one guess takes, for one first move.
const GuessEffort = 130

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
	for _, l := range best[:min(len(best), Finalists)] {
		if l.Depth == s.Pairs && l.Odds > lost/2 {
			finalists = append(finalists, finalist{line: l, lines: s.keepIf(nil, GuessWidth, func(other *Line) bool { return other.Moves[0] == l.Moves[0] })})
		}
	}
	var layer []Line
	pairs := make([]puyo.Pair, GuessPairs)
	for left := len(finalists); left > 1; left-- {
		for range (s.Guesses + left - 1) / left / (Finalists - 1) {
			if s.Stopped != nil && s.Stopped() {
				return
			}
			s.luck = s.random.Uint64()
			for i := range pairs {
				bits := s.random.Uint64()
				pairs[i] = puyo.Pair{Pivot: puyo.Red + puyo.Cell(uint32(bits)%uint32(colors)), Second: puyo.Red + puyo.Cell(uint32(bits>>32)%uint32(colors))}
			}
			for i := range finalists[:left] {
				f := &finalists[i]
				layer = append(layer[:0], f.lines...)
				for _, pair := range pairs {
					s.expand(layer, pair)
					layer = s.keep(layer, GuessWidth)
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
