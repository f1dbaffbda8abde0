package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A step seldom leaves more holes in a column than firstHoles, and closing too
// many costs less than a branch that the CPU cannot predict.
const (
	firstHoles = 4
	laterHoles = 3
)

// A field is one field in three 128-bit registers.
type field struct {
	vectors
	cells
	address      Mem
	visible, one Op
	steps        GPVirtual
}

func chains(v vectors) {
	function("chains"+v.name(), NOSPLIT, "func(f *Field) int")
	f := loadField(v)
	f.play(func(step) {}, func(string) {})
	Store(f.steps, ReturnIndex(0))
	RET()
}

func trace(v vectors) {
	function("trace"+v.name(), NOSPLIT, "func(f *Field, trace *Trace) int")
	f := loadField(v)
	trace := Mem{Base: Load(Param("trace"), GP64())}
	f.play(func(s step) {
		for i, plane := range f.cells {
			v.move(v.and(plane, s.gone), trace.Offset(i*planeSize))
		}
		ADDQ(U8(fieldSize), trace.Base)
	}, func(string) {})
	f.store()
	Store(f.steps, ReturnIndex(0))
	RET()
}

func loadField(v vectors) field {
	f := field{vectors: v, address: Mem{Base: Load(Param("f"), GP64())}, steps: GP64()}
	f.cells = v.loadCells(func(i int) Mem { return f.address.Offset(i * planeSize) })
	f.visible, f.one = v.constant(visibleLanes()), v.constant(oneLanes())
	XORL(f.steps.As32(), f.steps.As32())
	return f
}

func (f field) store() {
	for i, plane := range f.cells {
		f.move(plane, f.address.Offset(i*planeSize))
	}
}

// A step is what one round of popping found.
type step struct {
	below, east   VecVirtual // the cells that match their neighbor on that side
	popping, gone VecVirtual // without and with the garbage that is swept away
	softened      VecVirtual // nil on a field without hard garbage
}

// play runs the chain, and lets record emit code for each step before its cells vanish. The
// code of meanwhile comes before each look's result is known, and gets a name for its labels.
func (f field) play(record func(step), meanwhile func(name string)) {
	VPTEST(f.cells[0], f.xor(f.cells[1], f.cells[2]))
	JCC(LabelRef("garbage"))
	for l := range hardGarbage + 1 {
		if l == plainGarbage {
			Label("garbage")
			f.jumpIfAny(f.hard(f.cells), hardGarbage.String())
		}
		Label(l.String())
		joinable := f.joinable(f.cells, f.visible)
		if l == hardGarbage {
			f.remove(joinable, f.hard(f.cells))
		}
		s := f.findPopping(joinable, func(seeds VecVirtual) {
			meanwhile(l.String())
			f.jumpIfEmpty(seeds, "done")
		})
		s.gone, s.softened = f.vanishing(l, f.cells, f.visible, s.popping, func() []Op { return []Op{f.west(s.popping), f.east(s.popping)} })
		record(s)
		INCQ(f.steps)
		f.fall(s.gone, l.String())
	}
	Label("done")
}

// findPopping finds the cells in groups of four, and shows their seeds on the way.
func (f field) findPopping(joinable VecVirtual, show func(seeds VecVirtual)) step {
	Comment("Find the seeds, and the cells that match them.")
	below := f.matching(f.cells, joinable, func(i int) Op { return f.up(f.cells[i]) })
	east := f.matching(f.cells, joinable, func(i int) Op { return f.west(f.cells[i]) })
	west := f.east(east)
	two, seeds := f.degrees(below, east, west)
	f.addVerticalSeeds(seeds, two, below)
	western := f.west(two)
	f.keepCommon(western, two, east)
	f.addBoth(seeds, western, f.east(western))
	show(seeds)

	sideways := f.and(f.west(seeds), east)
	f.addCommon(sideways, f.east(seeds), west)
	popping := f.and(f.up(seeds), below)
	f.addCommon(popping, f.down(seeds), f.down(below))
	f.addBoth(popping, sideways, seeds)
	return step{below, east, popping, popping, nil}
}

// fall removes cells, closes the holes, and jumps to a label.
func (f field) fall(gone VecVirtual, next string) {
	Comment("Remove them, and let the rest fall.")
	holes := f.holes(f.without(f.filled(f.cells), gone), f.zero())
	for _, plane := range f.cells {
		f.remove(plane, gone)
	}
	closeSome := func(n int) {
		for range n {
			f.closeHole(f.cells, holes, f.one)
		}
		f.jumpIfEmpty(holes, next)
	}
	closeSome(firstHoles)
	Label(next + "_deep")
	closeSome(laterHoles)
	JMP(LabelRef(next + "_deep"))
}
