package maker

import (
	"errors"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	// mostRivals is how many unwanted solutions one repair must spoil at once.
	mostRivals = 3
	// repairTries is for each move. A longer draft has cost more, and is given up later.
	repairTries = 15
	// solverMemory is for each job.
	solverMemory = 32 << 20
)

// makeUnique repairs a draft until its own solution is the only one.
func (s *search) makeUnique(d draft) (_ draft, ok bool) {
	complete := len(d.moves) == s.Moves
	if complete {
		d, ok = s.enrich(d, s.style.leastGarbage)
	} else {
		// Later lifts seldom mend the looks, and a long search is too dear to waste.
		ok = (len(d.moves) < 2 || looksOf(&d.field).tidy(s.style.looseness)) && s.works(&d)
	}
	for repairs := 0; ok && (!complete || s.presentable(&d)); repairs++ {
		var rivals [][]move
		if rivals, ok = s.rivals(&d); !ok || len(rivals) == 0 {
			return d, ok
		}
		// A draft of one move costs less to make than many rivals do to spoil.
		if repairs == s.style.repairs || s.Moves == 1 && len(rivals) == mostRivals {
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

// rivals asks the solver for rivals: solutions other than the draft's own.
func (s *search) rivals(d *draft) (rivals [][]move, ok bool) {
	if s.visits--; s.stopped() {
		return nil, false
	}
	if len(d.moves) == 1 {
		// The solver has the last word on every finished puzzle.
		if rivals = s.lastMoveRivals(d); len(rivals) > 0 || s.Moves > 1 {
			return rivals, true
		}
	}
	own, wanted := false, mostRivals
	if len(d.moves) > 2 {
		wanted = 1 // more would take too long to find
	}
	puzzle := nazo.Puzzle{Field: puyo.Field(d.field), Moves: d.solution(), Goal: s.goal}
	_, err := nazo.Solve(s.ctx, puzzle, nazo.Options{Budget: s.Budget - s.positions, Positions: &s.positions, Memory: solverMemory}, func(solution nazo.Solution) error {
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
	s.positions += 8 * tryCost
	if err != nil && err != errEnough {
		s.err = err
		return nil, false
	}
	return rivals, own || len(rivals) > 0
}

// lastMoveRivals spares the solver its most common question.
func (s *search) lastMoveRivals(d *draft) (rivals [][]move) {
	s.positions += tryCost
	own := d.moves[0]
	var e kernel.Expansion
	for i, field := range e.Expand(&d.field, own.pair(), own.pair().Choices(&d.field)&own.pair().Triggers(&d.field)) {
		r := reading{field: field}
		if s.fire(&r); r.met && e.Placements[i] != own.placement && len(rivals) < mostRivals {
			rivals = append(rivals, []move{{own.pivot, own.second, e.Placements[i]}})
		}
	}
	return rivals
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
