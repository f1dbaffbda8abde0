package nazo

import (
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
)

const (
	// screenedMoves is how many moves at the end are left to the screen.
	screenedMoves = 2
	// queuedMoves is how many moves before those may differ between the positions that wait there together.
	queuedMoves = 2
	// enoughEndings fill the batch kernel's registers well, and stay in the cache.
	enoughEndings = 384
	// The endings are padded with empty fields to a whole number of the widest registers.
	batchLanes = 32
	maxEndings = enoughEndings + kernel.MaxTwoMoves + batchLanes
)

// A screen tells which positions, two moves from the end, may have a solution. It
// gathers their endings, the fields on which both moves have been placed, and
// plays those together in the batch kernel. It may flag a position that has no
// solution, but never misses one that has.
type screen struct {
	queue   []queued
	n       int // endings
	endings [maxEndings]kernel.Field
	// What the batch kernel says: the counts if they are enough to go by, or else the rest.
	counts  [maxEndings]uint8
	results [maxEndings]kernel.Result
	finals  [maxEndings]kernel.Field

	// recent has positions that were dead ends or are in the queue.
	recent recentTable
	// unproven has earlier positions that are dead ends unless the queue holds a solution.
	unproven []key
}

type queued struct {
	position
	path    [queuedMoves]uint8 // the last moves that led here
	end     int                // of its endings
	flagged bool               // for a plain search, whatever its endings show
	repeats bool               // an earlier position, and so has no endings of its own
}

// enqueue passes a position to the screen.
func (s *searcher) enqueue(pos *position) {
	q, depth := &s.screen, len(s.moves)-screenedMoves
	first, flagged, repeats := q.n, false, false
	if s.remembers {
		repeats = q.recent.add(pos)
	}
	if !repeats {
		if flagged = s.addEndings(pos, depth); !flagged && q.n == first {
			return
		}
	}
	path := [...]uint8{s.path[max(depth-2, 0)], s.path[depth-1]}
	q.queue = append(q.queue, queued{*pos, path, q.n, flagged, repeats})
	if q.n >= enoughEndings {
		s.runScreen()
	}
}

// addEndings adds those of a position that could meet the goal. It reports whether it has
// come upon a solution that the endings would not show.
func (s *searcher) addEndings(pos *position, depth int) (flagged bool) {
	var o outlook
	if !s.assess(&o, pos, depth) {
		return false
	}
	q, move, last := &s.screen, &s.moves[depth], &s.moves[depth+1]
	quiet, eventful := s.choose(&o, pos, depth)
	if quiet != 0 && !last.IsDrop() {
		filled := pos.field.Filled()
		seconds := o.allows(last.Pair, 0) // a pair that loses a puyo has the other in the hidden row, and is no trigger
		if filled.Reaching(kernel.VisibleRows-2) != 0 {
			// The first move may bar more, and so leave endings that no player can make. Those only cost a plain search.
			seconds, quiet = seconds&kernel.Unbarred(filled), quiet&^deadly(filled)
		}
		out := (*[kernel.MaxTwoMoves]kernel.Field)(q.endings[q.n:])
		n := kernel.Active.PlaceTwo(out, &pos.field, move.prepared, last.prepared, quiet, seconds)
		q.n += n
		s.positions += int64(quiet.Count() + n)
		quiet = 0
	}
	if quiet|eventful == 0 {
		return false
	}
	children := s.playAll(pos, depth, quiet, eventful)
	for i := range children {
		if c := &children[i]; c.solved || s.addLastMoves(&c.position, pos.total) {
			return true
		}
	}
	return false
}

// addLastMoves is addEndings for a position that is one move further on. The queue
// keeps one total for all the endings of a position, so one with another is played here.
func (s *searcher) addLastMoves(pos *position, total uint16) (flagged bool) {
	q, depth := &s.screen, len(s.moves)-1
	if pos.total != total || !s.onlyTriggersMatter(pos, depth) {
		return slices.ContainsFunc(s.expand(pos, depth), func(c child) bool { return c.solved })
	}
	pair, out := s.moves[depth].prepared, (*[kernel.MaxPlacements]kernel.Field)(q.endings[q.n:])
	n := kernel.Active.PlaceTriggers(out, &pos.field, pair, pair.Choices(&pos.field)).Count()
	q.n += n
	s.positions += int64(n)
	return false
}

// deadly returns the placements that fill the cell where pairs appear.
func deadly(filled kernel.Plane) kernel.Placements {
	const third = 1 << (2 * kernel.Directions)
	standing, lying := filled.Reaching(kernel.VisibleRows-2)&third, filled.Reaching(kernel.VisibleRows-1)&third
	return standing | standing<<2 | kernel.Lying(lying, kernel.Ups) | kernel.Lying(kernel.Ups, lying)
}

// runScreen empties the queue, and emits its solutions in order.
func (s *searcher) runScreen() {
	q, before := &s.screen, s.found
	s.playEndings()
	first := 0
	for i := range q.queue {
		waiting := &q.queue[i]
		// What a position repeats is a dead end, unless it has just been solved, and so is recent no more.
		revived := waiting.repeats && s.found > before && !q.recent.has(&waiting.position)
		if waiting.flagged || revived || s.anySolves(first, waiting.end, waiting.total) {
			s.searchQueued(waiting)
		}
		first = waiting.end
	}
	// A stopped search has skipped positions, and so has proven nothing.
	if len(q.unproven) > 0 && s.found == before && s.err == nil {
		s.deadEnds.addAll(q.unproven)
	}
	q.reset()
}

func (q *screen) reset() { q.n, q.queue, q.unproven = 0, q.queue[:0], q.unproven[:0] }

// goesByCounts reports whether a chain's count, with its mark, rules out most endings.
func (p *plan) goesByCounts() bool { return p.cleared&allColors == allColors || p.goal.Kind == Chain }

func (s *searcher) playEndings() {
	q := &s.screen
	padded := q.endings[:(q.n+batchLanes-1)&-batchLanes]
	clear(padded[q.n:])
	switch {
	case !s.goesByCounts():
		kernel.Active.RunChains(q.results[:], q.finals[:copy(q.finals[:], padded)])
	case s.cleared&allColors == allColors:
		kernel.Active.CountAndMark(q.counts[:], padded)
	default:
		kernel.Active.CountChains(q.counts[:], padded)
	}
}

// anySolves reports whether one of some endings meets the goal.
func (s *searcher) anySolves(first, end int, total uint16) bool {
	q := &s.screen
	solves := func(i int) bool { return s.play(&position{q.endings[i], total}, &s.trace) }
	if !s.goesByCounts() {
		for i := first; i < end; i++ {
			if s.couldMeet(&q.endings[i], &q.finals[i], q.results[i].Points, total) && solves(i) {
				return true
			}
		}
		return false
	}
	shortest, span := s.shortest, s.longest-s.shortest
	for i, count := range q.counts[first:end] {
		if count-shortest <= span && solves(first+i) {
			return true
		}
	}
	return false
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
		s.screen.recent.remove(&waiting.position)
	}
}
