package maker

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	// tryCost is what one random change to a field counts for, in the solver's positions.
	tryCost = 32
	// mostRivals is how many unwanted solutions one repair must spoil at once.
	mostRivals = 3
	// repairTries is for each move. A longer draft has cost more, and is given up later.
	repairTries = 15
	// solverMemory is for each job. A larger table is no faster at six moves.
	solverMemory = 32 << 20
)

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
	style     style
	visits    int   // drafts that this attempt may still give to the solver
	err       error // why the search must end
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
		s.restyle()
		if d, ok := s.finale(); ok {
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

// makeUnique repairs a draft until its own solution is the only one.
func (s *search) makeUnique(d draft) (_ draft, ok bool) {
	complete := len(d.moves) == s.Moves
	if complete {
		d, ok = s.enrich(d, s.style.leastGarbage)
	} else {
		// Later lifts seldom mend the looks, and a long search is too dear to waste.
		ok = s.works(&d) && (len(d.moves) < 3 || looksOf(&d.field).tidy(s.style.looseness+1))
	}
	for repairs := 0; ok && (!complete || s.presentable(&d)); repairs++ {
		var rivals [][]move
		if rivals, ok = s.rivals(&d); !ok || len(rivals) == 0 {
			return d, ok
		}
		if repairs == s.style.repairs {
			break
		}
		d, ok = s.repair(d, rivals)
	}
	return d, false
}

// works reports whether a draft's solution meets the goal, at its last move, with every color.
func (s *search) works(d *draft) bool {
	lacks, ok := s.examine(d, 0)
	return ok && lacks.count == 0 && lacks.colors == 0
}

var errEnough = errors.New("enough rivals")

// rivals asks the solver for some solutions other than the draft's own.
func (s *search) rivals(d *draft) (rivals [][]move, ok bool) {
	if s.visits--; s.stopped() {
		return nil, false
	}
	own, wanted := false, mostRivals
	if len(d.moves) > 2 {
		wanted = 1 // more would take too long to find
	}
	puzzle := nazo.Puzzle{Field: puyo.Field(d.field), Moves: d.solution(), Goal: s.goal}
	summary, err := nazo.Solve(s.ctx, puzzle, nazo.Options{Budget: s.Budget - s.positions, Memory: solverMemory}, func(solution nazo.Solution) error {
		moves := make([]move, len(solution))
		for i, m := range solution {
			moves[i] = moveOf(m)
		}
		if slices.Equal(moves, d.moves) {
			own = true
		} else if rivals = append(rivals, moves); len(rivals) == wanted {
			return errEnough
		}
		return nil
	})
	s.positions += summary.Positions + 8*tryCost
	if err != nil && err != errEnough {
		s.err = err
		return nil, false
	}
	return rivals, own || len(rivals) > 0
}

// repair changes the field so that the draft's solution still works and no rival does.
func (s *search) repair(d draft, rivals [][]move) (draft, bool) {
	for range repairTries * len(d.moves) {
		changed := d
		if !s.tweak(&changed) || !s.works(&changed) {
			continue
		}
		if !slices.ContainsFunc(rivals, func(rival []move) bool {
			r, _ := s.play(&changed.field, rival)
			return r.met
		}) {
			return changed, true
		}
	}
	return d, false
}

// tweak adds or moves garbage, or more rarely a colored puyo.
func (s *search) tweak(d *draft) bool {
	f, ceiling := &d.field, s.ceiling(d)
	room := s.style.mostGarbage - garbage(f)
	switch way := s.below(8); {
	case way < 5 && room > 0:
		return s.addGarbage(f, room, ceiling)
	case way < 6 && garbage(f) > 0:
		return s.remove(f, kernel.Garbage) && s.scatter(f, kernel.Garbage, 1, ceiling)
	case way == 7 && s.style.looseness > 0:
		return s.scatter(f, s.someColor(s.style.palette), 1, ceiling)
	}
	color := s.someColor(s.style.palette)
	return s.remove(f, color) && s.scatter(f, color, 1, ceiling)
}
