package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A chunk of fields is worked on in the stack frame, as arrays of 16-bit lanes.
// It is sized to stay in a 32 KB data cache.
const (
	chunkFields = 512                // kernel.chunkFields
	arraySize   = chunkFields*2 + 64 // one register of slack, which also spreads the arrays over the cache's sets

	indexArray    = columns * planes        // each lane's place in the chunk, after one array for each column and plane
	tallyArray    = indexArray + 1          // counting and scoring each have their own use for this one
	shardArray    = indexArray + 2          // the points for hard garbage that vanished, over 80
	idleArray     = indexArray + 3          // at the start of each block, a bit for each lane where nothing pops
	poppingArrays = indexArray + 4          // one for each column
	pendingArrays = poppingArrays + columns // two, in the sieve: the placements that a lane has left to try
	laterArrays   = pendingArrays + 2       // two more: those for the move after that
	scratch       = laterArrays + 2         // not an array: the notes on one block
	frameSize     = scratch*arraySize + int(sets)*columns*64 + 64
)

// A batch is the fields of a chunk that are still popping, packed at the start
// of the arrays. A block is one register's worth of them.
type batch struct {
	vectors
	arrays       GPVirtual // the first array, aligned
	end          GPVirtual // where the lanes in use end in it
	steps        GPVirtual // how many they have been through
	visible, one Op
	loop         loop      // the one being emitted
	block        GPVirtual // the one that the notes are about
	notesEdges   bool      // whether findPopping keeps matchBelow and matchEast
}

