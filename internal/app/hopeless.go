package app

import (
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const groupSize = 4

// hopeless says why no placements could meet a puzzle's goal, where counting its puyos shows that, and is otherwise nil.
func hopeless(p nazo.Puzzle) *message.Message {
	var supply [puyo.HardGarbage + 1]int
	for _, move := range p.Moves {
		supply[move.Pair.Pivot]++
		supply[move.Pair.Second]++
		for _, count := range move.Garbage {
			supply[puyo.Garbage] += count
		}
	}
	goal := p.Goal
	var colors, groups, puyos, largest int // the most that what the goal counts can give
	for cell := puyo.Garbage; cell <= puyo.HardGarbage; cell++ {
		count := supply[cell] + p.Field.Count(cell)
		switch {
		case cell.IsColor() && count < groupSize:
			if goal.Clear.Matches(cell) && p.Field.Count(cell) > 0 {
				return message.New("solve.never-clear", "count", count, "color", cell)
			}
		case goal.Kind.Selects() && !goal.Of.Matches(cell):
		case cell.IsColor():
			colors, groups, puyos, largest = colors+1, groups+count/groupSize, puyos+count, max(largest, count)
		default:
			puyos += count
		}
	}
	const mostAtOnce = puyo.Columns * puyo.Rows
	least := groupSize // of a step that pops any of those counted
	switch goal.Kind {
	case nazo.NoCount:
		if goal.Clear.Matches(puyo.Garbage) && groups == 0 && p.Field.Count(puyo.Garbage)+p.Field.Count(puyo.HardGarbage) > 0 {
			return message.New("solve.never-groups", "most", 0)
		}
		return nil
	case nazo.ColorsOnce, nazo.ColorsTotal:
		if least = 1; goal.N > colors {
			return message.New("solve.never-colors", "most", colors)
		}
	case nazo.Chain, nazo.Places:
		if least, groups = 1, min(groups, mostAtOnce/groupSize); goal.N > groups {
			return message.New("solve.never-groups", "most", groups)
		}
	case nazo.Connected:
		puyos = largest
		fallthrough
	case nazo.CountOnce:
		puyos = min(puyos, mostAtOnce)
		fallthrough
	case nazo.CountTotal:
		if goal.N > puyos {
			return message.New("solve.never-puyos", "most", puyos)
		}
	}
	// A move may pop nothing, and a step none of one color; but every step pops some group.
	everyStep := goal.Kind == nazo.ColorsOnce || goal.Kind == nazo.Connected || goal.Kind.Selects() && goal.Kind != nazo.CountTotal && goal.Of <= nazo.Colored
	if !goal.AtLeast && goal.Of != nazo.Garbage && goal.N < least && (goal.N > 0 || everyStep) {
		return message.New("solve.never-few")
	}
	return nil
}
