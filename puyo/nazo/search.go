package nazo

import (
	"context"
	"slices"
	"sync"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// A searcher goes depth first through a plan's moves, on one goroutine. Nearly
// all of its time goes to the last move, which it leaves to a queue of finales.
type searcher struct {
	*plan
	deadEnds *table // nil if there is none
	emit     func(path []uint8) error
	meter

	// At splitDepth, if that is not 0, positions go to split instead of being searched.
	splitDepth int
	split      func(pos *position, path []uint8)

	path     []uint8                       // the placement of each move so far
	children [][kernel.MaxPlacements]child // what each of those moves could lead to
	found    int
	trace    kernel.Trace
	finales  finales
}

// A child is where one placement leads, unless that is certain to be a dead end.
type child struct {
	position
	placement uint8
	solved    bool
}

// searchers spares a tiny search the cost of making one.
var searchers = sync.Pool{New: func() any { return new(searcher) }}

func newSearcher(ctx context.Context, p *plan, deadEnds *table, budget int64) *searcher {
	s, moves := searchers.Get().(*searcher), len(p.moves)
	s.plan, s.deadEnds, s.meter, s.splitDepth = p, deadEnds, newMeter(ctx, budget), 0
	s.path, s.children = slices.Grow(s.path[:0], moves)[:moves], slices.Grow(s.children[:0], moves)[:moves]
	return s
}

func (s *searcher) release() {
	s.plan, s.deadEnds, s.meter, s.emit, s.split = nil, nil, meter{}, nil, nil
	searchers.Put(s)
}

// searchFrom emits every solution that goes through a position, which a path has led to.
func (s *searcher) searchFrom(pos *position, path []uint8) {
	if depth := copy(s.path, path); depth < len(s.moves) && !s.hopeless(pos, depth) {
		s.explore(pos, depth)
		s.playFinales()
	}
}

// explore searches on from a position that has been reached after so many moves.
func (s *searcher) explore(pos *position, depth int) {
	left := len(s.moves) - depth
	switch {
	case left == 1:
		s.queueFinales(pos)
		return
	case s.stopped():
		return
	case depth == s.splitDepth && depth > 0:
		s.split(pos, s.path[:depth])
		return
	case s.deadEnds == nil:
		s.branch(pos, depth)
	default:
		key := keyOf(pos, depth)
		if s.deadEnds.has(&key) {
			return
		}
		before := s.found
		s.branch(pos, depth)
		if s.found == before {
			s.finales.unproven = append(s.finales.unproven, key)
		}
	}
	if left >= finaleMoves {
		s.playFinales()
	}
}

// branch tries every placement of a move that is not the last.
func (s *searcher) branch(pos *position, depth int) {
	children := s.expand(pos, depth)
	if s.deadEnds != nil && depth+2 < len(s.moves) {
		for i := range children {
			s.deadEnds.expect(new(keyOf(&children[i].position, depth+1)))
		}
	}
	for i := range children {
		c := &children[i]
		s.path[depth] = c.placement
		if c.solved {
			s.playFinales() // their solutions come first
			s.solved(s.path[:depth+1])
		} else {
			s.explore(&c.position, depth+1)
		}
	}
}

func (s *searcher) expand(pos *position, depth int) []child {
	move, children, n := &s.moves[depth], &s.children[depth], 0
	choices, surface := move.choices(&pos.field), pos.field.Surface()
	s.positions += int64(choices.Count())
	eventful := choices
	if s.onlyTriggersMatter(pos, depth) {
		eventful = move.pair.Triggers(&pos.field)
	}
	for ; choices != 0; choices &= choices - 1 {
		c := &children[n]
		c.placement, c.total = choices.Next(), pos.total
		move.place(&c.field, &pos.field, surface, c.placement)
		played := eventful>>c.placement&1 != 0
		c.solved = played && s.play(&c.position, &s.trace)
		if c.solved || !kernel.Dead(c.field.Filled()) && !(played && s.hopeless(&c.position, depth+1)) {
			n++
		}
	}
	return children[:n]
}

func (s *searcher) solved(path []uint8) {
	s.found++
	if s.err == nil {
		s.err = s.emit(path)
	}
}

// onlyTriggersMatter reports whether a placement that is not among the pair's
// triggers is sure neither to pop anything nor to meet the goal.
func (p *plan) onlyTriggersMatter(pos *position, depth int) bool {
	return !p.moves[depth].drops && !(depth == 0 && p.startsReady) && (p.needsPop || !p.met(pos, nil))
}

// choices gives a garbage drop one placement, which means nothing.
func (m *plannedMove) choices(f *kernel.Field) kernel.Placements {
	if m.drops {
		return 1
	}
	return m.pair.Choices(f)
}

func (m *plannedMove) place(out, f *kernel.Field, surface kernel.Plane, placement uint8) {
	if m.drops {
		*out = *f
		m.garbage.drop((*puyo.Field)(out))
		return
	}
	m.pair.Place(out, f, surface, placement)
}
