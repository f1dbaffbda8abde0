package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// cells is the three planes of some columns: of one field, or the same column of many.
type cells [planes]VecVirtual

func (v vectors) loadCells(plane func(i int) Mem) (c cells) {
	for i := range c {
		c[i] = v.copyOf(plane(i))
	}
	return c
}

func (v vectors) filled(c cells) VecVirtual { return v.union(c[0], c[1], c[2]) }

// joinable returns the visible cells that hold a color or hard garbage.
func (v vectors) joinable(c cells, visible Op) VecVirtual {
	if !v.avx512 {
		return v.and(v.or(c[1], c[2]), visible)
	}
	joinable := v.copyOf(visible)
	v.keepEither(joinable, c[1], c[2])
	return joinable
}

// matching returns the joinable cells of c that equal their neighbor.
func (v vectors) matching(c cells, joinable VecVirtual, neighbor func(plane int) Op) VecVirtual {
	if !v.avx512 {
		same := v.without(joinable, v.xor(c[0], neighbor(0)))
		return v.without(same, v.or(v.xor(c[1], neighbor(1)), v.xor(c[2], neighbor(2))))
	}
	same := v.copyOf(joinable)
	for i := range c {
		v.keepEqual(same, c[i], neighbor(i))
	}
	return same
}

// degrees returns the cells that match at least two, and at least three,
// neighbors, given those that match below and on each side that has one.
func (v vectors) degrees(below VecVirtual, sides ...VecVirtual) (two, three VecVirtual) {
	above := v.down(below)
	if v.avx512 {
		most := v.copyOf(above)
		ternary(accBit&aBit|accBit&bBit|aBit&bBit, most, below, sides[0])
		if len(sides) == 1 {
			v.keepCommon(above, below, sides[0])
			return most, above
		}
		odd := above
		ternary(accBit^aBit^bBit, odd, below, sides[0])
		two = v.copyOf(most)
		v.addCommon(two, odd, sides[1])
		v.keepEither(most, odd, sides[1])
		return two, most
	}
	both, either := v.and(above, below), v.or(above, below)
	if len(sides) == 1 {
		return v.or(both, v.and(either, sides[0])), v.and(both, sides[0])
	}
	// Sorting the four inputs leaves these two in the middle.
	second := v.or(both, v.and(sides[0], sides[1]))
	v.keepEither(either, sides[0], sides[1])
	return v.or(second, either), v.and(second, either)
}

// addVerticalSeeds adds the cells of two that match another one above or below.
func (v vectors) addVerticalSeeds(seeds, two, below VecVirtual) {
	upper := v.up(two)
	v.keepCommon(upper, two, below)
	v.addBoth(seeds, upper, v.down(upper))
}

// addVerticalMatches adds the cells that match a seed above or below them.
func (v vectors) addVerticalMatches(popping, seeds, below VecVirtual) {
	v.addCommon(popping, v.up(seeds), below)
	v.add(popping, v.down(v.and(seeds, below)))
}

// withGarbage adds to the popping cells the visible garbage next to them.
func (v vectors) withGarbage(c cells, visible Op, popping VecVirtual, beside ...Op) VecVirtual {
	near := v.up(popping)
	v.addBoth(near, v.down(popping), beside[0])
	if len(beside) > 1 {
		v.add(near, beside[1])
	}
	uncolored := v.without(visible, v.or(c[1], c[2]))
	if !v.avx512 {
		return v.or(v.and(near, uncolored), popping)
	}
	ternary(accBit&aBit|bBit, near, uncolored, popping)
	return near
}

// A loop is the code for fields with some kind of garbage. The less it has to allow for, the shorter it is.
type loop int

const (
	noGarbage loop = iota
	plainGarbage
	hardGarbage
)

func (l loop) String() string { return [...]string{"no_garbage", "plain_garbage", "hard_garbage"}[l] }

// vanishing returns the popping cells with the garbage that they sweep away, and,
// in a loop for hard garbage, what they soften. Beside gives the popping cells in
// the columns on either side.
func (v vectors) vanishing(l loop, c cells, visible Op, popping VecVirtual, beside func() []Op) (gone, softened VecVirtual) {
	switch l {
	case plainGarbage:
		return v.withGarbage(c, visible, popping, beside()...), nil
	case hardGarbage:
		return v.withHardGarbage(c, visible, popping, beside()...)
	}
	return popping, nil
}

// hard returns the cells that hold hard garbage.
func (v vectors) hard(c cells) VecVirtual {
	hard := v.copyOf(c[0])
	v.keepCommon(hard, c[1], c[2])
	return hard
}

// withHardGarbage is withGarbage for cells that may hold hard garbage. It turns
// what touches exactly one popping cell into plain garbage, and returns that too.
func (v vectors) withHardGarbage(c cells, visible Op, popping VecVirtual, beside ...Op) (gone, softened VecVirtual) {
	once := v.up(popping)
	twice := v.zero()
	for _, side := range append([]Op{v.down(popping)}, beside...) {
		v.addCommon(twice, once, side)
		v.add(once, side)
	}
	v.keepCommon(once, c[0], visible)
	v.keepEqual(once, c[1], c[2])
	softened = v.without(v.and(once, c[1]), twice)
	v.remove(c[1], softened)
	v.remove(c[2], softened)
	return v.or(v.without(once, softened), popping), softened
}

// holes returns the empty cells that have a filled one above them.
func (v vectors) holes(filled, zero VecVirtual) VecVirtual {
	return v.without(v.result(VPSUBW, filled, zero), filled)
}

// closeHole closes the highest hole of each lane. The subtraction saturates, so
// a lane without holes stays as it is.
func (v vectors) closeHole(c cells, holes VecVirtual, one Op) {
	falling := v.result(VPSUBUSW, one, holes)
	v.keep(holes, falling)
	for _, plane := range c {
		VPADDW(v.and(plane, falling), plane, plane)
	}
}

// growVertically adds to a group the matching cells below it, and one above.
func (v vectors) growVertically(group Op, below VecVirtual) {
	// A carry runs down through all the cells that match the one below.
	carried, above := v.result(VPADDW, v.and(group, below), below), v.up(group)
	v.addDifference(group, carried, below)
	v.addCommon(group, above, below)
}

// closeRun closes the highest run of holes of each lane. It needs a shift that
// differs from lane to lane, and a quick count of bits.
func (v vectors) closeRun(c cells, holes, one VecVirtual) {
	top := v.or(v.result(VPSUBW, one, holes), holes)
	moved := v.without(top, v.result(VPADDW, one, top)) // the run, and all above it
	length := v.countCells([]Op{v.and(holes, moved)})
	v.remove(holes, moved)
	for _, plane := range c {
		if v.neon {
			foreignInto("insertWhere", plane, moved, foreign("shiftLanes", v.register(), length, plane))
		} else {
			ternary(aBit&bBit|accBit&^aBit, plane, moved, v.result(VPSLLVW, length, plane))
		}
	}
}
