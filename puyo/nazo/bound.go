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
	prospects [kernel.LastColor + 1]prospect
	// tight says that the goal needs every group that the counted colors can give.
	tight bool
	// noPop rules out the next pair's triggers: their chain would be too short, and would leave too little for a later one.
	noPop bool
}

// assess fills in the outlook at a depth, and returns it if the goal can still be met.
func (s *searcher) assess(c *child, depth int) *outlook {
	o, move := &s.levels[depth].outlook, &s.moves[depth]
	if c.onlyAdded {
		pair, x := s.moves[depth-1].Pair, int(c.placement/kernel.Directions)
		o.prospects = s.levels[depth-1].outlook.prospects
		pivot := o.prospects[pair.Pivot].spread&onField + inColumn(x)
		second := inColumn(x + [kernel.Directions]int{0, 1, 0, -1}[c.placement%kernel.Directions])
		if pair.Pivot == pair.Second {
			pivot += second
		} else {
			o.prospects[pair.Second] = *s.prospects.of(move.spreads[pair.Second] | (o.prospects[pair.Second].spread&onField + second))
		}
		o.prospects[pair.Pivot] = *s.prospects.of(move.spreads[pair.Pivot] | pivot)
	} else {
		clear(o.prospects[:])
		for colors := s.colors; colors != 0; colors &= colors - 1 {
			code := colors.first()
			o.prospects[code] = *s.prospects.of(move.spreads[code] | spread(c.field.Cells(code).ColumnCounts()))
		}
	}
	if !s.canMeet(o, &c.position, depth) {
		return nil
	}
	return o
}

// canMeet judges by an outlook's prospects, and fills in the rest of it.
func (p *plan) canMeet(o *outlook, pos *position, depth int) bool {
	move, all := &p.moves[depth], &o.prospects
	anyGroup := all[2].groups | all[3].groups | all[4].groups | all[5].groups | all[6].groups
	if anyGroup == unclearable || anyGroup == 0 && p.cleared.has(kernel.Garbage) && !pos.field.AnyGarbage().IsEmpty() {
		return false
	}
	o.tight, o.noPop = false, false
	switch p.goal.Kind {
	case NoCount:
		return true
	case Chain, Places:
		// Each step, or each place, takes a group. With none to spare, no color may
		// lose one, neither by where its puyos land nor by popping early.
		groups, groupsNow := 0, uint(0)
		for colors := p.counted & p.colors; colors != 0; colors &= colors - 1 {
			code := colors.first()
			groups, groupsNow = groups+int(all[code].groups), groupsNow+uint(int(all[code].onField)+move.brings[code])/groupSize
		}
		o.tight = groups == p.goal.N
		o.noPop = o.tight && p.goal.Kind == Chain && int(groupsNow) < p.goal.N && p.onlyTriggersMatter(pos, depth)
		return groups >= p.goal.N
	}

	var poppable cellSet
	var groups, puyos, largest int // the most that the counted colors can give
	for colors := p.colors; colors != 0; colors &= colors - 1 {
		if code := colors.first(); all[code].groups > 0 {
			if poppable |= 1 << code; p.counted.has(code) {
				count := int(all[code].onField) + move.toCome[code]
				groups, puyos, largest = groups+int(all[code].groups), puyos+count, max(largest, count)
			}
		}
	}
	if poppable != 0 && p.counted.has(kernel.Garbage) {
		puyos += pos.field.AnyGarbage().Count() + move.toCome[kernel.Garbage]
	}
	least, most := 0, 0
	switch p.goal.Kind {
	case scoreKind:
		most = mostPoints(groups, puyos, p.mostHard(pos, depth))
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
	return most >= p.goal.N && (least <= p.goal.N || p.goal.AtLeast)
}

// mostHard bounds the hard garbage that a chain can break, from a position on.
func (p *plan) mostHard(pos *position, depth int) int {
	return pos.field.Hard().Count() + p.moves[depth].toCome[kernel.Garbage]
}

// allows returns the placements that an outlook leaves to a pair, which may be
// that of the next move or a later one, since a spread has no order. On the
// columns that are brimming, a standing pair may lose its second puyo.
func (p *plan) allows(o *outlook, pair puyo.Pair, brimming kernel.Placements) kernel.Placements {
	landing := func(color puyo.Cell) landing {
		if o.tight && p.counted.has(kernel.Code(color)) {
			return o.prospects[color].tight
		}
		return o.prospects[color].loose
	}
	if pair.Pivot == pair.Second {
		return landing(pair.Pivot).double() // a second puyo in the column of the first never does harm
	}
	pivot, second := landing(pair.Pivot).single(), landing(pair.Second).single()
	both := pivot & second
	return both | both<<2 | kernel.Lying(pivot, second) | brimming
}
