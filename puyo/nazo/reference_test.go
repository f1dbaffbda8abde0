package nazo_test

import (
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// The goals, judged plainly from the lists of a chain's steps.

// met reports whether the goal holds after a move. The steps are that move's,
// popped has every move's so far, and field is what the move left.
func met(g nazo.Goal, steps []puyo.Step, popped tally, field puyo.Field) bool {
	if g.IsZero() || onField(field).puyos(g.Clear) > 0 {
		return false
	}
	switch g.Kind {
	case nazo.NoCount:
		return true
	case nazo.Chain:
		return accepts(g, len(steps))
	case nazo.ColorsTotal:
		return accepts(g, popped.colors())
	case nazo.CountTotal:
		return accepts(g, popped.puyos(g.Of))
	}
	for _, step := range steps {
		if metInStep(g, step) {
			return true
		}
	}
	return false
}

func metInStep(g nazo.Goal, step puyo.Step) bool {
	var popped tally
	popped.add(step)
	switch g.Kind {
	case nazo.ColorsOnce:
		return accepts(g, popped.colors())
	case nazo.CountOnce:
		return accepts(g, popped.puyos(g.Of))
	}
	places := 0
	for _, group := range step.Groups {
		if !g.Of.Matches(group.Color) {
			continue
		}
		if g.Kind == nazo.Connected && accepts(g, len(group.Cells)) {
			return true
		}
		places++
	}
	return g.Kind == nazo.Places && accepts(g, places)
}

func accepts(g nazo.Goal, count int) bool {
	return count == g.N || g.AtLeast && count > g.N
}

// A tally counts puyos by cell.
type tally [puyo.HardGarbage + 1]int

func onField(field puyo.Field) (t tally) {
	for cell := puyo.Garbage; cell <= puyo.HardGarbage; cell++ {
		t[cell] = field.Count(cell)
	}
	return t
}

func (t *tally) add(step puyo.Step) {
	t[puyo.Garbage] += len(step.Garbage)
	for _, group := range step.Groups {
		t[group.Color] += len(group.Cells)
	}
}

func (t tally) puyos(of nazo.Selector) (total int) {
	for cell, count := range t {
		if of.Matches(puyo.Cell(cell)) {
			total += count
		}
	}
	return total
}

func (t tally) colors() (total int) {
	for cell, count := range t {
		if puyo.Cell(cell).IsColor() && count > 0 {
			total++
		}
	}
	return total
}
