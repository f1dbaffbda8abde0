package nazo

import (
	"testing"

	"github.com/tilefall/tilefall/internal/kernel"
)

func keyOf(pos *position, depth int) (k key) {
	k.set(pos, depth)
	return k
}

func TestKeysTellEveryPositionApart(t *testing.T) {
	seen := map[key]bool{{}: true}
	add := func(pos position, depth int) {
		t.Helper()
		k := keyOf(&pos, depth)
		if seen[k] {
			t.Fatalf("%+v at depth %d has the key of another position", pos, depth)
		}
		seen[k] = true
	}
	for _, depth := range []int{0, 1, maxMoves} {
		for _, total := range []uint16{0, 1, 0xffff} {
			add(position{total: total}, depth)
			for cell := range kernel.Columns * kernel.Rows {
				for code := kernel.Garbage; code <= kernel.LastColor; code++ {
					pos := position{total: total}
					pos.field.Fill(kernel.CellAt(cell%kernel.Columns, cell/kernel.Columns), code)
					add(pos, depth)
				}
			}
		}
	}
}

func TestAFullTableForgetsTheOldestDeepPosition(t *testing.T) {
	oneBucket := newTable(1e9, 1)
	defer oneBucket.release()
	keys := []key{keyOf(&position{}, 2), keyOf(&position{}, 5), keyOf(&position{total: 1}, 5), keyOf(&position{}, 4)}
	for i := range keys {
		if oneBucket.has(&keys[i]) {
			t.Errorf("key %d is there before it was added", i)
		}
		oneBucket.add(&keys[i])
	}
	for i, want := range []bool{true, false, true, true} {
		if oneBucket.has(&keys[i]) != want {
			t.Errorf("key %d: kept %v, want %v", i, !want, want)
		}
	}
}

func TestAGrowingTableKeepsItsKeys(t *testing.T) {
	const count = 20 * firstBuckets
	table := newTable(1e9, 64<<20)
	defer table.release()
	for total := range uint16(count) {
		table.add(new(keyOf(&position{total: total}, 1)))
		table.grow(1)
	}
	kept := 0
	for total := range uint16(count) {
		if table.has(new(keyOf(&position{total: total}, 1))) {
			kept++
		}
	}
	// A few buckets overflow by chance.
	if used := table.used.Load(); kept < count*8/10 || used > 2*count {
		t.Errorf("kept %d of %d keys, in %d buckets", kept, count, used)
	}
}
