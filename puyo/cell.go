package puyo

import (
	"fmt"
	"strings"

	"github.com/tilefall/tilefall/internal/kernel"
)

// A Cell is what one place of a field holds.
type Cell uint8

// The cells. The five colors run from Red to Purple.
const (
	Empty Cell = iota
	Garbage
	Red
	Green
	Blue
	Yellow
	Purple

	// HardGarbage takes two hits. In one step, it becomes Garbage if it touches
	// exactly one popping puyo, and vanishes if it touches two or more.
	HardGarbage
)

// ParseCell returns the cell that one of the letters ".#RGBYPH" stands for, in either case.
func ParseCell(letter rune) (Cell, bool) {
	if 'a' <= letter && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	i := strings.IndexRune(kernel.Letters, letter)
	return Cell(max(i, 0)), i >= 0
}

// IsColor reports whether c can join a group.
func (c Cell) IsColor() bool { return Red <= c && c <= Purple }

// IsGarbage reports whether c is garbage, plain or hard.
func (c Cell) IsGarbage() bool { return c == Garbage || c == HardGarbage }

// String returns the cell's letter.
func (c Cell) String() string {
	if c > HardGarbage {
		return fmt.Sprintf("Cell(%d)", uint8(c))
	}
	return kernel.Letters[c : c+1]
}

// code keeps a made-up Cell out of the planes, where it would pass for another.
func (c Cell) code() kernel.Code {
	if c > HardGarbage {
		panic("puyo: unknown cell")
	}
	return kernel.Code(c)
}
