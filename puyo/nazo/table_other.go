//go:build !unix

package nazo

// allocateBuckets makes a third as many as there is room for: on the Go heap,
// a table lets as much garbage again pile up, and may outlive its search.
func allocateBuckets(n int) (buckets []bucket, release func()) {
	return make([]bucket, (n+2)/3), func() {}
}
