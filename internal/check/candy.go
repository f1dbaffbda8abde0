package check

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/check/mistake"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/message"
)

const (
	candyLetters     = "CPZY"
	minSide, maxSide = generate.MinJudgeSide, generate.MaxJudgeSide
	maxSearchSide    = 9 // any language answers at once up to here
)

// Candy returns problem 3085.
func Candy() *Game {
	return &Game{
		Name:     "candy",
		Problem:  3085,
		Validate: validateCandy,
		Input:    func(board string) string { return strconv.Itoa(side(board)) + "\n" + asLines(board) },
		words:    []string{"candy", "사탕"},
		time:     time.Second,
		memory:   128 << 20,
		answer:   func(board string) int { return must(candy.Parse(board)).BestLine() },

		samples:  []string{"CCP/CCP/PPC", "PPPP/CYZY/CCPY/PPCC", "YCPZY/CYZZP/CCPPP/YCYZC/CPPZZ"},
		mistakes: mistake.Candy,
		complete: func(board string) string { return board },
		mirrors:  candyMirrors,
		corners:  candyCorners,
		random:   randomCandy,
		large:    largeCandy,

		weight:     candyWeight,
		small:      4,
		followed:   5,
		slow:       maxSearchSide,
		reductions: []reduction{cropCandy, dropRowAndColumn, mergeColors(candyLetters), flattenCandy},

		colors:    candyLetters,
		neighbors: func(board string) []string { return repainted(board, candyLetters) },
		traits:    candyTraits,
	}
}

func side(board string) int { return strings.Count(board, "/") + 1 }

func validateCandy(board string) error {
	b, err := candy.Parse(board)
	switch {
	case err != nil:
		return err
	case b.Rows() != b.Columns() || b.Rows() < minSide || b.Rows() > maxSide:
		return message.New("check.board-size", "rows", b.Rows(), "columns", b.Columns(), "least", minSide, "most", maxSide)
	case !b.HasSwap():
		return message.New("check.board-one-color")
	}
	return nil
}

// square builds a board from the letter of each cell.
func square(n int, letter func(row, column int) byte) string {
	text := make([]byte, 0, n*(n+1))
	for row := range n {
		for column := range n {
			text = append(text, letter(row, column))
		}
		text = append(text, '/')
	}
	return string(text[:len(text)-1])
}

func candyMirrors(board string) []string {
	rows := strings.Split(board, "/")
	n, last := len(rows), len(rows)-1
	return []string{
		square(n, func(r, c int) byte { return rows[c][r] }),
		square(n, func(r, c int) byte { return rows[last-r][last-c] }),
		square(n, func(r, c int) byte { return rows[last-c][last-r] }),
	}
}

// weave is a pattern in which no swap makes more than a pair.
func weave(row, column int) byte { return candyLetters[(row*2+column)%4] }

func candyCorners() []string {
	boards := []string{square(3, weave), square(4, weave), square(5, weave)}
	// Only one color wins, along one edge: from the side, or from within its line.
	for i := range candyLetters {
		colors := strings.NewReplacer("C", candyLetters[i:i+1], candyLetters[i:i+1], "C")
		for _, board := range []string{"CCPC/ZYCY/PZYZ/YPZP", "CCPC/ZYZY/PZYP/YPZZ"} {
			board = colors.Replace(board)
			boards = append(boards, append([]string{board}, candyMirrors(board)...)[i])
		}
	}
	return boards
}

// randomCandy favors boards that few swaps win, since a fault hides wherever
// another swap gives the same length.
func randomCandy(r *rand.Rand) string {
	n := minSide + min(r.IntN(maxSearchSide-minSide+1), r.IntN(maxSearchSide-minSide+1))
	options := generate.CandyOptions{Rows: n, Columns: n, Colors: []int{2, 3, 3, 4, 4, 4}[r.IntN(6)]}
	if r.IntN(4) == 0 {
		options.Clumping = r.Float64() * 0.8
	}
	var best candy.Board
	fewest := 0
	for range []int{1, 3, 8}[r.IntN(3)] {
		b := must(generate.Candy(r, options))
		length, winners := b.BestLine(), 0
		for _, got := range b.Swaps(candy.Line) {
			if got == length {
				winners++
			}
		}
		if fewest == 0 || winners < fewest {
			best, fewest = b, winners
		}
	}
	return best.String()
}

func largeCandy(r *rand.Rand) []string {
	random := func(n, colors int) string {
		return must(generate.Candy(r, generate.CandyOptions{Rows: n, Columns: n, Colors: colors})).String()
	}
	// The one swap that fills a whole line is in the far corner.
	lastRow := square(maxSide, func(row, column int) byte {
		const last = maxSide - 1
		switch {
		case row == last && column < last, row == last-1 && column == last:
			return 'Y'
		case row == last:
			return 'C'
		}
		return candyLetters[(row+column)%3]
	})
	return []string{random(10, 2), random(13, 3), random(20, 2), random(33, 4), lastRow, candyMirrors(lastRow)[0], random(maxSide, 4)}
}

func commonestCandy(board string) string {
	return slices.MaxFunc(colorsOf(board, candyLetters), func(a, b string) int { return strings.Count(board, a) - strings.Count(board, b) })
}

func candyWeight(board string) weight {
	return weight{side(board), len(colorsOf(board, candyLetters)), -strings.Count(board, commonestCandy(board))}
}

// cropCandy cuts out smaller squares: at the corners, and in the middle.
func cropCandy(board string) (boards []string) {
	rows := strings.Split(board, "/")
	n := len(rows)
	sides := []int{minSide}
	for cut := n / 2; cut > 0; cut /= 2 {
		sides = append(sides, max(n-cut, minSide))
	}
	for _, size := range sides {
		spare := n - size
		for _, at := range [][2]int{{0, 0}, {spare, spare}, {0, spare}, {spare, 0}, {spare / 2, spare / 2}} {
			boards = append(boards, square(size, func(r, c int) byte { return rows[at[0]+r][at[1]+c] }))
		}
	}
	return boards
}

func dropRowAndColumn(board string) (boards []string) {
	rows := strings.Split(board, "/")
	n := len(rows)
	past := func(i, dropped int) int {
		if i >= dropped {
			return i + 1
		}
		return i
	}
	stride := 1 + n/(maxSearchSide+1)*4 // a large board has too many pairs to try them all
	for row := 0; row < n; row += stride {
		for column := 0; column < n; column += stride {
			boards = append(boards, square(n-1, func(r, c int) byte { return rows[past(r, row)][past(c, column)] }))
		}
	}
	return boards
}

// flattenCandy paints single cells in the commonest color, so that the rest stand out.
func flattenCandy(board string) []string {
	if side(board) > maxSearchSide {
		return nil
	}
	return repainted(board, commonestCandy(board))
}

// repainted returns the boards in which one cell has one of some colors.
func repainted(board, colors string) (boards []string) {
	for _, color := range colors {
		for i := range board {
			if board[i] != '/' {
				boards = append(boards, board[:i]+string(color)+board[i+1:])
			}
		}
	}
	return boards
}
