package nazo

import (
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A key is a whole position with its depth, not a hash of it, so a match is
// never false. No key is zero.
type key [5]uint64

const depthShift = 48

// set fills in a key. A CPU stalls on the copy that returning one would take.
func (k *key) set(pos *position, depth int) {
	pos.field.Pack((*[5]uint64)(k))
	k[4] |= uint64(pos.total)<<32 | uint64(depth+1)<<depthShift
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
	// Only the first so many buckets are in use, and more as the keys come. So a search
	// that the bounds keep short touches little memory, and finds its keys in the cache.
	used, added atomic.Int64
}

// A bucket fills two cache lines.
type bucket struct {
	lock sync.Mutex
	keys [3]key
}

const bucketSize = int(unsafe.Sizeof(bucket{}))

// newTable makes a table for so many positions, or for as many as fit in the memory.
func newTable(positions float64, memory int64) *table {
	size := min(float64(memory/int64(bucketCost)), positions/float64(len(bucket{}.keys)), maxTableSize/float64(bucketCost))
	buckets, release := allocateBuckets(max(int(size), 1))
	t := &table{buckets: buckets, release: release}
	t.used.Store(int64(min(len(buckets), firstBuckets)))
	return t
}

const firstBuckets, cachedBuckets = 512, 16384

// maxTableSize leaves room in a 32-bit address space.
const maxTableSize = 1 << (bits.UintSize/2 + 13)

func (k *key) hash() uint64 {
	mix := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
		return high ^ low
	}
	return mix(mix(k[0], k[1])+k[4], mix(k[2], k[3]))
}

// equals is ==, without the call that the compiler makes for that.
func (k *key) equals(other *key) bool {
	return (k[0]^other[0])|(k[1]^other[1])|(k[2]^other[2])|(k[3]^other[3])|(k[4]^other[4]) == 0
}

func (t *table) bucket(k *key) *bucket {
	index, _ := bits.Mul64(k.hash(), uint64(t.used.Load()))
	return &t.buckets[index]
}

func (t *table) has(k *key) bool {
	b := t.bucket(k)
	b.lock.Lock()
	defer b.lock.Unlock()
	return k.equals(&b.keys[0]) || k.equals(&b.keys[1]) || k.equals(&b.keys[2])
}

// grow counts some added keys, and doubles the buckets in use once they are about half full. Beyond
// the cache it waits much longer: most repeats are of recent or shallow positions, and fresh memory is slow.
func (t *table) grow(added int) {
	used := t.used.Load()
	due := 3 * used / 2
	if used >= cachedBuckets {
		due *= 32
	}
	if more := min(2*used, int64(len(t.buckets))); t.added.Add(int64(added)) > due && more > used && t.used.CompareAndSwap(used, more) {
		t.moveKeys(used)
	}
}

// moveKeys takes the keys of the first buckets to where they belong now that more are in
// use. That is never an earlier bucket. Until then, a look-up only misses them.
func (t *table) moveKeys(buckets int64) {
	for i := buckets - 1; i >= 0; i-- {
		b := &t.buckets[i]
		b.lock.Lock()
		keys := b.keys
		clear(b.keys[:])
		b.lock.Unlock()
		for j := range keys {
			if keys[j] != (key{}) {
				t.add(&keys[j])
			}
		}
	}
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
