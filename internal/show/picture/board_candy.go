package picture

import (
	"image/color"

	"github.com/tilefall/tilefall/internal/show/scene"
)

func (b board) addCandies(p *picture) {
	if b.showWins {
		b.addPlates(p, cellSize+3, 12, white)
		b.addPlates(p, cellSize-2, 9.5, plateColor)
	}
	var swapped []point
	for i, c := range b.Cells {
		row, column := i/b.Columns, i%b.Columns
		if c.Moved {
			swapped = append(swapped, b.center(row, column))
		}
		b.addEllipsis(p, row, column)
	}
	marksSwap := b.showMoved && len(swapped) == 2
	var middle point
	if marksSwap {
		middle = swapped[0].toward(swapped[1], 0.5)
	}
	if marksSwap && !b.HasWinners() {
		frame := box{swapped[1].x - swapped[0].x + cellSize + 3, swapped[1].y - swapped[0].y + cellSize + 3, 12, 0, plateColor}
		p.add(frame, middle)
		frame.border, frame.color = 2.5, accentColor
		p.add(frame, middle)
	}
	b.tiles(func(_, _ int, c scene.Cell, at point) { p.add(candyTile{c.Letter, b.toneOf(c)}, at) })
	if marksSwap {
		p.add(swapSign{down: swapped[0].x == swapped[1].x}, middle)
	}
}

// addPlates lays a rounded bar under each run of winning cells, across and
// down, so that together they make one shape.
func (b board) addPlates(p *picture, size, radius float64, c color.NRGBA) {
	for i, here := range b.Cells {
		if !here.Wins {
			continue
		}
		row, column := i/b.Columns, i%b.Columns
		plate := func(rows, columns int) {
			right, down := float64(columns*cellSize), float64(rows*cellSize)
			p.add(box{size + right, size + down, radius, 0, c}, b.center(row, column).plus(right/2, down/2))
		}
		var down, right int // winning cells that follow this one
		for b.At(row+down+1, column).Wins {
			down++
		}
		for b.At(row, column+right+1).Wins {
			right++
		}
		startsDown, startsAcross := !b.At(row-1, column).Wins, !b.At(row, column-1).Wins
		if startsDown && down > 0 {
			plate(down, 0)
		}
		if startsAcross && (right > 0 || startsDown && down == 0) {
			plate(0, right)
		}
		if down > 0 && right > 0 && b.At(row+1, column+1).Wins { // the bars leave a hole between four cells
			p.add(box{width: cellSize, height: cellSize, color: c}, b.center(row, column).plus(cellSize/2, cellSize/2))
		}
	}
}

// addEllipsis marks a cell that stands for rows or columns left out.
func (b board) addEllipsis(p *picture, row, column int) {
	skipsRows, skipsColumns := b.RowNumbers[row] == scene.Gap, b.ColumnNumbers[column] == scene.Gap
	if skipsRows == skipsColumns {
		return
	}
	for _, distance := range [...]float64{-9, 0, 9} {
		at := b.center(row, column).plus(distance, 0)
		if skipsRows {
			at = b.center(row, column).plus(0, distance)
		}
		p.add(dot(4, mutedColor), at)
	}
}
