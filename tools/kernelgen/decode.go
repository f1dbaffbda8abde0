package main

import (
	"bytes"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The judge's text of a field.
const (
	judgeRows = 12
	rowSize   = columns + 1
	textSize  = judgeRows * rowSize
)

// judgeCodes are the kernel's codes for the letters that the judge sends.
var judgeCodes = map[byte]byte{'.': 0, 'R': 2, 'G': 3, 'B': 4, 'Y': 5, 'P': 6}

// letterSlot is a hash that gives each of those letters, and the line feed, its own place among 16.
func letterSlot(letter byte) byte { return (letter + letter>>4) & 15 }

// decodeJudge reads four rows at a time: two from the top half of the field in
// the low 128 bits, and the two that lie six rows further down in the high.
// A shuffle pairs the rows up, so that each 16-bit lane is a column:
//
//	a0 a1 .. a5 \n b0 b1 .. b5 \n  ->  a0 b0 | a1 b1 | .. | a5 b5 | \n \n | \n \n
func decodeJudge() {
	function("decodeAVX2", NOSPLIT, "func(fields *Field, text *byte, n int) int")
	Doc("decodeAVX2 needs n to be at least 1.")
	v := vectors{}.widest()
	fields, text := Mem{Base: Load(Param("fields"), GP64())}, Mem{Base: Load(Param("text"), GP64())}
	n, done := Load(Param("n"), GP64()), GP64()
	XORL(done.As32(), done.As32())

	letters, codes := make([]byte, 16), make([]byte, 16)
	letters[letterSlot('\n')] = '\n'
	for letter, code := range judgeCodes {
		if letters[letterSlot(letter)] != 0 {
			panic("two letters share a slot")
		}
		letters[letterSlot(letter)], codes[letterSlot(letter)] = letter, code
	}
	inBothHalves := func(name string, half []byte) VecVirtual { return v.copyOf(table(name, bytes.Repeat(half, 2))) }
	slotLetters, slotCodes := inBothHalves("slotLetters", letters), inBothHalves("slotCodes", codes)
	lineFeed := inBothHalves("lineFeeds", bytes.Repeat([]byte{'\n'}, 16))
	nibble := inBothHalves("nibbles", bytes.Repeat([]byte{15}, 16))
	lowBit := inBothHalves("lowBits", bytes.Repeat([]byte{1}, 16))
	rowEnds := inBothHalves("rowEnds", append(make([]byte, 2*columns), 0xff, 0xff, 0xff, 0xff))

	// The high half is loaded two bytes early, so that it never passes the end of the text.
	const early = 16 - 2*rowSize
	var pairing []byte
	for _, start := range []byte{0, early} {
		for lane := range byte(8) {
			pairing = append(pairing, start+min(lane, columns), start+rowSize+min(lane, columns))
		}
	}
	pairRows := v.copyOf(table("pairRows", pairing))

	Label("field")
	wrong, out := v.zero(), cells{}
	for row := 0; row < judgeRows/2; row += 2 {
		r := v.gather(func(half int) Mem { return text.Offset(row*rowSize + half*(textSize/2-early)) })
		VPSHUFB(pairRows, r, r)
		slot := v.and(v.result(VPADDB, r, v.result(VPSRLW, U8(4), r)), nibble)
		v.add(wrong, v.xor(r, v.result(VPSHUFB, slot, slotLetters)))
		isLineFeed := v.register()
		VPCMPEQB(r, lineFeed, isLineFeed)
		v.add(wrong, v.xor(isLineFeed, rowEnds))

		code := v.result(VPSHUFB, slot, slotCodes)
		rowBits := table("rowBits"+string(rune('0'+row)), bytes.Repeat([]byte{1 << row, 2 << row}, 16))
		for i := range out {
			if i > 0 {
				VPSRLW(U8(1), code, code)
			}
			bits := v.result(VPMADDUBSW, rowBits, v.and(code, lowBit))
			if row == 0 {
				out[i] = bits
			} else {
				v.add(out[i], bits)
			}
		}
	}
	v.jumpIfAny(wrong, "done")
	for i, halves := range out {
		lower := XMM()
		VEXTRACTI128(U8(1), halves, lower)
		VPSLLW(U8(16-judgeRows/2), lower, lower)
		VPSLLW(U8(16-judgeRows), halves.AsX(), halves.AsX())
		VPOR(halves.AsX(), lower, lower)
		VMOVDQU(lower, fields.Offset(i*planeSize))
	}
	ADDQ(U8(textSize), text.Base)
	ADDQ(U8(fieldSize), fields.Base)
	INCQ(done)
	CMPQ(done, n)
	JB(LabelRef("field"))

	Label("done")
	Store(done, ReturnIndex(0))
	VZEROUPPER()
	RET()
}
