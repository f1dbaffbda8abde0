//go:build unix

package nazo

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocateBuckets maps a large table outside the Go heap. There it would let as
// much garbage again pile up before a collection, and outlive its search.
func allocateBuckets(n int) (buckets []bucket, release func()) {
	const worthMapping = 1 << 20
	if size := n * int(unsafe.Sizeof(bucket{})); size >= worthMapping {
		if memory, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE); err == nil {
			if runtime.GOOS == "linux" {
				// Huge pages spare most page faults and TLB misses. The table works without them too.
				const madviseHugePages = 14
				_ = unix.Madvise(memory, madviseHugePages)
			}
			return unsafe.Slice((*bucket)(unsafe.Pointer(&memory[0])), n), func() { unix.Munmap(memory) }
		}
	}
	return make([]bucket, n), func() {}
}
