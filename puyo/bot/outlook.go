package bot

import (
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// placementSlots is the size of an array with a place for each bit of kernel.Placements.
const placementSlots = puyo.Columns * kernel.Directions

// lost is the worth of losing the game at once. Losing later is a little better.
const lost = -1 << 16

// bonus is added to the worth of a chain on target that needs no guessed pair,
// so that the bot does not gamble it for a larger one.
func (s shot) bonus(depth, visible int) int {
	if depth <= visible && s.score >= Target {
		return 10_000
	}
	return 0
}

// discounted lowers the worth of what lies depth moves ahead, or the bot would
// never fire: by a thousandth for each move, and a hundredth more for each guess.
func discounted(worth, depth, visible int) int {
	return worth - max(worth, 0)*(depth+10*max(depth-visible, 0))/1000
}

// An outlook is what a beam has found out about the first moves, along one guess.
//
// A first move is worth the best chain that it fires. But most drop out of the
// beam before that. One that did is taken to do as well as the beam did later,
// less the gap by which it trailed then.
type outlook struct {
	visible int // pairs
	depth   int
	top     int                 // the best value at that depth, or lost
	fired   [maxDepth + 2]int   // the best chain's worth at each depth
	worth   [placementSlots]int // of the best chain that each first move fires
	certain [placementSlots]int // the score of a chain that it fires at once, or has in hand
	leftAt  [placementSlots]int // the last depth at which it had a position
	gap     [placementSlots]int // to the best position there
	running kernel.Placements   // the first moves that are still in the beam
	dropped kernel.Placements   // those that fell out of it alive
}

func newOutlook(visible int) (o outlook) {
	o.visible = visible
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
		worth := discounted(network.Worth(shot.score), depth, o.visible)
		o.fired[depth] = max(o.fired[depth], worth)
		bonus := shot.bonus(depth, o.visible)
		for firsts := shot.firsts; firsts != 0; firsts &= firsts - 1 {
			first := firsts.Next()
			if o.worth[first] = max(o.worth[first], worth+bonus); bonus > 0 || depth == 1 {
				o.certain[first] = max(o.certain[first], shot.score)
			}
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
	later[o.depth] = discounted(o.top, o.depth, o.visible)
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
