//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func fastest() Kernel {
	x86 := &cpu.X86
	switch {
	case !x86.HasAVX2 || !x86.HasPOPCNT:
		return Portable
	case x86.HasAVX512 && x86.HasAVX512BW && x86.HasAVX512VL:
		return AVX512
	}
	return AVX2
}

// The calls below go through a switch, because arguments to a function value would escape to the heap.

// Chains returns the number of steps in f's chain, and leaves f alone.
func (k Kernel) Chains(f *Field) int {
	switch k {
	case AVX512:
		return chainsAVX512(f)
	case AVX2:
		return chainsAVX2(f)
	}
	return chainsPortable(f)
}

// Trace plays f's chain to its end, records each step, and returns their number.
func (k Kernel) Trace(f *Field, trace *Trace) int {
	switch k {
	case AVX512:
		return traceAVX512(f, trace)
	case AVX2:
		return traceAVX2(f, trace)
	}
	return tracePortable(f, trace)
}

// Score plays f's chain to its end, and returns its number of steps and its points.
func (k Kernel) Score(f *Field) (steps, points int) {
	switch k {
	case AVX512:
		return scoreAVX512(f)
	case AVX2:
		return scoreAVX2(f)
	}
	return scorePortable(f)
}

const (
	chunkFields = 512 // as many as the assembly has room for
	maxLanes    = 32

	// worthPadding is the fewest fields that run faster in a padded register than one by one.
	worthPadding = 10
)

func (k Kernel) count(counts []uint8, fields []Field, mark bool) {
	if k != Portable {
		counts = counts[:len(fields)]
		for len(fields) >= k.lanes() {
			n := min(len(fields)&-k.lanes(), chunkFields)
			k.countChunk(&counts[0], &fields[0], n, mark)
			counts, fields = counts[n:], fields[n:]
		}
	}
	if k == Portable || len(fields) < worthPadding {
		k.countEach(counts, fields, mark)
		return
	}
	var padded [maxLanes]Field
	var answers [maxLanes]uint8
	copy(padded[:], fields)
	k.countChunk(&answers[0], &padded[0], k.lanes(), mark)
	copy(counts, answers[:])
}

// RunChains sets results[i] to the Score of fields[i], which becomes its final field.
func (k Kernel) RunChains(results []Result, fields []Field) {
	if k != Portable {
		for len(fields) >= k.lanes() {
			n := min(len(fields)&-k.lanes(), chunkFields)
			clear(results[:n])
			if !k.runChunk(&results[0], &fields[0], n) {
				k.runEach(results, fields[:n])
			}
			results, fields = results[n:], fields[n:]
		}
	}
	if k != Portable && len(fields) >= worthPadding {
		var padded [maxLanes]Field
		var answers [maxLanes]Result
		copy(padded[:], fields)
		if k.runChunk(&answers[0], &padded[0], k.lanes()) {
			copy(results[:len(fields)], answers[:])
			copy(fields, padded[:])
			return
		}
	}
	k.runEach(results, fields)
}

func (k Kernel) runChunk(results *Result, fields *Field, n int) bool {
	if k == AVX512 {
		return runChunkAVX512(results, fields, n)
	}
	return runChunkAVX2(results, fields, n)
}

func (k Kernel) lanes() int {
	if k == AVX512 {
		return maxLanes
	}
	return maxLanes / 2
}

func (k Kernel) countChunk(counts *uint8, fields *Field, n int, mark bool) {
	if k == AVX512 {
		countChunkAVX512(counts, fields, n, mark)
	} else {
		countChunkAVX2(counts, fields, n, mark)
	}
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
