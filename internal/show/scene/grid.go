package scene

import (
	"slices"

	"github.com/tilefall/tilefall/internal/rules"
)

// A Grid holds cells by rows, from the top left.
type Grid struct {
	Rows, Columns int
	Cells         []Cell

	// The numbers to print along the edges, if any. A row or column numbered
	// Gap stands for those that cropping left out.
	RowNumbers, ColumnNumbers []int
}

// Gap is the number of a row or column that stands for several.
const Gap = 0

// A Cell is a tile, named by its letter in the input, or empty.
type Cell struct {
	Letter byte
	Wins   bool   // counts toward the answer: it pops, or is part of the best line
	Moved  bool   // the player swapped or placed it
	Step   uint8  // of a chain that is shown in one panel: the one in which it vanishes
	From   Offset // where it was in the previous panel
}

// An Offset leads from one cell to another.
type Offset struct{ Rows, Columns int8 }

// The letters of the cells that have no color.
const (
	Empty       = 0
	Garbage     = '#'
	HardGarbage = 'H'
)

// IsGarbage reports whether a letter is either kind of garbage.
func IsGarbage(letter byte) bool { return letter == Garbage || letter == HardGarbage }

// NewGrid returns a grid of empty cells.
func NewGrid(rows, columns int) Grid {
	return Grid{Rows: rows, Columns: columns, Cells: make([]Cell, rows*columns)}
}

// At returns a cell, which is empty outside the grid.
func (g Grid) At(row, column int) Cell {
	if row < 0 || row >= g.Rows || column < 0 || column >= g.Columns {
		return Cell{}
	}
	return g.Cells[row*g.Columns+column]
}

// IsGap reports whether a cell is in a row or column that stands for several.
func (g Grid) IsGap(row, column int) bool {
	return g.RowNumbers != nil && (g.RowNumbers[row] == Gap || g.ColumnNumbers[column] == Gap)
}

// HasWinners reports whether any cell counts toward the answer.
func (g Grid) HasWinners() bool {
	return slices.ContainsFunc(g.Cells, func(c Cell) bool { return c.Wins })
}

// HasMoved reports whether any cell was just swapped or placed.
func (g Grid) HasMoved() bool {
	return slices.ContainsFunc(g.Cells, func(c Cell) bool { return c.Moved })
}

// FirstRowToShow skips the empty rows above a row of fields. Fields that reach
// the hidden row, or the one below it, are shown whole.
func FirstRowToShow(game *rules.Rules, panels []Panel) int {
	top := panels[0].Rows - 1
	for _, p := range panels {
		if i := slices.IndexFunc(p.Cells, func(c Cell) bool { return c.Letter != Empty }); i >= 0 {
			top = min(top, i/p.Columns)
		}
	}
	if game.HiddenRow && top == 1 {
		return 0
	}
	return top
}
