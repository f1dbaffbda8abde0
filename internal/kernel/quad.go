package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// A quad is four fields side by side, for the portable batch. A word holds the
// same column of all four, a lane each, so the next column is the next word,
// and no lane is spare.
type quad [Columns]stack

const quadFields = 4

// A stack is the three planes of one column of a quad.
type stack struct{ a, b, c uint64 }

// A quadPlane is a set of cells in a quad.
type quadPlane [Columns]uint64

const visibleLanes = visibleBits * eachLane

// lane returns the 16 bits of a word that start at bit 16×i.
func lane(word *uint64, i uint) *uint16 {
	if cpu.IsBigEndian {
		i = ^i
	}
	return &(*[quadFields]uint16)(unsafe.Pointer(word))[i%quadFields]
}

// A slot is one field of a quad: every fourth of its 16-bit values, column by column.
type slot [(Columns*3-1)*quadFields + 1]uint16

func (q *quad) slot(i uint) *slot { return (*slot)(unsafe.Pointer(lane(&q[0].a, i))) }

func (s *slot) setPlane(i int, p Plane) {
	s[4*i], s[4*i+12], s[4*i+24], s[4*i+36] = uint16(p.Left), uint16(p.Left>>16), uint16(p.Left>>32), uint16(p.Left>>48)
	s[4*i+48], s[4*i+60] = uint16(p.Right), uint16(p.Right>>16)
}

func (s *slot) get(f *Field) {
	f.planes[0] = planeOf(s[0], s[12], s[24], s[36], s[48], s[60])
	f.planes[1] = planeOf(s[4], s[16], s[28], s[40], s[52], s[64])
	f.planes[2] = planeOf(s[8], s[20], s[32], s[44], s[56], s[68])
}

func (s *slot) copy(from *slot) {
	s[0], s[4], s[8], s[12], s[16], s[20] = from[0], from[4], from[8], from[12], from[16], from[20]
	s[24], s[28], s[32], s[36], s[40], s[44] = from[24], from[28], from[32], from[36], from[40], from[44]
	s[48], s[52], s[56], s[60], s[64], s[68] = from[48], from[52], from[56], from[60], from[64], from[68]
}

// hasColors holds for a field without hard garbage.
func (s *slot) hasColors() bool {
	return s[4]|s[8]|s[16]|s[20]|s[28]|s[32]|s[40]|s[44]|s[52]|s[56]|s[64]|s[68] != 0
}

func planeOf(c0, c1, c2, c3, c4, c5 uint16) Plane {
	return Plane{uint64(c0) | uint64(c1)<<16 | uint64(c2)<<32 | uint64(c3)<<48, uint64(c4) | uint64(c5)<<16}
}

func (p *quadPlane) of(i uint) Plane {
	return planeOf(*lane(&p[0], i), *lane(&p[1], i), *lane(&p[2], i), *lane(&p[3], i), *lane(&p[4], i), *lane(&p[5], i))
}

// counts returns the number of visible cells in each lane.
func (p *quadPlane) counts() uint64 {
	const nibbles = 0x0f0f * eachLane
	left, right := inNibbles(p[0])+inNibbles(p[1])+inNibbles(p[2]), inNibbles(p[3])+inNibbles(p[4])+inNibbles(p[5])
	bytes := left&nibbles + left>>4&nibbles + right&nibbles + right>>4&nibbles
	return (bytes + bytes>>8) & (0xff * eachLane)
}

// inNibbles counts the bits of every four.
func inNibbles(word uint64) uint64 {
	word -= word >> 1 & (0x5555 * eachLane)
	return word&(0x3333*eachLane) + word>>2&(0x3333*eachLane)
}

// matches returns the visible cells that match the one below, and the one in the next column.
func (s *stack) matches(next *stack) (below, east uint64) {
	a, b, c := s.a, s.b, s.c
	colored := (b | c) & visibleLanes
	return colored &^ ((a ^ a>>1) | (b ^ b>>1) | (c ^ c>>1)), colored &^ ((a ^ next.a) | (b ^ next.b) | (c ^ next.c))
}

// pop removes the popping cells, and the garbage beside them if there may be any.
// It returns a bit for each field that pops.
//
// It follows [Field.Popping], from left to right so that few words are in use at
// once. It is written out in one piece because loops and calls are slow in WebAssembly.
func (q *quad) pop(popping *quadPlane, garbage bool) (fields uint64) {
	below0, east0 := q[0].matches(&q[1])
	two0, seeds0 := columnSeeds(below0, 0, east0)

	below1, east1 := q[1].matches(&q[2])
	two1, seeds1 := columnSeeds(below1, east0, east1)
	seeds0, seeds1 = joinSeeds(seeds0, seeds1, two0&two1&east0)
	popping0 := withMatches(seeds0, below0)

	below2, east2 := q[2].matches(&q[3])
	two2, seeds2 := columnSeeds(below2, east1, east2)
	seeds1, seeds2 = joinSeeds(seeds1, seeds2, two1&two2&east1)
	popping[0] = popping0 | seeds1&east0
	popping1 := withMatches(seeds1, below1) | seeds0&east0

	below3, east3 := q[3].matches(&q[4])
	two3, seeds3 := columnSeeds(below3, east2, east3)
	seeds2, seeds3 = joinSeeds(seeds2, seeds3, two2&two3&east2)
	popping[1] = popping1 | seeds2&east1
	popping2 := withMatches(seeds2, below2) | seeds1&east1

	below4, east4 := q[4].matches(&q[5])
	two4, seeds4 := columnSeeds(below4, east3, east4)
	seeds3, seeds4 = joinSeeds(seeds3, seeds4, two3&two4&east3)
	popping[2] = popping2 | seeds3&east2
	popping3 := withMatches(seeds3, below3) | seeds2&east2

	below5, _ := q[5].matches(&q[5])
	two5, seeds5 := columnSeeds(below5, east4, 0)
	seeds4, seeds5 = joinSeeds(seeds4, seeds5, two4&two5&east4)
	popping[3] = popping3 | seeds4&east3
	popping[4] = withMatches(seeds4, below4) | seeds3&east3 | seeds5&east4
	popping[5] = withMatches(seeds5, below5) | seeds4&east4

	p0, p1, p2, p3, p4, p5 := popping[0], popping[1], popping[2], popping[3], popping[4], popping[5]
	const gather = 1<<60 | 1<<45 | 1<<30 | 1<<15
	fields = anyInLane(p0|p1|p2|p3|p4|p5) & eachLane * gather >> 60
	if garbage {
		p0, p1, p2 = q[0].swept(p0, p1), q[1].swept(p1, p0|p2), q[2].swept(p2, p1|p3)
		p3, p4, p5 = q[3].swept(p3, popping[2]|p4), q[4].swept(p4, p3|p5), q[5].swept(p5, p4)
	}
	q[0].clear(p0)
	q[1].clear(p1)
	q[2].clear(p2)
	q[3].clear(p3)
	q[4].clear(p4)
	q[5].clear(p5)
	return fields
}

func joinSeeds(left, right, pairs uint64) (_, _ uint64) { return left | pairs, right | pairs }

// swept adds to the popping cells their visible neighbors that have no color.
func (s *stack) swept(popping, beside uint64) uint64 {
	return popping | (popping>>1|popping<<1|beside)&^(s.b|s.c)&visibleLanes
}

func (s *stack) clear(cells uint64) {
	s.a &^= cells
	s.b &^= cells
	s.c &^= cells
}
