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

// A runner keeps a tenth of each field's score in tallyArray, but for shardArray's
// part. Sixteen bits are enough for each: 78 puyos times a multiplier below 640.
type runner struct{ results, fields Register }

func runChains(v vectors) {
	function("runChunk"+v.name(), 0, "func(results *Result, fields *Field, n int)")
	Doc(fmt.Sprintf("runChunk%s takes n as countChunk%[1]s does, and results that are zero.", v.name()))
	b, loop := startBatch(v)
	b.notesEdges = true
	zero := b.zero()
	b.eachBlock("clear", func(block GPVirtual) {
		b.move(zero, in(tallyArray, block))
		b.move(zero, in(shardArray, block))
	})
	b.play(runner{Load(Param("results"), GP64()), Load(Param("fields"), GP64())}, loop)
	VZEROUPPER()
	RET()
}

// finish writes out each finished field, unless it has never popped.
func (r runner) finish(b batch, block, idle GPVirtual) {
	Comment("Write out the finished fields.")
	next, done := newLabel("write"), newLabel("written")
	TESTQ(b.steps, b.steps)
	JZ(LabelRef(done))
	left, to, value := GP64(), GP64(), GP64()
	MOVL(idle, left.As32())
	TESTQ(left, left)
	JZ(LabelRef(done))

	Label(next)
	lane := lowestLane(block, left)
	CMPQ(lane, b.end)
	JAE(LabelRef(done)) // padding
	MOVWQZX(in(indexArray, lane), to)
	SHLQ(U8(4), to) // resultSize
	result := Mem{Base: r.results, Index: to, Scale: 1}
	MOVQ(b.steps, result)
	MOVWQZX(in(tallyArray, lane), value)
	if b.loop == hardGarbage {
		shards := GP64()
		MOVWQZX(in(shardArray, lane), shards)
		LEAQ(Mem{Base: value, Index: shards, Scale: 8}, value)
	}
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

func (runner) advance(b batch, block GPVirtual, kept packing, to GPVirtual) {
	kept.store(b.copyOf(in(tallyArray, block)), in(tallyArray, to))
	if b.loop == hardGarbage {
		kept.store(b.copyOf(in(shardArray, block)), in(shardArray, to))
	}
}

// rate follows kernel.Rate, in every lane at once.
func (runner) rate(b batch) {
	Comment("Score the step.")
	block, powers := b.block, GP64()
	LEAQ(scoreTable(), powers)
	bonus := b.register()
	VPBROADCASTW(Mem{Base: powers, Disp: 2 * (chainPowers + 1), Index: b.steps, Scale: 2}, bonus)
	popped := b.countCells(b.all(poppingSet))
	several, rated := newLabel("several"), newLabel("rated")
	b.jumpIfAny(b.result(VPSUBUSW, everyLane(twoGroups-1), popped), several)
	b.addGroupBonus(bonus, popped)
	JMP(LabelRef(rated))
	Label(several)
	VPADDW(b.lookUp("colorBonuses", bonusByColors, b.countColors(block)), bonus, bonus)
	b.addGroupBonuses(bonus, b.copyOf(popped))
	Label(rated)

	VPMAXUW(b.one, bonus, bonus)
	add := func(array int, count VecVirtual) {
		b.move(b.result(VPADDW, in(array, block), b.result(VPMULLW, count, bonus)), in(array, block))
	}
	if b.loop == hardGarbage {
		for x := range columns {
			c, n := b.loadCells(columnAt(x, block)), columnNotes{b, x}
			hard := b.hard(c)
			gone, softened := b.withHardGarbage(c, b.inRegister(b.visible), n.get(poppingSet, 0), beside(b.all(poppingSet), x)...)
			n.put(outer, softened) // the census is over, so its notes are free
			n.put(inner, b.and(gone, hard))
		}
		VPADDW(b.countCells(b.all(outer)), popped, popped)
		add(shardArray, b.countCells(b.all(inner)))
	}
	add(tallyArray, popped)
}

func (b batch) addGroupBonus(bonus, size VecVirtual) {
	capped := b.result(VPMINUW, everyLane(len(bonusByGroupSize)-1), size)
	VPADDW(b.lookUp("groupBonuses", bonusByGroupSize, capped), bonus, bonus)
}

// addGroupBonuses takes a census of the groups, which have so many puyos.
func (b batch) addGroupBonuses(bonus, puyos VecVirtual) {
	for _, stage := range b.censusStages() {
		for x := range columns {
			stage(columnNotes{b, x})
		}
	}
	again, done := newLabel("census"), newLabel("counted")
	Label(again)
	count := func(s set) VecVirtual {
		for x := range columns {
			b.move(b.and(b.copyOf(b.note(s, x)), b.note(unfilled, x)), b.note(s, x))
		}
		return b.countCells(b.all(s))
	}
	groups := b.result(VPSUBW, count(inner), count(outer))
	small := count(fours)
	fair := b.result(VPSUBW, small, b.result(VPSUBW, b.result(VPMULLW, everyLane(3), groups), puyos))
	doubt := b.result(VPSUBUSW, everyLane(doubtfulExcess-1), b.result(VPADDW, small, b.result(VPSUBW, b.result(VPMULLW, everyLane(5), groups), puyos)))
	seeds := b.firstDeepCells(b.result(VPMINUW, b.one, doubt))
	anywhere := b.or(seeds[0], seeds[1])
	b.addBoth(anywhere, seeds[2], seeds[3])
	b.addBoth(anywhere, seeds[4], seeds[5])
	b.jumpIfEmpty(anywhere, done)
	size := b.countCells(b.takeGroup(seeds))
	b.addGroupBonus(bonus, size)
	VPSUBW(size, puyos, puyos)
	JMP(LabelRef(again))
	Label(done)
	VPADDW(fair, bonus, bonus)
}

// countColors returns how many colors pop in each lane, and starts unfilled.
func (b batch) countColors(block GPVirtual) VecVirtual {
	var seen [5]VecVirtual
	for i := range seen {
		seen[i] = b.zero()
	}
	for x := range columns {
		column, popping := columnAt(x, block), b.copyOf(b.note(poppingSet, x))
		b.move(popping, b.note(unfilled, x))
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

// firstDeepCells returns one deep cell of an unfilled group, in the lanes where wanted is 1.
func (b batch) firstDeepCells(wanted VecVirtual) (cell []Op) {
	for x := range columns {
		cells := b.and(b.copyOf(b.note(deep, x)), b.note(unfilled, x))
		cell = append(cell, b.without(cells, b.result(VPSUBW, wanted, cells)))
		wanted = b.result(VPSUBUSW, cells, wanted)
	}
	return cell
}

// takeGroup grows cells into their groups, and takes those out of the unfilled ones.
func (b batch) takeGroup(group []Op) []Op {
	grow := func() {
		for x, cells := range group {
			b.growVertically(cells, b.copyOf(b.note(matchBelow, x)))
		}
		for x := range columns - 1 {
			b.addCommon(group[x+1], group[x], b.note(matchEast, x))
		}
		for x := range columns - 1 {
			b.addCommon(group[x], group[x+1], b.note(matchEast, x))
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
		b.addCommon(cut, b.xor(cells, b.up(cells)), b.note(matchBelow, x))
		if x < columns-1 {
			b.addCommon(cut, b.xor(cells, group[x+1]), b.note(matchEast, x))
		}
	}
	b.jumpIfAny(cut, again)
	for x, cells := range group {
		b.move(b.xor(cells, b.note(unfilled, x)), b.note(unfilled, x))
	}
	return group
}
