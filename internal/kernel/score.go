package kernel

const (
	pointsPerPuyo      = 10
	pointsPerSoftened  = 10
	pointsPerShattered = 80
	maxMultiplier      = 999

	// twoGroups is the fewest puyos that can be more than one group.
	twoGroups = 8
)

var (
	bonusByColors    = [...]int{2: 3, 3: 6, 4: 12, 5: 24}
	bonusByGroupSize = [...]int{5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7, 11: 10}
)

// A Rating is what the score of one step is made of.
type Rating struct{ Base, ChainPower, ColorBonus, GroupBonus int }

// Points returns the step's score.
func (r Rating) Points() int {
	return r.Base * Multiplier(r.ChainPower+r.ColorBonus+r.GroupBonus)
}

// Base returns the points of a step before its multiplier, from the number of colored
// puyos that popped, and of hard garbage that softened and that vanished.
func Base(popped, softened, shattered int) int {
	return pointsPerPuyo*popped + pointsPerSoftened*softened + pointsPerShattered*shattered
}

// Multiplier clamps the sum of a step's chain power and bonuses.
func Multiplier(sum int) int { return min(max(sum, 1), maxMultiplier) }

// Rate rates what [Field.Step] found in a step, counted from 0. It looks for
// groups only where a count alone leaves their sizes open.
func Rate(gone *Field, softened Plane, step int) Rating {
	// The chain power is 0, 8, 16, 32, and then 32 more a step.
	popped := gone.Colored().Count()
	r := Rating{Base: Base(popped, 0, 0), ChainPower: max(8*step, 32*(step-2))}
	if shattered := gone.Hard(); !shattered.Or(softened).IsEmpty() {
		r.Base = Base(popped, softened.Count(), shattered.Count())
	}
	if popped < twoGroups {
		r.GroupBonus = bonusByGroupSize[popped]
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
