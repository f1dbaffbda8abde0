package nazo

import (
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

const groupSize = 4

// An outlook is what counting shows about the moves from some position on. It
// must never rule out a solution, so it assumes the best: that a puyo to come is
// there when it helps, and lost above row 13 or never played when it is in the way.
type outlook struct {
	// landings has, for each color, where its next puyos may go.
	landings [kernel.LastColor + 1]landing
	// noPop rules out the next pair's triggers: their chain would be too short, and would leave too little for a later one.
	noPop bool
}

// assess fills in the outlook, and reports whether the goal can still be met.
func (s *searcher) assess(o *outlook, pos *position, depth int) bool {
	move := &s.moves[depth]
	var loose [len(o.landings)]landing
	var poppable cellSet
	var groups, groupsNow, puyos, largest int // the most that the counted colors can give
	for colors := s.colors; colors != 0; colors &= colors - 1 {
		code := colors.first()
		p := s.prospects.of(move.spreads[code] | spread(pos.field.Cells(code).ColumnCounts()))
		if p.groups == unclearable {
			return false
		}
		loose[code], o.landings[code] = p.loose, p.loose
		if p.groups > 0 {
			poppable |= 1 << code
		}
		if s.counted.has(code) {
			o.landings[code] = p.tight
			groups, groupsNow = groups+int(p.groups), groupsNow+(int(p.onField)+move.brings[code])/groupSize
			if count := int(p.onField) + move.toCome[code]; p.groups > 0 {
				puyos, largest = puyos+count, max(largest, count)
			}
		}
	}
	if (s.counted | s.cleared).has(kernel.Garbage) {
		onField := pos.field.AnyGarbage().Count()
		if poppable == 0 && onField > 0 && s.cleared.has(kernel.Garbage) {
			return false
		}
		if poppable != 0 && s.counted.has(kernel.Garbage) {
			puyos += onField + move.toCome[kernel.Garbage]
		}
	}

	least, most, tight := 0, 0, false
	switch s.goal.Kind {
	case Chain, Places:
		// Each step, or each place, takes a group. With none to spare, no color may
		// lose one, neither by where its puyos land nor by popping early.
		most, tight = groups, groups == s.goal.N
	case scoreKind:
		most = mostPoints(groups, puyos, pos.field.Hard().Count()+move.toCome[kernel.Garbage])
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
	if !tight {
		o.landings = loose
	}
	o.noPop = tight && s.goal.Kind == Chain && groupsNow < s.goal.N && s.onlyTriggersMatter(pos, depth)
	return most >= s.goal.N && (least <= s.goal.N || s.goal.AtLeast)
}

// allows returns the placements that the outlook leaves to a pair, which may be
// that of the next move or a later one, since a spread has no order. On the
// columns that are brimming, a standing pair may lose its second puyo.
func (o *outlook) allows(pair puyo.Pair, brimming kernel.Placements) kernel.Placements {
	pivot, second := o.landings[pair.Pivot], o.landings[pair.Second]
	if pair.Pivot == pair.Second {
		return pivot.double // a second puyo in the column of the first never does harm
	}
	both := pivot.single & second.single
	return both | both<<2 | kernel.Lying(pivot.single, second.single) | brimming
}
