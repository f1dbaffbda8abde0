// Package network tells the bot what a field is worth: the points that its big
// chain is expected to score in the end.
//
// It drops every key on the field, and finds the main chain: the longest that a
// key starts. That chain, what it leaves behind, the other keys and the field's
// shape are the inputs of a small neural network, whose weights the command in
// the folder tune learns by self-play.
package network

import (
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// chunk is how many fields are worked on at once: enough to fill the batch
// kernel's registers, and few enough to stay in the cache.
const chunk = 128

// An Evaluator holds the memory that evaluation needs. The zero value is ready
// to use, by one goroutine at a time.
type Evaluator struct {
	keys     [chunk]kernel.KeySet
	cells    [chunk]kernel.KeyCells
	keyed    [chunk * kernel.MaxKeys]puyo.Field
	steps    [chunk * kernel.MaxKeys]uint8
	mains    [chunk]puyo.Field
	results  [chunk]puyo.Result
	features [chunk]Features
}

// Values sets values[i] to the worth of fields[i], which must be settled and have nothing to pop.
func (e *Evaluator) Values(values []int32, fields []puyo.Field, movesLeft int, network *kernel.Network) {
	for from := 0; from < len(fields); from += chunk {
		features := e.features[:min(chunk, len(fields)-from)]
		e.describe(features, fields[from:], movesLeft)
		for i := range features {
			values[from+i] = features[i].Value(network)
		}
	}
}

// Describe sets features[i] to those of fields[i].
func (e *Evaluator) Describe(features []Features, fields []puyo.Field, movesLeft int) {
	for from := 0; from < len(fields); from += chunk {
		e.describe(features[from:min(from+chunk, len(fields))], fields[from:], movesLeft)
	}
}

// Value returns the worth of a field with these features.
func (d *Features) Value(network *kernel.Network) int32 {
	return d.Base() + kernel.Active.Infer(network, &d.Inputs)>>answerShift
}

// Base is the part of a field's worth that the network need not learn. It keeps
// a higher score better even where training has seen too little.
func (d *Features) Base() int32 { return d.Score / 2 }

func (e *Evaluator) describe(features []Features, fields []puyo.Field, movesLeft int) {
	count := 0
	for i := range features {
		f := (*kernel.Field)(&fields[i])
		reachable := kernel.ReachableKeys(f.Filled())
		e.keys[i] = kernel.Active.PlaceKeys(kernel.KeyFields((*kernel.Field)(&e.keyed[count])), &e.cells[i], f, reachable)
		features[i].describeFreedom(f.Filled(), movesLeft, reachable, e.keys[i])
		count += e.keys[i].Count()
	}
	puyo.CountChains(e.steps[:], e.keyed[:count])

	next := 0
	for i := range features {
		var columns, colors [8]key
		var mixes [8]uint8 // for each column: how many keys need one, two and three puyos
		var best uint32    // the main key, above its place in e.keyed
		for left := e.keys[i]; left != 0; left &= left - 1 {
			color, x := left.Next()
			needs := e.cells[i].Needs(color, x)
			k := newKey(e.steps[next], needs, color, x)
			columns[x&7], colors[color&7] = max(columns[x&7], k), max(colors[color&7], k)
			mixes[x&7] += 64 >> (2 * needs & 7)
			best = max(best, uint32(k)<<16|uint32(next))
			next++
		}
		main := key(best >> 16)
		if e.mains[i] = fields[i]; main != 0 {
			e.mains[i] = e.keyed[uint16(best)]
		}
		colors[main.color()] = 0
		rival := max(colors[2], colors[3], colors[4], colors[5], colors[6])
		features[i].describeField((*kernel.Field)(&fields[i]), main, rival, &columns, &mixes)
	}

	puyo.RunChains(e.results[:], e.mains[:len(features)])
	for i := range features {
		features[i].describeLeftover((*kernel.Field)(&e.mains[i]), e.results[i].Score)
	}
}

// FinalSteps is the shortest chain that spends what was built. A shorter one only tidies up.
const FinalSteps = 4

// GameMoves is the length of the games that the network has learned from.
const GameMoves = 50
