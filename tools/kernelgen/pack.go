package main

import (
	"encoding/binary"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// shuffleTable has the VPSHUFB operand for each choice among eight lanes.
// For the choice 0b101 it begins 0 1 4 5.
func shuffleTable() Mem {
	data := make([]byte, 256*16)
	for choice := range 256 {
		entry := data[choice*16:][:0]
		for lane := range byte(8) {
			if choice>>lane&1 != 0 {
				entry = append(entry, 2*lane, 2*lane+1)
			}
		}
	}
	return table("packShuffles", data)
}

// emptyLanes returns one bit for each lane of a, set if the lane is zero.
func (v vectors) emptyLanes(a VecVirtual) GPVirtual {
	mask := GP32()
	if v.wasm {
		return foreign("laneBits", mask, v.result(VPCMPEQW, a, v.zero()))
	}
	if v.neon {
		bits := laneTable("laneBits", func(i int) int { return 1 << (i % 8) })
		return foreign("sumLanes", mask, v.and(v.result(VPCMPEQW, a, v.zero()), bits))
	}
	if v.avx512 {
		empty := K()
		VPTESTNMW(a, a, empty)
		KMOVD(empty, mask)
		return mask
	}
	empty, high := v.result(VPCMPEQW, a, v.zero()), XMM()
	VEXTRACTI128(U8(1), empty, high)
	VPACKSSWB(high, empty.AsX(), high)
	VPMOVMSKB(high, mask)
	return mask
}

// A packing moves chosen lanes to the start of a register. It works out one shuffle
// for a block, and uses it on every array. AVX2 and the first AVX-512 CPUs lack
// VPCOMPRESSW, and do that half by half.
type packing struct {
	vectors
	shuffle  VecVirtual
	low, all GPVirtual // how many lanes are chosen in the low half, and in both
}

func (v vectors) choose(mask Register) packing {
	c := packing{vectors: v, shuffle: v.register(), low: GP64(), all: GP64()}
	if v.translated() {
		shuffles := GP64()
		LEAQ(shuffleTable(), shuffles)
		MOVL(mask, c.low.As32())
		POPCNTQ(c.low, c.all)
		SHLQ(U8(4), c.low)
		v.move(Mem{Base: shuffles, Index: c.low, Scale: 1}, c.shuffle)
		return c
	}
	if v.bitalg {
		chosen := K()
		KMOVD(mask, chosen)
		POPCNTL(mask, c.all.As32())
		v.move(laneIndexes(), c.shuffle)
		VPCOMPRESSW(c.shuffle, chosen, c.shuffle)
		return c
	}
	halves := [2]GPVirtual{GP64(), GP64()}
	MOVL(mask, halves[0].As32())
	ANDL(U32(1<<(v.lanes()/2)-1), halves[0].As32())
	MOVL(mask, halves[1].As32())
	SHRL(U8(v.lanes()/2), halves[1].As32())
	POPCNTL(halves[0].As32(), c.low.As32())
	POPCNTL(mask, c.all.As32())
	if v.avx512 {
		c.compressIndexes(halves)
		return c
	}
	SHLL(U8(4), halves[0].As32())
	SHLL(U8(4), halves[1].As32())
	shuffles := GP64()
	LEAQ(shuffleTable(), shuffles)
	c.shuffle = v.gather(func(i int) Mem { return Mem{Base: shuffles, Index: halves[i], Scale: 1} })
	return c
}

// compressIndexes builds a VPERMW operand from each half's chosen lane numbers,
// which VPCOMPRESSD can pack as 32-bit values.
func (c packing) compressIndexes(halves [2]GPVirtual) {
	var data []byte
	for lane := range uint32(32) {
		data = binary.LittleEndian.AppendUint32(data, lane)
	}
	numbers := table("laneNumbers", data)
	var packed [2]VecVirtual
	for i, half := range halves {
		chosen := K()
		KMOVW(half.As32(), chosen)
		packed[i] = c.copyOf(numbers.Offset(i * c.size))
		VPCOMPRESSD(packed[i], chosen, packed[i])
	}
	// Lane i takes the low word of value i of the first half or, from lane c.low
	// on, that of value i-c.low of the second, whose words count from 32.
	low, second := c.register(), K()
	VPBROADCASTW(c.low.As32(), low)
	c.move(laneIndexes(), c.shuffle)
	VPCMPUW(U8(notLess), low, c.shuffle, second)
	VPSUBW(c.result(VPSUBW, laneTable("sixteens", func(int) int { return 16 }), low), c.shuffle, second, c.shuffle)
	VPADDW(c.shuffle, c.shuffle, c.shuffle)
	VPERMI2W(packed[1], packed[0], c.shuffle)
}

const notLess = 5

// store writes the chosen lanes of a, and may overwrite the rest of a register's worth after them.
func (c packing) store(a VecVirtual, to Mem) {
	if c.avx512 {
		c.move(c.result(VPERMW, a, c.shuffle), to)
		return
	}
	packed := c.result(VPSHUFB, c.shuffle, a)
	VMOVDQU(packed.AsX(), to)
	if !c.translated() {
		VEXTRACTI128(U8(1), packed, to.Idx(c.low, 2))
	}
}

// advance moves a pointer past the chosen lanes.
func (c packing) advance(pointer GPVirtual) {
	LEAQ(Mem{Base: pointer, Index: c.all, Scale: 2}, pointer)
}

// append packs a block's chosen lanes, in some arrays, at a pointer, and moves that past them.
func (c packing) append(block, to GPVirtual, arrays []int) {
	for _, array := range arrays {
		c.store(c.copyOf(in(array, block)), in(array, to))
	}
	c.advance(to)
}
