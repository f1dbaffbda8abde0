package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A lane has its placements in two words, as kernel.folded does. In the first word the pivot is
// the lower or the left puyo, and in the other the second puyo is. These are a word's bits.
func standing(x int) int {
	if x < 0 {
		return 0
	}
	return 1 << (x%4*4 + x/4*2)
}

func lying(left int) int {
	if left == columns-1 {
		return 0
	}
	return 2 * standing(left)
}

func (s sifter) colorBit(move, puyo, plane int) Mem {
	return s.slot(colorWords + (2*move+puyo)*planes + plane)
}

// surfaceOf returns the lowest empty cell of each lane, if that is in one of the rows.
func (v vectors) surfaceOf(c cells, rows Op) VecVirtual {
	filled := v.filled(c)
	return v.and(v.xor(v.or(v.up(filled), everyLane(0x8000)), filled), rows)
}

// deal plays one pending placement of each lane in a queue, and puts the fields after those in the batch.
func (s sifter) deal(q batch, move int) {
	to := copyOf(s.end)
	q.eachBlock("deal", func(block GPVirtual) {
		Comment("Take the lowest placement.")
		straight, turned := s.copyOf(in(pendingArrays, block)), s.copyOf(in(pendingArrays+1, block))
		isTurned := s.emptyMask(straight)
		from := s.or(s.and(turned, isTurned), straight)
		placement := s.and(s.result(VPSUBW, from, s.zero()), from)
		s.move(s.without(straight, placement), in(pendingArrays, block))
		s.move(s.xor(s.and(placement, isTurned), turned), in(pendingArrays+1, block))

		pass := func(array, as int) { s.move(s.copyOf(in(array, block)), in(as, to)) }
		pass(mostArray, mostArray)
		if move == 0 {
			index := s.copyOf(in(indexArray, block)) // becomes that of the word for its hits
			s.move(s.result(VPSUBW, isTurned, s.result(VPADDW, index, index)), in(indexArray, to))
			s.move(placement, in(firstArray, to))
			pass(laterArrays, pendingArrays)
			pass(laterArrays+1, pendingArrays+1)
		} else {
			pass(indexArray, indexArray)
			pass(firstArray, firstArray)
		}

		var colors [2]cells // of the puyo that lands first, and of the other
		for i := range planes {
			pivot := s.copyOf(s.colorBit(move, 0, i))
			swap := s.and(s.xor(pivot, s.colorBit(move, 1, i)), isTurned)
			colors[0][i], colors[1][i] = s.xor(swap, pivot), s.xor(swap, s.colorBit(move, 1, i))
		}
		for x := range columns {
			c := s.loadCells(columnAt(x, block))
			surface := s.surfaceOf(c, everyLane(rowBits))
			first := s.where(surface, placement, standing(x)|lying(x))
			raised := s.and(s.result(VPSUBW, s.up(first), surface), everyLane(rowBits))
			other := s.where(raised, placement, standing(x)|lying(x-1))
			for i := range c {
				s.addCommon(c[i], first, colors[0][i])
				s.addCommon(c[i], other, colors[1][i])
				s.move(c[i], columnAt(x, to)(i))
			}
		}
		ADDQ(U8(s.size), to)
	})
}

// A strip is a set of cells in every column of a block, kept in the frame.
type strip func(x int) Mem

const mostStrips = 13

// A finder works out the triggers on one block, as Pair.Triggers does on one field.
type finder struct {
	sifter
	block  GPVirtual
	pair   int   // which move's
	lower  strip // the visible surface
	strips int   // in use
}

// newStrip returns a strip that is empty beyond the walls.
func (f *finder) newStrip() strip {
	first := stripSlots + f.strips*columns
	if f.strips++; f.strips > mostStrips {
		panic("too many strips")
	}
	return func(x int) Mem {
		if x < 0 || x >= columns {
			return f.slot(zeroSlot)
		}
		return f.slot(first + x)
	}
}

func (f *finder) stripOf(column func(x int) VecVirtual) strip {
	s := f.newStrip()
	for x := range columns {
		f.move(column(x), s(x))
	}
	return s
}

// keepTriggers leaves pending only the placements that pop or, in a quiet first move, only the others.
func (s sifter) keepTriggers(lanes batch, move int) {
	double, done := newLabel("double"), newLabel("narrowed")
	narrow := func(triggers func(*finder) [2]VecVirtual) {
		lanes.eachBlock("triggers", func(block GPVirtual) {
			f := &finder{sifter: s, block: block, pair: move}
			f.lower = f.stripOf(func(x int) VecVirtual { return s.surfaceOf(s.loadCells(columnAt(x, block)), s.visible) })
			for i, word := range triggers(f) {
				if move == 0 {
					word = s.xor(word, s.slot(quietWord))
				}
				s.move(s.and(word, in(pendingArrays+i, block)), in(pendingArrays+i, block))
			}
		})
	}
	jumpIfSet(doubleWords+move, double)
	narrow((*finder).mixed)
	JMP(LabelRef(done))
	Label(double)
	narrow((*finder).double)
	Label(done)
}

