package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of kernel.sieveJob, in 16-bit words. Those before shortestWord are masks for whole lanes.
const (
	colorWords   = 0                       // for each move, puyo and plane
	quietWord    = colorWords + 2*2*planes // all ones unless the sieve is loud
	termWords    = quietWord + 1           // the watched cells, as a polynomial in the planes
	shortestWord = termWords + 7
	longestWord  = shortestWord + 1
	noColorsWord = longestWord + 1
	doubleWords  = noColorsWord + 1 // for each move
	madeWord     = 28
	hitWords     = 32
)

// Besides a field, a lane of the sieve has these.
const (
	firstArray = tallyArray // the bit of its first placement, which is zero only in padding
	mostArray  = shardArray
)

// The sieve's frame is that of a batch, then a queue of lanes for each move, then these.
const (
	queueSize = scratch * arraySize

	zeroSlot   = shortestWord // after one slot for each mask
	scalarSlot = zeroSlot + 1 // the ends of the two queues, and the batch's loop
	stripSlots = scalarSlot + 2
	slotsAt    = frameSize + 2*queueSize
	sieveFrame = slotsAt + (stripSlots+mostStrips*columns)*64 + 64 // the last for alignment
)

// A sifter emits kernel.Sieve. Fields stay transposed from the first move to the end of their
// chains: each round of dealing makes one child of every lane in a queue, in the batch.
type sifter struct{ batch }

func sieve(v vectors) {
	function("sieveChunk"+v.name(), 0, "func(job *sieveJob, starts *sieveStart, n int)")
	Doc("sieveChunk" + v.name() + " takes n as countChunk" + v.name() + " does.")
	s := sifter{newBatch(v, sieveFrame)}
	garbage := s.transpose(Load(Param("starts"), GP64()), pendingArrays, pendingArrays+1, laterArrays, laterArrays+1, mostArray)
	MOVQ(s.loopFor(garbage), s.scalar(2))
	for word := range zeroSlot {
		mask := s.register()
		VPBROADCASTW(job(word), mask)
		s.move(mask, s.slot(word))
	}
	s.move(s.zero(), s.slot(zeroSlot))

	s.enqueue(s.batch, 0)
	s.whileQueued(0, func() {
		from, placed := s.batch, newLabel("placed")
		from.arrays = copyOf(s.arrays)
		jumpIfSet(quietWord, placed)
		MOVQ(s.queue(1).arrays, s.scalar(1))
		s.playAll(judge{s, true})
		second := s.queue(1)
		MOVQ(second.arrays, from.arrays)
		MOVQ(second.end, s.end)
		Label(placed)
		s.enqueue(from, 1)
		s.whileQueued(1, func() { s.playAll(judge{s, false}) })
	})
	VZEROUPPER()
	RET()
}

func job(word int) Mem { return Mem{Base: Load(Param("job"), GP64()), Disp: 2 * word} }

func jobWord(word int) GPVirtual {
	value := GP64()
	MOVWQZX(job(word), value)
	return value
}

func jumpIfSet(word int, label string) {
	value := jobWord(word)
	TESTQ(value, value)
	JNZ(LabelRef(label))
}

func (s sifter) slot(i int) Mem   { return Mem{Base: s.arrays, Disp: slotsAt + i*s.size} }
func (s sifter) scalar(i int) Mem { return s.slot(scalarSlot).Offset(8 * i) }

func loaded(m Mem) GPVirtual {
	value := GP64()
	MOVQ(m, value)
	return value
}

// queue returns the lanes that wait for a move.
func (s sifter) queue(move int) batch {
	q := s.batch
	q.arrays, q.end = GP64(), loaded(s.scalar(move))
	LEAQ(Mem{Base: s.arrays, Disp: frameSize + move*queueSize}, q.arrays)
	return q
}

// enqueue narrows the pending placements of some lanes to those that the sieve is about, and queues the lanes that have any.
func (s sifter) enqueue(from batch, move int) {
	s.keepTriggers(from, move)
	s.keepPending(from, move)
}

// keepPending makes a move's queue of the lanes that have a placement left.
func (s sifter) keepPending(from batch, move int) {
	carried := []int{indexArray, mostArray, pendingArrays, pendingArrays + 1, firstArray}
	if move == 0 {
		carried = append(carried[:4], laterArrays, laterArrays+1)
	}
	from.pad(pendingArrays, pendingArrays+1)
	to := s.queue(move).arrays
	from.eachBlock("keep", func(block GPVirtual) {
		left := s.emptyLanes(s.or(s.copyOf(in(pendingArrays, block)), in(pendingArrays+1, block)))
		XORL(U32(1<<s.lanes()-1), left)
		s.choose(left).append(block, to, append(fieldArrays(), carried...))
	})
	MOVQ(to, s.scalar(move))
}

