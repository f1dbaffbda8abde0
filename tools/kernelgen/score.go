package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	twoGroups = 8 // the fewest puyos that can be more than one group
	maxSteps  = 19
	maxGroup  = columns * judgeRows

	// Where each part begins in scoreTable.
	chainPowers  = 0 // by a step's number, from 1
	colorBonuses = chainPowers + maxSteps + 1
	groupBonuses = colorBonuses + 6
)

var (
	bonusByColors    = []int{2: 3, 3: 6, 4: 12, 5: 24}
	bonusByGroupSize = []int{5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7, 11: 10}
)

// Most groups are filled after this many rounds of growing.
const firstGrowth = 4

// scoreTable holds 16-bit values. No field is large enough for a sum of them to reach the game's limit of 999.
func scoreTable() Mem {
	values := make([]int, groupBonuses+maxGroup+1)
	for step := range maxSteps {
		values[chainPowers+step+1] = max(8*step, 32*(step-2))
	}
	copy(values[colorBonuses:], bonusByColors)
	for size := range maxGroup + 1 {
		values[groupBonuses+size] = bonusByGroupSize[min(size, len(bonusByGroupSize)-1)]
	}
	return wordTable("scores", values)
}

// A scorer adds up a chain's points. It only notes a step at first, and rates it during the next
// look. By then the CPU has the fall and that look to work on, should it guess a branch wrong.
type scorer struct {
	field
	notes              fieldNotes
	noted              Mem       // the planes as they were
	popped, weight     GPVirtual // the step's puyos, and those with what its hard garbage adds
	table, tens, bonus GPVirtual
}

func score(v vectors) {
	function("score"+v.name(), NOSPLIT, "func(f *Field) (steps, points int)")
	s := scorer{loadField(v), fieldNotes{v, AllocLocal(int(sets) * planeSize)}, AllocLocal(fieldSize), GP64(), GP64(), GP64(), GP64(), GP64()}
	LEAQ(scoreTable(), s.table)
	for _, r := range []GPVirtual{s.popped, s.weight, s.tens} {
		XORL(r.As32(), r.As32())
	}
	s.play(s.note, s.rate)
	s.store()
	IMUL3Q(U8(10), s.tens, s.tens)
	Store(s.steps, Return("steps"))
	Store(s.tens, Return("points"))
	RET()
}

func (s scorer) lookUp(part int, index Register) GPVirtual {
	value := GP64()
	MOVWQZX(Mem{Base: s.table, Disp: 2 * part, Index: index, Scale: 2}, value)
	return value
}

func (s scorer) note(found step) {
	Comment("Note them.")
	s.notes.put(poppingSet, found.popping)
	s.notes.put(matchBelow, found.below)
	s.notes.put(matchEast, found.east)
	for i, plane := range s.cells {
		s.move(plane, s.noted.Offset(i*planeSize))
	}
	MOVQ(countBits(halves(found.popping)), s.popped)
	MOVQ(s.popped, s.weight)
	if found.softened != nil {
		ADDQ(countBits(halves(found.softened)), s.weight)
		shattered := countBits(halves(s.and(found.gone, s.hard(s.cells))))
		LEAQ(Mem{Base: s.weight, Index: shattered, Scale: 8}, s.weight)
	}
}

// rate adds the points of the noted step, which has no weight before the first.
func (s scorer) rate(name string) {
	Comment("Score the step before.")
	MOVQ(s.lookUp(chainPowers, s.steps), s.bonus)
	CMPQ(s.popped, U8(twoGroups))
	JAE(LabelRef(name + "_several"))
	ADDQ(s.lookUp(groupBonuses, s.popped), s.bonus)
	JMP(LabelRef(name + "_rated"))
	Label(name + "_several")
	ADDQ(s.lookUp(colorBonuses, s.countColors()), s.bonus)
	s.addGroupBonuses(name, s.popped)
	Label(name + "_rated")
	CMPQ(s.bonus, U8(1))
	ADCQ(U8(0), s.bonus) // at least 1
	IMULQ(s.weight, s.bonus)
	ADDQ(s.bonus, s.tens)
}

