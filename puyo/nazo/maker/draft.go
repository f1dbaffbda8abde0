package maker

import (
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A draft is a puzzle in the making, with the solution that it is meant to
// have. Before it has any moves, its field is the one that the last move will
// leave: ready to pop.
type draft struct {
	field kernel.Field
	moves []move
}

// A move is a pair and the kernel's number for its placement.
type move struct {
	pivot, second kernel.Code
	placement     uint8
}

func moveOf(m nazo.Move) move {
	return move{kernel.Code(m.Pair.Pivot), kernel.Code(m.Pair.Second), uint8(m.Placement.X*kernel.Directions + int(m.Placement.Direction))}
}

func (m move) pair() *kernel.Pair { return kernel.PairOf(m.pivot, m.second) }

func (d draft) solution() nazo.Solution {
	solution := make(nazo.Solution, len(d.moves))
	for i, m := range d.moves {
		solution[i] = nazo.Move{
			Pair:      puyo.Pair{Pivot: puyo.Cell(m.pivot), Second: puyo.Cell(m.second)},
			Placement: puyo.Placement{X: int(m.placement / kernel.Directions), Direction: puyo.Direction(m.placement % kernel.Directions)},
			Placed:    true,
		}
	}
	return solution
}

// colors returns the set of the colors on the field and in the pairs.
func (d *draft) colors() cellSet {
	colors := colorsIn(&d.field)
	for _, m := range d.moves {
		colors |= 1<<m.pivot | 1<<m.second
	}
	return colors
}

// The directions of the second puyo, as the kernel numbers them.
const (
	up    = uint8(puyo.Up)
	right = uint8(puyo.Right)
	down  = uint8(puyo.Down)
	left  = uint8(puyo.Left)
)

// lifts is the number of ways to take two puyos off a field: from one column, or from two neighbors.
const lifts = 2*kernel.Columns - 1

// lift takes a pair off the top of a field, and returns the move that puts it
// back. It fails unless both puyos are colored, and nothing pops without them.
func lift(f *kernel.Field, which int) (rest kernel.Field, back move, ok bool) {
	filled, x, direction := f.Filled(), which/2, uint8(which%2)
	y := filled.Height(x) - 1
	secondX, secondY := x, y
	if direction == up {
		y--
	} else {
		secondX, secondY = x+1, filled.Height(x+1)-1
	}
	if y < 0 || secondY < 0 {
		return rest, back, false
	}
	cells := kernel.CellAt(x, y).Or(kernel.CellAt(secondX, secondY))
	if f.Colored().And(cells) != cells {
		return rest, back, false
	}
	rest = *f
	rest.Clear(cells)
	if !isQuiet(&rest) {
		return rest, back, false
	}
	return rest, move{f.At(x, y), f.At(secondX, secondY), uint8(x*kernel.Directions) + direction}, true
}

// flipped returns the move that gives the same field with the pair's puyos exchanged.
func (m move) flipped() move {
	switch {
	case m.pivot == m.second:
		return m
	case m.placement%kernel.Directions == up:
		return move{m.second, m.pivot, m.placement - up + down}
	}
	return move{m.second, m.pivot, m.placement - right + kernel.Directions + left}
}

// isQuiet reports whether a player could be given a field: nothing pops, and the game is not lost.
func isQuiet(f *kernel.Field) bool { return f.Popping().IsEmpty() && !kernel.Dead(f.Filled()) }

// hasTrigger reports whether some pair could have set off a field's chain.
func hasTrigger(f *kernel.Field) bool {
	if f.Popping().Up().And(f.Surface()).IsEmpty() && f.Popping().Up().Up().And(f.Surface()).IsEmpty() {
		return false
	}
	for which := range lifts {
		if _, _, ok := lift(f, which); ok {
			return true
		}
	}
	return false
}