// A tally is what a batch function makes of the chains. Its methods emit code.
type tally interface {
	// rate sees a block with its notes, as soon as its popping cells are known.
	rate(b batch)
	// finish sees a block before it is packed, with a bit for each lane where nothing pops.
	finish(b batch, block, idle GPVirtual)
	// advance sees a block where something pops, and the place that it is packed to.
	advance(b batch, block GPVirtual, kept packing, to GPVirtual)
	// endStep is told where the fields that popped end.
	endStep(b batch, survivors GPVirtual)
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

// lowestLane returns a pointer to the first of some lanes in a block.
func lowestLane(block, lanes GPVirtual) GPVirtual {
	lane := copyOf(lanes) // since avo takes BSFQ to read its destination
	BSFQ(lane, lane)
	LEAQ(Mem{Base: block, Index: lane, Scale: 2}, lane)
	return lane
}

// newBatch makes room for the function's n fields.
func newBatch(v vectors, frame int) batch {
	b := batch{vectors: v, arrays: GP64(), end: GP64(), steps: GP64(), visible: v.constant(visibleLanes()), one: v.constant(oneLanes())}
	LEAQ(AllocLocal(frame).Offset(63), b.arrays)
	ANDQ(I8(-64), b.arrays)
	LEAQ(Mem{Base: b.arrays, Index: Load(Param("n"), GP64()), Scale: 2}, b.end)
	return b
}

// startBatch transposes the function's fields, and returns the loop that they need.
func startBatch(v vectors) (b batch, loop GPVirtual) {
	b = newBatch(v, frameSize)
	return b, b.loopFor(b.transpose(Load(Param("fields"), GP64())))
}

// loopFor takes a register that is zero unless the batch has garbage.
func (b batch) loopFor(garbage VecVirtual) GPVirtual {
	needed, known := GP64(), newLabel("loop_known")
	MOVQ(U32(noGarbage), needed)
	b.jumpIfEmpty(garbage, known)
	hard := b.zero()
	b.eachBlock("find_hard", func(block GPVirtual) {
		for x := range columns {
			column := columnAt(x, block)
			b.addCommon(hard, b.and(b.copyOf(column(0)), column(1)), column(2))
		}
	})
	INCQ(needed)
	b.jumpIfEmpty(hard, known)
	INCQ(needed)
	Label(known)
	return needed
}

// play runs every chain to its end, in the loop that a register names.
func (b batch) play(t tally, needed GPVirtual) {
	var loops [hardGarbage + 1]string
	XORL(b.steps.As32(), b.steps.As32())
	for l := hardGarbage; l >= noGarbage; l-- {
		if loops[l] = newLabel(l.String()); l > noGarbage {
			CMPQ(needed, U8(l))
			JEQ(LabelRef(loops[l]))
		}
	}
	done := newLabel("played")
	for b.loop = range hardGarbage + 1 {
		Label(loops[b.loop])
		survivors := b.pop(t)
		t.endStep(b, survivors)
		CMPQ(survivors, b.arrays)
		JEQ(LabelRef(done))
		MOVQ(survivors, b.end)
		b.fall()
		INCQ(b.steps)
		JMP(LabelRef(loops[b.loop]))
	}
	Label(done)
}

// fieldArrays lists the arrays that hold the fields.
func fieldArrays() (arrays []int) {
	for array := range indexArray {
		arrays = append(arrays, array)
	}
	return arrays
}

// pad fills the rest of the last block with zeros, in some arrays.
func (b batch) pad(arrays ...int) {
	zero := b.zero()
	for _, array := range arrays {
		b.move(zero, in(array, b.end))
	}
}

func (b batch) note(s set, x int) Mem {
	if s == poppingSet {
		return in(poppingArrays+x, b.block)
	}
	return in(scratch, b.arrays).Offset((int(s)*columns + x) * b.size)
}

// eachBlock emits a loop over the blocks in use, of which there is at least one.
func (b batch) eachBlock(name string, body func(block GPVirtual)) {
	block, again := copyOf(b.arrays), newLabel(name)
	Label(again)
	body(block)
	ADDQ(U8(b.size), block)
	CMPQ(block, b.end)
	JB(LabelRef(again))
}

// pop removes the popping cells, and packs the fields that had any at the start
// of the arrays. It returns where they end.
func (b batch) pop(t tally) (survivors GPVirtual) {
	// In a single loop, each block would wait to learn where the one before it is stored.
	b.eachBlock("find", func(block GPVirtual) {
		b.block = block
		MOVL(b.emptyLanes(b.findPopping(block)), in(idleArray, block))
		t.rate(b)
	})
	survivors = copyOf(b.arrays)
	b.eachBlock("pack", func(block GPVirtual) {
		b.block = block
		popping, idle, allIdle := b.all(poppingSet), GP32(), newLabel("all_idle")
		MOVL(in(idleArray, block), idle)
		t.finish(b, block, idle)
		XORL(U32(1<<b.lanes()-1), idle)
		JZ(LabelRef(allIdle))

		Comment("Pack the fields that pop, without the cells that vanish.")
		kept := b.choose(idle)
		t.advance(b, block, kept, survivors)
		kept.store(b.copyOf(in(indexArray, block)), in(indexArray, survivors))
		visible := b.inRegister(b.visible)
		for x := range columns {
			c := b.loadCells(columnAt(x, block))
			gone, _ := b.vanishing(b.loop, c, visible, b.inRegister(popping[x]), func() []Op { return beside(popping, x) })
			for i, plane := range c {
				kept.store(b.without(plane, gone), columnAt(x, survivors)(i))
			}
		}
		kept.advance(survivors)
		Label(allIdle)
	})
	return survivors
}

// beside returns the columns on either side of one.
func beside(all []Op, x int) []Op {
	return slices.Concat(all[max(x-1, 0):x], all[x+1:min(x+2, columns)])
}

// findPopping notes a block's popping cells, and returns those of all columns together.
// It sweeps from left to right and finishes each column as early as it can, so that 16 registers are enough.
func (b batch) findPopping(block GPVirtual) (anywhere VecVirtual) {
	var below, east, two, seeds, popping [columns]VecVirtual
	finish := func(x int) {
		if b.loop == hardGarbage { // which has passed for a color so far
			b.remove(popping[x], b.hard(b.loadCells(columnAt(x, block))))
		}
		b.move(popping[x], b.note(poppingSet, x))
		if x == 0 {
			anywhere = popping[x]
		} else {
			b.add(anywhere, popping[x])
		}
	}
	spread := func(x int) {
		if x == 0 {
			popping[x] = b.copyOf(seeds[x])
		} else {
			b.add(popping[x], seeds[x])
			b.addCommon(popping[x-1], seeds[x], east[x-1])
			finish(x - 1)
		}
		b.addVerticalMatches(popping[x], seeds[x], below[x])
		if x < columns-1 {
			popping[x+1] = b.and(seeds[x], east[x])
		}
	}
	var next cells // loaded already, where there are registers enough
	for x := range columns {
		Commentf("Find the seeds of column %d.", x+1)
		c := next
		if c[0] == nil {
			c = b.loadCells(columnAt(x, block))
		}
		joinable := b.joinable(c, b.visible)
		below[x] = b.matching(c, joinable, func(i int) Op { return b.up(c[i]) })
		if x < columns-1 {
			east[x] = b.matching(c, joinable, func(i int) Op {
				if !b.neon {
					return columnAt(x+1, block)(i)
				}
				next[i] = b.copyOf(columnAt(x+1, block)(i))
				return next[i]
			})
		}
		if b.notesEdges {
			b.move(below[x], b.note(matchBelow, x))
			if x < columns-1 {
				b.move(east[x], b.note(matchEast, x))
			}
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
	finish(columns - 1)
	return anywhere
}

// fall pads the last block with empty fields, and closes every hole.
func (b batch) fall() {
	Comment("Let everything fall.")
	b.pad(fieldArrays()...)
	zero, one := b.zero(), b.inRegister(b.one)
	b.eachBlock("fall", func(block GPVirtual) {
		// Several columns and holes at a time make for few branches, and little waste.
		together := 2
		if b.bitalg {
			together = columns
		}
		for first := 0; first < columns; first += together {
			var group []cells
			var holes []VecVirtual
			for i := range together {
				group = append(group, b.loadCells(columnAt(first+i, block)))
				holes = append(holes, b.holes(b.filled(group[i]), zero))
			}
			closeSome := func() {
				for i, c := range group {
					if b.neon || b.bitalg {
						b.closeRun(c, holes[i], one)
					} else {
						b.closeHole(c, holes[i], one)
						b.closeHole(c, holes[i], one)
					}
				}
			}
			if !b.neon && !b.bitalg {
				closeSome()
			}
			again := newLabel("deeper")
			Label(again)
			closeSome()
			left := b.or(holes[0], holes[1])
			for i := 2; i < together; i += 2 {
				b.addBoth(left, holes[i], holes[i+1])
			}
			b.jumpIfAny(left, again)
			for i, c := range group {
				for plane := range c {
					b.move(c[plane], columnAt(first+i, block)(plane))
				}
			}
		}
	})
}
