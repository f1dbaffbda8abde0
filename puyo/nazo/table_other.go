//go:build !unix

package nazo

// bucketCost is three buckets: on the Go heap, a table lets as much garbage again
// pile up, and may outlive its search.
const bucketCost = 3 * bucketSize

func allocateBuckets(n int) (buckets []bucket, release func()) { return make([]bucket, n), func() {} }
