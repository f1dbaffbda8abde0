package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A tile of candies is worked on in the stack frame, as arrays with a 64-bit lane for each row.
const (
	maxTileRows = 256 // kernel.MaxTileRows
	laneSize    = 8
	tileMargin  = 64 // bytes of zeros above the first row
	tileArray   = tileMargin + maxTileRows*laneSize + 3*64
)

const (
	lowBits = iota
	highBits
	onBoard // the cells that exist

	falling // kernel.seam
	rising
	skipDown // the cell two rows down has this one's color

	sameDown // kernel.link
	endsDown
	bridgesDown
	passDown // see sieve
	tileArrays
)

type tile struct {
	vectors
	first, end GPVirtual // of the rows, in the first array
	best       Register
}

// at returns the place in an array that lies so many rows below a pointer into the first one.
func at(array int, row Register, down int) Mem {
	return Mem{Base: row, Disp: array*tileArray + down*laneSize}
}

// left and right move the cells of each row by so many columns.
func (t tile) left(a Op, n uint8) VecVirtual  { return t.result(VPSRLQ, U8(n), a) }
func (t tile) right(a Op, n uint8) VecVirtual { return t.result(VPSLLQ, U8(n), a) }

type candies struct{ low, high, cells VecVirtual }

func (t tile) load(row Register, down int) candies {
	return candies{t.copyOf(at(lowBits, row, down)), t.copyOf(at(highBits, row, down)), t.copyOf(at(onBoard, row, down))}
}

func (t tile) shifted(c candies, n uint8) candies {
	return candies{t.left(c.low, n), t.left(c.high, n), t.left(c.cells, n)}
}

// equal returns the cells of other that exist, and have the color of c's.
func (t tile) equal(c, other candies) VecVirtual {
	same := t.copyOf(other.cells)
	t.keepEqual(same, c.low, other.low)
	t.keepEqual(same, c.high, other.high)
	return same
}

// longestLine follows kernel.longestLinePortable, with several rows in a register.
func longestLine(v vectors) {
	function("longestLine"+v.name(), 0, "func(rows *CandyRow, n, stride, next int, shift, cells uint64, best int) int")
	Doc("longestLine" + v.name() + " needs a register's worth of rows. Stride and next are in bytes, to the row below and to the rest of this one.")
	t := tile{v, GP64(), GP64(), Load(Param("best"), GP64())}
	LEAQ(AllocLocal(tileArrays*tileArray+64).Offset(tileMargin+63), t.first)
	ANDQ(I8(-64), t.first)
	t.split()
	t.compareDown()
	t.eachRows("across", t.end, t.growAcross)

	Comment("Only so many rows can start a longer line.")
	end, room := copyOf(t.end), copyOf(t.best)
	SHLQ(U8(3), room)
	SUBQ(room, end)
	CMPQ(end, t.first)
	JB(LabelRef("done"))
	ADDQ(U8(laneSize), end)
	t.eachRows("down", end, t.growDown)
	Label("done")
	Store(t.best, ReturnIndex(0))
	VZEROUPPER()
	RET()
}

// split copies the rows into the first arrays, and clears what lies around them.
func (t tile) split() {
	rows, n, stride, next := Load(Param("rows"), GP64()), Load(Param("n"), GP64()), Load(Param("stride"), GP64()), Load(Param("next"), GP64())
	LEAQ(Mem{Base: t.first, Index: n, Scale: laneSize}, t.end)
	shift, cells := t.everyRow("shift"), t.everyRow("cells")
	back := t.result(VPSUBQ, shift, t.copyOf(laneTable("sixtyFours", func(i int) int { return 64 >> (i % 4 * 8) })))
	splitAt := func(row Register) {
		var pairs [2]VecVirtual // the even rows, and the odd ones
		for odd := range pairs {
			from := []GPVirtual{copyOf(rows)}
			for i := 1; i < t.size/16; i++ {
				from = append(from, GP64())
				LEAQ(Mem{Base: from[i-1], Index: stride, Scale: 2}, from[i])
			}
			if odd == 1 {
				MOVQ(from[len(from)-1], rows)
			}
			ADDQ(stride, rows)
			start := t.gather(func(i int) Mem { return Mem{Base: from[i]} })
			rest := t.gather(func(i int) Mem { return Mem{Base: from[i], Index: next, Scale: 1} })
			pairs[odd] = t.or(t.result(VPSRLVQ, shift, start), t.result(VPSLLVQ, back, rest))
		}
		t.move(t.result(VPUNPCKLQDQ, pairs[1], pairs[0]), at(lowBits, row, 0))
		t.move(t.result(VPUNPCKHQDQ, pairs[1], pairs[0]), at(highBits, row, 0))
		t.move(cells, at(onBoard, row, 0))
	}
	// The last register steps back, so as not to read past the rows.
	last := GP64()
	LEAQ(Mem{Base: t.end, Disp: -t.size}, last)
	t.eachRows("split", last, func(row GPVirtual) { splitAt(row) })
	SUBQ(U8(t.size/laneSize), n)
	IMULQ(n, stride)
	ADDQ(stride, Load(Param("rows"), rows))
	Load(Param("stride"), stride)
	splitAt(last)

	zero := t.zero()
	for i := range 3 {
		t.move(zero, at(onBoard, t.end, 0).Offset(i*t.size))
	}
	for _, array := range []int{falling, rising, skipDown, bridgesDown} {
		t.move(zero, at(array, t.first, 0).Offset(-t.size))
	}
}

