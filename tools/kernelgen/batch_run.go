package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const resultSize = 16 // kernel.Result

// Most blocks have their groups filled after this many rounds of growing.
const batchGrowth = 2

// A runner keeps a tenth of each field's score in tallyArray. Sixteen bits are
// enough: 78 puyos times a multiplier below 640.
type runner struct{ results, fields Register }

func runChains(v vectors) {
	function("runChunk"+v.name(), 0, "func(results *Result, fields *Field, n int) bool")
	Doc(fmt.Sprintf("runChunk%s takes n as countChunk%[1]s does, and results that are zero.", v.name()),
		"If there is hard garbage, it changes nothing and returns false.")
	ok := GP64()
	XORL(ok.As32(), ok.As32())
	b, garbage := startBatch(v)
	b.notesEdges = true
	zero := b.zero()
	b.eachBlock("clear", func(block GPVirtual) { b.move(zero, in(tallyArray, block)) })
	b.play(runner{Load(Param("results"), GP64()), Load(Param("fields"), GP64())}, garbage, plainGarbage)

	Label("done")
	MOVQ(U32(1), ok)
	Label(hardGarbage.String())
	Store(ok.As8(), ReturnIndex(0))
	VZEROUPPER()
	RET()
}

// finish writes out each finished field, unless it has never popped.
func (r runner) finish(b batch, block, idle GPVirtual) {
	Comment("Write out the finished fields.")
	next, done := newLabel("write"), newLabel("written")
	TESTQ(b.steps, b.steps)
	JZ(LabelRef(done))
	left, lane, to, value := GP64(), GP64(), GP64(), GP64()
	MOVL(idle, left.As32())
	TESTQ(left, left)
	JZ(LabelRef(done))

	Label(next)
	BSFQ(left, lane)
	LEAQ(Mem{Base: block, Index: lane, Scale: 2}, lane)
	CMPQ(lane, b.end)
	JAE(LabelRef(done)) // padding
	MOVWQZX(in(indexArray, lane), to)
	SHLQ(U8(4), to) // resultSize
	result := Mem{Base: r.results, Index: to, Scale: 1}
	MOVQ(b.steps, result)
	MOVWQZX(in(tallyArray, lane), value)
	IMUL3Q(U8(10), value, value)
	MOVQ(value, result.Offset(8))
	IMUL3Q(U8(fieldSize/resultSize), to, to)
	ADDQ(r.fields, to)
	for i := range planes {
		for x := range columns {
			MOVWQZX(columnAt(x, lane)(i), value)
			MOVW(value.As16(), Mem{Base: to, Disp: i*planeSize + 2*x})
		}
	}
	LEAQ(Mem{Base: left, Disp: -1}, value)
	ANDQ(value, left)
	JNZ(LabelRef(next))
	Label(done)
}

func (runner) endStep(batch, GPVirtual) {}

// advance follows kernel.Rate, in every lane at once.
func (runner) advance(b batch, block GPVirtual, kept packing, to GPVirtual) {
	Comment("Score the step.")
	var popping [columns]Op
	for x := range popping {
		popping[x] = b.note(poppingNote, x)
	}
	powers := GP64()
	LEAQ(scoreTable(), powers)
	bonus := b.register()
	VPBROADCASTW(Mem{Base: powers, Disp: 2 * chainPowers, Index: b.steps, Scale: 2}, bonus)
	popped := b.countCells(popping[:])
	rest := b.copyOf(popped)
	addGroup := func(size VecVirtual) {
		capped := b.result(VPMINUW, everyLane(len(bonusByGroupSize)-1), size)
		VPADDW(b.lookUp("groupBonuses", bonusByGroupSize, capped), bonus, bonus)
	}
	several := func() VecVirtual { return b.result(VPSUBUSW, everyLane(twoGroups-1), rest) }

	next, last := newLabel("group"), newLabel("last_group")
	b.jumpIfEmpty(several(), last)
	VPADDW(b.lookUp("colorBonuses", bonusByColors, b.countColors(block)), bonus, bonus)
	Label(next)
	size := b.countCells(b.takeGroup(b.result(VPMINUW, b.one, several())))
	addGroup(size)
	VPSUBW(size, rest, rest)
	b.jumpIfAny(several(), next)

	Label(last)
	addGroup(rest)
	tens := b.result(VPMULLW, popped, b.result(VPMAXUW, b.one, bonus))
	kept.store(b.result(VPADDW, in(tallyArray, block), tens), in(tallyArray, to))
}

// countColors returns how many colors pop in each lane, and starts unsizedNote.
func (b batch) countColors(block GPVirtual) VecVirtual {
	var seen [5]VecVirtual
	for i := range seen {
		seen[i] = b.zero()
	}
	for x := range columns {
		column, popping := columnAt(x, block), b.copyOf(b.note(poppingNote, x))
		b.move(popping, b.note(unsizedNote, x))
		// Codes 3 and 5 are odd; of the even ones, 2 and 4 lack a bit and 6 has both.
		odd := b.and(popping, column(0))
		even := b.xor(popping, odd)
		b.addCommon(seen[0], odd, column(1))
		b.addCommon(seen[1], odd, column(2))
		twoOrSix := b.and(even, column(1))
		six := b.and(twoOrSix, column(2))
		b.add(seen[2], six)
		b.addDifference(seen[3], twoOrSix, six)
		b.addDifference(seen[4], even, twoOrSix)
	}
	count := b.result(VPMINUW, b.one, seen[0])
	for _, cells := range seen[1:] {
		VPADDW(b.result(VPMINUW, b.one, cells), count, count)
	}
	return count
}

// takeGroup takes one group out of unsizedNote, in the lanes where wanted is 1, and returns it.
func (b batch) takeGroup(wanted VecVirtual) (group []Op) {
	Comment("Grow the highest cell of the first column into its group.")
	for x := range columns {
		unsized := b.copyOf(b.note(unsizedNote, x))
		group = append(group, b.without(unsized, b.result(VPSUBW, wanted, unsized)))
		wanted = b.result(VPSUBUSW, unsized, wanted)
	}
	grow := func() {
		for x, cells := range group {
			b.growVertically(cells, b.copyOf(b.note(belowNote, x)))
		}
		for x := range columns - 1 {
			b.addCommon(group[x+1], group[x], b.note(eastNote, x))
		}
		for x := range columns - 1 {
			b.addCommon(group[x], group[x+1], b.note(eastNote, x))
		}
	}
	for range batchGrowth - 1 {
		grow()
	}
	again := newLabel("grow")
	Label(again)
	grow()
	cut := b.zero() // the matches that have only one of their two cells in the group
	for x, cells := range group {
		b.addCommon(cut, b.xor(cells, b.up(cells)), b.note(belowNote, x))
		if x < columns-1 {
			b.addCommon(cut, b.xor(cells, group[x+1]), b.note(eastNote, x))
		}
	}
	b.jumpIfAny(cut, again)
	for x, cells := range group {
		b.move(b.xor(cells, b.note(unsizedNote, x)), b.note(unsizedNote, x))
	}
	return group
}
