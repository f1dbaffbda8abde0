package nazo

import (
	"math"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// play runs the chain of a position that a move has just made, and reports
// whether that meets the goal.
func (p *plan) play(pos *position, trace *kernel.Trace) bool {
	return p.runChain(pos, trace) == 0 && p.cleared.in(&pos.field).IsEmpty()
}

// A referee judges a replay's moves, one after another, as the solver would.
type referee struct {
	*plan
	position
	trace kernel.Trace
}

// meets reports whether the goal holds after the chain of the next move, which has made a field.
func (r *referee) meets(start puyo.Field) bool {
	if r.field = kernel.Field(start); r.goal.Kind == CountTotal {
		r.goal.N, r.total = r.goal.N-int(r.total), 0 // a long replay would overflow the total
	}
	return r.play(&r.position, &r.trace)
}

// metQuietly reports whether a position meets the goal after a move that pops nothing.
func (p *plan) metQuietly(pos *position) bool {
	return p.cleared.in(&pos.field).IsEmpty() && p.countOff(pos.total, nil) == 0
}

// runChain plays a position's chain, and returns how far that leaves the goal's count off.
func (p *plan) runChain(pos *position, trace *kernel.Trace) int {
	if p.goal.Kind == scoreKind {
		_, points := kernel.Active.Score(&pos.field)
		return p.off(points)
	}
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
	return p.countOff(pos.total, steps)
}

// off returns how far a count is from those that the goal accepts.
func (p *plan) off(count int) int {
	if p.goal.AtLeast {
		return max(p.goal.N-count, 0)
	}
	return max(p.goal.N-count, count-p.goal.N)
}

func (p *plan) countOff(total uint16, steps []kernel.Field) int {
	switch p.goal.Kind {
	case NoCount:
		return 0
	case Chain, scoreKind:
		return p.off(len(steps))
	case ColorsTotal:
		return p.off(cellSet(total).count())
	case CountTotal:
		return p.off(int(total))
	}
	nearest := max(p.goal.N, 1)
	for i := range steps {
		nearest = min(nearest, p.stepOff(&steps[i]))
	}
	return nearest
}

func (p *plan) stepOff(gone *kernel.Field) int {
	switch p.goal.Kind {
	case ColorsOnce:
		return p.off(colorsIn(gone).count())
	case CountOnce:
		return p.off(p.counted.in(gone).Count())
	}
	places, nearest := 0, math.MaxInt
	for colors := p.counted & allColors; colors != 0; colors &= colors - 1 {
		for cells := gone.Cells(colors.first()); !cells.IsEmpty(); places++ {
			group := cells.FirstGroup()
			cells, nearest = cells.Without(group), min(nearest, p.off(group.Count()))
		}
	}
	if p.goal.Kind == Places {
		return p.off(places)
	}
	return nearest
}

func colorsIn(f *kernel.Field) (colors cellSet) {
	for code := kernel.FirstColor; code <= kernel.LastColor; code++ {
		if !f.Cells(code).IsEmpty() {
			colors |= 1 << code
		}
	}
	return colors
}
