package nazo

import "github.com/tilefall/tilefall/internal/kernel"

const (
	// screenedMoves is how many moves at the end are left to the screen.
	screenedMoves = 2
	// queuedMoves is how many moves before those may differ between the positions that wait there together.
	queuedMoves = 2
)

// A screen tells which positions, two moves from the end, may have a solution. It
// plays their last moves in batches, in no order. It may flag a position that has no
// solution, but never misses one that has.
type screen struct {
	queue []queued
	// unproven has earlier positions that are dead ends unless the queue holds a solution.
	unproven []key

	// A middle has the first of the two moves placed, and a chain to play before the second.
	// An ending has both placed.
	middles, endings batch
	// recent has positions that were dead ends or are in the queue.
	recent recentTable
}

type queued struct {
	position
	path    [queuedMoves]uint8 // the last moves that led here
	flagged bool               // for a plain search
	repeats bool               // an earlier position, and so is not screened
}

func (q *screen) reset() {
	q.queue, q.unproven = q.queue[:0], q.unproven[:0]
	q.middles.reset()
	q.endings.reset()
}

// enqueue passes a position to the screen.
func (s *searcher) enqueue(c *child) {
	q, pos, depth := &s.screen, &c.position, len(s.moves)-screenedMoves
	repeats := s.remembers && q.recent.add(&c.key)
	if !repeats && !s.addMoves(pos, depth) {
		return
	}
	path := [...]uint8{s.path[max(depth-2, 0)], s.path[depth-1]}
	q.queue = append(q.queue, queued{position: *pos, path: path, repeats: repeats})
	if q.endings.full() {
		s.playEndings()
	}
	if q.middles.full() {
		s.playMiddles()
	}
}

// addMoves adds the middles and endings of the position that is next in the queue, and reports whether it has any.
func (s *searcher) addMoves(pos *position, depth int) bool {
	var o outlook
	if !s.assess(&o, pos, depth) {
		return false
	}
	q, move, last := &s.screen, &s.moves[depth], &s.moves[depth+1]
	choices, endings := s.allowed(&o, pos, depth), 0
	middles, quiet := s.placeEventful(q.middles.room(), pos, depth, choices)
	if o.noPop {
		middles = 0
	}
	if last.IsDrop() {
		middles = move.placeAll(q.middles.room(), &pos.field, choices)
	} else if quiet != 0 {
		endings = s.placeBoth(&o, &pos.field, quiet)
	}
	from := origin{queued: len(q.queue), total: pos.total}
	q.middles.add(middles, from)
	q.endings.add(endings, from)
	s.positions += int64(middles + endings)
	return middles+endings > 0
}

// placeBoth writes the endings in which only the last pair pops, and returns their number.
func (s *searcher) placeBoth(o *outlook, f *kernel.Field, quiet kernel.Placements) int {
	move, last := &s.moves[len(s.moves)-2], &s.moves[len(s.moves)-1]
	seconds := o.allows(last.Pair, 0) // a pair that loses a puyo has the other in the hidden row, and is no trigger
	if filled := f.Filled(); filled.Reaching(kernel.VisibleRows-2) != 0 {
		// The first move may bar more, and so leave endings that no player can make. Those only cost a plain search.
		seconds, quiet = seconds&kernel.Unbarred(filled), quiet&^deadly(filled)
	}
	s.positions += int64(quiet.Count())
	return kernel.Active.PlaceTwo(s.screen.endings.wideRoom(), f, move.prepared, last.prepared, quiet, seconds)
}

// deadly returns the placements that fill the cell where pairs appear.
func deadly(filled kernel.Plane) kernel.Placements {
	const third = 1 << (2 * kernel.Directions)
	standing, lying := filled.Reaching(kernel.VisibleRows-2)&third, filled.Reaching(kernel.VisibleRows-1)&third
	return standing | standing<<2 | kernel.Lying(lying, kernel.Ups) | kernel.Lying(kernel.Ups, lying)
}

// playMiddles flags the positions whose middles meet the goal, and adds the endings of the others.
func (s *searcher) playMiddles() {
	q, last := &s.screen, len(s.moves)-1
	q.middles.run()
	i := 0
	for _, from := range q.middles.origins {
		for waiting := &q.queue[from.queued]; i < from.end; i++ {
			if waiting.flagged = waiting.flagged || s.solves(&q.middles, i, from.total); waiting.flagged {
				continue
			}
			after := position{q.middles.finals[i], s.totalAfter(&q.middles.fields[i], &q.middles.finals[i], from.total)}
			if kernel.Dead(after.field.Filled()) {
				continue
			}
			n, _ := s.placeEventful(q.endings.room(), &after, last, s.moves[last].choices(&after.field))
			s.positions += int64(n)
			if q.endings.add(n, origin{queued: from.queued, total: after.total}); q.endings.full() {
				s.playEndings()
			}
		}
	}
	q.middles.reset()
}

// playEndings flags the positions whose endings meet the goal.
func (s *searcher) playEndings() {
	q, b := &s.screen, &s.screen.endings
	origins := b.origins
	try := func(i int, solves func(total uint16) bool) {
		for origins[0].end <= i {
			origins = origins[1:]
		}
		waiting := &q.queue[origins[0].queued]
		waiting.flagged = waiting.flagged || solves(origins[0].total)
	}
	// For most goals a chain's count, with its mark, rules out nearly all, and is the quickest to get.
	if clearsColors := s.cleared&allColors == allColors; clearsColors || s.goal.Kind == Chain {
		shortest, span := s.shortest, s.longest-s.shortest
		for i, count := range b.count(clearsColors) {
			if count-shortest <= span {
				try(i, func(total uint16) bool { return s.play(&position{b.fields[i], total}, &s.trace) })
			}
		}
	} else {
		for i := range b.run() {
			try(i, func(total uint16) bool { return s.solves(b, i, total) })
		}
	}
	b.reset()
}

// solves reports whether a field of a batch that has been run meets the goal.
func (s *searcher) solves(b *batch, i int, total uint16) bool {
	return s.couldMeet(&b.fields[i], &b.finals[i], b.results[i], total) && s.play(&position{b.fields[i], total}, &s.trace)
}

// runScreen empties the queue, and emits its solutions in order.
func (s *searcher) runScreen() {
	q, before := &s.screen, s.found
	s.playMiddles()
	s.playEndings()
	for i := range q.queue {
		waiting := &q.queue[i]
		// What a position repeats is a dead end, unless it has just been solved, and so is recent no more.
		if waiting.flagged || waiting.repeats && s.found > before && !q.recent.has(s.keyOf(waiting)) {
			s.searchQueued(waiting)
		}
	}
	// A stopped search has skipped positions, and so has proven nothing.
	if len(q.unproven) > 0 && s.found == before && s.err == nil {
		s.deadEnds.addAll(q.unproven)
	}
	q.reset()
}

func (s *searcher) keyOf(waiting *queued) *key {
	var k key
	k.set(&waiting.position, len(s.moves)-screenedMoves)
	return &k
}

// searchQueued borrows the end of the path, which the search has moved on from.
func (s *searcher) searchQueued(waiting *queued) {
	depth, before := len(s.moves)-screenedMoves, s.found
	borrowed := s.path[max(depth-queuedMoves, 0):depth]
	var kept [queuedMoves]uint8
	copy(kept[:], borrowed)
	copy(borrowed, waiting.path[queuedMoves-len(borrowed):])
	s.searchPlainly(&waiting.position, depth)
	copy(borrowed, kept[:])
	if s.found > before && s.remembers {
		s.screen.recent.remove(s.keyOf(waiting))
	}
}
