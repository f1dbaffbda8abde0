package kernel

const (
	chunkFields = 512 // as many as the assembly has room for
	maxLanes    = 32
)

// A shape says how a kernel's countChunk and runChunk take a batch. Either may return
// false, to leave a chunk to be played one by one, as the portable ones do with hard garbage.
type shape struct {
	lanes  int // a chunk is a multiple of this many fields
	chunk  int // and has at most this many
	fewest int // fewer fields than this run faster one by one
}

var shapes = [...]shape{
	Portable: {1, quadChunk, 6},
	AVX2:     {16, chunkFields, 10},
	AVX512:   {maxLanes, chunkFields, 10},
	BITALG:   {maxLanes, chunkFields, 10},
	NEON:     {8, chunkFields, 6},
	SIMD128:  {maxLanes, chunkFields, 20}, // 8 lanes, but each call has a high fixed cost
}

// CountChains sets counts[i] to the number of steps in the chain of fields[i].
func (k Kernel) CountChains(counts []uint8, fields []Field) {
	s := shapes[k]
	counts = counts[:len(fields)]
	for len(fields) >= max(s.lanes, s.fewest) {
		n := min(len(fields)&-s.lanes, s.chunk)
		if !k.countChunk(counts[:n], fields[:n]) {
			k.countEach(counts, fields[:n])
		}
		counts, fields = counts[n:], fields[n:]
	}
	if len(fields) >= s.fewest {
		var padded [maxLanes]Field
		var answers [maxLanes]uint8
		copy(padded[:], fields)
		if k.countChunk(answers[:s.lanes], padded[:s.lanes]) {
			copy(counts, answers[:])
			return
		}
	}
	k.countEach(counts, fields)
}

func (k Kernel) countEach(counts []uint8, fields []Field) {
	for i := range fields {
		counts[i] = uint8(k.Chains(&fields[i]))
	}
}

// A Result sums up one chain. The assembly relies on its layout.
type Result struct{ Steps, Points int }

// RunChains sets results[i] to the Score of fields[i], which becomes its final field.
func (k Kernel) RunChains(results []Result, fields []Field) {
	s := shapes[k]
	results = results[:len(fields)]
	for len(fields) >= max(s.lanes, s.fewest) {
		n := min(len(fields)&-s.lanes, s.chunk)
		clear(results[:n])
		if !k.runChunk(results[:n], fields[:n]) {
			k.runEach(results, fields[:n])
		}
		results, fields = results[n:], fields[n:]
	}
	if len(fields) >= s.fewest {
		var padded [maxLanes]Field
		var answers [maxLanes]Result
		copy(padded[:], fields)
		if k.runChunk(answers[:s.lanes], padded[:s.lanes]) {
			copy(results, answers[:])
			copy(fields, padded[:])
			return
		}
	}
	k.runEach(results, fields)
}

func (k Kernel) runEach(results []Result, fields []Field) {
	for i := range fields {
		results[i].Steps, results[i].Points = k.Score(&fields[i])
	}
}
