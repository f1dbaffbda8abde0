package draw

import (
	"cmp"
	"slices"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
)

// Candy shows a board before and after a swap, and the cells that the swap
// wins. The result comes from the board's Best or Try. A large board is cropped
// to the swap and the winning cells.
func Candy(board candy.Board, rule candy.Rule, result candy.Result) Scene {
	if len(result.Cells) == 0 {
		return Scene{}
	}
	v := candyView{board: board, rule: rule, result: result}
	v.findAnchors()
	return v.scene(maxView)
}

// A candyView chooses what to show of a board.
type candyView struct {
	board  candy.Board
	rule   candy.Rule
	result candy.Result

	anchorRows, anchorColumns []int // must be seen, the most important first
	rows, columns             extent
}

func (v *candyView) findAnchors() {
	cells := v.result.Cells
	first, last := cells[0], cells[len(cells)-1]
	v.rows, v.columns = extent{first.Row, last.Row}, extent{first.Column, first.Column}
	for _, at := range cells {
		v.columns = v.columns.with(at.Column)
	}
	anchors := []candy.Pos{first}
	if swap := v.result.Swap; v.result.HasSwap {
		distance := func(at candy.Pos) int {
			return max(at.Row-swap.A.Row, swap.A.Row-at.Row) + max(at.Column-swap.A.Column, swap.A.Column-at.Column)
		}
		nearest := slices.MinFunc(cells, func(a, b candy.Pos) int { return distance(a) - distance(b) })
		anchors = []candy.Pos{swap.A, swap.B, nearest}
	}
	if v.rule == candy.Line {
		anchors = append(anchors, first, last)
	}
	for _, at := range anchors {
		v.anchorRows, v.anchorColumns = append(v.anchorRows, at.Row), append(v.anchorColumns, at.Column)
	}
}

func (v candyView) scene(columns int) Scene {
	rowNumbers := cropAxis(v.board.Rows(), maxView, v.anchorRows, v.rows)
	columnNumbers := cropAxis(v.board.Columns(), columns, v.anchorColumns, v.columns)
	before, after := newGrid(len(rowNumbers), len(columnNumbers)), newGrid(len(rowNumbers), len(columnNumbers))
	before.rowNumbers, before.columnNumbers = rowNumbers, columnNumbers
	after.rowNumbers, after.columnNumbers = rowNumbers, columnNumbers
	shown, winning := 0, 0
	for i := range before.cells {
		row, column := i/before.columns, i%before.columns
		if before.isGap(row, column) {
			after.cells[i].wins = v.crossesGap(after, row, column)
			continue
		}
		before.cells[i], after.cells[i] = v.cells(candy.Pos{Row: rowNumbers[row] - 1, Column: columnNumbers[column] - 1})
		shown++
		if after.cells[i].wins {
			winning++
		}
	}
	s := Scene{game: candyGame, headline: []phrase{v.sentence()}, crop: v.scene}
	s.panels = []panel{{grid: after, title: say(message.ExplainBoard)}}
	if v.result.HasSwap {
		s.panels = []panel{{grid: before, title: say(message.ExplainBefore)}, {grid: after, title: say(message.ExplainAfter)}}
	}
	if shown < v.board.Rows()*v.board.Columns() {
		s.notes = append(s.notes, say(message.ExplainCropped, v.board.Rows(), v.board.Columns()))
	}
	if winning < len(v.result.Cells) {
		s.notes = append(s.notes, say(message.ExplainPartlySeen, winning, len(v.result.Cells)))
	}
	return s
}

// crossesGap reports whether the winning line runs through a cell of a gap.
func (v candyView) crossesGap(g grid, row, column int) bool {
	winsAt := func(row, column int) bool {
		return v.wins(candy.Pos{Row: g.rowNumbers[row] - 1, Column: g.columnNumbers[column] - 1})
	}
	if g.rowNumbers[row] == gap {
		return v.rule == candy.Line && winsAt(row-1, column) && winsAt(row+1, column)
	}
	return v.rule == candy.Line && winsAt(row, column-1) && winsAt(row, column+1)
}

// cells returns what a place holds before and after the swap.
func (v candyView) cells(at candy.Pos) (before, after cell) {
	source := at
	if swap := v.result.Swap; v.result.HasSwap && at == swap.A {
		source = swap.B
	} else if v.result.HasSwap && at == swap.B {
		source = swap.A
	}
	before = cell{letter: v.letter(at), moved: source != at}
	after = cell{letter: v.letter(source), moved: source != at, wins: v.wins(at)}
	after.from = offset{int8(source.Row - at.Row), int8(source.Column - at.Column)}
	return before, after
}

func (v candyView) letter(at candy.Pos) byte { return v.board.At(at.Row, at.Column).String()[0] }

func (v candyView) wins(at candy.Pos) bool {
	_, found := slices.BinarySearchFunc(v.result.Cells, at, func(a, b candy.Pos) int {
		return cmp.Or(a.Row-b.Row, a.Column-b.Column)
	})
	return found
}

func (v candyView) sentence() phrase {
	noun := message.ExplainLine
	if v.rule == candy.Region {
		noun = message.ExplainRegion
	}
	won := say(noun, v.result.Length, v.result.Color.String()[0])
	if !v.result.HasSwap {
		return say(message.ExplainNoSwap, won)
	}
	swap, verb := v.result.Swap, message.ExplainSwapLeaves
	if v.wins(swap.A) || v.wins(swap.B) {
		verb = message.ExplainSwapMakes
	}
	name := func(at candy.Pos) phrase { return say(message.ExplainCandy, v.letter(at), at.Row+1, at.Column+1) }
	return say(verb, name(swap.A), name(swap.B), won)
}
