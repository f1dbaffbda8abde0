//go:build unix

package nazo

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// bucketCost is the memory to allow for each bucket.
const bucketCost = bucketSize

// allocateBuckets maps a large table outside the Go heap. There it would let as
// much garbage again pile up before a collection, and outlive its search. Under
// a limit on the address space, it makes as many as leave the heap room to grow.
func allocateBuckets(n int) (buckets []bucket, release func()) {
	const worthMapping, heapRoom = 1 << 20, 256 << 20
	for ; n*bucketSize >= worthMapping; n /= 2 {
		room, err := unix.Mmap(-1, 0, heapRoom, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
		if err != nil {
			continue
		}
		memory, err := unix.Mmap(-1, 0, n*bucketSize, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
		if unix.Munmap(room); err != nil {
			continue
		}
		if runtime.GOOS == "linux" {
			// Huge pages spare most page faults and TLB misses. The table works without them too.
			const madviseHugePages = 14
			_ = unix.Madvise(memory, madviseHugePages)
		}
		return unsafe.Slice((*bucket)(unsafe.Pointer(&memory[0])), n), func() { unix.Munmap(memory) }
	}
	return make([]bucket, n), func() {}
}
