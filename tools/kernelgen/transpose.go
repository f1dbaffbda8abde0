package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// transpose fills the arrays from a slice of fields. Every 128 bits of a
// register take one plane of eight fields through an 8×8 transposition:
//
//	a0 a1 a2 a3 a4 a5 -- --      a0 b0 c0 d0 e0 f0 g0 h0
//	b0 b1 b2 b3 b4 b5 -- --  ->  a1 b1 c1 d1 e1 f1 g1 h1
//	...                          ...
//
// A field may be followed by a fourth plane, whose first words go to the extra arrays.
// It returns a register that is zero unless there is garbage, plain or hard.
func (b batch) transpose(fields Register, extra ...int) (garbage VecVirtual) {
	var arrays [][]int // for each plane's words
	for plane := range planes {
		arrays = append(arrays, nil)
		for x := range columns {
			arrays[plane] = append(arrays[plane], x*planes+plane)
		}
	}
	if extra != nil {
		arrays = append(arrays, extra)
	}
	size := len(arrays) * planeSize
	garbage = b.zero()
	Comment("Transpose, so that a register holds the same column of many fields.")
	index := b.copyOf(laneIndexes())
	stride := b.copyOf(laneTable("stride"+b.name(), func(int) int { return b.lanes() }))
	b.eachBlock("transpose", func(block GPVirtual) {
		for plane, words := range arrays {
			var pairs [2][4]VecVirtual // columns 0 to 3, and 4 and 5, of two fields
			for i := range 4 {
				first := Mem{Base: fields, Disp: 2*i*size + plane*planeSize}
				even, odd := b.everyEighth(first, size), b.everyEighth(first.Offset(size), size)
				pairs[0][i], pairs[1][i] = b.result(VPUNPCKLWD, odd, even), b.result(VPUNPCKHWD, odd, even)
			}
			for x := 0; x < len(words); x += 2 {
				p, unpack := pairs[x/4], VPUNPCKLDQ
				if x%4 != 0 {
					unpack = VPUNPCKHDQ
				}
				low, high := b.result(unpack, p[1], p[0]), b.result(unpack, p[3], p[2])
				b.move(b.result(VPUNPCKLQDQ, high, low), in(words[x], block))
				if x+1 < len(words) {
					b.move(b.result(VPUNPCKHQDQ, high, low), in(words[x+1], block))
				}
			}
		}
		for x := range columns {
			column := columnAt(x, block)
			b.add(garbage, b.without(column(0), b.xor(b.copyOf(column(1)), column(2))))
		}
		b.move(index, in(indexArray, block))
		VPADDW(stride, index, index)
		ADDQ(U32(b.lanes()*size), fields)
	})
	return garbage
}

// everyEighth loads one plane from every eighth field of a block.
func (b batch) everyEighth(first Mem, size int) VecVirtual {
	return b.gather(func(i int) Mem { return first.Offset(8 * i * size) })
}
