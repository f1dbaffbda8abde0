package puyo

import "github.com/tilefall/tilefall/internal/kernel"

// A Key is what a chain still lacks, which players call its key puyos: one to
// three puyos of one color that start it when they are dropped on one column.
type Key struct {
	X     int // the column, from 0
	Color Cell
	Needs int // the fewest puyos that are enough
}

// MaxKeys is the most keys that a field can have: one for each color and column.
const MaxKeys = kernel.MaxKeys

// Keys finds every key of the field, by color and then by column, and returns
// their number n. For each i below n it sets keys[i], and sets fields[i] to the
// field with that key dropped, ready for [RunChains] or [CountChains]. A bot can
// thus collect the fields of many positions for one batch.
//
// A field that is not at rest first settles and pops, as it would in a game.
// Keys does not ask [Field.CanReach], and panics if a slice is shorter than [MaxKeys].
func (f Field) Keys(keys []Key, fields []Field) (n int) {
	if len(keys) < MaxKeys || len(fields) < MaxKeys {
		panic("puyo: Keys needs room for MaxKeys keys and fields")
	}
	f.Settle()
	f.Run()
	var cells kernel.KeyCells
	found := kernel.Active.PlaceKeys(kernel.KeyFields(fields[0].bits()), &cells, f.bits(), kernel.AllKeys)
	for ; found != 0; found &= found - 1 {
		color, x := found.Next()
		keys[n] = Key{x, Cell(color), cells.Needs(color, x)}
		n++
	}
	return n
}

// DropKey drops a key's puyos on top of their column. Any that would land above
// row 13 are lost. Nothing pops until [Field.Run].
func (f *Field) DropKey(key Key) {
	checkPos(key.X, 0)
	for range min(key.Needs, Rows) {
		f.drop(key.X, key.Color)
	}
}
