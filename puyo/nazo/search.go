package nazo

import (
	"context"
	"slices"
	"sync"
	"unsafe"

	"github.com/tilefall/tilefall/internal/kernel"
)

// A searcher goes depth first through a plan's moves, on one goroutine. Nearly
// all positions lie in the last two moves, and nearly none of those is a
// solution, so it leaves them to a screen, and searches only what that flags.
type searcher struct {
	*plan
	meter
	remembers bool // it uses the tables, as a long search does
	emit      func(path []uint8) error

	// At splitDepth, if that is not 0, positions go to split instead of being searched.
	splitDepth int
	split      func(pos *position, path []uint8)

	path      []uint8 // the placement of each move so far
	otherPath []uint8 // room for that of a position in the screen
	levels    []level // what each of those moves could lead to
	found     int
	proven    int // dead ends
	trace     kernel.Trace
	placed    [kernel.MaxPlacements]kernel.Field
	screen    screen
	prospects prospects
	skylines  skylines
}

// A level is the positions that one move leads to, but for certain dead ends.
type level struct {
	outlook  outlook // before the move
	children [kernel.MaxPlacements]child
}

type child struct {
	position
	key       key // if the searcher remembers
	placement uint8
	solved    bool
	onlyAdded bool // the move has popped nothing, and lost no puyo above row 13
}

// searchers spares a tiny search the cost of making one.
var searchers = sync.Pool{New: func() any { return new(searcher) }}

func newSearcher(ctx context.Context, p *plan, budget int64) *searcher {
	s, moves := searchers.Get().(*searcher), len(p.moves)
	s.plan, s.meter, s.splitDepth, s.remembers, s.proven = p, newMeter(ctx, budget), 0, false, 0
	s.screen.prepare(p)
	s.otherPath = slices.Grow(s.otherPath[:0], moves)[:moves]
	s.path, s.levels = slices.Grow(s.path[:0], moves)[:moves], slices.Grow(s.levels[:0], moves)[:moves]
	return s
}

func (s *searcher) release() {
	s.plan, s.meter, s.emit, s.split = nil, meter{}, nil, nil
	searchers.Put(s)
}

// searchFrom emits every solution that goes through a position, which a path has led to.
func (s *searcher) searchFrom(pos *position, path []uint8) {
	switch depth := copy(s.path, path); len(s.moves) - depth {
	case 0:
	case 1, screenedMoves:
		s.searchPlainly(&child{position: *pos}, depth, kernel.AllPlacements)
	default:
		start := child{position: *pos}
		start.key.set(pos, depth)
		s.explore(&start, depth)
		s.runScreen()
	}
}

// explore searches on from a position that has been reached after so many moves.
func (s *searcher) explore(c *child, depth int) {
	switch {
	case depth == s.part.depth && !s.part.owns(&c.key):
		return
	case depth == len(s.moves)-screenedMoves:
		s.enqueue(c)
		return
	case s.stopped():
		return
	case depth == s.splitDepth && depth > 0:
		s.split(&c.position, s.path[:depth])
		return
	case !s.remembers:
		s.branch(c, depth)
	default:
		if s.deadEnds.has(&c.key) {
			return
		}
		found, queued := s.found, s.screen.passed+len(s.screen.queue)
		if s.branch(c, depth); s.found == found {
			s.suspect(&c.key, max(queued-s.screen.passed, 0))
		}
	}
	if s.screen.full() {
		s.runScreen()
	}
}

// branch tries every placement of a move that comes before the screened ones.
func (s *searcher) branch(from *child, depth int) {
	children := s.expand(from, depth, kernel.AllPlacements)
	if s.remembers {
		s.expect(children, depth+1)
	}
	for i := range children {
		c := &children[i]
		s.path[depth] = c.placement
		if c.solved {
			s.runScreen() // the solutions that wait there come first
			s.solved(s.path[:depth+1])
		} else {
			s.explore(c, depth+1)
		}
	}
}

