//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// Usable returns the kernels that this build can run on this CPU, slowest first.
func Usable() []Kernel {
	x86 := &cpu.X86
	switch {
	case !x86.HasAVX2 || !x86.HasPOPCNT:
		return []Kernel{Portable}
	case !x86.HasAVX512 || !x86.HasAVX512BW || !x86.HasAVX512VL:
		return []Kernel{Portable, AVX2}
	case !x86.HasAVX512BITALG || !x86.HasAVX512VBMI2:
		return []Kernel{Portable, AVX2, AVX512}
	}
	return []Kernel{Portable, AVX2, AVX512, BITALG}
}

// The calls below go through a switch, because arguments to a function value would escape to the heap.

// Chains returns the number of steps in f's chain, and leaves f alone.
func (k Kernel) Chains(f *Field) int {
	switch k {
	case AVX512, BITALG:
		return chainsAVX512(f)
	case AVX2:
		return chainsAVX2(f)
	}
	return chainsPortable(f)
}

// Trace plays f's chain to its end, records each step, and returns their number.
func (k Kernel) Trace(f *Field, trace *Trace) int {
	switch k {
	case AVX512, BITALG:
		return traceAVX512(f, trace)
	case AVX2:
		return traceAVX2(f, trace)
	}
	return tracePortable(f, trace)
}

// Score plays f's chain to its end, and returns its number of steps and its points.
func (k Kernel) Score(f *Field) (steps, points int) {
	switch k {
	case AVX512, BITALG:
		return scoreAVX512(f)
	case AVX2:
		return scoreAVX2(f)
	}
	return scorePortable(f)
}

func (k Kernel) countChunk(counts []uint8, fields []Field) bool {
	switch k {
	case BITALG:
		countChunkBITALG(&counts[0], &fields[0], len(fields))
	case AVX512:
		countChunkAVX512(&counts[0], &fields[0], len(fields))
	case AVX2:
		countChunkAVX2(&counts[0], &fields[0], len(fields))
	default:
		return countPortable(counts, fields)
	}
	return true
}

func (k Kernel) runChunk(results []Result, fields []Field) bool {
	switch k {
	case BITALG:
		runChunkBITALG(&results[0], &fields[0], len(fields))
	case AVX512:
		runChunkAVX512(&results[0], &fields[0], len(fields))
	case AVX2:
		runChunkAVX2(&results[0], &fields[0], len(fields))
	default:
		return runPortable(results, fields)
	}
	return true
}

func (k Kernel) sieveChunk(s *Sieve) bool {
	switch k {
	case BITALG:
		sieveChunkBITALG(&s.job, &s.starts[0], s.n)
	case AVX512:
		sieveChunkAVX512(&s.job, &s.starts[0], s.n)
	case AVX2:
		sieveChunkAVX2(&s.job, &s.starts[0], s.n)
	}
	return k != Portable
}

func (k Kernel) decodeJudge(fields []Field, text []byte) int {
	n := min(len(fields), len(text)/JudgeFieldSize)
	if k == Portable || n == 0 {
		return decodePortable(fields, text)
	}
	return decodeAVX2(&fields[0], &text[0], n)
}

// PlaceTriggers returns those of the choices that are among the pair's Triggers
// on f, and writes f with each of them placed to out, in order.
func (k Kernel) PlaceTriggers(out *[MaxPlacements]Field, f *Field, pair *Pair, choices Placements) Placements {
	if k == Portable {
		return placeTriggersPortable(out, f, pair, choices)
	}
	return Placements(placeTriggersAVX2(&out[0], f, pair, uint32(choices&AllPlacements), pair.pivot == pair.second))
}

func (k Kernel) longestLine(t *Tile, best int) int {
	switch k {
	case AVX512, BITALG:
		return longestLineAVX512(&t.Words[0], t.Rows, t.Stride*wordSize, t.next()*wordSize, uint64(t.Shift), t.Cells, best)
	case AVX2:
		return longestLineAVX2(&t.Words[0], t.Rows, t.Stride*wordSize, t.next()*wordSize, uint64(t.Shift), t.Cells, best)
	}
	return longestLinePortable(t, best)
}
