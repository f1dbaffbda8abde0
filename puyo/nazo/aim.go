package nazo

import "github.com/tilefall/tilefall/internal/kernel"

// An aim is what a goal asks of the last two moves that a sieve can see: the length
// of a chain, and how few of some watched puyos it leaves.
type aim struct {
	kernel.Aim
	watched cellSet
	clears  bool // none of them may be left
	kind    Kind
	// surplus is how many of them those moves bring, less those that must pop for a goal without a total.
	surplus int
}

func newAim(p *plan) aim {
	n := p.goal.N
	a := aim{Aim: kernel.Aim{Longest: kernel.MaxSteps}, watched: p.counted, kind: p.goal.Kind}
	switch a.kind {
	case Chain:
		// A chain of no steps may follow one that clears the field.
		if a.Shortest = min(n, kernel.MaxSteps); n > 0 && !p.goal.AtLeast {
			a.Longest = a.Shortest
		}
		a.watched = 0
	case scoreKind:
		hard := p.mostHard(&p.start, 0)
		for a.surplus > -kernel.Columns*kernel.Rows && mostPoints(-a.surplus/groupSize, -a.surplus, hard) < n {
			a.surplus--
		}
	case ColorsOnce, Places, ColorsTotal:
		a.surplus = -groupSize * n
	case CountOnce, Connected, CountTotal:
		a.surplus = -n
	}
	for code, count := range p.moves[len(p.moves)-screenedMoves].toCome {
		if a.watched.has(kernel.Code(code)) {
			a.surplus += count
		}
	}
	if a.clears = p.cleared != 0; a.clears {
		a.watched, a.NoColors = p.cleared, p.cleared&allColors == allColors
	}
	if a.Watched = uint8(a.watched); a.watched.has(kernel.Garbage) {
		a.Watched |= 1 << kernel.HardGarbage
	}
	return a
}

// mostLeft returns how many watched puyos may be left when the goal is met, from a position two moves from the end.
func (a *aim) mostLeft(pos *position) int {
	if a.clears || a.watched == 0 {
		return 0
	}
	popped := int(pos.total)
	if a.kind == ColorsTotal {
		popped = groupSize * cellSet(pos.total).count()
	}
	return min(a.watched.in(&pos.field).Count()+a.surplus+popped, kernel.Columns*kernel.Rows)
}
