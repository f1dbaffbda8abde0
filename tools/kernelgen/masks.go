package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A laneChoice is some of a register's lanes: a mask register with AVX-512, and else all ones in the other lanes.
type laneChoice struct {
	vectors
	chosen Register
	others VecVirtual
}

// meeting chooses the lanes in which a and b share a bit.
func (v vectors) meeting(a VecVirtual, b Op) laneChoice {
	if v.avx512 {
		chosen := K()
		VPTESTMW(b, a, chosen)
		return laneChoice{vectors: v, chosen: chosen}
	}
	return laneChoice{vectors: v, others: v.emptyMask(v.and(a, b))}
}

// mark sets bits, which must not be set yet, in the chosen lanes of acc.
func (c laneChoice) mark(acc VecVirtual, bits int) {
	switch {
	case bits == 0:
	case c.avx512:
		VPADDW(everyLane(bits), acc, c.chosen, acc)
	default:
		c.add(acc, c.without(everyLane(bits), c.others))
	}
}

// where returns the cells in the lanes whose word has one of the bits.
func (v vectors) where(cells, word VecVirtual, bits int) VecVirtual {
	c := v.meeting(word, everyLane(bits))
	if !v.avx512 {
		return v.without(cells, c.others)
	}
	kept := v.register()
	VMOVDQU16_Z(cells, c.chosen, kept)
	return kept
}

// emptyMask returns all ones in the lanes of a that are zero.
func (v vectors) emptyMask(a VecVirtual) VecVirtual {
	if !v.avx512 {
		return v.result(VPCMPEQW, a, v.zero())
	}
	empty, mask := K(), v.register()
	VPTESTNMW(a, a, empty)
	VPMOVM2W(empty, mask)
	return mask
}
