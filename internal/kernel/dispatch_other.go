package kernel

func fastest() Kernel { return Portable }

// Chains returns the number of steps in f's chain, and leaves f alone.
func (Kernel) Chains(f *Field) int { return chainsPortable(f) }

// Run plays f's chain to its end, records each step, and returns their number.
func (Kernel) Run(f *Field, trace *Trace) int { return runPortable(f, trace) }

// CountChains sets counts[i] to the number of steps in the chain of fields[i].
func (Kernel) CountChains(counts []uint8, fields []Field) { countPortable(counts, fields) }

func (Kernel) decodeJudge(fields []Field, text []byte) int { return decodePortable(fields, text) }
