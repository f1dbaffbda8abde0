package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A slot holds a field between the two moves: its planes, its surface, and the triggers on it.
const (
	slotSurface   = fieldSize
	slotTriggers  = slotSurface + planeSize
	slotSize      = slotTriggers + planeSize
	maxPlacements = 22
)

// placeTwo follows kernel.placeTwoPortable, in two loops. One loop within the other
// would end at a different count each time, which no branch predictor can foresee.
func placeTwo(avx512 bool) {
	t := twin{vectors{avx512: avx512, size: 2 * planeSize}}
	function("placeTwo"+t.name(), 0, "func(out *Field, f *Field, pair *Pair, next *Pair, firsts uint32, seconds uint32, double bool) int")
	Doc("placeTwo" + t.name() + " needs firsts not to be empty.")
	slots := AllocLocal((maxPlacements + 1) * slotSize)
	next, count := Mem{Base: Load(Param("next"), GP64())}, GP64()
	XORQ(count, count)
	t.fillSlots(slots, next, count)
	Store(count, ReturnIndex(0))
	TESTQ(count, count)
	JZ(LabelRef("done"))
	t.emptySlots(slots, next, count)
	Label("done")
	VZEROUPPER()
	RET()
}

func (t twin) broadcast(plane Mem) VecVirtual {
	r := t.register()
	VBROADCASTI128(plane, r)
	return r
}

// fillSlots makes the first move in every way, keeps the fields that have triggers, and counts those.
func (t twin) fillSlots(slots, next Mem, count GPVirtual) {
	f, pair := Mem{Base: Load(Param("f"), GP64())}, Mem{Base: Load(Param("pair"), GP64())}
	firsts, slot, scratch := Load(Param("firsts"), GP32()), Mem{Base: GP64()}, GP64()
	LEAQ(slots, slot.Base)
	var c cells
	for i := range c {
		c[i] = t.broadcast(f.Offset(i * planeSize))
	}
	surface := t.surface(c)

	Label("first")
	stamps, above := lowestStamps(pair, firsts), t.up(surface)
	for i := range c {
		c[i] = t.broadcast(f.Offset(i * planeSize))
		t.addCommon(c[i], surface, t.broadcast(stamps.Offset(i*planeSize)))
		t.addCommon(c[i], above, t.broadcast(stamps.Offset(fieldSize+i*planeSize)))
		VMOVDQU(c[i].AsX(), slot.Offset(i*planeSize))
	}
	raised := t.surface(c)
	VMOVDQU(raised.AsX(), slot.Offset(slotSurface))
	triggers := t.triggers(c, raised, next)
	ANDL(Load(Param("seconds"), GP32()), triggers)
	MOVL(triggers, slot.Offset(slotTriggers))
	LEAQ(slot.Offset(slotSize), scratch)
	CMOVQNE(scratch, slot.Base)
	POPCNTL(triggers, scratch.As32())
	ADDQ(scratch, count)
	dropLowest(firsts)
	JNZ(LabelRef("first"))
}

// emptySlots writes a field for each trigger.
func (t twin) emptySlots(slots, next Mem, count GPVirtual) {
	out, slot, following, triggers := Mem{Base: Load(Param("out"), GP64())}, Mem{Base: GP64()}, GP64(), GP32()
	LEAQ(slots, slot.Base)
	MOVL(slot.Offset(slotTriggers), triggers)

	Label("second")
	t.writePlaced(out, slot, slot.Offset(2*planeSize), t.broadcast(slot.Offset(slotSurface)), lowestStamps(next, triggers))
	LEAQ(slot.Offset(slotSize), following)
	dropLowest(triggers)
	CMOVLEQ(slot.Offset(slotSize+slotTriggers), triggers)
	CMOVQEQ(following, slot.Base)
	DECQ(count)
	JNZ(LabelRef("second"))
}

// dropLowest takes the lowest placement from a set, and sets the zero flag if none is left.
func dropLowest(placements Register) {
	rest := GP32()
	MOVL(placements, rest)
	DECL(rest)
	ANDL(rest, placements)
}
