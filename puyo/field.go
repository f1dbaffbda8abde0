package puyo

import (
	"strings"

	"github.com/tilefall/tilefall/internal/kernel"
)

// The size of a field. The row at y == VisibleRows is hidden.
const (
	Columns     = 6
	Rows        = 13
	VisibleRows = 12
)

// A Field is a 48-byte value: copy it, compare it with ==, use it as a map key.
// The zero value is the empty field.
type Field kernel.Field

// A Pos is the place of a cell: X counts from 0 at the left, and Y from 0 at the floor.
type Pos struct{ X, Y int }

func (f *Field) bits() *kernel.Field { return (*kernel.Field)(f) }

func checkPos(x, y int) {
	if uint(x) >= Columns || uint(y) >= Rows {
		panic("puyo: position outside the field")
	}
}

// At returns the cell in column x and row y.
func (f Field) At(x, y int) Cell {
	checkPos(x, y)
	return Cell(f.bits().At(x, y))
}

// Set replaces the cell in column x and row y. Nothing falls.
func (f *Field) Set(x, y int, c Cell) {
	checkPos(x, y)
	code := c.code()
	f.bits().Clear(kernel.CellAt(x, y))
	f.bits().Fill(kernel.CellAt(x, y), code)
}

// Height returns the number of rows up to the highest puyo in column x.
func (f Field) Height(x int) int {
	checkPos(x, 0)
	return f.bits().Filled().Height(x)
}

// Count returns how many cells hold c, the hidden row included.
func (f Field) Count(c Cell) int {
	if c == Empty {
		return Columns*Rows - f.bits().Filled().Count()
	}
	return f.bits().Cells(c.code()).Count()
}

// Settled reports whether no puyo floats above an empty cell.
func (f Field) Settled() bool { return f.bits().Settled() }

// Settle lets every puyo fall as far as it can. Nothing pops.
func (f *Field) Settle() { f.bits().Settle() }

// Dead reports whether the top visible cell of the third column is filled,
// which loses the game once the chain has ended.
func (f Field) Dead() bool { return kernel.Dead(f.bits().Filled()) }

// Row returns the six letters of row y.
func (f Field) Row(y int) string {
	checkPos(0, y)
	row := f.bits().RowLetters(y)
	return string(row[:])
}

// String returns the rows from the highest filled one down, joined by '/'.
// [Parse] reads it back.
func (f Field) String() string {
	height := 1
	for x := range Columns {
		height = max(height, f.Height(x))
	}
	rows := make([]string, height)
	for i := range rows {
		rows[i] = f.Row(height - 1 - i)
	}
	return strings.Join(rows, "/")
}
