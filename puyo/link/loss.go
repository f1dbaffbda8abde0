package link

import (
	"slices"
	"strings"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Loss is the set of things that Encode had to leave out. Zero is none.
type Loss uint8

// What a format may be unable to hold. A field is never lost.
const (
	LostPairs      Loss = 1 << iota
	LostDrops           // some garbage drops, or all
	LostPlacements      // those of lost pairs, or those after a lost drop, which would play another game
	LostGoal            // all of it, since half a goal would make another puzzle
	LostTitle           // the title or the author, which no link holds
)

// String lists what was lost, such as "the pairs and the goal".
func (l Loss) String() string {
	var names []string
	for bit, name := range [...]string{"the pairs", "garbage drops", "placements", "the goal", "the title or author"} {
		if l&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	last := len(names) - 1
	switch last {
	case -1:
		return "nothing"
	case 0:
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func lossOfGoal(goal nazo.Goal) Loss {
	if goal.IsZero() {
		return 0
	}
	return LostGoal
}

func lossOfMoves(moves []nazo.Move) (loss Loss) {
	for _, move := range moves {
		switch {
		case move.IsDrop():
			loss |= LostDrops
		case move.Placed:
			loss |= LostPairs | LostPlacements
		default:
			loss |= LostPairs
		}
	}
	return loss
}

// withoutDrops removes the garbage drops that a format cannot hold. Later
// pairs lose their placements, so that what replays is still the true game.
func withoutDrops(moves []nazo.Move, holds func(nazo.Move) bool) (kept []nazo.Move, loss Loss) {
	if !slices.ContainsFunc(moves, nazo.Move.IsDrop) {
		return moves, 0
	}
	for _, move := range moves {
		switch {
		case move.IsDrop() && !holds(move):
			loss |= LostDrops
			continue
		case !move.IsDrop() && move.Placed && loss != 0:
			loss |= LostPlacements
			move.Placement, move.Placed = puyo.Placement{}, false
		}
		kept = append(kept, move)
	}
	return kept, loss
}
