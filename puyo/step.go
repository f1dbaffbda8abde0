package puyo

import (
	"cmp"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
)

// A Group is four or more joined puyos of one color that pop together.
type Group struct {
	Color Cell
	Cells []Pos // in reading order: from the top, and from the left within a row
}

// A Step is one round of popping.
type Step struct {
	Groups  []Group // in the reading order of their first cells
	Garbage []Pos   // the garbage that the groups swept away, plain or hard, in reading order

	// The hard garbage that the groups touched, in reading order and before the fall.
	Softened  []Pos // touched once: it stays, as plain garbage
	Shattered []Pos // touched twice or more: it vanishes, and so is in Garbage too

	// The parts of the multiplier.
	ChainPower, ColorBonus, GroupBonus int

	Score int   // Base × Multiplier
	Field Field // after the fall
}

// Popped returns the number of puyos in the step's groups.
func (s Step) Popped() int {
	popped := 0
	for _, group := range s.Groups {
		popped += len(group.Cells)
	}
	return popped
}

// Base returns the points before the multiplier: 10 for each puyo that popped,
// 10 for each hard garbage that softened, and 80 for each that shattered.
func (s Step) Base() int { return kernel.Base(s.Popped(), len(s.Softened), len(s.Shattered)) }

// Multiplier returns the sum of the chain power and the bonuses, clamped to 1..999.
func (s Step) Multiplier() int { return kernel.Multiplier(s.ChainPower + s.ColorBonus + s.GroupBonus) }

// Steps returns every step of the field's chain, or nil if nothing pops.
func (f Field) Steps() []Step {
	final := f
	chains := final.Run().Chains
	if chains == 0 {
		return nil
	}
	steps := make([]Step, chains)
	// One array of each kind serves the whole chain. Only hard garbage can outgrow them.
	vanished := f.bits().Filled().Count() - final.bits().Filled().Count()
	lists := lists{make([]Pos, 0, vanished), make([]Group, 0, vanished/4)}
	var gone kernel.Field
	for i := range steps {
		softened, _ := f.bits().Step(&gone)
		rating := kernel.Rate(&gone, softened, i)
		steps[i] = Step{
			Groups:     lists.groupsOf(&gone),
			Garbage:    lists.positionsOf(gone.AnyGarbage()),
			Softened:   lists.positionsOf(softened),
			Shattered:  lists.positionsOf(gone.Hard()),
			ChainPower: rating.ChainPower,
			ColorBonus: rating.ColorBonus,
			GroupBonus: rating.GroupBonus,
			Score:      rating.Points(),
			Field:      f,
		}
	}
	return steps
}

// lists hands out pieces of two arrays. No piece has room to grow into the next.
type lists struct {
	positions []Pos
	groups    []Group
}

func (l *lists) groupsOf(gone *kernel.Field) []Group {
	start := len(l.groups)
	for color := Red; color <= Purple; color++ {
		for cells := gone.Cells(color.code()); !cells.IsEmpty(); {
			group := cells.FirstGroup()
			l.groups = append(l.groups, Group{color, l.positionsOf(group)})
			cells = cells.Without(group)
		}
	}
	groups := slices.Clip(l.groups[start:])
	slices.SortFunc(groups, func(a, b Group) int {
		return cmp.Or(b.Cells[0].Y-a.Cells[0].Y, a.Cells[0].X-b.Cells[0].X)
	})
	return groups
}

// positionsOf lists cells in reading order.
func (l *lists) positionsOf(cells kernel.Plane) []Pos {
	if cells.IsEmpty() {
		return nil
	}
	start := len(l.positions)
	for x, y := range cells.InReadingOrder {
		l.positions = append(l.positions, Pos{x, y})
	}
	return slices.Clip(l.positions[start:])
}
