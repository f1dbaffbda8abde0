package candy_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// TestPlantedLines puts one line with one donor on a dull board, at every seam
// between words and strips, where a random board's best line seldom falls.
func TestPlantedLines(t *testing.T) {
	const side = 192
	random := rand.New(rand.NewPCG(4, 3085))
	dull := boardOf(t, drawRows(side, side, func(row, column int) byte { return "PZY"[(row+column)%3] }))
	for line := range side {
		for try := range 12 {
			vertical, donorLine := try%2 == 0, line+try/2%2*2-1
			if donorLine < 0 || donorLine >= side {
				continue
			}
			at := func(line, i int) candy.Pos {
				if vertical {
					return candy.Pos{Row: i, Column: line}
				}
				return candy.Pos{Row: line, Column: i}
			}
			length := 5 + random.IntN([]int{8, 60, side - 4}[try/4])
			start := random.IntN(side - length + 1)
			hole := start + 1 + random.IntN(length-2)

			board := dull.Clone()
			var cells []candy.Pos
			for i := start; i < start+length; i++ {
				p := at(line, i)
				cells = append(cells, p)
				if i == hole {
					p = at(donorLine, i)
				}
				if err := board.Set(p.Row, p.Column, candy.Red); err != nil {
					t.Fatal(err)
				}
			}
			swap := candy.Swap{A: at(min(line, donorLine), hole), B: at(max(line, donorLine), hole)}
			if got := board.Best(candy.Line); got.Length != length || got.Swap != swap || !slices.Equal(got.Cells, cells) {
				t.Fatalf("Best = %+v, want %d cells from %v by %v", got, length, cells[0], swap)
			}
		}
	}
}

func TestPatterns(t *testing.T) {
	for _, pattern := range patterns {
		t.Run(pattern.name, func(t *testing.T) {
			checkBoard(t, pattern.rows(13), candy.Region, false)
			checkBoard(t, pattern.rows(13), candy.Line, true)
			for _, side := range []int{50, 64, 65, 130} {
				rows := pattern.rows(side)
				board, want := boardOf(t, rows), reference.NewCandyBoard(rows).BestLineTouched()
				best := board.Best(candy.Line)
				if best.Length != want {
					t.Errorf("side %d: Best gives %d, want %d", side, best.Length, want)
				}
				for swap, length := range board.Swaps(candy.Line) {
					if (length == want) != (swap == best.Swap) {
						t.Errorf("side %d: Best takes %v, but %v gives %d", side, best.Swap, swap, length)
					}
					if length == want {
						break
					}
				}
			}
		})
	}
}

func TestLargestBoard(t *testing.T) {
	const side = candy.MaxSide
	board, err := candy.New(side, side)
	if err != nil {
		t.Fatal(err)
	}
	diagonals := bytes.Repeat([]byte("PZY"), side/3+2)
	for row := range side - 1 {
		if err := board.SetRow(row, diagonals[row%3:][:side]); err != nil {
			t.Fatal(err)
		}
	}
	last := bytes.Repeat([]byte("C"), side)
	last[side-2] = 'Y'
	if err := board.SetRow(side-1, last); err != nil {
		t.Fatal(err)
	}
	// The last candy can slide into the hole, but none can fill it from the side.
	if got := board.BestLine(); got != side-1 {
		t.Errorf("BestLine = %d, want %d", got, side-1)
	}
}

func TestLongestThinBoards(t *testing.T) {
	const side = candy.MaxSide
	for _, size := range [][2]int{{1, side}, {side, 1}} {
		board := boardOf(t, drawRows(size[0], size[1], func(row, column int) byte { return "YC"[min(row+column, 1)] }))
		for _, rule := range rules {
			if got := board.Best(rule).Length; got != side-2 {
				t.Errorf("%v rule on %v: %d, want %d", rule, size, got, side-2)
			}
		}
	}
}

// One path of two million cells would overflow a search that recursed.
func TestLongSnake(t *testing.T) {
	const side = 2000
	board := boardOf(t, snake.rows(side))
	// The snake ends in the last row, where it can lose a cell and win it back
	// beside itself. No swap adds a candy, so none does better.
	if got, want := board.BestRegion(), side*side/2+side/2; got != want {
		t.Errorf("BestRegion = %d, want %d", got, want)
	}
}

func TestNoAllocationAtJudgeSize(t *testing.T) {
	for _, pattern := range patterns {
		board := boardOf(t, pattern.rows(50))
		if count := testing.AllocsPerRun(5, func() { board.BestLine(); board.BestRegion() }); count != 0 {
			t.Errorf("%s: %v allocations", pattern.name, count)
		}
	}
}
