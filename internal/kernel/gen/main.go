// Command gen writes the amd64 assembly of package kernel. It is a module of
// its own, so that users of Tilefall never depend on avo. Run it with
// "go generate ./internal/kernel".
//
// The assembly follows the portable Go in that package, which explains the
// bit layout, the seeds and the gravity.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	. "github.com/mmcloughlin/avo/build"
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
	Package(".")
	ConstraintExpr("!purego")
	for _, avx512 := range []bool{false, true} {
		one := vectors{avx512: avx512, size: planeSize}
		chains(one)
		trace(one)
		score(one)
		countChains(one.widest())
		runChains(one.widest())
		placeTwo(avx512)
	}
	decodeJudge()
	placeTriggers()
	prefetch()
	Generate()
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
