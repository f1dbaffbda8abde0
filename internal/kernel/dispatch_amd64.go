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

// CountChains sets counts[i] to the number of steps in the chain of fields[i].
func (k Kernel) CountChains(counts []uint8, fields []Field) {
	if k == Portable {
		countPortable(counts, fields)
		return
	}
	counts = counts[:len(fields)]
	for len(fields) >= k.lanes() {
		n := min(len(fields)&-k.lanes(), chunkFields)
		k.countChunk(&counts[0], &fields[0], n)
		counts, fields = counts[n:], fields[n:]
	}
	if len(fields) >= worthPadding {
		var padded [maxLanes]Field
		var answers [maxLanes]uint8
		copy(padded[:], fields)
		k.countChunk(&answers[0], &padded[0], k.lanes())
		copy(counts, answers[:])
		return
	}
	for i := range fields {
		counts[i] = uint8(k.Chains(&fields[i]))
	}
}

func (k Kernel) lanes() int {
	if k == AVX512 {
		return maxLanes
	}
	return maxLanes / 2
}

func (k Kernel) countChunk(counts *uint8, fields *Field, n int) {
	if k == AVX512 {
		countChunkAVX512(counts, fields, n)
	} else {
		countChunkAVX2(counts, fields, n)
	}
}

func (k Kernel) decodeJudge(fields []Field, text []byte) int {
	n := min(len(fields), len(text)/JudgeFieldSize)
	if k == Portable || n == 0 {
		return decodePortable(fields, text)
	}
	return decodeAVX2(&fields[0], &text[0], n)
}
