//go:build !purego

package kernel

// Usable returns the kernels that this build can run on this CPU, slowest first.
// Every arm64 CPU that runs Go has NEON.
func Usable() []Kernel { return []Kernel{Portable, NEON} }

// Chains returns the number of steps in f's chain, and leaves f alone.
func (k Kernel) Chains(f *Field) int {
	if k == NEON {
		return chainsNEON(f)
	}
	return chainsPortable(f)
}

// Trace plays f's chain to its end, records each step, and returns their number.
func (k Kernel) Trace(f *Field, trace *Trace) int {
	if k == NEON {
		return traceNEON(f, trace)
	}
	return tracePortable(f, trace)
}

// Score plays f's chain to its end, and returns its number of steps and its points.
func (k Kernel) Score(f *Field) (steps, points int) {
	if k == NEON {
		return scoreNEON(f)
	}
	return scorePortable(f)
}

func (k Kernel) countChunk(counts []uint8, fields []Field) bool {
	if k == NEON {
		countChunkNEON(&counts[0], &fields[0], len(fields))
		return true
	}
	return countPortable(counts, fields)
}

func (k Kernel) runChunk(results []Result, fields []Field) bool {
	if k == NEON {
		runChunkNEON(&results[0], &fields[0], len(fields))
		return true
	}
	return runPortable(results, fields)
}

func (k Kernel) sieveChunk(s *Sieve) bool {
	if k == NEON {
		sieveChunkNEON(&s.job, &s.starts[0], s.n)
	}
	return k == NEON
}

func (Kernel) decodeJudge(fields []Field, text []byte) int { return decodePortable(fields, text) }

// PlaceTriggers returns those of the choices that are among the pair's Triggers
// on f, and writes f with each of them placed to out, in order.
func (Kernel) PlaceTriggers(out *[MaxPlacements]Field, f *Field, pair *Pair, choices Placements) Placements {
	return placeTriggersPortable(out, f, pair, choices)
}

func (k Kernel) longestLine(t *Tile, best int) int {
	if k == NEON {
		return longestLineNEON(&t.Words[0], t.Rows, t.Stride*wordSize, t.next()*wordSize, uint64(t.Shift), t.Cells, best)
	}
	return longestLinePortable(t, best)
}
