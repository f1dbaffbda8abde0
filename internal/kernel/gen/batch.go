package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A chunk of fields is worked on in the stack frame, as arrays of 16-bit lanes.
// It is sized to stay in a 32 KB data cache.
const (
	chunkFields = 512                // kernel.chunkFields
	arraySize   = chunkFields*2 + 64 // one register of slack, which also spreads the arrays over the cache's sets

	colorsLeft = 0x80 // kernel.ColorsLeft

	indexArray    = columns * planes // each lane's place in the chunk, after one array for each column and plane
	finishedArray = indexArray + 1   // the indexes of the fields that this step finds finished
	poppingArray  = indexArray + 2   // one block's popping cells, a register for each column
	frameSize     = poppingArray*arraySize + columns*64 + 64
)

// A batch is the fields of a chunk that are still popping, packed at the start
// of the arrays. A block is one register's worth of them.
type batch struct {
	vectors
	arrays   GPVirtual // the first array, aligned
	end      GPVirtual // where the lanes in use end in it
	mark     GPVirtual // whether to set kernel.ColorsLeft in the counts
	hardLoop bool      // whether the code being emitted is for a chunk with hard garbage
}

func (b batch) label(name string) string {
	if b.hardLoop {
		return "hard_" + name
	}
	return name
}

// in returns the place in an array that lies level with a pointer into the first one.
func in(array int, pointer Register) Mem { return Mem{Base: pointer, Disp: array * arraySize} }

func columnAt(x int, pointer Register) func(plane int) Mem {
	return func(plane int) Mem { return in(x*planes+plane, pointer) }
}

func copyOf(r Register) GPVirtual {
	c := GP64()
	MOVQ(r, c)
	return c
}

func countChains(v vectors) {
	function("countChunk"+v.name(), 0, "func(counts *uint8, fields *Field, n int, mark bool)")
	Doc(fmt.Sprintf("countChunk%s needs n to be a multiple of %d, from that to %d.", v.name(), v.lanes(), chunkFields))
	b := batch{v, GP64(), GP64(), GP64(), false}
	Load(Param("mark"), b.mark.As32())
	LEAQ(AllocLocal(frameSize).Offset(63), b.arrays)
	ANDQ(I8(-64), b.arrays)
	LEAQ(Mem{Base: b.arrays, Index: Load(Param("n"), GP64()), Scale: 2}, b.end)
	hard := b.transpose(Load(Param("fields"), GP64()))

	counts, steps := Load(Param("counts"), GP64()), GP64()
	XORL(steps.As32(), steps.As32())
	b.jumpIfAny(hard, "hard_step")
	for _, b.hardLoop = range []bool{false, true} {
		Label(b.label("step"))
		survivors := b.pop()
		b.report(survivors, counts, steps)
		CMPQ(survivors, b.arrays)
		JEQ(LabelRef("done"))
		MOVQ(survivors, b.end)
		b.fall()
		INCQ(steps)
		JMP(LabelRef(b.label("step")))
	}

	Label("done")
	VZEROUPPER()
	RET()
}

// eachBlock emits a loop over the blocks in use, of which there is at least one.
func (b batch) eachBlock(label string, body func(block GPVirtual)) {
	block := copyOf(b.arrays)
	Label(b.label(label))
	body(block)
	ADDQ(U8(b.size), block)
	CMPQ(block, b.end)
	JB(LabelRef(b.label(label)))
}

// pop removes the popping cells, and packs the fields that had any at the start
// of the arrays. It returns where they end.
func (b batch) pop() (survivors GPVirtual) {
	survivors = copyOf(b.arrays)
	finished := copyOf(b.arrays)
	packer := b.newPacker()
	popping := func(x int) Mem { return in(poppingArray, b.arrays).Offset(x * b.size) }
	b.eachBlock("pop", func(block GPVirtual) {
		b.findPopping(block, popping)
		if b.hardLoop {
			Comment("Hard garbage has passed for a color so far.")
			for x := range columns {
				b.move(b.without(popping(x), b.hard(b.loadCells(columnAt(x, block)))), popping(x))
			}
		}
		anywhere := b.or(b.copyOf(popping(0)), popping(1))
		for x := 2; x < columns; x += 2 {
			b.addBoth(anywhere, b.copyOf(popping(x)), popping(x+1))
		}
		idle, index := packer.emptyLanes(anywhere), b.copyOf(in(indexArray, block))

		Comment("Note the finished fields.")
		dropped := packer.choose(idle)
		dropped.store(b.marked(index, block), in(finishedArray, finished))
		dropped.advance(finished)
		XORL(U32(1<<b.lanes()-1), idle)
		JZ(LabelRef(b.label("all_finished")))

		Comment("Pack the others, without their popping cells.")
		kept := packer.choose(idle)
		kept.store(index, in(indexArray, survivors))
		visible := b.copyOf(visibleLanes())
		for x := range columns {
			var beside []Op
			for _, side := range sidesOf(x) {
				beside = append(beside, popping(side))
			}
			c := b.loadCells(columnAt(x, block))
			var gone VecVirtual
			if b.hardLoop {
				gone, _ = b.withHardGarbage(c, visible, b.copyOf(popping(x)), beside...)
			} else {
				gone = b.withGarbage(c, visible, b.copyOf(popping(x)), beside...)
			}
			for i, plane := range c {
				kept.store(b.without(plane, gone), columnAt(x, survivors)(i))
			}
		}
		kept.advance(survivors)
		Label(b.label("all_finished"))
	})
	return survivors
}

