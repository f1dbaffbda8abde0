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

func groupBonus(size int) int { return bonusByGroupSize[min(size, len(bonusByGroupSize)-1)] }

// ChainPower is 0, 8, 16 and 32 for the first steps, counted from 0, and then 32 more a step.
func ChainPower(step int) int { return max(8*step, 32*(step-2)) }

func rateOneGroup(size, step int) Rating {
	return Rating{Base: Base(size, 0, 0), ChainPower: ChainPower(step), GroupBonus: groupBonus(size)}
}

// Rate rates what [Field.Step] found in a step, counted from 0. It looks for
// groups only where a count alone leaves their sizes open.
func Rate(gone *Field, softened Plane, step int) Rating {
	popped := gone.Colored().Count()
	r := rateOneGroup(popped, step)
	if shattered := gone.Hard(); !shattered.Or(softened).IsEmpty() {
		r.Base = Base(popped, softened.Count(), shattered.Count())
	}
	if popped < twoGroups {
		return r
	}
	r.GroupBonus = 0
	colors := 0
	a, b, c := gone.planes[0], gone.planes[1], gone.planes[2]
	onlyB, onlyC := b.Without(c), c.Without(b)
	for _, cells := range &[...]Plane{onlyB.Without(a), onlyB.And(a), onlyC.Without(a), onlyC.And(a), b.And(c).Without(a)} {
		left := cells.Count()
		colors += min(left, 1)
		for left >= twoGroups {
			group := cells.FirstGroup()
			size := group.Count()
			r.GroupBonus += groupBonus(size)
			cells, left = cells.Without(group), left-size
		}
		r.GroupBonus += bonusByGroupSize[left]
	}
	r.ColorBonus = bonusByColors[colors]
	return r
}
