package puyo

import (
	"unsafe"

	"github.com/tilefall/tilefall/internal/kernel"
)

// Kernel names the code that runs chains: "avx512", "avx2", "neon", "simd128"
// (WebAssembly) or "portable". It is the fastest that the CPU supports, unless the
// environment variable TILEFALL_KERNEL names a slower one. The build tag purego
// leaves only "portable".
func Kernel() string { return kernel.Active.String() }

// Chains returns the number of steps in the field's chain: the answer to
// problem 11559. Floating puyos are taken as given, and fall only after a pop.
func (f Field) Chains() int { return kernel.Active.Chains(f.bits()) }

// CountChains sets counts[i] to fields[i].Chains(), faster than a loop would: on
// hundreds of fields, several times with AVX2 or AVX-512, and about 1.5 times in
// portable Go. It runs on the calling goroutine, and panics if counts is shorter
// than fields.
func CountChains(counts []uint8, fields []Field) {
	if len(counts) < len(fields) {
		panic("puyo: CountChains needs a count for every field")
	}
	kernel.Active.CountChains(counts, unsafe.Slice(unsafe.SliceData(fields).bits(), len(fields)))
}

// A Result sums up one chain.
type Result struct {
	Chains int // the number of steps
	Score  int
}

// Run plays the chain to its end, and leaves the final field in f.
func (f *Field) Run() Result {
	chains, score := kernel.Active.Score(f.bits())
	return Result{chains, score}
}

// RunChains sets results[i] to fields[i].Run(), so each field becomes its final
// one. Like [CountChains] it plays many fields at once. It runs on the calling
// goroutine, and panics if results is shorter than fields.
func RunChains(results []Result, fields []Field) {
	if len(results) < len(fields) {
		panic("puyo: RunChains needs a result for every field")
	}
	out := unsafe.Slice((*kernel.Result)(unsafe.Pointer(unsafe.SliceData(results))), len(fields))
	kernel.Active.RunChains(out, unsafe.Slice(unsafe.SliceData(fields).bits(), len(fields)))
}
