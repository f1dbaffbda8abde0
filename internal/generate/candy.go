// Package generate makes seeded boards for both games: random ones, and puyo
// fields with a chosen chain length. The same random source gives the same
// board on every machine, because nothing here depends on the clock or the CPU.
package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/tilefall/tilefall/candy"
)

// The sides of the candy boards that the judge sends.
const MinJudgeSide, MaxJudgeSide = 3, 50

// CandyOptions describes a random candy board.
type CandyOptions struct {
	Rows, Columns int
	// Colors is how many colors may appear, from 2 to 4; 0 means all. Which
	// ones they are is random too.
	Colors int
	// Clumping is the chance, from 0 to 1, that a cell copies the one above it
	// or to its left. It makes long runs and large regions.
	Clumping float64
}

// Candy returns a random board. Unless it is 1×1, a swap is possible on it.
func Candy(random *rand.Rand, options CandyOptions) (candy.Board, error) {
	board, err := candy.New(options.Rows, options.Columns)
	if err != nil {
		return candy.Board{}, err
	}
	letters := palette(random, []byte("CPZY"), options.Colors, 2)
	// Until a cell is drawn, it still holds the one above.
	cells := make([]byte, options.Columns)
	for row := range options.Rows {
		for column := range cells {
			switch {
			case row+column == 0 || !chance(random, options.Clumping):
				cells[column] = pick(random, letters)
			case row == 0 || column > 0 && random.IntN(2) == 0:
				cells[column] = cells[column-1]
			}
		}
		if err := board.SetRow(row, cells); err != nil {
			return candy.Board{}, err
		}
	}
	if !board.HasSwap() {
		other := letters[0]
		if other == cells[0] {
			other = letters[1]
		}
		color, _ := candy.ParseColor(rune(other))
		err = board.Set(random.IntN(options.Rows), random.IntN(options.Columns), color)
	}
	return board, err
}

// CandyText returns a board as the judge sends it. One that is not square gets
// the header "ROWS COLUMNS".
func CandyText(board candy.Board) string {
	var text strings.Builder
	text.Grow((board.Rows()+1)*(board.Columns()+1) + 8)
	if board.Rows() != board.Columns() {
		fmt.Fprint(&text, board.Rows(), " ")
	}
	fmt.Fprintln(&text, board.Columns())
	for row := range board.Rows() {
		text.WriteString(board.Row(row))
		text.WriteByte('\n')
	}
	return text.String()
}
