//go:build !amd64 || purego

package kernel

func fastest() Kernel { return Portable }

// Chains returns the number of steps in f's chain, and leaves f alone.
func (Kernel) Chains(f *Field) int { return chainsPortable(f) }

// Trace plays f's chain to its end, records each step, and returns their number.
func (Kernel) Trace(f *Field, trace *Trace) int { return tracePortable(f, trace) }

// Score plays f's chain to its end, and returns its number of steps and its points.
func (Kernel) Score(f *Field) (steps, points int) { return scorePortable(f) }

// CountChains sets counts[i] to the number of steps in the chain of fields[i].
func (Kernel) CountChains(counts []uint8, fields []Field) { countPortable(counts, fields) }

func (Kernel) decodeJudge(fields []Field, text []byte) int { return decodePortable(fields, text) }
