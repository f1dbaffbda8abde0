package nazo

import (
	"math/bits"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// maxMoves keeps a position's depth and total within the 16 bits that a table key has for each.
const maxMoves = 512

// A position is all that the rest of a search depends on, beside its depth.
type position struct {
	field kernel.Field // settled
	// total is the puyos popped so far for CountTotal, and the set of their
	// colors for ColorsTotal. Other goals leave it 0, so more positions are equal.
	total uint16
}

// A cellSet has one bit for each color, and one for garbage, plain and hard alike.
type cellSet uint8

const allColors cellSet = 1<<(kernel.LastColor+1) - 1<<kernel.FirstColor

func (s Selector) cells() (set cellSet) {
	for cell := puyo.Garbage; cell <= puyo.Purple; cell++ {
		if s.Matches(cell) {
			set |= 1 << cell
		}
	}
	return set
}

func (s cellSet) has(code kernel.Code) bool { return s>>code&1 != 0 }
func (s cellSet) first() kernel.Code        { return kernel.Code(bits.TrailingZeros8(uint8(s))) }
func (s cellSet) count() int                { return bits.OnesCount8(uint8(s)) }

// in returns the cells of a field that are in a Selector's set.
func (s cellSet) in(f *kernel.Field) kernel.Plane {
	switch s {
	case 0:
		return kernel.Plane{}
	case allColors:
		return f.Colored()
	case allColors | 1<<kernel.Garbage:
		return f.Filled()
	case 1 << kernel.Garbage:
		return f.AnyGarbage()
	}
	return f.Cells(s.first())
}

// A plan is a puzzle in the form that the search reads. All its goroutines share one.
type plan struct {
	start position
	moves []plannedMove
	goal  Goal

	colors           cellSet // on the field or in a pair
	counted, cleared cellSet // by the goal
	// startsReady says that a group pops with the first move, wherever that lands.
	startsReady bool
	// needsPop says that only a move that pops can meet the goal.
	needsPop bool
	aim      aim

	deadEnds *table // nil until a long search needs it
	part     part
}

// A tally counts puyos by cell.
type tally [puyo.HardGarbage + 1]int

type plannedMove struct {
	Move
	prepared *kernel.Pair      // nil for a garbage drop
	distinct kernel.Placements // that do not repeat another

	brings  tally                        // the puyos of this move
	toCome  tally                        // those and the later ones
	spreads [kernel.LastColor + 1]spread // of each color before this move, but for the field's part
}

func newPlan(puzzle Puzzle) *plan {
	puzzle.Field.Settle()
	// Garbage that falls after the first move pops nothing and clears nothing,
	// so at the end it can meet no goal but a chain of no steps.
	for n := len(puzzle.Moves); n > 1 && puzzle.Moves[n-1].IsDrop() && (puzzle.Goal.Kind != Chain || puzzle.Goal.N > 0); n-- {
		puzzle.Moves = puzzle.Moves[:n-1]
	}
	p := &plan{
		start:   position{field: kernel.Field(puzzle.Field)},
		moves:   make([]plannedMove, len(puzzle.Moves)),
		goal:    puzzle.Goal,
		counted: allColors,
		cleared: puzzle.Goal.Clear.cells(),
	}
	if puzzle.Goal.Kind.Selects() {
		p.counted = puzzle.Goal.Of.cells()
	}
	p.colors = colorsIn(&p.start.field)
	p.startsReady = !p.start.field.Popping().IsEmpty()
	var toCome tally
	for i := len(p.moves) - 1; i >= 0; i-- {
		move := &p.moves[i]
		move.prepare(puzzle.Moves[i])
		for code, count := range move.brings {
			toCome[code] += count
		}
		move.toCome = toCome
		for code := kernel.FirstColor; code <= kernel.LastColor; code++ {
			move.spreads[code] = newSpread(toCome[code], p.cleared.has(code))
			if toCome[code] > 0 {
				p.colors |= 1 << code
			}
		}
	}
	p.aimAt(p.goal.N)
	return p
}

// aimAt sets the goal's count.
func (p *plan) aimAt(n int) {
	kind := p.goal.Kind
	p.goal.N = n
	p.needsPop = (kind == Chain || kind == scoreKind) && n > 0 || ColorsOnce <= kind && kind <= Connected
	if len(p.moves) > screenedMoves {
		p.aim = newAim(p)
	}
}

func (p *plan) release() {
	if p.deadEnds != nil {
		p.deadEnds.release()
	}
}

// IsDrop spares the search a copy of the Move.
func (m *plannedMove) IsDrop() bool { return m.prepared == nil }

func (m *plannedMove) prepare(move Move) {
	m.Move, m.distinct = move, 1
	for _, count := range move.Garbage {
		m.brings[puyo.Garbage] += count // plain or hard
	}
	if pivot, second := kernel.Code(move.Pair.Pivot), kernel.Code(move.Pair.Second); !move.IsDrop() {
		m.prepared, m.distinct = kernel.PairOf(pivot, second), kernel.Distinct(pivot, second)
		m.brings[pivot]++
		m.brings[second]++
	}
}

// keepPlaced leaves each placed pair one placement. A double's may go by its other name.
func (p *plan) keepPlaced() {
	for i := range p.moves {
		if m := &p.moves[i]; m.Placed && !m.IsDrop() && m.Placement.Valid() {
			placement := uint8(m.Placement.X*kernel.Directions + int(m.Placement.Direction))
			if !m.distinct.Has(placement) {
				placement = turnedAround(placement)
			}
			m.distinct = 1 << placement
		}
	}
}

// turnedAround returns the placement that fills the same cells the other way round.
func turnedAround(placement uint8) uint8 {
	return placement + [kernel.Directions]uint8{2, kernel.Directions + 2, 256 - 2, 256 - kernel.Directions - 2}[placement%kernel.Directions]
}

// within returns the move's placements among those in reach. A garbage drop has one, which means nothing.
func (m *plannedMove) within(reach kernel.Placements) kernel.Placements {
	if m.IsDrop() {
		return 1
	}
	return reach & m.distinct
}

func (m *plannedMove) place(out, f *kernel.Field, placement uint8) {
	switch *out = *f; {
	case !m.IsDrop():
		m.prepared.Place(out, f, f.Surface(), placement)
	case m.Hard:
		(*puyo.Field)(out).DropHardGarbage(m.Garbage)
	default:
		(*puyo.Field)(out).DropGarbage(m.Garbage)
	}
}

// placeAll writes the fields of some placements to out, in order.
func (m *plannedMove) placeAll(out *[kernel.MaxPlacements]kernel.Field, f *kernel.Field, placements kernel.Placements) {
	for i := 0; placements != 0; i, placements = i+1, placements&(placements-1) {
		m.place(&out[i], f, placements.Next())
	}
}

// positionsAt is the most positions that the first moves can lead to.
func (p *plan) positionsAt(depth int) float64 {
	positions := 1.0
	for i := range depth {
		positions *= float64(p.moves[i].distinct.Count())
	}
	return positions
}
