package candy_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

func uniformRows(seed uint64, height, width, colors int) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	return drawRows(height, width, func(int, int) byte { return "CPZY"[random.IntN(colors)] })
}

// BenchmarkJudge times boards of 50×50 and four colors. It takes 1,024 in
// turn, too many for the branch predictor to learn.
func BenchmarkJudge(b *testing.B) {
	const count = 1024
	var boards [count]candy.Board
	var plain [count]reference.CandyBoard
	for i := range count {
		rows := uniformRows(uint64(i), 50, 50, 4)
		boards[i], plain[i] = boardOf(b, rows), reference.NewCandyBoard(rows)
	}
	run := func(name string, answer func(i int) int) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				answer(i % count)
			}
		})
	}
	run("BestLine", func(i int) int { return boards[i].BestLine() })
	run("plain-line-board", func(i int) int { return plain[i].BestLine() })
	run("plain-line-touched", func(i int) int { return plain[i].BestLineTouched() })
	run("BestRegion", func(i int) int { return boards[i].BestRegion() })
	run("plain-region", func(i int) int { return plain[i].BestRegion() })
	for _, rule := range rules {
		run("Best/"+rule.String(), func(i int) int { return boards[i].Best(rule).Length })
		run("Swaps/"+rule.String(), func(i int) (sum int) {
			for _, length := range boards[i].Swaps(rule) {
				sum += length
			}
			return sum
		})
	}
}

// A pattern draws a square board of any side.
type pattern struct {
	name string
	rows func(side int) []string
}

// twoColors draws C where a condition holds, and Y elsewhere.
func twoColors(name string, red func(row, column, side int) bool) pattern {
	return pattern{name, func(side int) []string {
		return drawRows(side, side, func(row, column int) byte {
			if red(row, column, side) {
				return 'C'
			}
			return 'Y'
		})
	}}
}

var snake = twoColors("snake", func(row, column, side int) bool { return row%2 == 0 || column == row/2%2*(side-1) })

// patterns are random boards, and those that are hardest on one shortcut or another.
var patterns = []pattern{
	{"four-colors", func(side int) []string { return uniformRows(1, side, side, 4) }},
	{"two-colors", func(side int) []string { return uniformRows(1, side, side, 2) }},
	twoColors("one-color", func(int, int, int) bool { return true }),
	twoColors("last-cell", func(row, column, side int) bool { return row+column == 2*side-2 }),
	twoColors("checkers", func(row, column, _ int) bool { return (row+column)%2 == 0 }),
	twoColors("stripes", func(_, column, _ int) bool { return column%2 == 0 }),
	twoColors("triangle", func(row, column, _ int) bool { return column < row }),
	twoColors("blocks", func(row, column, side int) bool { return (row*3/side+column*3/side)%2 == 0 }),
	snake,
}

func reportCellTime(b *testing.B, cells int) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(cells), "ns/cell")
}

func benchmarkPatterns(b *testing.B, sides []int, answer func(candy.Board) int) {
	for _, pattern := range patterns {
		for _, side := range sides {
			b.Run(fmt.Sprint(pattern.name, "/", side), func(b *testing.B) {
				board := boardOf(b, pattern.rows(side))
				b.ReportAllocs()
				for b.Loop() {
					answer(board)
				}
				reportCellTime(b, side*side)
			})
		}
	}
}

func BenchmarkLargeLine(b *testing.B) {
	benchmarkPatterns(b, []int{500, 5000}, candy.Board.BestLine)
}

func BenchmarkLargeLineSwap(b *testing.B) {
	benchmarkPatterns(b, []int{500, 5000}, func(board candy.Board) int { return board.Best(candy.Line).Length })
}

func BenchmarkLargeRegion(b *testing.B) {
	benchmarkPatterns(b, []int{200, 2000}, candy.Board.BestRegion)
}

func BenchmarkThinLine(b *testing.B) {
	for _, size := range [][2]int{{1, 1000}, {1, 10000}, {1000, 1}, {10000, 1}} {
		b.Run(fmt.Sprint(size[0], "x", size[1]), func(b *testing.B) {
			board := boardOf(b, uniformRows(1, size[0], size[1], 2))
			for b.Loop() {
				board.BestLine()
			}
			reportCellTime(b, size[0]*size[1])
		})
	}
}

func BenchmarkSetRow(b *testing.B) {
	for _, width := range []int{50, 5000} {
		b.Run(fmt.Sprint(width), func(b *testing.B) {
			rows := uniformRows(1, 1, width, 4)
			board, letters := boardOf(b, rows), []byte(rows[0])
			b.SetBytes(int64(width))
			for b.Loop() {
				if err := board.SetRow(0, letters); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
