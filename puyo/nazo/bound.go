package nazo

import "github.com/tilefall/tilefall/internal/kernel"

const groupSize = 4

// hopeless reports whether counting shows that no moves from this depth on can
// meet the goal. It must never be true of a position that has a solution, so it
// assumes the best: that a puyo to come is there when it helps, and lost above
// row 13 or never played when it would be in the way.
func (p *plan) hopeless(pos *position, depth int) bool {
	toCome := &p.moves[depth].toCome
	var poppable cellSet
	var groups, puyos, largest int // the most that the counted colors can give
	for code := kernel.FirstColor; code <= kernel.LastColor; code++ {
		onField := pos.field.Cells(code).Count()
		count := onField + toCome[code]
		if count < groupSize {
			if onField > 0 && p.cleared.has(code) {
				return true
			}
			continue
		}
		poppable |= 1 << code
		if p.counted.has(code) {
			groups, puyos, largest = groups+count/groupSize, puyos+count, max(largest, count)
		}
	}
	if (p.counted | p.cleared).has(kernel.Garbage) {
		onField := pos.field.AnyGarbage().Count()
		if poppable == 0 && onField > 0 && p.cleared.has(kernel.Garbage) {
			return true
		}
		if poppable != 0 && p.counted.has(kernel.Garbage) {
			puyos += onField + toCome[kernel.Garbage]
		}
	}

	least, most := 0, 0
	switch p.goal.Kind {
	case Chain, Places:
		most = groups
	case ColorsOnce:
		most = poppable.count()
	case CountOnce:
		most = puyos
	case Connected:
		most = largest
	case ColorsTotal:
		least, most = cellSet(pos.total).count(), (cellSet(pos.total) | poppable).count()
	case CountTotal:
		least, most = int(pos.total), int(pos.total)+puyos
	}
	return most < p.goal.N || least > p.goal.N && !p.goal.AtLeast
}
