// Package kernel runs Puyo chains, and finds candy lines, on bit planes. Each operation exists in
// portable Go, and the chains also in vector instructions for amd64, arm64 and
// WebAssembly. All give the same answers, and the fastest that the CPU can run is
// chosen at start-up. docs/architecture.md explains how they work.
package kernel

//go:generate go run -C ../../tools/kernelgen . -arch amd64 -out ../../internal/kernel/kernel_amd64.s -stubs ../../internal/kernel/kernel_amd64.go -pkg kernel
//go:generate go run -C ../../tools/kernelgen . -arch arm64 -out ../../internal/kernel/kernel_arm64.s -stubs ../../internal/kernel/kernel_arm64.go -pkg kernel
//go:generate go run -C ../../tools/kernelgen . -arch wasm -module ../../internal/kernel/kernel_js.go

import (
	"os"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// A Kernel is one implementation of the chain operations.
type Kernel uint8

// The kernels of all architectures. [Usable] lists those of this machine.
const (
	Portable Kernel = iota
	AVX2
	AVX512
	BITALG // AVX-512 from Ice Lake and Zen 4 on, which has more instructions for batches
	NEON
	SIMD128 // WebAssembly's vector instructions, for batches only
)

var names = [...]string{Portable: "portable", AVX2: "avx2", AVX512: "avx512", BITALG: "avx512", NEON: "neon", SIMD128: "simd128"}

// String returns the name that TILEFALL_KERNEL takes.
func (k Kernel) String() string { return names[k] }

// Supported reports whether this build can run the kernel on this CPU.
func (k Kernel) Supported() bool { return slices.Contains(Usable(), k) }

// Active is the kernel in use. When TILEFALL_KERNEL asks for one that cannot be
// had, Active is the fastest one and SelectionError says why.
var Active, SelectionError = choose(os.Getenv("TILEFALL_KERNEL"), Usable())

func choose(name string, usable []Kernel) (Kernel, error) {
	fastest := usable[len(usable)-1]
	if name == "" {
		return fastest, nil
	}
	var choices []string
	for _, k := range slices.Backward(usable) {
		if strings.EqualFold(name, k.String()) {
			return k, nil
		}
		choices = slices.Insert(choices, 0, k.String())
	}
	list := strings.Join(slices.Compact(choices), ", ")
	if known := strings.ToLower(name); slices.Contains(names[:], known) {
		return fastest, message.New("puyo.unusable-kernel", "name", known, "usable", list)
	}
	return fastest, message.New("puyo.unknown-kernel", "name", name, "usable", list)
}

// A Trace holds, for each step of a chain, a field of just the puyos that
// vanished in it, swept garbage included. Hard garbage that only softened is not there.
type Trace [MaxSteps]Field