// addGroupBonuses takes a census of the groups, which have so many puyos.
func (s scorer) addGroupBonuses(name string, puyos GPVirtual) {
	n := s.notes
	for _, stage := range s.censusStages() {
		stage(n)
	}
	n.put(inner, s.and(n.get(poppingSet, 0), n.at(inner)))
	Label(name + "_census")
	groups, small := s.countNote(outer), s.countNote(fours)
	SUBQ(s.countNote(inner), groups)
	fair, excess, times := copyOf(puyos), copyOf(puyos), GP64()
	LEAQ(Mem{Base: groups, Index: groups, Scale: 2}, times)
	ADDQ(small, times)
	SUBQ(times, fair)
	LEAQ(Mem{Base: groups, Index: groups, Scale: 4}, times)
	ADDQ(small, excess)
	SUBQ(times, excess)
	CMPQ(excess, U8(doubtfulExcess))
	JB(LabelRef(name + "_counted"))
	deepCells := n.get(deep, 0)
	s.jumpIfEmpty(deepCells, name+"_counted")

	group := s.fill(name, lowestBit(halves(deepCells)))
	for _, kind := range []set{outer, inner, fours, deep} {
		n.put(kind, s.without(n.at(kind), group))
	}
	size := countBits(halves(group))
	ADDQ(s.lookUp(groupBonuses, size), s.bonus)
	SUBQ(size, puyos)
	JMP(LabelRef(name + "_census"))
	Label(name + "_counted")
	ADDQ(fair, s.bonus)
}

func (s scorer) countNote(kind set) GPVirtual {
	left, right := GP64(), GP64()
	MOVQ(s.notes.at(kind), left)
	MOVQ(s.notes.at(kind).Offset(8), right)
	return countBits(left, right)
}

// countColors counts the different codes of the noted step.
func (s scorer) countColors() GPVirtual {
	set := s.notes.get(poppingSet, 0)
	a, b, c := s.copyOf(s.noted), s.and(set, s.noted.Offset(planeSize)), s.and(set, s.noted.Offset(2*planeSize))
	count := GP64()
	XORL(count.As32(), count.As32())
	note := func(x, y Op, setIf func(Op)) {
		present := GP64()
		XORL(present.As32(), present.As32())
		VPTEST(x, y)
		setIf(present.As8())
		ADDQ(present, count)
	}
	// Codes 3, 5 and 6 have two bits in common; 2 and 4 have one that the other planes lack.
	note(a, b, SETNE)
	note(a, c, SETNE)
	note(b, c, SETNE)
	note(b, s.or(a, c), SETCC)
	note(c, s.or(a, b), SETCC)
	return count
}

// fill grows one cell into its group.
func (s scorer) fill(name string, group VecVirtual) VecVirtual {
	below, east := s.notes.get(matchBelow, 0), s.notes.get(matchEast, 0)
	grow := func() {
		// A carry runs down through all the cells that match the one below.
		vertical := s.xor(s.result(VPADDW, s.and(group, below), below), below)
		s.addCommon(vertical, s.up(group), below)
		s.add(group, vertical)
		sideways := s.east(s.and(group, east))
		s.addCommon(sideways, s.west(group), east)
		s.add(group, sideways)
	}
	for range firstGrowth - 1 {
		grow()
	}
	Label(name + "_grow")
	before := s.copyOf(group)
	grow()
	VPTEST(group, before)
	JCC(LabelRef(name + "_grow"))
	return group
}

func halves(a VecVirtual) (left, right GPVirtual) {
	left, right = GP64(), GP64()
	VMOVQ(a, left)
	VPEXTRQ(U8(1), a, right)
	return left, right
}

func countBits(left, right GPVirtual) GPVirtual {
	sum, second := copyOf(left), copyOf(right) // POPCNT waits for its destination on some CPUs
	POPCNTQ(sum, sum)
	POPCNTQ(second, second)
	ADDQ(second, sum)
	return sum
}

// lowestBit is x & -x for the 128-bit number with these halves.
func lowestBit(left, right GPVirtual) VecVirtual {
	low, high, bit := copyOf(left), GP64(), XMM()
	XORL(high.As32(), high.As32())
	NEGQ(low)
	SBBQ(right, high)
	ANDQ(left, low)
	ANDQ(right, high)
	VMOVQ(low, bit)
	VPINSRQ(U8(1), high, bit, bit)
	return bit
}
