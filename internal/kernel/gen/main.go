// Command gen writes the amd64 and arm64 assembly of package kernel. It is a module of
// its own, so that users of Tilefall never depend on avo. Run it with
// "go generate ./internal/kernel".
//
// The assembly follows the portable Go in that package, which explains the
// bit layout, the seeds and the gravity.
package main

import (
	"flag"
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/pass"
)

// The layout of kernel.Field.
const (
	columns     = 6
	planes      = 3
	planeSize   = 16
	fieldSize   = planes * planeSize
	visibleBits = 0xfff0
)

func main() {
	arch := flag.String("arch", "amd64", "amd64 or arm64")
	flag.Parse()
	Package(".")
	ConstraintExpr("!purego")
	if *arch == "arm64" {
		chainKernels(vectors{neon: true, size: planeSize})
		pass.Compile = pass.Concat(pass.Compile, pass.FunctionPass(translateToARM64))
	} else {
		chainKernels(vectors{size: planeSize})
		chainKernels(vectors{avx512: true, size: planeSize})
		placeTwo(false)
		placeTwo(true)
		decodeJudge()
		placeTriggers()
		placeKeys()
		infer()
	}
	prefetch()
	Generate()
}

func chainKernels(one vectors) {
	chains(one)
	trace(one)
	score(one)
	countChains(one.widest())
	runChains(one.widest())
}

// These stand in for the kernel's types in signatures. Loading the
// real package would need the assembly that is about to be written.
type (
	Field  struct{}
	Pair   struct{}
	Result struct{}
	Trace  struct{}
)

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
