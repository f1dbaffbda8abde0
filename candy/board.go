package candy

import (
	"fmt"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
)

// MaxSide is the most rows, and the most columns, that a board can have.
const MaxSide = 10_000

// A Pos is the place of a cell, counted from 0 at the top left.
type Pos struct{ Row, Column int }

// before reports whether p comes before q in reading order.
func (p Pos) before(q Pos) bool {
	return p.Row < q.Row || p.Row == q.Row && p.Column < q.Column
}

// A Board is a rectangle full of candies. The zero value has no cells, and
// every answer for it is 0.
//
// Like a slice, a copy of a Board shares its cells; [Board.Clone] makes one
// that does not. Only Set, SetRow and AppendRow change a board, and any number
// of goroutines may call the other methods at once.
type Board struct {
	rows, columns int
	stride        int    // words in a row
	words         []word // row after row; the bits past the last column are zero
}

const wordCells = 64

// A word is 64 cells side by side.
type word = kernel.CandyRow

// firstCells returns a mask of the first n cells of a word, or of all for n ≥ 64.
func firstCells(n int) uint64 { return 1<<uint(n) - 1 }

func wordsFor(cells int) int { return (cells + wordCells - 1) / wordCells }

// New returns a board of [Blue] candies, from 1×1 to [MaxSide]×[MaxSide].
func New(rows, columns int) (Board, error) {
	if err := Line.CheckSize(rows, columns); err != nil {
		return Board{}, err
	}
	stride := wordsFor(columns)
	return Board{rows, columns, stride, make([]word, rows*stride)}, nil
}

// Rows returns the height of the board.
func (b Board) Rows() int { return b.rows }

// Columns returns the width of the board.
func (b Board) Columns() int { return b.columns }

// Clone returns a copy of the board that shares nothing with it.
func (b Board) Clone() Board {
	b.words = slices.Clone(b.words)
	return b
}

// At returns the color of a cell, or [NoColor] outside the board.
func (b Board) At(row, column int) Color { return b.at(Pos{row, column}) }

// Set gives a cell one of the four colors.
func (b *Board) Set(row, column int, color Color) error {
	p := Pos{row, column}
	if !b.contains(p) {
		return fmt.Errorf("cell %v is outside the %d×%d board", p, b.rows, b.columns)
	}
	if color < Red || color > Yellow {
		return fmt.Errorf("%q is not the color of a candy; use C, P, Z or Y", color)
	}
	b.setCode(p, uint64(colorLetters[color-1]&3))
	return nil
}

func (b *Board) contains(p Pos) bool {
	return uint(p.Row) < uint(b.rows) && uint(p.Column) < uint(b.columns)
}

func (b *Board) at(p Pos) Color {
	if !b.contains(p) {
		return NoColor
	}
	return codeColors[b.code(p)]
}

func (b *Board) code(p Pos) uint64 {
	w, bit := b.words[p.Row*b.stride+p.Column>>6], p.Column&63
	return w.Low>>bit&1 | w.High>>bit&1<<1
}

func (b *Board) setCode(p Pos, code uint64) {
	w, bit := &b.words[p.Row*b.stride+p.Column>>6], p.Column&63
	w.Low = w.Low&^(1<<bit) | code&1<<bit
	w.High = w.High&^(1<<bit) | code>>1<<bit
}

func (b *Board) row(row int) []word { return b.words[row*b.stride:][:b.stride] }

// wordAt returns the 64 cells of a row that start at any column.
func (b *Board) wordAt(row, column int) word {
	i, shift := column>>6, uint(column&63)
	words := b.row(row)
	w := words[i].Shifted(shift)
	if i+1 < len(words) {
		w.Low |= words[i+1].Low << (wordCells - shift)
		w.High |= words[i+1].High << (wordCells - shift)
	}
	return w
}
