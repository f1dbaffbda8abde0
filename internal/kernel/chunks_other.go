//go:build !(amd64 || arm64 || js) || purego

package kernel

// Usable returns the kernels that this build can run on this CPU, slowest first.
func Usable() []Kernel { return []Kernel{Portable} }

func (Kernel) countChunk(counts []uint8, fields []Field) bool {
	return countPortable(counts, fields)
}

func (Kernel) runChunk(results []Result, fields []Field) bool { return runPortable(results, fields) }

func (Kernel) sieveChunk(*Sieve) bool { return false }
