package nazo

import "github.com/tilefall/tilefall/internal/kernel"

const (
	// finaleMoves is how many moves at the end of the path may differ within one
	// queue. With three, a queue is usually full when it is played.
	finaleMoves = 3
	// maxFinales is one chunk of the batch kernel.
	maxFinales    = 512
	maxPlacements = 22
)

// finales is a queue of fields with the last move placed, waiting to go through the batch kernel together.
type finales struct {
	n      int
	fields [maxFinales]kernel.Field
	chains [maxFinales]uint8
	notes  [maxFinales]finaleNote

	// unproven has the positions that are dead ends unless the queue holds a solution.
	unproven []key
}

type finaleNote struct {
	path  [finaleMoves]uint8 // the last move first
	total uint16
}

// queueFinales queues the placements of the last move that could meet the goal.
func (s *searcher) queueFinales(pos *position) {
	q, last := &s.finales, len(s.moves)-1
	_, eventful := s.choices(pos, last)
	note := finaleNote{total: pos.total}
	for back := 1; back < finaleMoves && back <= last; back++ {
		note.path[back] = s.path[last-back]
	}
	surface := pos.field.Surface()
	for ; eventful != 0; eventful &= eventful - 1 {
		note.path[0] = eventful.Next()
		s.moves[last].place(&q.fields[q.n], &pos.field, surface, note.path[0])
		q.notes[q.n] = note
		q.n++
	}
	if q.n > maxFinales-maxPlacements {
		s.playFinales()
	}
}

// playFinales empties the queue, and emits its solutions in order.
func (s *searcher) playFinales() {
	q, before := &s.finales, s.found
	if s.goal.Kind == Chain {
		kernel.Active.CountChains(q.chains[:], q.fields[:q.n])
	}
	for i := range q.n {
		if s.goal.Kind == Chain && !s.goal.accepts(int(q.chains[i])) {
			continue
		}
		if s.play(&position{q.fields[i], q.notes[i].total}, &s.trace) {
			s.solvedByFinale(q.notes[i])
		}
	}
	// A stopped search has skipped positions, and so has proven nothing.
	if s.found == before && !s.stop.Load() {
		for i := range q.unproven {
			s.deadEnds.add(&q.unproven[i])
		}
	}
	q.n, q.unproven = 0, q.unproven[:0]
}

// solvedByFinale borrows the end of the path, which the search has moved on from.
func (s *searcher) solvedByFinale(note finaleNote) {
	swap := func() {
		for back := range min(finaleMoves, len(s.path)) {
			at := &s.path[len(s.path)-1-back]
			*at, note.path[back] = note.path[back], *at
		}
	}
	swap()
	s.solved(s.path)
	swap()
}
