package bot

import (
	"github.com/tilefall/tilefall/internal/evaluate"
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// placementSlots is the size of an array with a place for each bit of kernel.Placements.
const placementSlots = puyo.Columns * kernel.Directions

// lost is the worth of losing the game at once. Losing later is a little better.
const lost = -1 << 16

// doubt is the thousandths that each guessed pair takes off a chain's worth.
const doubt = 10

// discounted lowers the worth of what lies depth moves ahead, or the bot would never fire.
func discounted(worth, depth int) int {
	return worth - max(worth, 0)*(depth+doubt*max(depth-2, 0))/1000
}

// An outlook is what a beam has found out about the first moves, along one guess.
//
// A first move is worth the best chain that it fires. But most drop out of the
// beam before that. One that did is taken to do as well as the beam did later,
// less the gap by which it trailed then.
type outlook struct {
	depth   int
	top     int                 // the best value at that depth, or lost
	fired   [maxDepth + 2]int   // the best chain's worth at each depth
	worth   [placementSlots]int // of each first move, for sure
	leftAt  [placementSlots]int // the last depth at which it had a position
	gap     [placementSlots]int // to the best position there
	running kernel.Placements   // the first moves that are still in the beam
	dropped kernel.Placements   // those that fell out of it alive
}

func newOutlook() (o outlook) {
	for i := range o.worth {
		o.worth[i] = lost
	}
	for i := range o.fired {
		o.fired[i] = lost
	}
	return o
}

// note takes in a beam's latest layer, of which some positions were kept.
func (o *outlook) note(b *beam, kept *layer, depth int) {
	for _, shot := range b.shots {
		worth := discounted(evaluate.Worth(shot.score), depth)
		o.fired[depth] = max(o.fired[depth], worth)
		for firsts := shot.firsts; firsts != 0; firsts &= firsts - 1 {
			o.worth[firsts.Next()] = max(o.worth[firsts.Next()], worth)
		}
	}
	o.depth, o.top, o.running = depth, lost, 0
	if len(kept.values) > 0 {
		o.top = int(kept.values[0])
	}
	var alive kernel.Placements
	for i, m := range b.children.moves {
		gap := o.top - int(b.children.values[i])
		for firsts := m.firsts; firsts != 0; firsts &= firsts - 1 {
			if first := firsts.Next(); !alive.Has(first) || gap < o.gap[first] {
				o.leftAt[first], o.gap[first] = depth, gap
			}
		}
		alive |= m.firsts
	}
	for _, m := range kept.moves {
		o.running |= m.firsts
	}
	o.dropped |= alive &^ o.running
}

// addTo adds each first move's worth to its total.
func (o *outlook) addTo(totals *[placementSlots]int64) {
	// later[d] is the best that the beam reached after depth d.
	var later [maxDepth + 1]int
	later[o.depth] = discounted(o.top, o.depth)
	for d := o.depth - 1; d >= 0; d-- {
		later[d] = max(later[d+1], o.fired[d+1])
	}
	for first, worth := range o.worth {
		worth = max(worth, lost+o.leftAt[first])
		if (o.running | o.dropped).Has(uint8(first)) {
			worth = max(worth, later[o.leftAt[first]]-o.gap[first])
		}
		totals[first] += int64(worth)
	}
}
