package main

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/reg"
)

// compile is avo's own list of passes, with allocate in place of its allocator, which takes minutes on the sieve.
var compile = pass.Concat(
	pass.Verify,
	pass.FunctionPass(pass.PruneJumpToFollowingLabel),
	pass.FunctionPass(pass.PruneDanglingLabels),
	pass.FunctionPass(pass.LabelTarget),
	pass.FunctionPass(pass.CFG),
	pass.InstructionPass(pass.ZeroExtend32BitOutputs),
	pass.FunctionPass(pass.Liveness),
	pass.FunctionPass(allocate),
	pass.FunctionPass(pass.BindRegisters),
	pass.FunctionPass(pass.VerifyAllocation),
	pass.FunctionPass(pass.EnsureBasePointerCalleeSaved),
	pass.Func(pass.IncludeTextFlagHeader),
	pass.FunctionPass(pass.PruneSelfMoves),
	pass.FunctionPass(pass.RequiredISAExtensions),
)

// allocate gives each virtual register, in the order of their first use, the lowest physical one that is free.
func allocate(fn *ir.Function) error {
	rivals := map[reg.ID][]reg.ID{}
	for _, i := range fn.Instructions() {
		for _, written := range i.OutputRegisters() {
			for live := range i.LiveOut {
				if id := written.ID(); live != id {
					rivals[id], rivals[live] = append(rivals[id], live), append(rivals[live], id)
				}
			}
		}
	}
	fn.Allocation = reg.NewEmptyAllocation()
	for _, i := range fn.Instructions() {
		for _, r := range i.Registers() {
			if !fn.Allocation.LookupDefault(r.ID()).IsVirtual() {
				continue
			}
			taken := map[reg.ID]bool{}
			for _, rival := range rivals[r.ID()] {
				taken[fn.Allocation.LookupDefault(rival)] = true
			}
			physical := reg.FamilyOfKind(r.Kind()).Registers()
			free := slices.IndexFunc(physical, func(p reg.Physical) bool {
				return !taken[p.ID()] && p.Info()&(reg.Restricted|reg.BasePointer) == 0
			})
			if free < 0 {
				return fmt.Errorf("%s needs too many registers at %s", fn.Name, i.Opcode)
			}
			fn.Allocation[r.ID()] = physical[free].ID()
		}
	}
	return nil
}
