package nazo

import (
	"sync/atomic"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// A searcher goes depth first through a plan's moves, on one goroutine. Nearly
// all of its time goes to the last move, which it leaves to a queue of finales.
type searcher struct {
	*plan
	deadEnds *table // nil if there is none
	stop     *atomic.Bool
	emit     func(path []uint8)

	// At splitDepth, if that is not 0, positions go to split instead of being searched.
	splitDepth int
	split      func(pos *position, path []uint8)

	path    []uint8 // the placement of each move so far
	line    []position
	found   int
	trace   kernel.Trace
	finales finales
}

func newSearcher(p *plan, deadEnds *table, stop *atomic.Bool) *searcher {
	return &searcher{plan: p, deadEnds: deadEnds, stop: stop, path: make([]uint8, len(p.moves)), line: make([]position, len(p.moves)+1)}
}

// searchFrom emits every solution that goes through a position, which a path has led to.
func (s *searcher) searchFrom(pos *position, path []uint8) {
	depth := copy(s.path, path)
	s.line[depth] = *pos
	if depth < len(s.moves) && !s.hopeless(pos, depth) {
		s.explore(depth)
		s.playFinales()
	}
}

// explore searches on from the position that the line has at a depth.
func (s *searcher) explore(depth int) {
	pos, left := &s.line[depth], len(s.moves)-depth
	switch {
	case left == 1:
		s.queueFinales(pos)
		return
	case s.stop.Load():
		return
	case depth == s.splitDepth && depth > 0:
		s.split(pos, s.path[:depth])
		return
	case s.deadEnds == nil:
		s.branch(depth)
	default:
		key := keyOf(pos, depth)
		if s.deadEnds.has(&key) {
			return
		}
		before := s.found
		s.branch(depth)
		if s.found == before {
			s.finales.unproven = append(s.finales.unproven, key)
		}
	}
	if left >= finaleMoves {
		s.playFinales()
	}
}

// branch tries every placement of a move that is not the last.
func (s *searcher) branch(depth int) {
	pos, next, move := &s.line[depth], &s.line[depth+1], &s.moves[depth]
	choices, eventful := s.choices(pos, depth)
	surface := pos.field.Surface()
	for ; choices != 0; choices &= choices - 1 {
		placement := choices.Next()
		s.path[depth], next.total = placement, pos.total
		move.place(&next.field, &pos.field, surface, placement)
		changed := eventful>>placement&1 != 0
		if changed && s.play(next, &s.trace) {
			s.playFinales() // their solutions come first
			s.solved(s.path[:depth+1])
			continue
		}
		if !kernel.Dead(next.field.Filled()) && !(changed && s.hopeless(next, depth+1)) {
			s.explore(depth + 1)
		}
	}
}

func (s *searcher) solved(path []uint8) {
	s.found++
	s.emit(path)
}

// choices returns the placements of a move, and those among them that need a
// simulation: any other neither pops anything nor meets the goal.
func (p *plan) choices(pos *position, depth int) (all, eventful kernel.Placements) {
	move := &p.moves[depth]
	if move.IsDrop() {
		return 1, 1
	}
	all = move.pair.Choices(&pos.field)
	if depth == 0 && p.startsReady || p.met(pos, nil) {
		return all, all
	}
	return all, all & move.pair.Triggers(&pos.field)
}

func (m *plannedMove) place(out, f *kernel.Field, surface kernel.Plane, placement uint8) {
	if m.IsDrop() {
		*out = *f
		(*puyo.Field)(out).DropGarbage(m.Garbage)
		return
	}
	m.pair.Place(out, f, surface, placement)
}
