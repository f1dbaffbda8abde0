// Command kernelgen writes the vector code of package kernel. It is a module of
// its own, so that users of Tilefall never depend on avo. Run it with
// "go generate ./internal/kernel".
//
// The assembly follows the portable Go in that package, which explains the
// bit layout, the seeds and the gravity.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/mmcloughlin/avo/attr"
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/pass"
)

// The layout of kernel.Field.
const (
	columns     = 6
	planes      = 3
	planeSize   = 16
	fieldSize   = planes * planeSize
	visibleBits = 0xfff0
	rowBits     = 0xfff8
)

func main() {
	arch := flag.String("arch", "amd64", "amd64, arm64 or wasm")
	module := flag.String("module", "", "the Go file for wasm")
	flag.Parse()
	pass.Compile = compile
	Package(".")
	ConstraintExpr("!purego")
	switch *arch {
	case "wasm":
		batchKernels(vectors{wasm: true, size: planeSize})
		pass.Compile = pass.Concat(pass.Compile, pass.Func(func(file *ir.File) error { return writeWasm(file, *module) }))
		flag.Set("out", os.DevNull)
	case "arm64":
		chainKernels(vectors{neon: true, size: planeSize})
		prefetch()
		pass.Compile = pass.Concat(pass.Compile, pass.FunctionPass(translateToARM64))
	default:
		chainKernels(vectors{size: planeSize})
		chainKernels(vectors{avx512: true, size: planeSize})
		batchKernels(vectors{avx512: true, bitalg: true})
		decodeJudge()
		placeTriggers()
		placeKeys()
		infer()
		activate()
		mix()
		prefetch()
	}
	Generate()
}

func chainKernels(one vectors) {
	chains(one)
	trace(one)
	score(one)
	batchKernels(one)
	longestLine(one.widest())
}

func batchKernels(v vectors) {
	countChains(v.widest())
	runChains(v.widest())
	sieve(v.widest())
}

// These stand in for the kernel's types in signatures. Loading the
// real package would need the assembly that is about to be written.
type (
	CandyRow   struct{}
	Field      struct{}
	Pair       struct{}
	Result     struct{}
	Trace      struct{}
	sieveJob   struct{}
	sieveStart struct{}
)

var _, _ = sieveJob{}, sieveStart{} // the signatures are strings, which a linter doesn't read

func function(name string, attributes attr.Attribute, signature string) {
	TEXT(name, attributes, signature)
	Pragma("noescape")
	clear(labels)
}

var labels = map[string]int{}

// newLabel returns a label that the current function does not have yet.
func newLabel(name string) string {
	labels[name]++
	return fmt.Sprint(name, "_", labels[name])
}
