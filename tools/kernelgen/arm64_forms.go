package main

// arm64Forms has the arm64 code for the x86 instructions that the kernels use,
// as far as they use them. R16 and V31 are free for use within an entry.
var arm64Forms = map[string]string{
	"MOVQ rr": "MOVD {0}, {1}", "MOVQ ir": "MOVD {0}, {1}", "MOVQ ar": "MOVD @0, {1}", "MOVQ rm": "MOVD {0}, @1", "MOVQ ra": "MOVD {0}, @1",
	"MOVL rr": "MOVWU {0}, {1}", "MOVW rm": "MOVH {0}, @1", "MOVB rm": "MOVB {0}, @1", "MOVQ mr": "MOVD @0, {1}", "MOVL rm": "MOVW {0}, @1", "MOVL mr": "MOVWU @0, {1}",
	"MOVWQZX mr": "MOVHU @0, {1}", "MOVBLZX ar": "MOVBU @0, {1}",
	"LEAQ": "MOVD $@0, {1}",

	"ADDQ": "ADD {0}, {1}", "INCQ": "ADD $1, {0}", "SUBQ": "SUBS {0}, {1}",
	"NEGQ": "NEGS {0}, {0}", "SBBQ rr": "SBC {0}, {1}", "ADCQ ir": "CINC LO, {1}, {1}",
	"IMULQ rr": "MUL {0}, {1}", "IMUL3Q irr": "MOVD {0}, R16; MUL R16, {1}, {2}",
	"ANDQ": "ANDS {0}, {1}", "ORQ": "ORR {0}, {1}", "XORQ": "EOR {0}, {1}",
	"XORL same": "MOVD ZR, {1}", "XORL ir": "EORW {0}, {1}; TST {1}, {1}",
	"SHLQ": "LSL {0}, {1}", "SHRQ": "LSR {0}, {1}", "BSFQ": "RBIT {0}, {1}; CLZ {1}, {1}",
	"POPCNTQ": "FMOVD {0}, F31; VCNT V31.B8, V31.B8; VUADDLV V31.B8, V31; FMOVD F31, {1}",

	"CMPQ": "CMP {1}, {0}", "TESTQ": "TST {0}, {1}", "TESTL": "TSTW {0}, {1}",
	"JZ": "BEQ {0}", "JEQ": "BEQ {0}", "JNZ": "BNE {0}", "JB": "BLO {0}", "JAE": "BHS {0}", "JMP": "B {0}",
	"SETNE": "CSET NE, {0}", "RET": "RET", "VZEROUPPER": "", "PREFETCHT0": "PRFM @0, PLDL1KEEP",

	"VPTEST same":  "UMAXP {0}.S4, {0}.S4, V31.S4; " + testLowHalf,
	"VPTEST vv":    "VAND {0}.B16, {1}.B16, V31.B16; UMAXP V31.S4, V31.S4, V31.S4; " + testLowHalf,
	"VPTEST carry": "BICV {1}.B16, {0}.B16, V31.B16; UMAXP V31.S4, V31.S4, V31.S4; " + testLowHalf,
	"JCC":          "BNE {0}", "SETCC": "CSET NE, {0}", // only after VPTEST

	"VMOVDQU vv": "VMOV {0}.B16, {1}.B16", "VMOVDQU mv": "FMOVQ @0, F<1>", "VMOVDQU vm": "FMOVQ F<0>, @1",
	"VMOVQ vr": "FMOVD F<0>, {1}", "VMOVQ rv": "FMOVD {0}, F<1>",
	"VPEXTRQ ivr": "VMOV {1}.D[1], {2}", "VPINSRQ irvv": "VMOV {1}, {3}.D[1]",
	"VPBROADCASTW mv": "MOVHU @0, R16; VDUP R16, {1}.H8",

	"VPAND": onBytes("VAND"), "VPOR": onBytes("VORR"), "VPXOR": onBytes("VEOR"), "VPANDN": "BICV {1}.B16, {0}.B16, {2}.B16",
	"VPADDB": onBytes("VADD"), "VPSHUFB": "VTBL {0}.B16, [{1}.B16], {2}.B16",
	"VPADDW": onLanes("VADD"), "VPSUBW": onLanes("VSUB"), "VPSUBUSW": onLanes("UQSUB"), "VPMULLW": onLanes("MULV"),
	"VPMINUW": onLanes("VUMIN"), "VPMAXUW": onLanes("VUMAX"), "VPCMPEQW": onLanes("VCMEQ"),
	"VPSRLW": "VUSHR {0}, {1}.H8, {2}.H8", "VPSLLW": "VSHL {0}, {1}.H8, {2}.H8",
	"VPSRLQ": "VUSHR {0}, {1}.D2, {2}.D2", "VPSLLQ": "VSHL {0}, {1}.D2, {2}.D2",
	"VPSLLVQ": "USHLD {0}.D2, {1}.D2, {2}.D2", "VPSRLVQ": "VSUB {0}.D2, V30.D2, V31.D2; USHLD V31.D2, {1}.D2, {2}.D2",
	"VPSUBQ": "VSUB {0}.D2, {1}.D2, {2}.D2", "VPBROADCASTQ av": "MOVD @0, R16; VDUP R16, {1}.D2",
	"VPSRLDQ": "VEXT {0}, V30.B16, {1}.B16, {2}.B16", "VPSLLDQ": "VEXT $(16-<0>), {1}.B16, V30.B16, {2}.B16",
	"VPUNPCKLWD": onLanes("VZIP1"), "VPUNPCKHWD": onLanes("VZIP2"),
	"VPUNPCKLDQ": "VZIP1 {0}.S4, {1}.S4, {2}.S4", "VPUNPCKHDQ": "VZIP2 {0}.S4, {1}.S4, {2}.S4",
	"VPUNPCKLQDQ": "VZIP1 {0}.D2, {1}.D2, {2}.D2", "VPUNPCKHQDQ": "VZIP2 {0}.D2, {1}.D2, {2}.D2",

	// These have no x86 twin, and come from foreign and foreignInto.
	"countBytes": "VCNT {0}.B16, {1}.B16", "addBytePairs": "UADDLP {0}.B16, {1}.H8",
	"shiftLanes": onLanes("USHL"), "insertWhere": onBytes("VBIT"),
	"sumLanes": "VADDV {0}.H8, V31; FMOVS F31, {1}",
}

const testLowHalf = "FMOVD F31, R16; TST R16, R16"

func onBytes(opcode string) string { return opcode + " {0}.B16, {1}.B16, {2}.B16" }
func onLanes(opcode string) string { return opcode + " {0}.H8, {1}.H8, {2}.H8" }

var (
	setFlags  = []string{"CMP", "TST", "TSTW", "SUBS", "ANDS", "NEGS"}
	readFlags = []string{"BEQ", "BNE", "BLO", "BHS", "CSET", "CINC", "SBC"}
)

// encodings has the instructions that Go's assembler lacks, with every register at 0.
var encodings = map[string]uint32{
	"BICV":   0x4e601c00, // BIC .16B
	"MULV":   0x4e609c00, // MUL .8H
	"UADDLP": 0x6e202800, // .8H from .16B
	"UMAXP":  0x6ea0a400, // .4S
	"UQSUB":  0x6e602c00, // .8H
	"USHLD":  0x6ee04400, // .2D
	"USHL":   0x6e604400, // .8H
}
