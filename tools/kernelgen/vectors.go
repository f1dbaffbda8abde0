package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// vectors emits logic on 16-bit lanes for one instruction set and register
// size. Methods that return a register leave their arguments alone; those that
// don't, update the first.
type vectors struct {
	avx512, neon, wasm bool // AVX2 if none
	bitalg             bool // with AVX-512: whether it can count bits and compress 16-bit lanes
	size               int  // bytes
}

func (v vectors) name() string {
	switch {
	case v.bitalg:
		return "BITALG"
	case v.avx512:
		return "AVX512"
	case v.neon:
		return "NEON"
	case v.wasm:
		return "SIMD128"
	}
	return "AVX2"
}

// translated reports whether the x86 code is only a draft, for a machine with 128-bit registers.
func (v vectors) translated() bool { return v.neon || v.wasm }

func (v vectors) widest() vectors {
	switch {
	case v.avx512:
		v.size = 64
	case !v.translated():
		v.size = 32
	}
	return v
}

func (v vectors) lanes() int { return v.size / 2 }

func (v vectors) register() VecVirtual {
	return map[int]func() VecVirtual{16: XMM, 32: YMM, 64: ZMM}[v.size]()
}

// result emits an instruction whose last operand is a new register.
func (v vectors) result(instruction func(...Op), operands ...Op) VecVirtual {
	r := v.register()
	instruction(append(operands, r)...)
	return r
}

// either picks the form of an instruction that has one name for each set.
func (v vectors) either(avx2 func(a, b, c Op), avx512 func(...Op)) func(...Op) {
	if v.avx512 {
		return avx512
	}
	return variadic(avx2)
}

func variadic(instruction func(a, b, c Op)) func(...Op) {
	return func(ops ...Op) { instruction(ops[0], ops[1], ops[2]) }
}

func (v vectors) move(from, to Op) {
	if v.avx512 {
		VMOVDQU64(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

func (v vectors) copyOf(a Op) VecVirtual {
	r := v.register()
	v.move(a, r)
	return r
}

// inRegister loads a, unless it is a register already.
func (v vectors) inRegister(a Op) VecVirtual {
	if r, ok := a.(VecVirtual); ok {
		return r
	}
	return v.copyOf(a)
}

// constant returns an operand for data that a whole function reads. AVX2 has
// no register to spare for it, and NEON cannot take an operand from memory.
func (v vectors) constant(data Mem) Op {
	if v.neon {
		return v.copyOf(data)
	}
	return data
}

func (v vectors) zero() VecVirtual {
	r := v.register()
	if v.avx512 { // avo would take this form to read r
		Instruction(&ir.Instruction{Opcode: "VPXORD", Operands: []Op{r, r, r}, Outputs: []Op{r}})
	} else {
		VPXOR(r, r, r)
	}
	return r
}

func (v vectors) and(a, b Op) VecVirtual     { return v.result(v.either(VPAND, VPANDD), b, a) }
func (v vectors) or(a, b Op) VecVirtual      { return v.result(v.either(VPOR, VPORD), b, a) }
func (v vectors) xor(a, b Op) VecVirtual     { return v.result(v.either(VPXOR, VPXORD), b, a) }
func (v vectors) without(a, b Op) VecVirtual { return v.result(v.either(VPANDN, VPANDND), a, b) }
func (v vectors) up(a Op) VecVirtual         { return v.result(VPSRLW, U8(1), a) }
func (v vectors) down(a Op) VecVirtual       { return v.result(VPADDW, a, a) }

// west and east move the columns of a whole field, where each 128 bits hold one.
func (v vectors) west(a Op) VecVirtual { return v.result(variadic(VPSRLDQ), U8(2), a) }
func (v vectors) east(a Op) VecVirtual { return v.result(variadic(VPSLLDQ), U8(2), a) }

func (v vectors) keep(acc, a Op)   { v.either(VPAND, VPANDD)(a, acc, acc) }
func (v vectors) add(acc, a Op)    { v.either(VPOR, VPORD)(a, acc, acc) }
func (v vectors) remove(acc, a Op) { v.either(VPANDN, VPANDND)(acc, a, acc) }

// Any formula in these three is the truth table that makes VPTERNLOGD compute it.
const accBit, aBit, bBit = 0xf0, 0xcc, 0xaa

func ternary(table uint8, acc, a, b Op) { VPTERNLOGD(U8(table), b, a, acc) }

// gather loads each 128 bits of a register from a place of its own.
func (v vectors) gather(part func(i int) Mem) VecVirtual {
	if v.translated() {
		return v.copyOf(part(0))
	}
	r := v.register()
	if !v.avx512 {
		VBROADCASTI128(part(0), r)
		VINSERTI128(U8(1), part(1), r, r)
		return r
	}
	VBROADCASTI32X4(part(0), r)
	for i := 1; i < v.size/16; i++ {
		VINSERTI32X4(U8(i), part(i), r, r)
	}
	return r
}

// union is a | b | c.
func (v vectors) union(a, b, c Op) VecVirtual {
	if !v.avx512 {
		return v.or(v.or(b, c), a)
	}
	all := v.copyOf(a)
	v.addBoth(all, b, c)
	return all
}

// addCommon is acc |= a & b.
func (v vectors) addCommon(acc, a, b Op) {
	if v.avx512 {
		ternary(accBit|aBit&bBit, acc, a, b)
	} else {
		v.add(acc, v.and(a, b))
	}
}

// addBoth is acc |= a | b.
func (v vectors) addBoth(acc, a, b Op) {
	if v.avx512 {
		ternary(accBit|aBit|bBit, acc, a, b)
	} else {
		v.add(acc, v.or(a, b))
	}
}

// addDifference is acc |= a ^ b.
func (v vectors) addDifference(acc, a, b Op) {
	if v.avx512 {
		ternary(accBit|(aBit^bBit), acc, a, b)
	} else {
		v.add(acc, v.xor(a, b))
	}
}

// keepCommon is acc &= a & b.
func (v vectors) keepCommon(acc, a, b Op) {
	if v.avx512 {
		ternary(accBit&aBit&bBit, acc, a, b)
	} else {
		v.keep(acc, v.and(a, b))
	}
}

// keepEither is acc &= a | b.
func (v vectors) keepEither(acc, a, b Op) {
	if v.avx512 {
		ternary(accBit&(aBit|bBit), acc, a, b)
	} else {
		v.keep(acc, v.or(a, b))
	}
}

// keepEqual is acc &^= a ^ b.
func (v vectors) keepEqual(acc, a, b Op) {
	if v.avx512 {
		ternary(accBit&^(aBit^bBit), acc, a, b)
	} else {
		v.remove(acc, v.xor(a, b))
	}
}

// jumpIfEmpty jumps to a label if a has no bit set, and jumpIfAny if it has.
func (v vectors) jumpIfEmpty(a Op, label string) { v.test(a); JZ(LabelRef(label)) }
func (v vectors) jumpIfAny(a Op, label string)   { v.test(a); JNZ(LabelRef(label)) }

func (v vectors) test(a Op) {
	if v.size < 64 {
		VPTEST(a, a)
		return
	}
	set := K()
	VPTESTMD(a, a, set)
	KORTESTW(set, set)
}
