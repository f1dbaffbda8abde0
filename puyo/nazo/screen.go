package nazo

import (
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
)

// screenedMoves is how many moves at the end are left to the screen.
const screenedMoves = 2

// mostUnproven positions may wait. Until they are in the table, whatever repeats them is searched again.
const mostUnproven = 48

// growEvery keeps goroutines from contending for the table's count of keys.
const growEvery = 64

// A screen tells which positions, two moves from the end, may have a solution. It plays
// their last moves in the kernel's sieves, many at once and in no order. It may flag a
// placement that leads to no solution, but never misses one that does.
type screen struct {
	queue    []queued
	paths    []uint8 // to the queued positions' parents, one after another
	passed   int     // how many have gone through the queue
	unproven []unproven

	// The loud sieve has the first moves that pop, and the quiet one the others.
	quiet, loud kernel.Sieve
	// recent has positions that were dead ends or are in the queue.
	recent recentTable
}

// An unproven is an earlier position that is a dead end, unless a part of the queue holds a solution.
type unproven struct {
	key
	from, to int
}

type queued struct {
	position
	flagged   kernel.Placements // for a plain search
	pathEnd   int32             // that of its parent's, in the screen's paths
	placement uint8             // that leads on from there
	solved    bool
	repeats   bool // an earlier position, and so is not screened
}

// sifts reports whether the last moves are ones that a sieve can play.
func (p *plan) sifts() bool {
	n := len(p.moves)
	return n > screenedMoves && !p.moves[n-2].IsDrop() && !p.moves[n-1].IsDrop()
}

func (q *screen) prepare(p *plan) {
	if q.empty(); p.sifts() {
		first, second := p.moves[len(p.moves)-2].prepared, p.moves[len(p.moves)-1].prepared
		q.quiet.Prepare(first, second, p.aim.Aim, false)
		q.loud.Prepare(first, second, p.aim.Aim, true)
	}
}

func (q *screen) empty() { q.queue, q.paths, q.unproven = q.queue[:0], q.paths[:0], q.unproven[:0] }

// full reports whether the children of one more position might not fit.
func (q *screen) full() bool {
	return len(q.queue) > kernel.SieveSize-kernel.MaxPlacements || len(q.unproven) >= mostUnproven
}

// enqueue passes a position to the screen. The searcher's path leads to it.
func (s *searcher) enqueue(c *child) {
	q, depth := &s.screen, len(s.moves)-screenedMoves
	repeats, flagged := s.remembers && q.recent.add(&c.key), kernel.Placements(0)
	if !repeats {
		var hasMoves bool
		if flagged, hasMoves = s.addMoves(c, depth); !hasMoves {
			return
		}
	}
	parent := s.path[:depth-1]
	if len(q.queue) == 0 || !slices.Equal(parent, q.paths[len(q.paths)-len(parent):]) {
		q.paths = append(q.paths, parent...)
	}
	q.queue = append(q.queue, queued{})
	waiting := &q.queue[len(q.queue)-1] // filled in place, since a CPU stalls on copying what it has just written in parts
	waiting.position, waiting.flagged, waiting.pathEnd, waiting.placement, waiting.repeats = c.position, flagged, int32(len(q.paths)), c.placement, repeats
}

// addMoves gives the sieves the position that is next in the queue, or flags the placements that they cannot judge.
func (s *searcher) addMoves(c *child, depth int) (flagged kernel.Placements, hasMoves bool) {
	q, pos, o := &s.screen, &c.position, s.assess(c, depth)
	if o == nil {
		return 0, false
	}
	sky, last := s.skylines.of(&pos.field), &s.moves[depth+1]
	firsts := s.allowed(o, sky, depth)
	if !s.sifts() || !s.onlyTriggersMatter(pos, depth) {
		return firsts, true
	}
	// A pair that loses a puyo has the other in the hidden row, and is no trigger.
	seconds, most := s.allows(o, last.Pair, 0)&last.distinct, s.aim.mostLeft(pos)
	if firsts == 0 || most < 0 || o.noPop && seconds == 0 {
		return 0, false
	}
	if !o.noPop {
		q.loud.Add(len(q.queue), &pos.field, firsts, seconds, most)
	}
	// The first move may bar more, and so leave endings that no player can make. Those only cost a plain search.
	q.quiet.Add(len(q.queue), &pos.field, firsts&^sky.deadly, seconds&sky.unbarred, most)
	return 0, true
}

// suspect takes a position below which nothing was found, but what waits in the queue from some place on.
func (s *searcher) suspect(k *key, from int) {
	if q := &s.screen; from < len(q.queue) {
		q.unproven = append(q.unproven, unproven{*k, from, len(q.queue)})
	} else {
		s.prove(k)
	}
}

// prove remembers a dead end, unless the search has stopped, and so has skipped positions.
func (s *searcher) prove(k *key) {
	if s.err == nil {
		s.deadEnds.add(k)
		if s.proven++; s.proven%growEvery == 0 {
			s.deadEnds.grow(growEvery)
		}
	}
}

// runScreen empties the queue, and emits its solutions in order.
func (s *searcher) runScreen() {
	q, before := &s.screen, s.found
	flag := func(i int, firsts kernel.Placements) { q.queue[i].flagged |= firsts }
	s.positions += kernel.Active.Sift(&q.quiet, flag) + kernel.Active.Sift(&q.loud, flag)
	for i := range q.queue {
		waiting := &q.queue[i]
		// What a position repeats is a dead end, unless it has just been solved, and so is recent no more.
		if waiting.repeats && s.found > before && !q.recent.has(s.keyOf(waiting)) {
			waiting.flagged = kernel.AllPlacements
		}
		if waiting.flagged != 0 {
			s.searchQueued(waiting)
		}
	}
	for i := range q.unproven {
		if u := &q.unproven[i]; s.found == before || !slices.ContainsFunc(q.queue[u.from:u.to], func(w queued) bool { return w.solved }) {
			s.prove(&u.key)
		}
	}
	q.passed += len(q.queue)
	q.empty()
}

func (s *searcher) keyOf(waiting *queued) *key {
	var k key
	k.set(&waiting.position, len(s.moves)-screenedMoves)
	return &k
}

// searchQueued goes by the position's own path, since the search has moved on.
func (s *searcher) searchQueued(waiting *queued) {
	depth, before := len(s.moves)-screenedMoves, s.found
	s.path, s.otherPath = s.otherPath, s.path
	end := int(waiting.pathEnd)
	copy(s.path, s.screen.paths[end-(depth-1):end])
	s.path[depth-1] = waiting.placement
	s.searchPlainly(&child{position: waiting.position}, depth, waiting.flagged)
	s.path, s.otherPath = s.otherPath, s.path
	if waiting.solved = s.found > before; waiting.solved && s.remembers {
		s.screen.recent.remove(s.keyOf(waiting))
	}
}
