package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A counter lists the indexes of the fields that a step finds finished, in
// tallyArray, and writes their counts at the end of the step.
type counter struct {
	counts Register
	listed GPVirtual // where the list ends
}

func countChains(v vectors) {
	function("countChunk"+v.name(), 0, "func(counts *uint8, fields *Field, n int)")
	Doc(fmt.Sprintf("countChunk%s needs n to be a multiple of %d, from that to %d.", v.name(), v.lanes(), chunkFields))
	c := counter{Load(Param("counts"), GP64()), GP64()}
	b, loop := startBatch(v)
	MOVQ(b.arrays, c.listed)
	b.play(c, loop)
	VZEROUPPER()
	RET()
}

func (c counter) finish(b batch, block, idle GPVirtual) {
	Comment("List the finished fields.")
	finished := b.choose(idle)
	finished.store(b.copyOf(in(indexArray, block)), in(tallyArray, c.listed))
	finished.advance(c.listed)
}

func (counter) rate(batch) {}

func (counter) advance(batch, GPVirtual, packing, GPVirtual) {}

// endStep leaves out the empty lanes that pad the last block, which come last in the list.
func (c counter) endStep(b batch, survivors GPVirtual) {
	Comment("Write the counts of the finished fields.")
	next, done := newLabel("report"), newLabel("reported")
	left, index := copyOf(b.end), GP64()
	SUBQ(survivors, left)
	JZ(LabelRef(done))
	Label(next)
	MOVWQZX(in(tallyArray, b.arrays).Idx(left, 1).Offset(-2), index)
	MOVB(b.steps.As8(), Mem{Base: c.counts, Index: index, Scale: 1})
	SUBQ(U8(2), left)
	JNZ(LabelRef(next))
	Label(done)
	MOVQ(b.arrays, c.listed)
}
