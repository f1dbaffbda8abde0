package review

import (
	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/puyo"
)

// A Picture is a field on which a chain is about to start, for a player to check.
type Picture struct {
	Field  puyo.Field
	Pair   []puyo.Pos // where the move's puyos lie
	Key    []puyo.Pos // the key puyos that were added; none if the pair starts the chain
	Chains int
}

// Found shows the longest chain before the move.
func (m *Move) Found() Picture {
	key := bestKey(m.Before)
	return Picture{Field: key.Field, Key: key.Cells, Chains: key.Chains}
}

// After shows the chain that one of the move's options starts, or else the longest that it leaves ready.
func (m *Move) After(o *Option) Picture {
	pair := coach.Landing(m.Before, o.Placement)
	if o.Chains > 0 {
		return Picture{Field: o.Start, Pair: pair, Chains: o.Chains}
	}
	key := bestKey(o.Field)
	return Picture{key.Field, pair, key.Cells, key.Chains}
}
