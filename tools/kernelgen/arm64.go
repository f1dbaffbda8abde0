package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avo knows only x86. So the arm64 kernels are written like the others, on
// 128-bit registers, and after avo has allocated those, each instruction is
// replaced by its entry in arm64Forms. Register numbers stay. These are extra:
const (
	loadedVector  = "V31" // a vector operand that x86 reads from memory
	zeroVector    = "V30"
	usableVectors = 30
	addressHolder = "R17" // an address that takes more than a base and an offset
)

// A translation is the arm64 code for one function, so far.
type translation struct {
	nodes []ir.Node
	// lastLine is empty after a label. Only it may set the flags that an instruction reads.
	lastLine string
}

func translateToARM64(fn *ir.Function) error {
	var t translation
	instructions := fn.Instructions()
	if slices.ContainsFunc(instructions, func(i *ir.Instruction) bool { return strings.Contains(arm64Forms[i.Opcode], zeroVector) }) {
		t.emit("VMOVI $0, " + zeroVector + ".B16")
	}
	for _, node := range fn.Nodes {
		i, ok := node.(*ir.Instruction)
		if !ok {
			t.nodes, t.lastLine = append(t.nodes, node), ""
			continue
		}
		instructions = instructions[1:]
		t.instruction(formOf(arm64Forms, i, instructions), i.Operands)
	}
	fn.Nodes, fn.ISA = t.nodes, nil
	return nil
}

// instruction fills in a form. {0} is the first operand, @0 its address if it
// is in memory, and <0> its number, for the name of a register of another type.
func (t *translation) instruction(form string, operands []Op) {
	for n, op := range operands {
		text, address := op.Asm(), fmt.Sprintf("@%d", n)
		switch op := op.(type) {
		case Mem:
			if text = t.address(op); !strings.Contains(form, address) {
				t.emit("FMOVQ " + text + ", F" + loadedVector[1:])
				text = loadedVector
			}
		case Constant:
			text = strings.Replace(text, "$+", "$", 1)
		case reg.Register:
			text = registerName(op)
		}
		form = strings.NewReplacer(fmt.Sprintf("{%d}", n), text, address, text, fmt.Sprintf("<%d>", n), text[1:]).Replace(form)
	}
	for line := range strings.SplitSeq(form, "; ") {
		t.emit(line)
	}
}

func registerName(r reg.Register) string {
	n := reg.ToPhysical(r).PhysicalIndex()
	if r.Kind() == reg.KindGP {
		return fmt.Sprint("R", n)
	}
	if n >= usableVectors {
		panic("too many vector registers for arm64")
	}
	return fmt.Sprint("V", n)
}

// address returns a memory operand, after any instructions that it needs.
func (t *translation) address(m Mem) string {
	switch m.Base {
	case reg.FramePointer:
		return m.Asm()
	case reg.StackPointer:
		return fmt.Sprintf("%d(RSP)", m.Disp+8) // past the saved link register
	case reg.StaticBase:
		t.emit("MOVD $" + m.Asm() + ", " + addressHolder)
		return "(" + addressHolder + ")"
	}
	base := registerName(m.Base)
	if m.Index != nil {
		shift := slices.Index([]uint8{1, 2, 4, 8}, m.Scale)
		t.emit(fmt.Sprintf("ADD %s<<%d, %s, %s", registerName(m.Index), shift, base, addressHolder))
		base = addressHolder
	}
	return fmt.Sprintf("%d(%s)", m.Disp, base)
}

func (t *translation) emit(line string) {
	opcode, operands, _ := strings.Cut(line, " ")
	last, lastOperands, _ := strings.Cut(t.lastLine, " ")
	if slices.Contains(readFlags, opcode) && !slices.Contains(setFlags, last) {
		panic(fmt.Sprintf("%q reads flags, which %q does not set on arm64", line, t.lastLine))
	}
	if a, b, _ := strings.Cut(lastOperands, ", "); last == "TST" && a == b && (opcode == "BEQ" || opcode == "BNE") {
		t.nodes = t.nodes[:len(t.nodes)-1]
		line = map[string]string{"BEQ": "CBZ ", "BNE": "CBNZ "}[opcode] + a + ", " + operands
	}
	if bits, missing := encodings[opcode]; missing {
		line = encode(bits, operands, line)
	}
	if line != "" {
		t.nodes, t.lastLine = append(t.nodes, &ir.Instruction{Opcode: line}), line
	}
}

// encode returns the machine word for an instruction whose vector operands are
// in Go's order: the second source if it has one, the first, and the destination.
func encode(bits uint32, operands, comment string) string {
	for i, operand := range slices.Backward(strings.Split(operands, ", ")) {
		var n uint32
		if _, err := fmt.Sscanf(operand, "V%d", &n); err != nil {
			panic(comment)
		}
		bits |= n << []int{0, 5, 16}[strings.Count(operands, ",")-i]
	}
	return fmt.Sprintf("WORD $%#08x // %s", bits, comment)
}
