package check

import (
	"slices"

	"github.com/tilefall/tilefall/puyo"
)

// puyoNeighbors recolors a puyo, takes one off a column, or puts one on.
func puyoNeighbors(board string) (boards []string) {
	f := field(board)
	with := func(x, y int, content puyo.Cell) {
		changed := f
		changed.Set(x, y, content)
		boards = append(boards, PuyoBoard(changed))
	}
	for x := range puyo.Columns {
		if f.Height(x) > 0 {
			with(x, f.Height(x)-1, puyo.Empty)
		}
	}
	// A color that the field lacks joins no group, so it changes the least.
	var colors []puyo.Cell
	for color := puyo.Red; color.IsColor(); color++ {
		colors = append(colors, color)
	}
	slices.SortStableFunc(colors, func(a, b puyo.Cell) int { return f.Count(a) - f.Count(b) })
	for _, color := range slices.Concat(colors[:1], slices.DeleteFunc(colors[1:], func(c puyo.Cell) bool { return f.Count(c) == 0 })) {
		for p := range fieldCells {
			if p.Y <= f.Height(p.X) {
				with(p.X, p.Y, color)
			}
		}
	}
	return boards
}

// A chainSummary is the most of each thing that any step of a chain has.
type chainSummary struct {
	groups, groupSize, drop, gaps int
	colors                        map[puyo.Cell]bool
	popsIn, fallsIn               [puyo.Columns]bool
	popsInRow                     [puyo.VisibleRows]bool
}

func (c *chainSummary) add(before puyo.Field, step puyo.Step) {
	popped := map[puyo.Pos]bool{}
	c.groups = max(c.groups, len(step.Groups))
	for _, group := range step.Groups {
		c.groupSize, c.colors[group.Color] = max(c.groupSize, len(group.Cells)), true
		for _, p := range group.Cells {
			popped[p], c.popsIn[p.X], c.popsInRow[p.Y] = true, true, true
		}
	}
	for x := range puyo.Columns {
		drop, gaps := 0, 0
		for y := range before.Height(x) {
			if popped[puyo.Pos{X: x, Y: y}] {
				drop++
				continue
			}
			if popped[puyo.Pos{X: x, Y: y - 1}] {
				gaps++
			}
			c.drop, c.gaps, c.fallsIn[x] = max(c.drop, drop), max(c.gaps, gaps), c.fallsIn[x] || drop > 0
		}
	}
}

// puyoTraits lists the more telling of two traits first, since that one wins a tie.
func puyoTraits(board string) []trait {
	f := field(board)
	c := chainSummary{colors: map[puyo.Cell]bool{}}
	steps, before, height := f.Steps(), f, 0
	for _, step := range steps {
		c.add(before, step)
		before = step.Field
	}
	for x := range puyo.Columns {
		height = max(height, f.Height(x))
	}
	const last = puyo.Columns - 1
	// An amount counts only above what any pop, or any small field, has.
	above := func(id string, value, plain int) trait {
		if value <= plain {
			value = 0
		}
		return trait{id: id, value: value}
	}
	traits := []trait{
		has("nothing-pops", len(steps) == 0),
		has("something-pops", len(steps) > 0),
		has("after-a-fall", len(steps) > 1),
		has("something-falls", c.drop > 0),
		above("groups-at-once", c.groups, 1),
		above("steps", len(steps), 2),
		above("group-size", c.groupSize, 4),
		above("long-fall", c.drop, 1),
		above("gaps", c.gaps, 1),
		has("pop-at-left", c.popsIn[0]), has("pop-at-right", c.popsIn[last]),
		has("pop-at-bottom", c.popsInRow[0]), has("pop-at-top", c.popsInRow[puyo.VisibleRows-1]),
		has("fall-at-left", c.fallsIn[0]), has("fall-at-right", c.fallsIn[last]),
		has("puyo-at-left", f.Height(0) > 0), has("puyo-at-right", f.Height(last) > 0),
		above("height", height, 4),
	}
	for color := puyo.Red; color.IsColor(); color++ {
		t := has("color-pops", c.colors[color])
		t.color = color.String()
		traits = append(traits, t)
	}
	return append(traits, trait{id: sizeTrait, value: puyoWeight(board)[0]})
}
