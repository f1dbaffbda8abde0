package candy

import (
	"errors"
	"fmt"
	"math/bits"
)

// A Swap exchanges two adjacent cells of different colors. In every swap that
// this package returns, A is the upper or left cell.
type Swap struct{ A, B Pos }

// noSwap stands for a swap not found. It comes after every real one.
var noSwap = Swap{Pos{MaxSide, 0}, Pos{MaxSide, 1}}

// ordered returns the swap with its upper or left cell first.
func (s Swap) ordered() Swap {
	if s.B.before(s.A) {
		return Swap{s.B, s.A}
	}
	return s
}

// earlier returns whichever of two ordered swaps wins a tie.
func earlier(s, t Swap) Swap {
	if s.A.before(t.A) || s.A == t.A && s.B.before(t.B) {
		return s
	}
	return t
}

// HasSwap reports whether any swap is possible, which takes two colors.
func (b Board) HasSwap() bool { return b.firstSwap() != noSwap }

// Swapped returns a new board with the swap made. It fails unless the cells
// are on the board, adjacent and of different colors.
func (b Board) Swapped(s Swap) (Board, error) {
	s = s.ordered()
	switch {
	case !b.contains(s.A) || !b.contains(s.B):
		return Board{}, fmt.Errorf("a swap needs two cells inside the %d×%d board", b.rows, b.columns)
	case s.B != Pos{s.A.Row, s.A.Column + 1} && s.B != Pos{s.A.Row + 1, s.A.Column}:
		return Board{}, errors.New("a swap needs two cells that share a side")
	case b.code(s.A) == b.code(s.B):
		return Board{}, fmt.Errorf("a swap needs two colors, but both cells are %v", b.at(s.A))
	}
	return b.swapped(s), nil
}

func (b *Board) swapped(s Swap) Board {
	if s == noSwap {
		return *b
	}
	after := b.Clone()
	after.setCode(s.A, b.code(s.B))
	after.setCode(s.B, b.code(s.A))
	return after
}

// eachSwap yields every swap, in the order that breaks ties.
func (b *Board) eachSwap(yield func(Swap) bool) {
	for row := range b.rows {
		for start := 0; start < b.columns; start += wordCells {
			right, down := b.swapsAt(row, start)
			for either := right | down; either != 0; either &= either - 1 {
				bit := bits.TrailingZeros64(either)
				a := Pos{row, start + bit}
				if right>>bit&1 != 0 && !yield(Swap{a, Pos{row, a.Column + 1}}) {
					return
				}
				if down>>bit&1 != 0 && !yield(Swap{a, Pos{row + 1, a.Column}}) {
					return
				}
			}
		}
	}
}

// swapsAt returns which of the 64 cells from a column on can be swapped with
// the cell to the right, and which with the cell below.
func (b *Board) swapsAt(row, column int) (right, down uint64) {
	cells := b.wordAt(row, column)
	if column+1 < b.columns {
		right = cells.Differs(b.wordAt(row, column+1)) & firstCells(b.columns-column-1)
	}
	if row+1 < b.rows {
		down = cells.Differs(b.wordAt(row+1, column))
	}
	return right, down
}

func (b *Board) firstSwap() Swap {
	for s := range b.eachSwap {
		return s
	}
	return noSwap
}
