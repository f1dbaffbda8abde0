package puyo

import "github.com/tilefall/tilefall/internal/kernel"

const (
	pointsPerPuyo    = 10
	maxMultiplier    = 999
	pointsPerGarbage = 70
	allClearGarbage  = 30

	// twoGroups is the fewest puyos that can be more than one group.
	twoGroups = 8
)

var (
	bonusByColors    = [...]int{2: 3, 3: 6, 4: 12, 5: 24}
	bonusByGroupSize = [...]int{5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7, 11: 10}
)

// chainPower is 0, 8, 16, 32, and then 32 more a step. Steps count from 0.
func chainPower(step int) int { return max(8*step, 32*(step-2)) }

func groupBonus(size int) int { return bonusByGroupSize[min(size, len(bonusByGroupSize)-1)] }

func multiplier(bonus int) int { return min(max(bonus, 1), maxMultiplier) }

func stepScore(popped, bonus int) int { return pointsPerPuyo * popped * multiplier(bonus) }

// bonuses scores the puyos that vanished in one step. It looks for groups only
// where a count alone leaves their sizes open.
func bonuses(gone *kernel.Field) (popped, forColors, forGroups int) {
	popped = gone.Colored().Count()
	if popped < twoGroups {
		return popped, 0, bonusByGroupSize[popped]
	}
	colors := 0
	for code := kernel.FirstColor; code <= kernel.LastColor; code++ {
		cells := gone.Cells(code)
		left := cells.Count()
		colors += min(left, 1)
		for left >= twoGroups {
			group := cells.FirstGroup()
			size := group.Count()
			forGroups += groupBonus(size)
			cells, left = cells.Without(group), left-size
		}
		forGroups += bonusByGroupSize[left]
	}
	return popped, bonusByColors[colors], forGroups
}

// An Attack turns one player's scores into garbage for the opponent. The zero
// value is the start of a game.
type Attack struct {
	// Points is the remainder that has not sent any garbage yet.
	Points int
	// AllClear says that an all clear is waiting to be paid. Set it when a chain
	// leaves the field empty.
	AllClear bool
}

// Send returns the number of garbage puyos that the score of a step, or of a
// whole chain, sends: one for every 70 points, and 30 more after an all clear.
func (a *Attack) Send(score int) int {
	if score <= 0 {
		return 0
	}
	points := a.Points + score
	garbage := points / pointsPerGarbage
	if a.AllClear {
		garbage += allClearGarbage
	}
	*a = Attack{Points: points % pointsPerGarbage}
	return garbage
}
