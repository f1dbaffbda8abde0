package check

import (
	"slices"
	"strings"

	"github.com/tilefall/tilefall/puyo"
)

func puyoWeight(board string) weight {
	count, spread := 0, 0
	for row := range strings.SplitSeq(board, "/") {
		for x := range row {
			if row[x] != '.' {
				count, spread = count+1, spread+x
			}
		}
	}
	return weight{count, len(colorsOf(board, puyoLetters)), spread}
}

// without removes some cells and lets the rest fall.
func without(f puyo.Field, removed func(p puyo.Pos) bool) string {
	return paint(func(x, y int) puyo.Cell {
		if removed(puyo.Pos{X: x, Y: y}) {
			return puyo.Empty
		}
		return f.At(x, y)
	})
}

func withoutCells(f puyo.Field, cells ...puyo.Pos) string {
	return without(f, func(p puyo.Pos) bool { return slices.Contains(cells, p) })
}

func filledCells(f puyo.Field) []puyo.Pos {
	return slices.DeleteFunc(slices.Collect(fieldCells), func(p puyo.Pos) bool { return f.At(p.X, p.Y) == puyo.Empty })
}

// skipSteps starts from later in the chain.
func skipSteps(board string) []string {
	boards := []string{PuyoBoard(puyo.Field{})}
	for _, step := range slices.Backward(field(board).Steps()) {
		boards = append(boards, PuyoBoard(step.Field))
	}
	return boards
}

// dropBands removes runs of rows and of columns. The gap that columns leave is kept, or closed.
func dropBands(board string) (boards []string) {
	f := field(board)
	for _, size := range []int{6, 3, 2, 1} {
		for from := puyo.VisibleRows - size; from >= 0; from -= size {
			boards = append(boards, without(f, func(p puyo.Pos) bool { return from <= p.Y && p.Y < from+size }))
		}
		for from := puyo.Columns - size; from >= 0; from -= size {
			closed := paint(func(x, y int) puyo.Cell {
				if x >= from {
					x += size
				}
				if x >= puyo.Columns {
					return puyo.Empty
				}
				return f.At(x, y)
			})
			boards = append(boards, closed, without(f, func(p puyo.Pos) bool { return from <= p.X && p.X < from+size }))
		}
	}
	return boards
}

func dropColors(board string) (boards []string) {
	f := field(board)
	for _, color := range colorsOf(board, puyoLetters) {
		boards = append(boards, without(f, func(p puyo.Pos) bool { return f.At(p.X, p.Y).String() == color }))
	}
	return boards
}

// dropGroups removes the top of a column, or a group of the first step.
func dropGroups(board string) (boards []string) {
	f := field(board)
	for x := range puyo.Columns {
		for keep := f.Height(x) / 2; keep < f.Height(x)-1; keep += 2 {
			boards = append(boards, without(f, func(p puyo.Pos) bool { return p.X == x && p.Y >= keep }))
		}
	}
	if steps := f.Steps(); len(steps) > 0 {
		for _, group := range steps[0].Groups {
			boards = append(boards, withoutCells(f, group.Cells...))
		}
	}
	return boards
}

func dropCells(board string) (boards []string) {
	f := field(board)
	for _, p := range filledCells(f) {
		boards = append(boards, withoutCells(f, p))
	}
	return boards
}

// dropCellPairs removes two neighbors at once, where either alone would shift a group apart.
func dropCellPairs(board string) (boards []string) {
	f := field(board)
	for _, p := range filledCells(f) {
		boards = append(boards, withoutCells(f, p, puyo.Pos{X: p.X + 1, Y: p.Y}), withoutCells(f, p, puyo.Pos{X: p.X, Y: p.Y + 1}))
	}
	return boards
}

// moveCells removes one cell and gives its color to a neighbor. That gets past
// fields in which every single cell is needed, and is worth its runs only there.
func moveCells(board string) (boards []string) {
	f := field(board)
	cells := filledCells(f)
	if len(cells) <= fewPuyos {
		return nil
	}
	for _, p := range cells {
		for _, x := range []int{p.X - 1, p.X + 1} {
			if q := (puyo.Pos{X: x, Y: p.Y}); slices.Contains(cells, q) {
				changed := f
				changed.Set(q.X, q.Y, f.At(p.X, p.Y))
				boards = append(boards, withoutCells(changed, p))
			}
		}
	}
	return boards
}
