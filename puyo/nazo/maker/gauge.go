package maker

import (
	"math/bits"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A cellSet has one bit for each kind of cell.
type cellSet uint8

const allColors cellSet = 1<<(kernel.LastColor+1) - 1<<kernel.FirstColor

func selected(selector nazo.Selector) (set cellSet) {
	for code := kernel.Garbage; code <= kernel.HardGarbage; code++ {
		if selector.Matches(puyo.Cell(code)) {
			set |= 1 << code
		}
	}
	return set
}

func (s cellSet) count() int         { return bits.OnesCount8(uint8(s)) }
func (s cellSet) first() kernel.Code { return kernel.Code(bits.TrailingZeros8(uint8(s))) }

// in counts the puyos of a field that are in the set.
func (s cellSet) in(f *kernel.Field) (n int) {
	if s&allColors == allColors {
		n, s = f.Colored().Count(), s&^allColors
	}
	for ; s != 0; s &= s - 1 {
		n += f.Cells(s.first()).Count()
	}
	return n
}

func colorsIn(f *kernel.Field) (colors cellSet) {
	for code := kernel.FirstColor; code <= kernel.LastColor; code++ {
		if !f.Cells(code).IsEmpty() {
			colors |= 1 << code
		}
	}
	return colors
}

// A gauge measures how near some moves come to a goal. It only guides the
// search and rates its results: what counts as a solution is for the solver to say.
type gauge struct {
	goal             nazo.Goal
	counted, cleared cellSet
	trace            kernel.Trace
}

func newGauge(goal nazo.Goal) gauge {
	g := gauge{goal: goal, counted: allColors, cleared: selected(goal.Clear)}
	if goal.Kind.Selects() {
		g.counted = selected(goal.Of)
	}
	return g
}

// A reading is where a game stands after a move.
type reading struct {
	field  kernel.Field
	steps  int     // of the move's chain
	popped int     // counted puyos, in all moves
	colors cellSet // that have popped, in all moves
	count  int     // what the goal counts; it is Goal.N if that part is met
	met    bool
}

// fire plays the chain that is ready on the reading's field.
func (g *gauge) fire(r *reading) {
	r.steps = kernel.Active.Trace(&r.field, &g.trace)
	r.count = 0
	for i := range r.steps {
		gone := &g.trace[i]
		switch g.goal.Kind {
		case nazo.ColorsTotal:
			r.colors |= colorsIn(gone)
		case nazo.CountTotal:
			r.popped += g.counted.in(gone)
		case nazo.ColorsOnce:
			g.consider(r, colorsIn(gone).count())
		case nazo.CountOnce:
			g.consider(r, g.counted.in(gone))
		case nazo.Places, nazo.Connected:
			g.considerGroups(r, gone)
		}
	}
	switch g.goal.Kind {
	case nazo.Chain:
		r.count = g.capped(r.steps)
	case nazo.ColorsTotal:
		r.count = g.capped(r.colors.count())
	case nazo.CountTotal:
		r.count = g.capped(r.popped)
	}
	r.met = r.count == g.goal.N && g.cleared.in(&r.field) == 0
}

func (g *gauge) capped(count int) int {
	if g.goal.AtLeast {
		return min(count, g.goal.N)
	}
	return count
}

// consider keeps the count of the step or group that comes nearest without overshooting.
func (g *gauge) consider(r *reading, count int) {
	if count = g.capped(count); count <= g.goal.N {
		r.count = max(r.count, count)
	}
}

func (g *gauge) considerGroups(r *reading, gone *kernel.Field) {
	places := 0
	for colors := g.counted & allColors; colors != 0; colors &= colors - 1 {
		for cells := gone.Cells(colors.first()); !cells.IsEmpty(); places++ {
			group := cells.FirstGroup()
			if g.goal.Kind == nazo.Connected {
				g.consider(r, group.Count())
			}
			cells = cells.Without(group)
		}
	}
	if g.goal.Kind == nazo.Places {
		g.consider(r, places)
	}
}

// play makes moves until one meets the goal or cannot be made, and says how many it made.
func (g *gauge) play(field *kernel.Field, moves []move) (r reading, made int) {
	r.field = *field
	if len(moves) == 0 {
		g.fire(&r)
	}
	for _, m := range moves {
		pair := m.pair()
		if r.met || kernel.Dead(r.field.Filled()) || !pair.Choices(&r.field).Has(m.placement) {
			break
		}
		pair.Place(&r.field, &r.field, r.field.Surface(), m.placement)
		g.fire(&r)
		made++
	}
	return r, made
}
