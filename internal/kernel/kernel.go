// Package kernel runs Puyo chains on bit planes. Each operation exists in
// portable Go and, on amd64, in AVX2 and AVX-512 assembly; all give the same
// answers, and the fastest that the CPU can run is chosen at start-up.
package kernel

//go:generate go run -C gen . -out ../kernel_amd64.s -stubs ../kernel_amd64.go -pkg kernel

import (
	"os"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// A Kernel is one implementation of the chain operations.
type Kernel uint8

// The kernels, slowest first. A CPU that runs one runs those before it too.
const (
	Portable Kernel = iota
	AVX2
	AVX512
)

var names = [...]string{Portable: "portable", AVX2: "avx2", AVX512: "avx512"}

// String returns the name that TILEFALL_KERNEL takes.
func (k Kernel) String() string { return names[k] }

// Supported reports whether this build can run the kernel on this CPU.
func (k Kernel) Supported() bool { return k <= fastest() }

// Active is the kernel in use. When TILEFALL_KERNEL asks for one that cannot be
// had, Active is the fastest one and SelectionError says why.
var Active, SelectionError = choose(os.Getenv("TILEFALL_KERNEL"), fastest())

func choose(name string, fastest Kernel) (Kernel, error) {
	if name == "" {
		return fastest, nil
	}
	usable := strings.Join(names[:fastest+1], ", ")
	switch i := slices.Index(names[:], strings.ToLower(name)); {
	case i < 0:
		return fastest, message.New("puyo.unknown-kernel", "name", name, "usable", usable)
	case Kernel(i) > fastest:
		return fastest, message.New("puyo.unusable-kernel", "name", names[i], "usable", usable)
	default:
		return Kernel(i), nil
	}
}

// A Trace holds, for each step of a chain, a field of just the puyos that
// vanished in it, swept garbage included. Hard garbage that only softened is not there.
type Trace [MaxSteps]Field
