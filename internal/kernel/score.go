package kernel

const (
	pointsPerPuyo = 10
	maxMultiplier = 999

	// twoGroups is the fewest puyos that can be more than one group.
	twoGroups = 8
)

var (
	bonusByColors    = [...]int{2: 3, 3: 6, 4: 12, 5: 24}
	bonusByGroupSize = [...]int{5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7, 11: 10}
)

// A Rating is what the score of one step is made of.
type Rating struct{ Popped, ChainPower, ColorBonus, GroupBonus int }

// Points returns the step's score.
func (r Rating) Points() int {
	return pointsPerPuyo * r.Popped * Multiplier(r.ChainPower+r.ColorBonus+r.GroupBonus)
}

// Multiplier clamps the sum of a step's chain power and bonuses.
func Multiplier(sum int) int { return min(max(sum, 1), maxMultiplier) }

// Rate rates the puyos that vanished in a step, counted from 0. It looks for
// groups only where a count alone leaves their sizes open.
func Rate(gone *Field, step int) Rating {
	// The chain power is 0, 8, 16, 32, and then 32 more a step.
	r := Rating{Popped: gone.Colored().Count(), ChainPower: max(8*step, 32*(step-2))}
	if r.Popped < twoGroups {
		r.GroupBonus = bonusByGroupSize[r.Popped]
		return r
	}
	colors := 0
	for code := FirstColor; code <= LastColor; code++ {
		cells := gone.Cells(code)
		left := cells.Count()
		colors += min(left, 1)
		for left >= twoGroups {
			group := cells.FirstGroup()
			size := group.Count()
			r.GroupBonus += bonusByGroupSize[min(size, len(bonusByGroupSize)-1)]
			cells, left = cells.Without(group), left-size
		}
		r.GroupBonus += bonusByGroupSize[left]
	}
	r.ColorBonus = bonusByColors[colors]
	return r
}
