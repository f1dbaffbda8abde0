package maker

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// tryCost is what one random change to a field counts for, in the solver's positions.
const tryCost = 32

// A search makes one puzzle, backward. It builds a chain that meets the goal,
// and then lifts one pair after another off its top. After each it asks the
// solver for other solutions, and changes the field to spoil them.
type search struct {
	Options
	gauge
	ctx       context.Context
	random    *rand.PCG
	spare     uint64 // random bits not used yet, below a 1 that marks their end
	positions int64
	attempts  int
	repeats   int // puzzles that it made, and the run had already
	style     style
	chains    [kernel.MaxSteps + 1]kernel.Field // the latest chain, by the number of steps it has left
	visits    int                               // drafts that this attempt may still give to the solver
	err       error                             // why the search must end
}

func newSearch(ctx context.Context, options Options, number int) *search {
	// The odd multiplier keeps neighboring seeds and numbers from sharing a stream.
	return &search{Options: options, ctx: ctx, random: rand.NewPCG(options.Seed, uint64(number)*0x9e3779b97f4a7c15)}
}

// below returns a random number from 0 to n-1.
func (s *search) below(n int) int {
	const bits = 12 // enough for the small numbers that a search asks for
	if s.spare <= 1 {
		s.spare = s.random.Uint64()>>4 | 1<<60
	}
	part := int(s.spare & (1<<bits - 1))
	s.spare >>= bits
	return part * n >> bits
}

// next makes attempts until one succeeds.
func (s *search) next() (draft, error) {
	for ; !s.stopped(); s.attempts++ {
		// Most of a chain is worth a few tries, with another start each time.
		kept := max(s.style.steps-2, 0)
		if s.attempts%3 == 0 || kept < 2 {
			s.restyle()
			kept = 0
		}
		s.visits = 6 * s.Moves
		if d, ok := s.finale(kept); ok {
			if d, ok = s.deepen(d); ok {
				s.attempts++
				return d, nil
			}
		}
	}
	return draft{}, s.err
}

func (s *search) stopped() bool {
	stepAside()
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil && s.positions >= s.Budget {
		s.err = nazo.ErrBudget
	}
	return s.err != nil
}

// deepen puts moves before those of a draft that has one solution. Any end of a
// puzzle with one solution has just one too, so a short search rejects most
// drafts before a long one is needed.
func (s *search) deepen(d draft) (draft, bool) {
	if len(d.moves) == s.Moves {
		return d, true
	}
	for _, longer := range s.extensions(d) {
		if s.visits <= 0 || s.err != nil {
			break
		}
		if longer, ok := s.makeUnique(longer); ok {
			if done, ok := s.deepen(longer); ok {
				return done, true
			}
		}
	}
	return d, false
}

// extensions returns drafts with one more move at the start, in the order to try them.
func (s *search) extensions(d draft) []draft {
	drafts := s.appendLifts(nil, &d.field, d.moves)
	if len(d.moves) == 0 || !s.style.earlyPops {
		return drafts
	}
	// The new move may also pop a group of its own, to clear the way.
	var popping []draft
	for try := 0; try < s.style.tries && len(popping) < 3; try++ {
		withGarbage := garbage(&d.field) < s.style.mostGarbage && s.below(3) == 0
		if f, ok := s.precede(&d.field, s.style.palette, withGarbage); ok {
			popping = s.appendLifts(popping, &f, d.moves)
		}
	}
	if s.below(s.Moves) == 0 {
		return append(popping, drafts...)
	}
	return append(drafts, popping...)
}

func (s *search) appendLifts(drafts []draft, f *kernel.Field, later []move) []draft {
	start := len(drafts)
	var blemishes [lifts]int
	for which := range lifts {
		rest, m, ok := lift(f, which)
		if !ok || m.pivot == m.second && !s.style.doubles {
			continue
		}
		if s.below(2) == 0 {
			m = m.flipped()
		}
		// The best looking come first, more or less.
		blemish := looksOf(&rest).blemish() + 20*boolInt(m.pivot == m.second && s.Level != Easy) + s.below(20+20*s.style.looseness)
		at, _ := slices.BinarySearch(blemishes[:len(drafts)-start], blemish)
		copy(blemishes[at+1:], blemishes[at:])
		blemishes[at] = blemish
		drafts = slices.Insert(drafts, start+at, draft{rest, append([]move{m}, later...)})
	}
	return drafts
}
