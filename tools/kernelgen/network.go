package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// Network stands in for the kernel's type, as Field does.
type Network struct{}

// The layout of kernel.Network.
const (
	inputs      = 108
	inputValues = 64
	weightsSize = 64
)

// addRows returns the network, and the positive sums of its neurons, in two halves.
func addRows(v vectors) (network Mem, positive [2]VecVirtual) {
	network, values := Mem{Base: Load(Param("n"), GP64())}, Mem{Base: Load(Param("inputs"), GP64())}
	// Even and odd inputs have sums of their own, so that additions need not wait for each other.
	sums := [2][2]VecVirtual{{v.zero(), v.zero()}, {v.zero(), v.zero()}}
	for i := range inputs {
		at := GP64()
		MOVBLZX(values.Offset(i), at.As32())
		ANDL(U8(inputValues-1), at.As32())
		IMUL3L(U32(inputs*weightsSize), at.As32(), at.As32())
		for half, sum := range sums[i%2] {
			VPADDQ(network.Idx(at, 1).Offset(i*weightsSize+half*v.size), sum, sum)
		}
	}
	for half := range positive {
		positive[half] = v.result(VPMAXSW, v.zero(), v.result(VPADDQ, sums[0][half], sums[1][half]))
	}
	return network, positive
}

// activate follows activatePortable.
func activate() {
	function("activateAVX2", NOSPLIT, "func(n *Network, inputs *uint8, out *int16)")
	v := vectors{}.widest()
	_, positive := addRows(v)
	out := Mem{Base: Load(Param("out"), GP64())}
	for half, sums := range positive {
		VMOVDQU(sums, out.Offset(half*v.size))
	}
	VZEROUPPER()
	RET()
}

// infer follows inferPortable.
func infer() {
	function("inferAVX2", NOSPLIT, "func(n *Network, inputs *uint8) int32")
	v := vectors{}.widest()
	network, positive := addRows(v)
	total := v.zero()
	for half, sums := range positive {
		VPADDD(v.result(VPMADDWD, network.Offset(inputValues*inputs*weightsSize+half*v.size), sums), total, total)
	}
	folded, answer := XMM(), GP32()
	VEXTRACTI128(U8(1), total, folded)
	VPADDD(total.AsX(), folded, folded)
	VPHADDD(folded, folded, folded)
	VPHADDD(folded, folded, folded)
	VMOVD(folded, answer)
	Store(answer, ReturnIndex(0))
	VZEROUPPER()
	RET()
}

// mix follows mixPortable.
func mix() {
	function("mixAVX2", NOSPLIT, "func(out, rows, by *float32, count int)")
	v := vectors{}.widest()
	rows, by, count := Load(Param("rows"), GP64()), Load(Param("by"), GP64()), Load(Param("count"), GP64())
	sums := [2]VecVirtual{v.zero(), v.zero()}
	Label("row")
	factor := v.result(VBROADCASTSS, Mem{Base: by})
	for half, sum := range sums {
		VADDPS(v.result(VMULPS, Mem{Base: rows, Disp: half * v.size}, factor), sum, sum)
	}
	ADDQ(U8(2*v.size), rows)
	ADDQ(U8(4), by)
	DECQ(count)
	JNZ(LabelRef("row"))
	out := Mem{Base: Load(Param("out"), GP64())}
	for half, sum := range sums {
		VMOVUPS(sum, out.Offset(half*v.size))
	}
	VZEROUPPER()
	RET()
}