func (t tile) everyRow(parameter string) VecVirtual {
	value, _ := Param(parameter).Resolve()
	return t.result(VPBROADCASTQ, value.Addr)
}

func (t tile) eachRows(name string, end Register, body func(row GPVirtual)) {
	row := copyOf(t.first)
	Label(name)
	body(row)
	ADDQ(U8(t.size), row)
	CMPQ(row, end)
	JB(LabelRef(name))
}

// compareDown goes one register past the last row, for the lines that start beside a longer one.
func (t tile) compareDown() {
	end := GP64()
	LEAQ(Mem{Base: t.end, Disp: t.size}, end)
	t.eachRows("compare", end, func(row GPVirtual) {
		here, below := t.load(row, 0), t.load(row, 1)
		beside, belowBeside := t.shifted(here, 1), t.shifted(below, 1)
		beside.cells = belowBeside.cells
		fall, rise, skip := t.equal(here, belowBeside), t.equal(below, beside), t.equal(here, t.load(row, 2))
		donor := t.or(fall, t.right(rise, 1))
		for i, cells := range []VecVirtual{fall, rise, skip, t.equal(here, below), t.or(skip, donor), t.and(skip, donor)} {
			t.move(cells, at(falling+i, row, 0))
		}
	})
}

// A link is kernel.link, for the cells that some lines have reached.
type link struct {
	same, ends, bridges Op
	advance             func()
}

func (t tile) growAcross(row GPVirtual) {
	here := t.load(row, 0)
	same, skip := t.equal(here, t.shifted(here, 1)), t.equal(here, t.shifted(here, 2))
	donor := t.or(t.copyOf(at(falling, row, 0)), at(rising, row, -1))
	led := t.or(t.right(t.or(t.copyOf(at(rising, row, 0)), at(falling, row, -1)), 1), t.right(skip, 2))
	ends, bridges := t.or(skip, donor), t.and(skip, donor)
	t.move(t.union(at(sameDown, row, 0), t.copyOf(at(bridgesDown, row, 0)), at(bridgesDown, row, -1)), at(passDown, row, 0))
	sieved := t.sieve(func() VecVirtual {
		pass := t.union(same, bridges, t.right(bridges, 1))
		for links := uint8(1); links < sieveLinks; links *= 2 {
			t.keep(pass, t.left(pass, links))
		}
		return pass
	})
	defer Label(sieved)
	t.grow(here.cells, led, link{same, ends, bridges, func() {
		for _, cells := range []VecVirtual{same, ends, bridges} {
			VPSRLQ(U8(1), cells, cells)
		}
	}})
}

func (t tile) growDown(row GPVirtual) {
	sieved := t.sieve(func() VecVirtual {
		pass := t.copyOf(at(passDown, row, 0))
		for down := 1; down < sieveLinks; down++ {
			t.keep(pass, at(passDown, row, down))
		}
		return pass
	})
	defer Label(sieved)
	led := t.right(t.copyOf(at(falling, row, -1)), 1)
	t.addBoth(led, t.copyOf(at(rising, row, -1)), at(skipDown, row, -2))
	reached := copyOf(row)
	t.grow(t.copyOf(at(onBoard, row, 0)), led, link{at(sameDown, reached, 0), at(endsDown, reached, 0), at(bridgesDown, reached, 0), func() {
		ADDQ(U8(laneSize), reached)
	}})
}

// On a large board few places have this many links in a row that pass, which kernel.sieveLinks explains.
const sieveLinks = 8

// sieve returns a label, to which it jumps if no cell starts enough links that pass.
func (t tile) sieve(starts func() VecVirtual) (none string) {
	short, none := newLabel("short"), newLabel("sieved")
	CMPQ(t.best, U8(sieveLinks+1))
	JB(LabelRef(short))
	t.jumpIfEmpty(starts(), none)
	Label(short)
	return none
}

// grow makes the lines from some cells as long as the best, and then raises that while any can go on.
func (t tile) grow(whole, led VecVirtual, l link) {
	mended, bridged, left := t.copyOf(whole), t.zero(), copyOf(t.best)
	again, test, done := newLabel("grow"), newLabel("test"), newLabel("grown")
	SUBQ(U8(1), left)
	JZ(LabelRef(test))
	Label(again)
	t.keep(mended, l.same)
	t.add(mended, bridged)
	t.either(VPAND, VPANDD)(l.bridges, whole, bridged)
	t.keep(whole, l.same)
	l.advance()
	SUBQ(U8(1), left)
	JNZ(LabelRef(again))

	Label(test)
	longer := t.and(t.or(led, l.ends), whole)
	t.addCommon(longer, mended, l.same)
	t.jumpIfEmpty(t.or(longer, bridged), done)
	INCQ(t.best)
	INCQ(left)
	JMP(LabelRef(again))
	Label(done)
}