// marked sets the high bit in the index of each field that has colored puyos, if marks are asked for.
func (b batch) marked(index VecVirtual, block GPVirtual) VecVirtual {
	marked := b.copyOf(index)
	TESTL(b.mark.As32(), b.mark.As32())
	JZ(LabelRef(b.label("marked")))
	colored := b.zero()
	for x := range columns {
		if b.hardLoop {
			c := b.loadCells(columnAt(x, block))
			b.add(colored, b.without(b.or(c[1], c[2]), b.hard(c)))
		} else {
			b.addBoth(colored, b.copyOf(columnAt(x, block)(1)), columnAt(x, block)(2))
		}
	}
	b.add(marked, b.result(VPSLLW, U8(15), b.result(VPMINUW, oneLanes(), colored)))
	Label(b.label("marked"))
	return marked
}

func sidesOf(x int) (sides []int) {
	if x > 0 {
		sides = append(sides, x-1)
	}
	if x < columns-1 {
		sides = append(sides, x+1)
	}
	return sides
}

// findPopping stores a block's popping cells. It sweeps from left to right and
// finishes each column as early as it can, so that 16 registers are enough.
func (b batch) findPopping(block GPVirtual, out func(x int) Mem) {
	var below, east, two, seeds, popping [columns]VecVirtual
	spread := func(x int) {
		if x == 0 {
			popping[x] = b.copyOf(seeds[x])
		} else {
			b.add(popping[x], seeds[x])
			b.addCommon(popping[x-1], seeds[x], east[x-1])
			b.move(popping[x-1], out(x-1))
		}
		b.addVerticalMatches(popping[x], seeds[x], below[x])
		if x < columns-1 {
			popping[x+1] = b.and(seeds[x], east[x])
		}
	}
	for x := range columns {
		Commentf("Find the seeds of column %d.", x+1)
		c := b.loadCells(columnAt(x, block))
		below[x] = b.matching(c, visibleLanes(), func(i int) Op { return b.up(c[i]) })
		if x < columns-1 {
			east[x] = b.matching(c, visibleLanes(), func(i int) Op { return columnAt(x+1, block)(i) })
		}
		two[x], seeds[x] = b.degrees(below[x], east[max(x-1, 0):min(x+1, columns-1)]...)
		b.addVerticalSeeds(seeds[x], two[x], below[x])
		if x > 0 {
			b.keepCommon(two[x-1], two[x], east[x-1])
			b.add(seeds[x-1], two[x-1])
			b.add(seeds[x], two[x-1])
			spread(x - 1)
		}
	}
	spread(columns - 1)
	b.move(popping[columns-1], out(columns-1))
}

// report writes the count of each field that pop found finished. The empty
// lanes that pad the last block come after them in the list, and are left out.
func (b batch) report(survivors GPVirtual, counts Register, steps GPVirtual) {
	Comment("Write the counts of the finished fields.")
	left, index := copyOf(b.end), GP64()
	SUBQ(survivors, left)
	JZ(LabelRef(b.label("reported")))
	TESTL(b.mark.As32(), b.mark.As32())
	JNZ(LabelRef(b.label("report_marked")))
	for _, loop := range []string{"report", "report_marked"} {
		Label(b.label(loop))
		MOVWQZX(in(finishedArray, b.arrays).Idx(left, 1).Offset(-2), index)
		count := steps
		if loop == "report_marked" {
			count = copyOf(index)
			SHRQ(U8(8), count)
			ANDQ(U32(colorsLeft), count)
			ORQ(steps, count)
			ANDQ(U32(chunkFields-1), index)
		}
		MOVB(count.As8(), Mem{Base: counts, Index: index, Scale: 1})
		SUBQ(U8(2), left)
		JNZ(LabelRef(b.label(loop)))
		JMP(LabelRef(b.label("reported")))
	}
	Label(b.label("reported"))
}

// fall pads the last block with empty fields, and closes every hole.
func (b batch) fall() {
	Comment("Let everything fall.")
	zero, one := b.zero(), b.copyOf(oneLanes())
	for array := range indexArray {
		b.move(zero, in(array, b.end))
	}
	b.eachBlock("fall", func(block GPVirtual) {
		// Two columns and two holes at a time make for few branches, and little waste.
		for x := 0; x < columns; x += 2 {
			pair := [2]cells{b.loadCells(columnAt(x, block)), b.loadCells(columnAt(x+1, block))}
			holes := [2]VecVirtual{b.holes(b.filled(pair[0]), zero), b.holes(b.filled(pair[1]), zero)}
			closeTwo := func() {
				for i := range 4 {
					b.closeHole(pair[i%2], holes[i%2], one)
				}
			}
			closeTwo()
			again := b.label(fmt.Sprint("fall_", x+1))
			Label(again)
			closeTwo()
			b.jumpIfAny(b.or(holes[0], holes[1]), again)
			for i := range planes {
				b.move(pair[0][i], columnAt(x, block)(i))
				b.move(pair[1][i], columnAt(x+1, block)(i))
			}
		}
	})
}
