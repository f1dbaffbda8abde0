//go:build linux || darwin

package kernel

import (
	"os"
	"runtime/debug"
	"slices"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// guarded returns memory between two pages that fault when they are touched.
func guarded(t *testing.T) []byte {
	const size = 1 << 17
	page := os.Getpagesize()
	memory, err := unix.Mmap(-1, 0, size+2*page, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { unix.Munmap(memory) })
	inner := memory[page : page+size]
	if err := unix.Mprotect(inner, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	return inner
}

// against copies values up against one end of guarded memory.
func against[T any](memory []byte, atEnd bool, values []T) []T {
	if len(values) == 0 {
		return nil
	}
	if atEnd {
		memory = memory[len(memory)-len(values)*int(unsafe.Sizeof(values[0])):]
	}
	placed := unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), len(values))
	copy(placed, values)
	return placed
}

func TestNoKernelLeavesItsSlices(t *testing.T) {
	lengths := batchLengths()
	fields, want := load(fixture.VariedFields(0))
	text, decoded := judgeText(slices.Max(lengths))
	in, out := guarded(t), guarded(t)
	eachKernel(t, func(t *testing.T, k Kernel) {
		for _, atEnd := range []bool{false, true} {
			for _, n := range lengths {
				checkBatch(t, k, against(out, atEnd, make([]uint8, n)), against(in, atEnd, fields[:n]), want)
				checkRun(t, k, against(out, atEnd, make([]Result, n)), against(in, atEnd, fields[:n]))

				got := against(out, atEnd, make([]Field, n))
				if k.decodeJudge(got, against(in, atEnd, text[:n*JudgeFieldSize])); !slices.Equal(got, decoded[:n]) {
					t.Fatalf("%d fields are decoded wrongly", n)
				}
			}
			f, trace := &against(in, atEnd, fields[:1])[0], &against(out, atEnd, make([]Trace, 1))[0]
			counted, traced := k.Chains(f), k.Trace(f, trace)
			*f = fields[0]
			if scored, _ := k.Score(f); counted != int(want[0]) || traced != counted || scored != counted {
				t.Fatalf("Chains %d, Trace %d, Score %d, want %d", counted, traced, scored, want[0])
			}

			for n := 1; n <= MaxTileRows; n++ {
				tile := Tile{Words: against(in, atEnd, make([]CandyRow, n)), Rows: n, Stride: 1, Shift: 63, Cells: 1}
				if got := k.LongestLine(&tile, 1); got != n {
					t.Fatalf("a column of %d candies has a line of %d", n, got)
				}
			}

			var pair Pair
			pair.Prepare(FirstColor, FirstColor)
			*f = fromReference(reference.ParsePuyo("RRRGBG"))
			placed := &against(out, atEnd, make([][MaxPlacements]Field, 1))[0]
			if k.PlaceTriggers(placed, f, &pair, Ups) != 0x111 {
				t.Fatal("two reds should pop in each of the first three columns")
			}
		}
	})
}

func TestGuardPagesCatchAnOverrun(t *testing.T) {
	last := against(guarded(t), true, make([]Field, 63))
	eachKernel(t, func(t *testing.T, k Kernel) {
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		defer func() {
			if _, fault := recover().(interface{ Addr() uintptr }); !fault {
				t.Error("reading one field too many did not fault")
			}
		}()
		k.CountChains(make([]uint8, 64), unsafe.Slice(&last[0], 64))
	})
}