// whileQueued fills the batch from a move's queue, and emits work on it, until the queue is empty.
func (s sifter) whileQueued(move int, work func()) {
	again, round, full, done := newLabel("fill"), newLabel("round"), newLabel("full"), newLabel("empty")
	Label(again)
	MOVQ(s.arrays, s.end)
	Label(round)
	q, room := s.queue(move), GP64()
	waiting := copyOf(q.end)
	SUBQ(q.arrays, waiting)
	JZ(LabelRef(full))
	LEAQ(Mem{Base: s.arrays, Disp: 2 * chunkFields}, room)
	SUBQ(s.end, room)
	CMPQ(room, waiting)
	JB(LabelRef(full))
	s.deal(q, move)
	ADDQ(waiting, s.end)
	s.keepPending(q, move)
	JMP(LabelRef(round))

	Label(full)
	made, total := copyOf(s.end), job(madeWord)
	SUBQ(s.arrays, made)
	JZ(LabelRef(done))
	SHRQ(U8(1), made)
	ADDQ(loaded(total), made)
	MOVQ(made, total)
	work()
	JMP(LabelRef(again))
	Label(done)
}

func (s sifter) playAll(j judge) {
	s.pad(append(fieldArrays(), firstArray)...)
	s.play(j, loaded(s.scalar(2)))
}

// A judge is the tally that notes the hits. After the first move it also passes on the final fields.
type judge struct {
	sifter
	passesOn bool
}

func (j judge) carried() []int {
	if j.passesOn {
		return []int{firstArray, mostArray, pendingArrays, pendingArrays + 1}
	}
	return []int{firstArray, mostArray}
}

func (judge) rate(batch) {}

func (j judge) advance(b batch, block GPVirtual, kept packing, to GPVirtual) {
	for _, array := range j.carried() {
		kept.store(b.copyOf(in(array, block)), in(array, to))
	}
}

func (judge) endStep(b batch, survivors GPVirtual) { b.move(b.zero(), in(firstArray, survivors)) }

func (j judge) finish(b batch, block, idle GPVirtual) {
	left, done := GP64(), newLabel("judged")
	MOVL(idle, left.As32())
	keep := func(lanes GPVirtual) {
		wide := GP64()
		MOVL(lanes, wide.As32())
		ANDQ(wide, left)
		JZ(LabelRef(done))
	}
	dropPadding := func() { keep(b.emptyLanes(b.emptyMask(b.copyOf(in(firstArray, block))))) }
	if j.passesOn {
		dropPadding()
		finished, to := b.choose(left.As32()), loaded(j.scalar(1))
		finished.append(block, to, append(append(fieldArrays(), indexArray), j.carried()...))
		MOVQ(to, j.scalar(1))
	}

	Comment("Keep the finished fields that meet the aim.")
	CMPQ(b.steps, jobWord(shortestWord))
	JB(LabelRef(done))
	CMPQ(jobWord(longestWord), b.steps)
	JB(LabelRef(done))
	if !j.passesOn {
		dropPadding()
	}
	watch, noColors := newLabel("watch"), jobWord(noColorsWord)
	TESTQ(noColors, noColors)
	JZ(LabelRef(watch))
	keep(b.emptyLanes(b.colored(block)))
	Label(watch)
	keep(b.emptyLanes(b.result(VPSUBUSW, in(mostArray, block), b.countCells(j.watched(block)))))

	next, hit, value := newLabel("hit"), GP64(), GP64()
	hits := job(hitWords)
	Label(next)
	lane := lowestLane(block, left)
	MOVWQZX(in(indexArray, lane), hit)
	MOVWQZX(in(firstArray, lane), lane)
	MOVWQZX(hits.Idx(hit, 2), value)
	ORQ(lane, value)
	MOVW(value.As16(), hits.Idx(hit, 2))
	LEAQ(Mem{Base: left, Disp: -1}, value)
	ANDQ(value, left)
	JNZ(LabelRef(next))
	Label(done)
}

// colored returns the cells that hold a color, with all columns laid over each other.
func (b batch) colored(block GPVirtual) VecVirtual {
	colored := b.zero()
	for x := range columns {
		if column := columnAt(x, block); b.loop == hardGarbage {
			all := b.loadCells(column)
			b.add(colored, b.without(b.or(all[1], all[2]), b.hard(all)))
		} else {
			b.addBoth(colored, b.copyOf(column(1)), column(2))
		}
	}
	return colored
}

// watched returns the watched cells of each column. Term i of their polynomial is the product of the planes whose bits i has.
func (s sifter) watched(block GPVirtual) (cells []Op) {
	for x := range columns {
		c := s.loadCells(columnAt(x, block))
		term := func(i int) Mem { return s.slot(termWords + i - 1) }
		linear := func(i int) VecVirtual { return s.xor(s.and(c[0], term(i+1)), term(i)) }
		low := s.xor(s.and(linear(2), c[1]), s.and(c[0], term(1)))
		cells = append(cells, s.xor(s.and(s.xor(s.and(linear(6), c[1]), linear(4)), c[2]), low))
	}
	return cells
}
