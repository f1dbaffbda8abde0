package nazo

import "github.com/tilefall/tilefall/internal/kernel"

// A spread is what is left of one color when rows are forgotten: how many puyos
// each column has, and how many are still to come.
//
//	bit  31 ..... 25 |   24    | 23 .. 20 | ... | 3 ... 0
//	       to come   | cleared | column 6 | ... | column 1
//
// That is enough for a bound, because a puyo never leaves its column, and a group
// has a puyo in every column from its first to its last. So a column without the
// color parts those on its left from those on its right, for good, unless a puyo
// to come is dropped there.
type spread uint32

const (
	onField     spread = 1<<24 - 1
	mustClear   spread = 1 << 24 // the goal leaves none of the color on the field
	toComeShift        = 25
	maxToCome          = 1<<(32-toComeShift) - 1
)

// newSpread returns the spread of an empty field. With more to come than it has
// bits for, it still has the groups for any chain, and the puyos to clear any field.
func newSpread(toCome int, cleared bool) spread {
	s := spread(min(toCome, maxToCome)) << toComeShift
	if cleared {
		s |= mustClear
	}
	return s
}

func inColumn(x int) spread { return 1 << (4 * x & 31) }

func (s spread) in(x int) int { return int(s >> (4 * x) & 0xf) }
func (s spread) toCome() int  { return int(s >> toComeShift) }

// dropped moves one of the puyos to come to column x.
func (s spread) dropped(x int) spread { return s + inColumn(x) - 1<<toComeShift }

// unclearable stands for the groups of a spread that must be cleared and cannot be.
const unclearable = -1

// groups returns the most groups that the color can still pop. The puyos to come
// go wherever they help, or nowhere: they may be lost above row 13, or never played.
func (s spread) groups() int {
	var gaps uint
	for x := range kernel.Columns {
		if s.in(x) == 0 {
			gaps |= 1 << x
		}
	}
	most := unclearable
	for bridges := gaps; ; bridges = (bridges - 1) & gaps {
		if most = max(most, s.groupsWith(bridges)); bridges == 0 {
			return most
		}
	}
}

// groupsWith is groups, when one puyo goes to each of some empty columns and none
// to the other empty ones. Each run of columns with the color then gives a group
// for every four puyos, and can be cleared only if it has four.
func (s spread) groupsWith(bridges uint) int {
	spare, groups, run := s.toCome(), 0, 0
	var short [groupSize]int // the number of runs that lack so many puyos for one more group
	for x := range kernel.Columns + 1 {
		if bridge := int(bridges >> x & 1); x < kernel.Columns && s.in(x)+bridge > 0 {
			run, spare = run+s.in(x)+bridge, spare-bridge
			continue
		}
		if s&mustClear != 0 && 0 < run && run < groupSize {
			run, spare = groupSize, spare-(groupSize-run)
		}
		groups += run / groupSize
		short[-run&(groupSize-1)]++
		run = 0
	}
	if spare < 0 {
		return unclearable
	}
	for lack := 1; lack < groupSize; lack++ {
		filled := min(short[lack], spare/lack)
		groups, spare = groups+filled, spare-filled*lack
	}
	return groups + spare/groupSize
}

// A prospect is what a spread allows.
type prospect struct {
	spread  spread
	groups  int16
	onField int16
	// Where the next puyos may go if the color has a group to spare, and if it has not.
	loose, tight landing
}

// A landing is the placements for a pair of one color and, in the bits of kernel.Downs, the columns for one puyo.
type landing kernel.Placements

func (l landing) single() kernel.Placements { return kernel.Placements(l) >> 2 & kernel.Ups }
func (l landing) double() kernel.Placements { return kernel.Placements(l) &^ kernel.Downs }

func (p *prospect) workOut(s spread) {
	*p = prospect{spread: s, groups: int16(s.groups())}
	judge := func(after spread, placement landing) {
		groups := after.groups()
		if groups != unclearable {
			p.loose |= placement
		}
		if groups == int(p.groups) {
			p.tight |= placement
		}
	}
	for x := range kernel.Columns {
		p.onField += int16(s.in(x))
		up := landing(1) << (kernel.Directions * x)
		if s.toCome() >= 1 {
			judge(s.dropped(x), up<<2)
		}
		if s.toCome() >= 2 {
			judge(s.dropped(x).dropped(x), up)
		}
		if s.toCome() >= 2 && x+1 < kernel.Columns {
			judge(s.dropped(x).dropped(x+1), up<<1)
		}
	}
}

// prospects remembers those that were worked out lately. They hold for any
// puzzle, and the zero prospect is that of the zero spread.
type prospects [1 << prospectBits]prospect

const prospectBits = 13

// of returns a prospect that lasts until the next call.
func (c *prospects) of(s spread) *prospect {
	p := &c[s*0x9e3779b1>>(32-prospectBits)]
	if p.spread != s {
		p.workOut(s)
	}
	return p
}
