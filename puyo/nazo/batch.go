package nazo

import "github.com/tilefall/tilefall/internal/kernel"

const (
	// enoughFields fill the batch kernel's registers well, and stay in the cache.
	enoughFields = 384
	// A batch is padded with empty fields to a whole number of the widest registers.
	batchLanes = 32
	maxFields  = enoughFields + kernel.MaxTwoMoves + batchLanes
)

// A batch is fields that wait to go through the batch kernel together.
type batch struct {
	origins []origin
	n       int
	fields  [maxFields]kernel.Field

	counts  [maxFields]uint8         // from count
	results [maxFields]kernel.Result // from run
	finals  [maxFields]kernel.Field  // from run
}

// An origin says where a run of a batch's fields came from.
type origin struct {
	end    int // of the run
	queued int // the index of a position in the screen's queue
	total  uint16
}

// room and wideRoom are where to write fields, in a batch that is not full, before adding them.
func (b *batch) room() *[kernel.MaxPlacements]kernel.Field {
	return (*[kernel.MaxPlacements]kernel.Field)(b.fields[b.n:])
}

func (b *batch) wideRoom() *[kernel.MaxTwoMoves]kernel.Field {
	return (*[kernel.MaxTwoMoves]kernel.Field)(b.fields[b.n:])
}

func (b *batch) add(n int, from origin) {
	if n > 0 {
		b.n += n
		b.origins = append(b.origins, origin{b.n, from.queued, from.total})
	}
}

func (b *batch) full() bool { return b.n >= enoughFields }
func (b *batch) reset()     { b.n, b.origins = 0, b.origins[:0] }

func (b *batch) padded() []kernel.Field {
	padded := b.fields[:(b.n+batchLanes-1)&-batchLanes]
	clear(padded[b.n:])
	return padded
}

// count returns the steps of each field's chain, marked if asked with kernel.ColorsLeft.
func (b *batch) count(mark bool) []uint8 {
	if mark {
		kernel.Active.CountAndMark(b.counts[:], b.padded())
	} else {
		kernel.Active.CountChains(b.counts[:], b.padded())
	}
	return b.counts[:b.n]
}

// run fills in the results and the finals, and returns their number.
func (b *batch) run() int {
	kernel.Active.RunChains(b.results[:], b.finals[:copy(b.finals[:], b.padded())])
	return b.n
}
