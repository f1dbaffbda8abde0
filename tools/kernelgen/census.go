package main

import (
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A step's group bonus can be had without filling its groups. A group of n puyos
// gives n-3, up to ten, but 0 for four. So with N puyos in G groups, of which F have four,
//
//	bonus  = N - 3G - F
//	excess = N - 5G + F, the puyos beyond the fifth of each group.
//
// A group has one more outer corner than inner ones on its lower right, which gives G,
// and a group of four shows in its cells' numbers of matches. That fails for a group of
// eleven or more, and for a ring. Either makes the excess six or more, and has a deep
// cell. So such groups are filled and taken out, until the excess is small.
const doubtfulExcess = 6

// A set is some cells that a step keeps notes on.
type set int

const (
	poppingSet set = iota
	matchBelow
	matchEast

	outer    // no match below or to the right
	inner    // both, but no square
	fours    // one cell of each group of four
	deep     // cells with two matches that have two themselves
	unfilled // the popping cells whose group has not been filled

	// On the way there:
	core     // two matches or more
	coreEast // and so has the match to the right
	links    // exactly two; later, those that are not deep
	tees     // exactly three
	upright  // exactly two, and so has the match below
	sets
)

// notes holds the sets of a field, or of one column of many.
type notes interface {
	// get returns a set as seen in the column dx to the right, or nil beyond the wall.
	get(s set, dx int) VecVirtual
	put(s set, cells VecVirtual)
	hasEast() bool
}

// censusStages make outer, inner, fours and deep. Each needs the one before it in the columns beside.
func (v vectors) censusStages() []func(n notes) {
	sides := func(n notes, s set) (found []VecVirtual) {
		if n.hasEast() {
			found = append(found, n.get(s, 0))
		}
		if west := n.get(s, -1); west != nil {
			found = append(found, west)
		}
		return found
	}
	return []func(notes){
		func(n notes) {
			below, beside := n.get(matchBelow, 0), sides(n, matchEast)
			two, three := v.degrees(below, beside...)
			n.put(core, two)
			n.put(links, v.without(two, three))
			if len(beside) == 2 {
				v.remove(three, v.and(v.and(below, v.down(below)), v.and(beside[0], beside[1])))
			}
			n.put(tees, three)
		},
		func(n notes) {
			if east := n.get(core, 1); east != nil {
				n.put(coreEast, v.and(v.and(east, n.get(core, 0)), n.get(matchEast, 0)))
			}
		},
		func(n notes) {
			below, two, exact, beside := n.get(matchBelow, 0), n.get(core, 0), n.get(links, 0), sides(n, coreEast)
			n.put(upright, v.and(v.and(below, exact), v.up(exact)))
			coreBelow := v.and(v.and(below, two), v.up(two))
			joined := v.or(v.or(coreBelow, v.down(coreBelow)), beside[0])
			if len(beside) == 2 {
				v.add(joined, beside[1])
			}
			n.put(tees, v.without(n.get(tees, 0), joined))
			deepCells, _ := v.degrees(coreBelow, beside...)
			n.put(deep, deepCells)
			n.put(links, v.without(exact, deepCells))
		},
		func(n notes) {
			// Four puyos are a T by itself, a path whose two links are not deep, or a square of links.
			below, link := n.get(matchBelow, 0), n.get(links, 0)
			found, corners := v.or(v.and(v.and(below, link), v.up(link)), n.get(tees, 0)), below
			if eastLink := n.get(links, 1); eastLink != nil {
				east, square := n.get(matchEast, 0), v.and(n.get(upright, 0), n.get(upright, 1))
				v.addCommon(square, link, eastLink)
				v.addCommon(found, square, east)
				n.put(inner, v.without(v.and(below, east), n.get(matchBelow, 1)))
				corners = v.or(below, east)
			} else {
				n.put(inner, v.zero())
			}
			n.put(fours, found)
			n.put(outer, v.without(n.get(poppingSet, 0), corners))
		},
	}
}

// fieldNotes keeps the sets of one field on the stack.
type fieldNotes struct {
	vectors
	frame Mem
}

func (n fieldNotes) at(s set) Mem                { return n.frame.Offset(int(s) * planeSize) }
func (fieldNotes) hasEast() bool                 { return true }
func (n fieldNotes) put(s set, cells VecVirtual) { n.move(cells, n.at(s)) }

func (n fieldNotes) get(s set, dx int) VecVirtual {
	cells := n.copyOf(n.at(s))
	switch {
	case dx > 0:
		return n.west(cells)
	case dx < 0:
		return n.east(cells)
	}
	return cells
}

// columnNotes keeps the sets of a block's column in memory.
type columnNotes struct {
	batch
	x int
}

func (n columnNotes) hasEast() bool               { return n.x < columns-1 }
func (n columnNotes) put(s set, cells VecVirtual) { n.move(cells, n.note(s, n.x)) }

func (n columnNotes) get(s set, dx int) VecVirtual {
	if x := n.x + dx; 0 <= x && x < columns {
		return n.copyOf(n.note(s, x))
	}
	return nil
}

// all returns a set's place in every column.
func (b batch) all(s set) (cells []Op) {
	for x := range columns {
		cells = append(cells, b.note(s, x))
	}
	return cells
}
