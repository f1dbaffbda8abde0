package fight

import (
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/internal/timing"
)

// An Outcome is a placement, and what comes of it.
type Outcome struct {
	Placement puyo.Placement
	Field     puyo.Field // after the chain
	puyo.Result
	Frames int // until the field is at rest
	Drop   int // points for the soft drop
}

// A Mover plays a pair in every way. It holds memory for one goroutine.
type Mover struct {
	expansion kernel.Expansion
	trace     kernel.Trace
	outcomes  [kernel.MaxPlacements]Outcome
}

// Outcomes returns what the distinct placements do to a field at rest, fatal ones too, until the next call.
func (m *Mover) Outcomes(field *puyo.Field, pair puyo.Pair) []Outcome {
	return m.play(field, pair, false)
}

const usualStep = 80 // frames

// Shots is Outcomes for only those placements that start a chain, whose time it only estimates.
func (m *Mover) Shots(field *puyo.Field, pair puyo.Pair) []Outcome { return m.play(field, pair, true) }

func (m *Mover) play(field *puyo.Field, pair puyo.Pair, onlyShots bool) []Outcome {
	f, prepared := (*kernel.Field)(field), kernel.PairOf(kernel.Code(pair.Pivot), kernel.Code(pair.Second))
	choices, triggers := prepared.Choices(f), prepared.Triggers(f)
	if onlyShots {
		choices &= triggers
	}
	fields := m.expansion.Expand(f, prepared, choices)
	for i := range fields {
		o, index := &m.outcomes[i], m.expansion.Placements[i]
		o.Placement = puyo.Placement{X: int(index / kernel.Directions), Direction: puyo.Direction(index % kernel.Directions)}
		steering, rows, landing := timing.Pair(field, o.Placement)
		o.Field, o.Result, o.Frames, o.Drop = puyo.Field(fields[i]), puyo.Result{}, steering+landing, rows
		if onlyShots {
			o.Result = o.Field.Run()
			o.Frames += usualStep * o.Chains
		} else if triggers.Has(index) {
			o.Frames += timing.Chain(o.Field, &m.trace)
			o.Result = o.Field.Run()
		}
	}
	return m.outcomes[:len(fields)]
}
