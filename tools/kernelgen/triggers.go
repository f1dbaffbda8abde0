package main

import (
	"bytes"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of kernel.Pair.
const (
	colorsOffset = 0                      // for each plane: the pivot's complement, then the second puyo's
	stampsOffset = planes * 2 * planeSize // two fields for each placement
	stampSize    = 2 * fieldSize
)

// A twin is one field in both halves of 256-bit registers: the low half is
// searched for the pivot's color, and the high half for the second puyo's.
type twin struct{ vectors }

func (t twin) swapped(a VecVirtual) VecVirtual { return t.result(VPERMQ, U8(0b01_00_11_10), a) }

func (t twin) around(a VecVirtual) VecVirtual {
	near := t.or(t.up(a), t.down(a))
	t.addBoth(near, t.west(a), t.east(a))
	return near
}

func placeTriggers() {
	function("placeTriggersAVX2", NOSPLIT, "func(out *Field, f *Field, pair *Pair, choices uint32, double bool) uint32")
	t := twin{vectors{}.widest()}
	f, pair := Mem{Base: Load(Param("f"), GP64())}, Mem{Base: Load(Param("pair"), GP64())}
	var c cells
	for i := range c {
		c[i] = t.broadcast(f.Offset(i * planeSize))
	}
	surface := t.surface(c)

	triggers := t.triggers(c, surface, pair)
	ANDL(Load(Param("choices"), GP32()), triggers)
	Store(triggers, ReturnIndex(0))
	JZ(LabelRef("done"))

	Comment("Write a field for each of them.")
	out := Mem{Base: Load(Param("out"), GP64())}
	firstTwo := t.copyOf(f)
	Label("place")
	t.writePlaced(out, firstTwo, c[2].AsX(), surface, lowestStamps(pair, triggers))
	dropLowest(triggers)
	JNZ(LabelRef("place"))

	Label("done")
	VZEROUPPER()
	RET()
}

func (t twin) surface(c cells) VecVirtual {
	filled := t.filled(c)
	return t.without(t.or(t.up(filled), laneTable("floor", func(int) int { return 0x8000 })), filled)
}

// lowestStamps returns a pair's stamps for the lowest of some placements.
func lowestStamps(pair Mem, placements Register) Mem {
	stamp := GP64()
	BSFL(placements, stamp.As32())
	IMUL3L(U8(stampSize), stamp.As32(), stamp.As32())
	return pair.Idx(stamp, 1).Offset(stampsOffset)
}

// writePlaced follows Pair.Place, for a field in two parts, and moves out on to the next field.
func (t twin) writePlaced(out Mem, firstTwo, third Op, surface VecVirtual, stamps Mem) {
	above := t.up(surface)
	for _, part := range []struct {
		vectors
		at                   int
		old, surface, higher Op
	}{
		{t.vectors, 0, firstTwo, surface, above},
		{vectors{avx512: t.avx512, size: planeSize}, 2 * planeSize, third, surface.AsX(), above.AsX()},
	} {
		placed := part.copyOf(part.old)
		part.addCommon(placed, part.surface, stamps.Offset(part.at))
		part.addCommon(placed, part.higher, stamps.Offset(fieldSize+part.at))
		part.move(placed, out.Offset(part.at))
	}
	ADDQ(U8(fieldSize), out.Base)
}

// triggers follows Pair.Triggers and Field.joins.
func (t twin) triggers(c cells, surface VecVirtual, pair Mem) GPVirtual {
	Comment("Find the places where one more puyo joins one, two and three others.")
	own := t.copyOf(visibleLanes())
	for i := range c {
		t.keep(own, t.xor(c[i], pair.Offset(colorsOffset+i*t.size)))
	}
	up, down, west, east := t.up(own), t.down(own), t.west(own), t.east(own)
	vertical, sideways, bothSides := t.or(up, down), t.or(west, east), t.and(west, east)
	twoSides := t.or(t.and(up, down), bothSides)
	t.addCommon(twoSides, vertical, sideways)
	one, three := t.or(vertical, sideways), t.and(up, bothSides)
	nearPair := t.around(t.and(own, one))
	middles := t.and(own, twoSides)
	t.add(three, t.around(t.and(t.or(middles, t.around(middles)), own)))
	t.addCommon(three, twoSides, nearPair)
	lower := t.and(surface, visibleLanes())

	// Each result lane is zero unless its column is a trigger: stacked for a pair
	// that stands, with this half's puyo at the bottom, and lying for one that has
	// its second puyo to the right (low half) or to the left (high half).
	stacked, lying := t.and(t.swapped(three), t.up(lower)), t.zero()
	CMPB(Load(Param("double"), GP8()), U8(0))
	JEQ(LabelRef("combine"))
	two := t.or(twoSides, nearPair)
	touching, joining, under := t.and(one, lower), t.and(two, lower), t.and(t.down(lower), own)
	t.add(stacked, t.up(joining))
	t.addCommon(stacked, t.up(lower), two)
	t.addCommon(stacked, t.up(touching), one)
	enough := t.or(joining, t.and(t.down(t.or(joining, under)), own))
	for _, meet := range [][2]VecVirtual{{touching, touching}, {enough, lower}, {lower, enough}, {under, joining}, {joining, under}} {
		t.addCommon(lying, meet[0], t.west(meet[1]))
	}

	Label("combine")
	t.keep(stacked, visibleLanes())
	t.keep(three, lower)
	t.add(stacked, three)
	pivot, second := t.result(VPERMQ, U8(0b01_00_01_00), three), t.result(VPERMQ, U8(0b11_10_11_10), three)
	beside := t.register()
	VPBLENDD(U8(0xf0), t.east(second), t.west(second), beside)
	t.addBoth(lying, pivot, beside)
	return t.placementBits(stacked, lying)
}

// placementBits interleaves the lanes that are not zero into four bits a column.
func (t twin) placementBits(stacked, lying VecVirtual) GPVirtual {
	zero, mask := t.zero(), GP32()
	quiet := t.result(VPACKSSWB, t.result(VPCMPEQW, zero, lying), t.result(VPCMPEQW, zero, stacked))
	// Bring the four directions of columns 1 to 4 into the low half, and transpose each half.
	VPERMD(quiet, t.copyOf(wordTable("directionOrder", []int{0, 0, 2, 0, 4, 0, 6, 0, 1, 0, 3, 0, 5, 0, 7, 0})), quiet)
	VPSHUFB(table("transposeBytes", bytes.Repeat([]byte{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}, 2)), quiet, quiet)
	VPMOVMSKB(quiet, mask)
	NOTL(mask)
	return mask
}

func prefetch() {
	function("Prefetch", NOSPLIT, "func(lines *[128]byte)")
	Doc("Prefetch starts to bring two cache lines in, without waiting for them.")
	lines := Mem{Base: Load(Param("lines"), GP64())}
	PREFETCHT0(lines)
	PREFETCHT0(lines.Offset(64))
	RET()
}

func (t twin) broadcast(plane Mem) VecVirtual {
	r := t.register()
	VBROADCASTI128(plane, r)
	return r
}

// dropLowest takes the lowest placement from a set, and sets the zero flag if none is left.
func dropLowest(placements Register) {
	rest := GP32()
	MOVL(placements, rest)
	DECL(rest)
	ANDL(rest, placements)
}
