package main

import (
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// formOf returns an instruction's entry in a table. It prefers one whose key adds the
// kinds of the operands: vector, register, argument, memory or immediate.
func formOf(forms map[string]string, i *ir.Instruction, following []*ir.Instruction) string {
	kinds := ""
	for _, op := range i.Operands {
		switch op := op.(type) {
		case Mem:
			kinds += map[bool]string{true: "a", false: "m"}[op.Base == FramePointer]
		case Constant:
			kinds += "i"
		case Register:
			kinds += map[Kind]string{KindGP: "r", KindVector: "v"}[op.Kind()]
		}
	}
	keys := []string{i.Opcode + " " + kinds, i.Opcode}
	switch {
	// VPTEST answers two questions, in two flags. Only one is ever asked.
	case i.Opcode == "VPTEST" && len(following) > 0 && strings.HasSuffix(following[0].Opcode, "CC"):
		keys = []string{"VPTEST carry"}
	case len(i.Operands) > 1 && i.Operands[0].Asm() == i.Operands[1].Asm():
		keys = append([]string{i.Opcode + " same"}, keys...)
	}
	for _, key := range keys {
		if form, ok := forms[key]; ok {
			return form
		}
	}
	panic("no form for " + i.Opcode + " " + kinds)
}

// foreign emits a form that has no x86 twin, and sets a register from some inputs.
func foreign[R Register](name string, out R, in ...Op) R {
	build.Instruction(&ir.Instruction{Opcode: name, Operands: append(in, out), Inputs: in, Outputs: []Op{out}})
	return out
}

// foreignInto is foreign for a form that also reads the register.
func foreignInto(name string, acc Op, in ...Op) {
	all := append(in, acc)
	build.Instruction(&ir.Instruction{Opcode: name, Operands: all, Inputs: append([]Op(nil), all...), Outputs: []Op{acc}})
}
