package nazo

import (
	"math/bits"
	"sync"
	"unsafe"

	"github.com/tilefall/tilefall/internal/kernel"
)

// A key is a whole position with its depth, not a hash of it, so a match is
// never false. No key is zero.
type key [5]uint64

const depthShift = 48

func keyOf(pos *position, depth int) key {
	k := key(pos.field.Key())
	k[4] |= uint64(pos.total)<<32 | uint64(depth+1)<<depthShift
	return k
}

// worth is higher for a key that saves more work: a shallower one. It is lowest for an empty slot.
func (k *key) worth() uint16 { return -uint16(k[4] >> depthShift) }

// A table remembers positions that have no solution, so that other orders of
// moves which reach them stop there. Positions that have one are searched each
// time, which keeps the solutions in order and out of memory. When it is full
// it forgets, and the search only gets slower. Goroutines may share it.
type table struct {
	buckets []bucket
	release func()
}

// A bucket fills two cache lines.
type bucket struct {
	lock sync.Mutex
	keys [3]key
}

// newTable makes a table for so many positions, or for as many as fit in the memory.
func newTable(positions float64, memory int64) *table {
	const bucketSize = int64(unsafe.Sizeof(bucket{}))
	size := min(float64(memory/bucketSize), positions/float64(len(bucket{}.keys)), maxTableSize/float64(bucketSize))
	buckets, release := allocateBuckets(max(int(size), 1))
	return &table{buckets, release}
}

// maxTableSize leaves room in a 32-bit address space.
const maxTableSize = 1 << (bits.UintSize/2 + 13)

func (t *table) bucket(k *key) *bucket {
	mix := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
		return high ^ low
	}
	hash := mix(mix(k[0], k[1])+k[4], mix(k[2], k[3]))
	index, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// expect starts to fetch a key's bucket, so that several can come from memory at once.
func (t *table) expect(k *key) { kernel.Prefetch((*[128]byte)(unsafe.Pointer(t.bucket(k)))) }

func (t *table) has(k *key) bool {
	b := t.bucket(k)
	b.lock.Lock()
	defer b.lock.Unlock()
	return b.keys[0] == *k || b.keys[1] == *k || b.keys[2] == *k
}

// add puts a key first in its bucket, in place of the oldest of those worth least.
func (t *table) add(k *key) {
	b := t.bucket(k)
	b.lock.Lock()
	defer b.lock.Unlock()
	victim := 0
	for i := range b.keys {
		if b.keys[i].worth() <= b.keys[victim].worth() {
			victim = i
		}
	}
	copy(b.keys[1:victim+1], b.keys[:victim])
	b.keys[0] = *k
}
