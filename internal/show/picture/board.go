package picture

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// A pose is an instant in the life of a panel. The zero pose is the board at
// rest, with no marks.
type pose struct {
	away      func(from scene.Offset) point // how many cells a tile still is from its place
	showMoved bool
	showWins  bool
	dimOthers bool
	flash     bool
	popping   float64 // from 0 to 1
}

// stillPose shows everything that a panel marks.
func stillPose(game *rules.Rules, p scene.Panel) pose {
	return pose{showMoved: true, showWins: true, dimOthers: p.HasWinners() || !game.Swaps && p.HasMoved()}
}

const (
	wellPadding = 8
	rulerHeight = 20
)

// A board draws a grid in a pose.
type board struct {
	scene.Grid
	pose
	game   *rules.Rules
	corner point // of the well
}

func numberPen() pen { return pen{size: 12, color: mutedColor} }

// boardInset is the room that numbers take on the left of a well and above it.
func boardInset(g scene.Grid) point {
	if g.RowNumbers == nil {
		return point{}
	}
	digits := len(strconv.Itoa(slices.Max(g.RowNumbers)))
	return point{float64(8 + 8*digits), rulerHeight}
}

// boardSize includes the numbers.
func boardSize(g scene.Grid) (width, height float64) {
	width, height = float64(g.Columns*cellSize+2*wellPadding), float64(g.Rows*cellSize+2*wellPadding)
	if g.ColumnNumbers != nil {
		height += rulerHeight
	}
	return width + boardInset(g).x, height
}

// addBoard draws a grid with its top left corner at a point.
func (p *picture) addBoard(game *rules.Rules, g scene.Grid, pose pose, at point) {
	inset := boardInset(g)
	b := board{g, pose, game, at.plus(inset.x, inset.y)}
	p.addBox(box{width: float64(g.Columns*cellSize + 2*wellPadding), height: float64(g.Rows*cellSize + 2*wellPadding), radius: 16, color: wellColor}, b.corner)
	b.addNumbers(p)
	if game.Swaps {
		b.addCandies(p)
	} else {
		b.addPuyos(p)
	}
}

func (b board) center(row, column int) point {
	return b.corner.plus(wellPadding+(float64(column)+0.5)*cellSize, wellPadding+(float64(row)+0.5)*cellSize)
}

// shift is how far a tile is from the center of its cell.
func (b board) shift(c scene.Cell) point {
	if b.away == nil {
		return point{}
	}
	cells := b.away(c.From)
	return point{cells.x * cellSize, cells.y * cellSize}
}

// tiles calls f for each tile, with the point where it is now.
func (b board) tiles(f func(row, column int, c scene.Cell, at point)) {
	for i, c := range b.Cells {
		if c.Letter != scene.Empty {
			row, column := i/b.Columns, i%b.Columns
			shift := b.shift(c)
			f(row, column, c, b.center(row, column).plus(shift.x, shift.y))
		}
	}
}

func (b board) toneOf(c scene.Cell) tone {
	switch {
	case c.Wins && b.flash:
		return flashTone
	case b.dimOthers && !c.Wins && !c.Moved:
		return dimTone
	}
	return normalTone
}

func (b board) addNumbers(p *picture) {
	for column, number := range b.ColumnNumbers {
		at := b.center(0, column).plus(0, -cellSize/2-wellPadding-11)
		if !b.game.Swaps {
			at = b.center(b.Rows-1, column).plus(0, cellSize/2+wellPadding+11)
		}
		if number != scene.Gap {
			l := label{strconv.Itoa(number), numberPen()}
			p.add(l, l.centered(at))
		}
	}
	for row, number := range b.RowNumbers {
		if number != scene.Gap {
			l := label{strconv.Itoa(number), numberPen()}
			p.add(l, l.centered(point{b.corner.x - 7 - l.width()/2, b.center(row, 0).y}))
		}
	}
}

func dot(size float64, c color.NRGBA) box {
	return box{width: size, height: size, radius: size / 2, color: c}
}