// expect makes the keys of some positions, and starts to fetch the places that will
// be looked up for them, so that several can come from memory at once.
func (s *searcher) expect(children []child, depth int) {
	for i := range children {
		c := &children[i]
		if c.key.set(&c.position, depth); depth+screenedMoves < len(s.moves) {
			kernel.Prefetch((*[128]byte)(unsafe.Pointer(s.deadEnds.bucket(&c.key))))
		} else {
			kernel.Prefetch((*[128]byte)(unsafe.Pointer(s.screen.recent.slot(&c.key))))
		}
	}
}

// searchPlainly is explore without tables or the screen, through some placements of the next move.
func (s *searcher) searchPlainly(from *child, depth int, through kernel.Placements) {
	children := s.expand(from, depth, through)
	for i := range children {
		c := &children[i]
		if s.path[depth] = c.placement; c.solved {
			s.solved(s.path[:depth+1])
		} else if depth+1 < len(s.moves) {
			s.searchPlainly(c, depth+1, kernel.AllPlacements)
		}
	}
}

// expand plays the next move in those of some placements that could lead to a solution.
func (s *searcher) expand(from *child, depth int, among kernel.Placements) []child {
	pos, move, children := &from.position, &s.moves[depth], &s.levels[depth].children
	sky, last := s.skylines.of(&pos.field), depth == len(s.moves)-1
	var o *outlook
	choices := move.within(sky.reach)
	if !last { // where a bound would cost more than it could spare
		if o = s.assess(from, depth); o == nil {
			return nil
		}
		choices = s.allowed(o, sky, depth)
	}
	choices &= among
	quiet := s.placeEventful(&s.placed, pos, depth, choices)
	if last {
		choices &^= quiet
	} else if o.noPop {
		choices = quiet
	}
	s.positions += int64(choices.Count())
	choices &^= quiet & sky.deadly
	n, eventful, surface := 0, s.placed[:], pos.field.Surface()
	for ; choices != 0; choices &= choices - 1 {
		c := &children[n]
		c.total, c.placement, c.solved = pos.total, choices.Next(), false
		if c.onlyAdded = (quiet &^ sky.brimming).Has(c.placement); quiet.Has(c.placement) {
			move.prepared.Place(&c.field, &pos.field, surface, c.placement)
		} else {
			c.field, eventful = eventful[0], eventful[1:]
			if c.solved = s.play(&c.position, &s.trace); !c.solved && kernel.Dead(c.field.Filled()) {
				continue
			}
		}
		n++
	}
	return children[:n]
}

// allowed returns the placements of the next move that the outlook allows.
func (p *plan) allowed(o *outlook, sky *skyline, depth int) kernel.Placements {
	move := &p.moves[depth]
	if move.IsDrop() {
		return move.within(sky.reach)
	}
	return move.within(sky.reach) & p.allows(o, move.Pair, sky.brimming)
}

// placeEventful writes the fields of some placements to out, in order.
// It leaves out and returns the quiet ones, which are sure neither to pop anything nor to meet the goal.
func (p *plan) placeEventful(out *[kernel.MaxPlacements]kernel.Field, pos *position, depth int, choices kernel.Placements) (quiet kernel.Placements) {
	move := &p.moves[depth]
	if choices == 0 || !p.onlyTriggersMatter(pos, depth) {
		move.placeAll(out, &pos.field, choices)
		return 0
	}
	return choices &^ kernel.Active.PlaceTriggers(out, &pos.field, move.prepared, choices)
}

func (s *searcher) solved(path []uint8) {
	if len(path) > s.part.depth || s.part.share == 0 {
		s.found++
		s.pass(path)
	}
}

func (s *searcher) pass(path []uint8) {
	if s.err == nil {
		s.err = s.emit(path)
	}
}

// onlyTriggersMatter reports whether a placement that is not among the pair's
// triggers is sure neither to pop anything nor to meet the goal.
func (p *plan) onlyTriggersMatter(pos *position, depth int) bool {
	return !p.moves[depth].IsDrop() && !(depth == 0 && p.startsReady) && (p.needsPop || !p.metQuietly(pos))
}
