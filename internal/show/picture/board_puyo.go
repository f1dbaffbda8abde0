package picture

import (
	"image/color"
	"math"

	"github.com/tilefall/tilefall/internal/show/scene"
)

// A backdrop is the empty field, with its origin at the well's corner.
type backdrop struct {
	rows, columns int
	hiddenRow     bool
}

func (d backdrop) shapes() []shape {
	b := board{Grid: scene.Grid{Rows: d.rows, Columns: d.columns}}
	var dots, dashes path
	for i := range d.rows * d.columns {
		if at := b.center(i/d.columns, i%d.columns); !d.hiddenRow || i >= d.columns {
			dots = append(dots, ellipse(2, 2).shifted(at.x, at.y)...)
		}
	}
	shapes := []shape{{dots, flat(dotColor)}}
	if !d.hiddenRow {
		return shapes
	}
	width := float64(d.columns * cellSize)
	for x := 5.0; x < width; x += 10 {
		dashes = append(dashes, roundedBox(6, 1.6, 0.8).shifted(wellPadding+x, wellPadding+cellSize)...)
	}
	band := roundedBox(width+wellPadding, cellSize+1, 12).shifted(wellPadding+width/2, (wellPadding+cellSize+1)/2+2)
	return append(shapes, shape{band, flat(hiddenColor)}, shape{dashes, flat(mutedColor)})
}

func (b board) addPuyos(p *picture) {
	p.add(backdrop{b.Rows, b.Columns, b.game.HiddenRow}, b.corner)
	if b.game.HiddenRow {
		b.addHiddenLabel(p)
	}
	b.addHalos(p, accentColor, func(c scene.Cell) bool { return b.showMoved && c.Moved })
	b.addHalos(p, white, func(c scene.Cell) bool { return b.showWins && c.Wins })
	b.tiles(func(row, column int, c scene.Cell, at point) {
		if b.joined(row, column, row, column+1) {
			p.add(neck{b.puyo(row, c), false}, at)
		}
		if b.joined(row, column, row+1, column) {
			p.add(neck{b.puyo(row, c), true}, at)
		}
	})
	b.tiles(func(row, _ int, c scene.Cell, at point) {
		if !b.isPopping(c) {
			p.add(b.puyo(row, c), at)
		}
	})
	b.tiles(func(_, _ int, c scene.Cell, at point) {
		if b.isPopping(c) {
			b.addPop(p, c, at)
		}
	})
}

// addHiddenLabel names the hidden row, unless a puyo there would cover the name.
func (b board) addHiddenLabel(p *picture) {
	if b.At(0, 2).Letter != scene.Empty || b.At(0, 3).Letter != scene.Empty {
		return
	}
	l := label{p.voice.Text("draw.hidden"), pen{size: 13, color: mix(mutedColor, hiddenColor, 0.25)}}
	p.add(l, l.centered(b.center(0, 2).plus(cellSize/2, -3)))
}

// puyo dims a puyo in the hidden row, where it takes no part.
func (b board) puyo(row int, c scene.Cell) puyoTile {
	if b.isHidden(row) && !c.Moved && b.shift(c) == (point{}) {
		return puyoTile{c.Letter, dimTone}
	}
	return puyoTile{c.Letter, b.toneOf(c)}
}

func (b board) isHidden(row int) bool { return b.game.HiddenRow && row == 0 }

func (b board) isPopping(c scene.Cell) bool { return c.Wins && b.popping > 0 }

// joined reports whether two neighbors are of one group and moving together.
// A puyo that is marked as just placed stands alone.
func (b board) joined(row, column, otherRow, otherColumn int) bool {
	c, other := b.At(row, column), b.At(otherRow, otherColumn)
	return c.Letter == other.Letter && !scene.IsGarbage(c.Letter) && !b.isHidden(row) && !b.isPopping(c) &&
		b.shift(c) == b.shift(other) && (!b.showMoved || c.Moved == other.Moved)
}

func (b board) addHalos(p *picture, color color.NRGBA, marked func(scene.Cell) bool) {
	b.tiles(func(row, column int, c scene.Cell, at point) {
		if marked(c) {
			p.add(halo{scene.IsGarbage(c.Letter), b.joined(row, column, row, column+1), b.joined(row, column, row+1, column), color}, at)
		}
	})
}

// addPop draws a puyo that shrinks away while drops fly from it.
func (b board) addPop(p *picture, c scene.Cell, at point) {
	if scale := 1.15 - 1.7*math.Pow(b.popping, 1.5); scale > 0.1 {
		p.addScaled(puyoTile{c.Letter, flashTone}, at, scale)
	}
	p.add(burst{scene.HueOf(b.game, c.Letter), b.popping}, at)
}
