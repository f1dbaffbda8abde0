package puyo

import (
	"iter"

	"github.com/tilefall/tilefall/internal/kernel"
)

// Place drops a pair on top of its columns. A puyo that would land above row 13
// is lost. Nothing pops until [Field.Run]. Place does not ask [Field.CanReach],
// and panics if the placement is not [Placement.Valid].
func (f *Field) Place(pair Pair, at Placement) {
	if !at.Valid() {
		panic("puyo: placement outside the field")
	}
	if at.Direction == Down {
		pair.Pivot, pair.Second = pair.Second, pair.Pivot
	}
	f.drop(at.X, pair.Pivot)
	f.drop(at.SecondX(), pair.Second)
}

// Landing returns where [Field.Place] puts the pivot and the second puyo. One whose Y is [Rows] or more is lost.
func (f Field) Landing(at Placement) (pivot, second Pos) {
	pivot, second = Pos{at.X, f.Height(at.X)}, Pos{at.SecondX(), f.Height(at.SecondX())}
	switch at.Direction {
	case Up:
		second.Y++
	case Down:
		pivot.Y++
	}
	return pivot, second
}

// DropGarbage drops counts[x] garbage puyos on top of each column x. Those that
// would land above row 13 are lost.
func (f *Field) DropGarbage(counts [Columns]int) { f.dropMany(counts, Garbage) }

// DropHardGarbage is [Field.DropGarbage] for hard garbage.
func (f *Field) DropHardGarbage(counts [Columns]int) { f.dropMany(counts, HardGarbage) }

func (f *Field) dropMany(counts [Columns]int, c Cell) {
	for x, count := range counts {
		for range min(count, Rows) {
			f.drop(x, c)
		}
	}
}

func (f *Field) drop(x int, c Cell) {
	if y := f.bits().Filled().Height(x); y < Rows {
		f.bits().Fill(kernel.CellAt(x, y), c.code())
	}
}

// CanReach reports whether a player can steer a pair from the third column to a
// placement. A column of 12 bars the way, unless the pair can climb: from a
// column of 11 that it reaches, or between two columns of 12 or more beside the
// third. A column of 13 always does, and the pivot never lands above row 13.
func (f Field) CanReach(at Placement) bool {
	return at.Valid() && kernel.Reach(f.bits().Filled())>>(at.X*kernel.Directions+int(at.Direction))&1 != 0
}

// Placements yields the placements that [Field.CanReach], by column and then by
// direction: up to 22, or 11 for a pair of one color, whose Down and Left would
// repeat an Up or a Right.
func (f Field) Placements(pair Pair) iter.Seq[Placement] {
	// This stays small enough to inline, so that a loop over it does not allocate.
	return func(yield func(Placement) bool) { f.eachPlacement(pair, yield) }
}

func (f Field) eachPlacement(pair Pair, yield func(Placement) bool) {
	left := kernel.Reach(f.bits().Filled()) & kernel.Distinct(pair.Pivot.code(), pair.Second.code())
	for ; left != 0; left &= left - 1 {
		if i := left.Next(); !yield(Placement{int(i / kernel.Directions), Direction(i % kernel.Directions)}) {
			return
		}
	}
}
