package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const colorsLeft = 0x80 // kernel.ColorsLeft

// A counter lists the indexes of the fields that a step finds finished, in
// tallyArray, and writes their counts at the end of the step.
type counter struct {
	counts Register
	mark   Register  // whether to set colorsLeft in the counts
	listed GPVirtual // where the list ends
}

func countChains(v vectors) {
	function("countChunk"+v.name(), 0, "func(counts *uint8, fields *Field, n int, mark bool)")
	Doc(fmt.Sprintf("countChunk%s needs n to be a multiple of %d, from that to %d.", v.name(), v.lanes(), chunkFields))
	c := counter{Load(Param("counts"), GP64()), Load(Param("mark"), GP32()), GP64()}
	b, garbage := startBatch(v)
	MOVQ(b.arrays, c.listed)
	b.play(c, garbage)
	Label("done")
	VZEROUPPER()
	RET()
}

// finish sets the high bit in the index of each field that has colored puyos, if marks are asked for.
func (c counter) finish(b batch, block, idle GPVirtual) {
	Comment("List the finished fields.")
	index, marked := b.copyOf(in(indexArray, block)), newLabel("marked")
	TESTL(c.mark, c.mark)
	JZ(LabelRef(marked))
	colored := b.zero()
	for x := range columns {
		if column := columnAt(x, block); b.loop == hardGarbage {
			all := b.loadCells(column)
			b.add(colored, b.without(b.or(all[1], all[2]), b.hard(all)))
		} else {
			b.addBoth(colored, b.copyOf(column(1)), column(2))
		}
	}
	b.add(index, b.result(VPSLLW, U8(15), b.result(VPMINUW, b.one, colored)))
	Label(marked)
	finished := b.choose(idle)
	finished.store(index, in(tallyArray, c.listed))
	finished.advance(c.listed)
}

func (counter) rate(batch) {}

func (counter) advance(batch, GPVirtual, packing, GPVirtual) {}

// endStep leaves out the empty lanes that pad the last block, which come last in the list.
func (c counter) endStep(b batch, survivors GPVirtual) {
	Comment("Write the counts of the finished fields.")
	plain, marked, done := newLabel("report"), newLabel("report_marked"), newLabel("reported")
	left, index := copyOf(b.end), GP64()
	SUBQ(survivors, left)
	JZ(LabelRef(done))
	TESTL(c.mark, c.mark)
	JNZ(LabelRef(marked))
	for _, loop := range []string{plain, marked} {
		Label(loop)
		MOVWQZX(in(tallyArray, b.arrays).Idx(left, 1).Offset(-2), index)
		count := b.steps
		if loop == marked {
			count = copyOf(index)
			SHRQ(U8(8), count)
			ANDQ(U32(colorsLeft), count)
			ORQ(b.steps, count)
			ANDQ(U32(chunkFields-1), index)
		}
		MOVB(count.As8(), Mem{Base: c.counts, Index: index, Scale: 1})
		SUBQ(U8(2), left)
		JNZ(LabelRef(loop))
		JMP(LabelRef(done))
	}
	Label(done)
	MOVQ(b.arrays, c.listed)
}
