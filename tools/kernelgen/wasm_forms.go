package main

// wasmForms is like arm64Forms, for the batches alone. <0 pushes the first
// operand, @0 pushes its address, and >0 pops into it. Every scalar in a batch
// fits 32 bits, and a result's upper half is zero already.
var wasmForms = map[string]string{
	"MOVQ": "<0 >1", "MOVL rr": "<0 >1", "MOVBLZX ar": "<0 >1", "MOVL rm": "@1 <0 store", "MOVL mr": "@0 load >1", "LEAQ": "@0 addOffset >1",
	"MOVQ mr": "@0 load >1", "MOVQ rm": "@1 <0 store", "MOVW rm": "@1 <0 store16", "MOVB rm": "@1 <0 store8", "MOVWQZX mr": "@0 load16_u >1",

	"ADDQ": "<1 <0 add >1", "INCQ": "<0 one add >0", "IMUL3Q": "<1 <0 mul >2", "ORQ": "<1 <0 or >1",
	"SHLQ": "<1 <0 shl >1", "SHRQ": "<1 <0 shr_u >1", "BSFQ": "<0 ctz >1", "POPCNTQ": "<0 popcnt >1",
	"SUBQ": "<1 <0 sub >1 <1 zero compare", "ANDQ": "<1 <0 and >1 <1 zero compare",
	"XORL same": "zero >1", "XORL ir": "<1 <0 xor >1 <1 zero compare",

	"CMPQ": "<0 <1 compare", "TESTQ": "<0 <1 and zero compare", "TESTL": "<0 <1 and zero compare",
	"VPTEST same": "<0 v128.any_true zero compare",
	"JZ":          "compared eq br_if <0", "JEQ": "compared eq br_if <0", "JNZ": "compared ne br_if <0",
	"JB": "compared lt_u br_if <0", "JAE": "compared ge_u br_if <0", "JMP": "br <0", "RET": "", "VZEROUPPER": "",

	"VMOVDQU": "<0 >1", "VMOVDQU vm": "@1 <0 v128.store", "VPBROADCASTW mv": "@0 v128.load16_splat >1",
	"VPAND": "<1 <0 v128.and >2", "VPOR": "<1 <0 v128.or >2", "VPANDN": "<0 <1 v128.andnot >2",
	"VPXOR": "<1 <0 v128.xor >2", "VPXOR same": "zero i16x8.splat >2",
	"VPADDB": "<1 <0 i8x16.add >2", "VPSHUFB": "<1 <0 i8x16.swizzle >2",
	"VPADDW": "<1 <0 i16x8.add >2", "VPSUBW": "<1 <0 i16x8.sub >2", "VPSUBUSW": "<1 <0 i16x8.sub_sat_u >2",
	"VPMULLW": "<1 <0 i16x8.mul >2", "VPMINUW": "<1 <0 i16x8.min_u >2", "VPMAXUW": "<1 <0 i16x8.max_u >2",
	"VPSRLW": "<1 <0 i16x8.shr_u >2", "VPSLLW": "<1 <0 i16x8.shl >2", "VPCMPEQW": "<1 <0 i16x8.eq >2",
	"VPUNPCKLWD": "<1 <0 low16 >2", "VPUNPCKLDQ": "<1 <0 low32 >2", "VPUNPCKLQDQ": "<1 <0 low64 >2",
	"VPUNPCKHWD": "<1 <0 high16 >2", "VPUNPCKHDQ": "<1 <0 high32 >2", "VPUNPCKHQDQ": "<1 <0 high64 >2",

	"countBytes": "<0 i8x16.popcnt >1", "addBytePairs": "<0 i16x8.extadd_pairwise_i8x16_u >1", "laneBits": "<0 i16x8.bitmask >1",
}

const localGet, localSet = 0x20, 0x21

// opcodes has the bytes of each word in wasmForms. Scalar instructions are those for i32.
var opcodes = map[string]code{
	"block": {0x02, 0x40}, "loop": {0x03, 0x40}, "end": {0x0b}, "br": {0x0c}, "br_if": {0x0d},
	"load": {0x28}, "load16_u": {0x2f}, "store": {0x36}, "store8": {0x3a}, "store16": {0x3b},
	"eq": {0x46}, "ne": {0x47}, "lt_u": {0x49}, "ge_u": {0x4f}, "ctz": {0x68}, "popcnt": {0x69},
	"add": {0x6a}, "sub": {0x6b}, "mul": {0x6c}, "and": {0x71}, "or": {0x72}, "xor": {0x73}, "shl": {0x74}, "shr_u": {0x76},

	"v128.load": simd(0x00), "v128.load16_splat": simd(0x08), "v128.store": simd(0x0b),
	"v128.and": simd(0x4e), "v128.andnot": simd(0x4f), "v128.or": simd(0x50), "v128.xor": simd(0x51), "v128.any_true": simd(0x53),
	"i8x16.swizzle": simd(0x0e), "i8x16.popcnt": simd(0x62), "i8x16.add": simd(0x6e),
	"i16x8.splat": simd(0x10), "i16x8.eq": simd(0x2d), "i16x8.extadd_pairwise_i8x16_u": simd(0x7d), "i16x8.bitmask": simd(0x84),
	"i16x8.shl": simd(0x8b), "i16x8.shr_u": simd(0x8d), "i16x8.add": simd(0x8e), "i16x8.sub": simd(0x91),
	"i16x8.sub_sat_u": simd(0x93), "i16x8.mul": simd(0x95), "i16x8.min_u": simd(0x97), "i16x8.max_u": simd(0x99),

	// These are short for one or two instructions.
	"zero": constant(0), "one": constant(1),
	"compare": {localSet, compared + 1, localSet, compared}, "compared": {localGet, compared, localGet, compared + 1},
	"low16": interleave(0, 2), "low32": interleave(0, 4), "low64": interleave(0, 8),
	"high16": interleave(8, 2), "high32": interleave(8, 4), "high64": interleave(8, 8),
}

func simd(opcode int) code { return append(code{0xfd}, unsigned(opcode)...) }

// interleave is the shuffle that takes pieces of so many bytes from two vectors in turn.
func interleave(start, size byte) code {
	shuffle := simd(0x0d)
	for i := range byte(16) {
		shuffle = append(shuffle, start+i/size%2*16+i/size/2*size+i%size)
	}
	return shuffle
}