// joins follows Field.joins. Its function returns, for one column, the places next to a pair, and those where a puyo pops.
func (f *finder) joins(puyo int) (own strip, places func(x int) (nearPair, three VecVirtual)) {
	v := f.vectors
	own = f.stripOf(func(x int) VecVirtual {
		return v.matching(v.loadCells(columnAt(x, f.block)), v.inRegister(f.visible), func(i int) Op { return f.colorBit(f.pair, puyo, i) })
	})
	pairs, twoSides, threeSides := f.newStrip(), f.newStrip(), f.newStrip()
	middles := f.stripOf(func(x int) VecVirtual {
		cells, west := v.copyOf(own(x)), v.copyOf(own(x-1))
		up, down := v.up(cells), v.down(cells)
		vertical, sideways, two := v.or(up, down), v.or(west, own(x+1)), v.and(west, own(x+1))
		v.move(v.and(up, two), threeSides(x))
		v.addCommon(two, up, down)
		v.addCommon(two, vertical, sideways)
		v.move(two, twoSides(x))
		v.keep(two, cells)
		v.keepEither(cells, vertical, sideways)
		v.move(cells, pairs(x))
		return two
	})
	triples := f.stripOf(func(x int) VecVirtual {
		near, cells := f.near(middles, x), v.copyOf(middles(x))
		v.addBoth(near, v.down(cells), cells)
		return v.and(near, own(x))
	})
	return own, func(x int) (nearPair, three VecVirtual) {
		nearPair, three = f.near(pairs, x), v.or(f.near(triples, x), threeSides(x))
		v.addCommon(three, nearPair, twoSides(x))
		return nearPair, three
	}
}

// near returns the cells above and beside those of a strip.
func (f *finder) near(s strip, x int) VecVirtual {
	near := f.up(f.copyOf(s(x)))
	switch x {
	case 0:
		f.add(near, s(x+1))
	case columns - 1:
		f.add(near, s(x-1))
	default:
		f.addBoth(near, f.copyOf(s(x-1)), s(x+1))
	}
	return near
}

func (f *finder) mixed() [2]VecVirtual {
	var leading, following [2]VecVirtual // where each puyo pops if it lands first, and second
	for puyo := range 2 {
		_, places := f.joins(puyo)
		leading[puyo], following[puyo] = f.zero(), f.zero()
		for x := range columns {
			_, three := places(x)
			lower := f.copyOf(f.lower(x))
			pops := f.meeting(three, lower)
			pops.mark(leading[puyo], standing(x)|lying(x))
			pops.mark(following[puyo], lying(x-1))
			f.meeting(three, f.and(f.up(lower), f.visible)).mark(following[puyo], standing(x))
		}
	}
	return [2]VecVirtual{f.or(leading[0], following[1]), f.or(leading[1], following[0])}
}

// double follows Field.doubleTriggers.
func (f *finder) double() [2]VecVirtual {
	v, word := f.vectors, f.zero()
	own, places := f.joins(0)
	touching, joining, under, enough, alone := f.newStrip(), f.newStrip(), f.newStrip(), f.newStrip(), f.newStrip()
	for x := columns - 1; x >= 0; x-- {
		two, three := places(x)
		lower, cells, west := v.copyOf(f.lower(x)), v.copyOf(own(x)), v.copyOf(own(x-1))
		one := v.or(west, own(x+1))
		v.addCommon(two, west, own(x+1))
		v.addCommon(two, one, v.up(cells))
		v.add(one, v.up(cells))
		touches, joins, below := v.and(one, lower), v.and(two, lower), v.and(v.down(lower), cells)
		v.keep(three, lower)
		stacked := v.up(joins)
		v.addCommon(stacked, v.up(lower), two)
		v.addCommon(stacked, v.up(touches), one)
		v.add(stacked, three)
		v.meeting(stacked, f.visible).mark(word, standing(x))

		suffices := v.or(joins, v.and(v.down(v.or(joins, below)), cells))
		for _, note := range []struct {
			cells VecVirtual
			to    strip
		}{{touches, touching}, {joins, joining}, {below, under}, {suffices, enough}, {three, alone}} {
			v.move(note.cells, note.to(x))
		}
		if x < columns-1 {
			meet := v.or(three, alone(x+1))
			v.addCommon(meet, touches, touching(x+1))
			v.addCommon(meet, suffices, f.lower(x+1))
			v.addCommon(meet, lower, enough(x+1))
			v.addCommon(meet, below, joining(x+1))
			v.addCommon(meet, joins, under(x+1))
			v.meeting(meet, meet).mark(word, lying(x))
		}
	}
	return [2]VecVirtual{word, word}
}
