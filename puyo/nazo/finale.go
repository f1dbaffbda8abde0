package nazo

import "github.com/tilefall/tilefall/internal/kernel"

const (
	// finaleMoves is how many moves at the end of the path may differ within one
	// queue. With three, a queue is usually full when it is played.
	finaleMoves = 3
	// maxFinales is one chunk of the batch kernel.
	maxFinales = 512
	// The queue is padded with empty fields to a whole number of the widest registers.
	batchLanes = 32
)

// finales is a queue of fields with the last move placed, waiting to go through the batch kernel together.
type finales struct {
	n      int
	fields [maxFinales]kernel.Field
	counts [maxFinales]uint8
	// origins says where the fields come from, in runs.
	origins []origin

	// unproven has the positions that are dead ends unless the queue holds a solution.
	unproven []key
}

// An origin is a position before the last move.
type origin struct {
	placements kernel.Placements // of the last move, one for each field
	first      uint16            // the index of the first field
	total      uint16
	path       [finaleMoves - 1]uint8 // the moves before the last, latest first
}

// queueFinales queues the placements of the last move that could meet the goal.
func (s *searcher) queueFinales(pos *position) {
	q, last := &s.finales, len(s.moves)-1
	move, out := &s.moves[last], (*[kernel.MaxPlacements]kernel.Field)(q.fields[q.n:])
	placements := move.choices(&pos.field)
	if s.onlyTriggersMatter(pos, last) {
		placements = kernel.Active.PlaceTriggers(out, &pos.field, move.pair, placements)
	} else {
		for i, left := 0, placements; left != 0; i, left = i+1, left&(left-1) {
			move.place(&out[i], &pos.field, pos.field.Surface(), left.Next())
		}
	}
	if placements == 0 {
		return
	}
	s.positions += int64(placements.Count())
	path := [...]uint8{s.path[max(last-1, 0)], s.path[max(last-2, 0)]}
	q.origins = append(q.origins, origin{placements, uint16(q.n), pos.total, path})
	if q.n += placements.Count(); q.n > maxFinales-kernel.MaxPlacements {
		s.playFinales()
	}
}

// playFinales empties the queue, and emits its solutions in order.
func (s *searcher) playFinales() {
	q, before := &s.finales, s.found
	s.screenFinales()
	origins := q.origins
	for i, count := range q.counts[:q.n] {
		if !s.promising[count] {
			continue
		}
		for len(origins) > 1 && int(origins[1].first) <= i {
			origins = origins[1:]
		}
		if from := &origins[0]; s.play(&position{q.fields[i], from.total}, &s.trace) {
			s.solvedByFinale(from, i-int(from.first))
		}
	}
	// A stopped search has skipped positions, and so has proven nothing.
	if s.found == before && s.err == nil {
		for i := range q.unproven {
			s.deadEnds.add(&q.unproven[i])
		}
	}
	q.n, q.origins, q.unproven = 0, q.origins[:0], q.unproven[:0]
}

// screenFinales fills in the counts, for a goal that they say something about.
func (s *searcher) screenFinales() {
	q := &s.finales
	padded := q.fields[:(q.n+batchLanes-1)&-batchLanes]
	clear(padded[q.n:])
	switch {
	case s.cleared&allColors == allColors:
		kernel.Active.CountAndMark(q.counts[:], padded)
	case s.goal.Kind == Chain:
		kernel.Active.CountChains(q.counts[:], padded)
	default:
		clear(q.counts[:q.n])
	}
}

// solvedByFinale borrows the end of the path, which the search has moved on from.
func (s *searcher) solvedByFinale(from *origin, nth int) {
	placements := from.placements
	for range nth {
		placements &= placements - 1
	}
	end := [finaleMoves]uint8{placements.Next(), from.path[0], from.path[1]}
	swap := func() {
		for back := range min(finaleMoves, len(s.path)) {
			at := &s.path[len(s.path)-1-back]
			*at, end[back] = end[back], *at
		}
	}
	swap()
	s.solved(s.path)
	swap()
}
