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

	counted, cleared cellSet // by the goal
	// startsReady says that a group pops with the first move, wherever that lands.
	startsReady bool
	// needsPop says that only a move that pops can meet the goal.
	needsPop bool
	// promising says which of the batch kernel's counts the goal allows.
	promising [256]bool
}

type plannedMove struct {
	pair       *kernel.Pair
	drops      bool // garbage, instead of the pair
	garbage    Move
	placements int   // how many there can be
	toCome     tally // the puyos of this move and the later ones
}

func newPlan(puzzle Puzzle) *plan {
	puzzle.Field.Settle()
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
	p.startsReady = !p.start.field.Popping().IsEmpty()
	p.needsPop = p.goal.Kind == Chain && p.goal.N > 0 || ColorsOnce <= p.goal.Kind && p.goal.Kind <= Connected
	for steps := range kernel.MaxSteps + 1 {
		p.promising[steps] = p.goal.Kind != Chain || p.goal.accepts(steps)
	}

	var toCome tally
	for i := len(p.moves) - 1; i >= 0; i-- {
		move, planned := puzzle.Moves[i], &p.moves[i]
		planned.drops, planned.garbage, planned.placements = move.IsDrop(), move, 1
		for _, count := range move.Garbage {
			toCome[puyo.Garbage] += count
		}
		if pivot, second := kernel.Code(move.Pair.Pivot), kernel.Code(move.Pair.Second); !planned.drops {
			planned.pair = kernel.PairOf(pivot, second)
			planned.placements = kernel.Distinct(pivot, second).Count()
			toCome[pivot]++
			toCome[second]++
		}
		planned.toCome = toCome
	}
	return p
}

// positionsAt is the most positions that the first moves can lead to.
func (p *plan) positionsAt(depth int) float64 {
	positions := 1.0
	for i := range depth {
		positions *= float64(p.moves[i].placements)
	}
	return positions
}

// play runs the chain of a position that a move has just made, and reports
// whether that meets the goal. It is Goal.met on bit planes.
func (p *plan) play(pos *position, trace *kernel.Trace) bool {
	steps := trace[:kernel.Active.Trace(&pos.field, trace)]
	switch p.goal.Kind {
	case ColorsTotal:
		for i := range steps {
			pos.total |= uint16(colorsIn(&steps[i]))
		}
	case CountTotal:
		for i := range steps {
			pos.total += uint16(p.counted.in(&steps[i]).Count())
		}
	}
	return p.met(pos, steps)
}

func (p *plan) met(pos *position, steps []kernel.Field) bool {
	return p.countMet(pos.total, steps) && p.cleared.in(&pos.field).IsEmpty()
}

func (p *plan) countMet(total uint16, steps []kernel.Field) bool {
	switch p.goal.Kind {
	case NoCount:
		return true
	case Chain:
		return p.goal.accepts(len(steps))
	case ColorsTotal:
		return p.goal.accepts(cellSet(total).count())
	case CountTotal:
		return p.goal.accepts(int(total))
	}
	for i := range steps {
		if p.metInStep(&steps[i]) {
			return true
		}
	}
	return false
}

func (p *plan) metInStep(gone *kernel.Field) bool {
	switch {
	case p.goal.Kind == ColorsOnce:
		return p.goal.accepts(colorsIn(gone).count())
	case p.goal.Kind == CountOnce:
		return p.goal.accepts(p.counted.in(gone).Count())
	}
	places := 0
	for colors := p.counted & allColors; colors != 0; colors &= colors - 1 {
		for cells := gone.Cells(colors.first()); !cells.IsEmpty(); places++ {
			group := cells.FirstGroup()
			if p.goal.Kind == Connected && p.goal.accepts(group.Count()) {
				return true
			}
			cells = cells.Without(group)
		}
	}
	return p.goal.Kind == Places && p.goal.accepts(places)
}

func colorsIn(f *kernel.Field) (colors cellSet) {
	for code := kernel.FirstColor; code <= kernel.LastColor; code++ {
		if !f.Cells(code).IsEmpty() {
			colors |= 1 << code
		}
	}
	return colors
}
