package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// Plane stands in for the kernel's type, as Field does.
type Plane struct{}

const (
	firstColor = 2
	colorCount = 5
)

// placeKeys follows placeKeysPortable, with a color in each half of a register.
func placeKeys() {
	function("placeKeysAVX2", NOSPLIT, "func(out *Field, cells *Plane, f *Field, among uint64) uint64")
	t := twin{vectors{}.widest()}
	f, found := Mem{Base: Load(Param("f"), GP64())}, Mem{Base: Load(Param("cells"), GP64())}
	plane := func(i int) VecVirtual {
		r := t.register()
		VBROADCASTI128(f.Offset(i*planeSize), r)
		return r
	}
	filled := t.filled(cells{plane(0), plane(1), plane(2)})
	first := t.without(t.or(t.up(filled), laneTable("floor", func(int) int { return 0x8000 })), filled)
	t.keep(first, laneTable("visibleColumns", func(i int) int { return onlyIf(i%8 < columns, visibleBits) }))
	second := t.and(t.up(first), visibleLanes())
	third := t.and(t.up(second), visibleLanes())

	keys := GP64()
	XORL(keys.As32(), keys.As32())
	for color := 0; color < colorCount; color += 2 {
		Commentf("Find the keys of colors %d and %d.", color+1, color+2)
		own := t.copyOf(visibleLanes())
		for i := range planes {
			t.keep(own, t.xor(plane(i), colorFlips().Offset((color/2*planes+i)*t.size)))
		}
		stacks := t.keyCells(own, first, second, third)
		t.move(stacks, found.Offset(color*planeSize))
		empty, bits := t.result(VPCMPEQW, t.zero(), stacks), GP64()
		high := XMM()
		VEXTRACTI128(U8(1), empty, high)
		VPACKSSWB(high, empty.AsX(), high)
		VPMOVMSKB(high, bits.As32())
		SHLQ(U8(8*color), bits)
		ORQ(bits, keys)
	}
	NOTQ(keys)
	ANDQ(Load(Param("among"), GP64()), keys)
	Store(keys, ReturnIndex(0))
	JZ(LabelRef("done"))

	Comment("Write a field for each of them.")
	out, stamps := Mem{Base: Load(Param("out"), GP64())}, Mem{Base: GP64()}
	LEAQ(keyStamps(), stamps.Base)
	firstTwo, last, narrow := t.copyOf(f), plane(2), vectors{size: planeSize}
	key, at, stacks := GP64(), GP64(), t.register()
	Label("place")
	BSFQ(keys, key)
	IMUL3Q(U8(fieldSize), key, at)
	ANDL(I8(-8), key.As32())
	VBROADCASTI128(found.Idx(key, 2), stacks)
	t.move(t.or(t.and(stacks, stamps.Idx(at, 1)), firstTwo), out)
	narrow.move(narrow.or(narrow.and(stacks.AsX(), stamps.Idx(at, 1).Offset(t.size)), last.AsX()), out.Offset(t.size))
	ADDQ(U8(fieldSize), out.Base)
	LEAQ(Mem{Base: keys, Disp: -1}, key)
	ANDQ(key, keys)
	JNZ(LabelRef("place"))

	Label("done")
	VZEROUPPER()
	RET()
}

// keyCells returns the cells that the keys of a color fill, given the lowest three empty ones of each column.
func (t twin) keyCells(own, first, second, third VecVirtual) VecVirtual {
	up, down, west, east := t.up(own), t.down(own), t.west(own), t.east(own)
	vertical, sideways, bothSides := t.or(up, down), t.or(west, east), t.and(west, east)
	twoSides := t.or(t.and(up, down), bothSides)
	t.addCommon(twoSides, vertical, sideways)
	one, three := t.or(vertical, sideways), t.and(up, bothSides)
	nearPair, middles := t.around(t.and(own, one)), t.and(own, twoSides)
	t.add(three, t.around(t.and(t.or(middles, t.around(middles)), own)))
	t.addCommon(three, twoSides, nearPair)
	two := t.or(twoSides, nearPair)

	byOne, touching := t.up(t.and(three, first)), t.up(t.and(one, first))
	byTwo := t.or(t.up(t.and(two, first)), two)
	t.addCommon(byTwo, touching, one)
	byTwo = t.up(t.or(t.and(byTwo, second), byOne))
	t.addCommon(touching, one, second)
	byThree := t.or(t.and(t.or(t.up(touching), one), third), byTwo)
	lower := t.down(byThree)
	stacks := t.without(byThree, byTwo)
	t.addBoth(stacks, t.without(lower, byOne), t.down(lower))
	return stacks
}

func onlyIf(condition bool, value int) int {
	if condition {
		return value
	}
	return 0
}

// colorFlips has, for every two colors and each plane, what turns the plane into the cells that agree with them.
func colorFlips() Mem {
	var lanes []int
	for pair := 0; pair < colorCount; pair += 2 {
		for plane := range planes {
			for lane := range 16 {
				lanes = append(lanes, onlyIf((firstColor+pair+lane/8)>>plane&1 == 0, 0xffff))
			}
		}
	}
	return wordTable("colorFlips", lanes)
}

// keyStamps has, for each bit of a kernel.KeySet, a field with that column full of that color.
func keyStamps() Mem {
	var lanes []int
	for key := range 8 * colorCount {
		for plane := range planes {
			for x := range 8 {
				lanes = append(lanes, onlyIf(x == key%8 && (firstColor+key/8)>>plane&1 != 0, 0xffff))
			}
		}
	}
	return wordTable("keyStamps", lanes)
}
