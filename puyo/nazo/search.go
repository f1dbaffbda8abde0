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
	levels    []level // what each of those moves could lead to
	found     int
	trace     kernel.Trace
	screen    screen
	prospects prospects
}

// A level is the positions that one move leads to, but for certain dead ends.
type level struct {
	children [kernel.MaxPlacements]child
	placed   kernel.Expansion
}

type child struct {
	position
	key       key // if the searcher remembers
	placement uint8
	solved    bool
}

// searchers spares a tiny search the cost of making one.
var searchers = sync.Pool{New: func() any { return new(searcher) }}

func newSearcher(ctx context.Context, p *plan, budget int64) *searcher {
	s, moves := searchers.Get().(*searcher), len(p.moves)
	s.plan, s.meter, s.splitDepth, s.remembers = p, newMeter(ctx, budget), 0, false
	s.screen.reset() // a panic in a callback may have left something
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
		s.searchPlainly(pos, depth)
	default:
		start := child{position: *pos}
		start.key.set(pos, depth)
		s.explore(&start, depth)
		s.runScreen()
	}
}

// explore searches on from a position that has been reached after so many moves.
func (s *searcher) explore(c *child, depth int) {
	pos, left := &c.position, len(s.moves)-depth
	switch {
	case depth == s.part.depth && !s.part.owns(&c.key):
		return
	case left == screenedMoves:
		s.enqueue(c)
		return
	case s.stopped():
		return
	case depth == s.splitDepth && depth > 0:
		s.split(pos, s.path[:depth])
		return
	case !s.remembers:
		s.branch(pos, depth)
	default:
		if s.deadEnds.has(&c.key) {
			return
		}
		before := s.found
		s.branch(pos, depth)
		if s.found == before {
			s.screen.unproven = append(s.screen.unproven, c.key)
		}
	}
	if left >= screenedMoves+queuedMoves {
		s.runScreen()
	}
}

// branch tries every placement of a move that comes before the screened ones.
func (s *searcher) branch(pos *position, depth int) {
	children := s.expand(pos, depth)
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

// searchPlainly is explore without tables or the screen.
func (s *searcher) searchPlainly(pos *position, depth int) {
	children := s.expand(pos, depth)
	for i := range children {
		c := &children[i]
		if s.path[depth] = c.placement; c.solved {
			s.solved(s.path[:depth+1])
		} else if depth+1 < len(s.moves) {
			s.searchPlainly(&c.position, depth+1)
		}
	}
}

// expand plays the next move in every way that could lead to a solution.
func (s *searcher) expand(pos *position, depth int) []child {
	move, level, last := &s.moves[depth], &s.levels[depth], depth == len(s.moves)-1
	var o outlook
	var choices kernel.Placements
	if last {
		choices = move.choices(&pos.field) // a bound would cost more than it could spare
	} else if s.assess(&o, pos, depth) {
		choices = s.allowed(&o, pos, depth)
	}
	_, quiet := s.placeEventful(&level.placed.Fields, pos, depth, choices)
	switch {
	case last:
		choices &^= quiet
	case o.noPop:
		choices = quiet
		level.placed.Expand(&pos.field, move.prepared, choices)
	case quiet != 0:
		level.placed.Expand(&pos.field, move.prepared, choices)
	}
	s.positions += int64(choices.Count())
	n := 0
	for i := 0; choices != 0; i, choices = i+1, choices&(choices-1) {
		c := &level.children[n]
		c.field, c.total, c.placement = level.placed.Fields[i], pos.total, choices.Next()
		c.solved = !quiet.Has(c.placement) && s.play(&c.position, &s.trace)
		if c.solved || !kernel.Dead(c.field.Filled()) {
			n++
		}
	}
	return level.children[:n]
}

// allowed returns the placements of the next move that the outlook allows.
func (p *plan) allowed(o *outlook, pos *position, depth int) kernel.Placements {
	move := &p.moves[depth]
	if move.IsDrop() {
		return move.choices(&pos.field)
	}
	return move.choices(&pos.field) & o.allows(move.Pair, pos.field.Filled().Reaching(kernel.VisibleRows))
}

// placeEventful writes the fields of some placements to out, in order, and returns their number.
// It leaves out and returns the quiet ones, which are sure neither to pop anything nor to meet the goal.
func (p *plan) placeEventful(out *[kernel.MaxPlacements]kernel.Field, pos *position, depth int, choices kernel.Placements) (n int, quiet kernel.Placements) {
	move := &p.moves[depth]
	if choices == 0 || !p.onlyTriggersMatter(pos, depth) {
		return move.placeAll(out, &pos.field, choices), 0
	}
	triggers := kernel.Active.PlaceTriggers(out, &pos.field, move.prepared, choices)
	return triggers.Count(), choices &^ triggers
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
