package kernel

// CountChains sets counts[i] to the number of steps in the chain of fields[i].
func (k Kernel) CountChains(counts []uint8, fields []Field) { k.count(counts, fields, false) }

// ColorsLeft marks the count of a chain that does not clear every colored puyo.
const ColorsLeft = 0x80

// CountAndMark is CountChains, with ColorsLeft added to the counts that it applies to.
func (k Kernel) CountAndMark(counts []uint8, fields []Field) { k.count(counts, fields, true) }

func (k Kernel) countEach(counts []uint8, fields []Field, mark bool) {
	if !mark {
		for i := range fields {
			counts[i] = uint8(k.Chains(&fields[i]))
		}
		return
	}
	var trace Trace
	for i, f := range fields {
		if counts[i] = uint8(k.Trace(&f, &trace)); !f.Colored().IsEmpty() {
			counts[i] |= ColorsLeft
		}
	}
}

// A Result sums up one chain. The assembly relies on its layout.
type Result struct{ Steps, Points int }

func (k Kernel) runEach(results []Result, fields []Field) {
	for i := range fields {
		results[i].Steps, results[i].Points = k.Score(&fields[i])
	}
}
