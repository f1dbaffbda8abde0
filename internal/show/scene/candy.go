package scene

import (
	"cmp"
	"slices"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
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
	before, after := NewGrid(len(rowNumbers), len(columnNumbers)), NewGrid(len(rowNumbers), len(columnNumbers))
	before.RowNumbers, before.ColumnNumbers = rowNumbers, columnNumbers
	after.RowNumbers, after.ColumnNumbers = rowNumbers, columnNumbers
	shown, winning := 0, 0
	for i := range before.Cells {
		row, column := i/before.Columns, i%before.Columns
		if before.IsGap(row, column) {
			after.Cells[i].Wins = v.crossesGap(after, row, column)
			continue
		}
		before.Cells[i], after.Cells[i] = v.cells(candy.Pos{Row: rowNumbers[row] - 1, Column: columnNumbers[column] - 1})
		shown++
		if after.Cells[i].Wins {
			winning++
		}
	}
	s := Scene{Rules: rules.Candy, Headline: []*message.Message{v.sentence()}, Crop: v.scene}
	s.Panels = []Panel{{Grid: after, Title: message.New("draw.board")}}
	if v.result.HasSwap {
		s.Panels = []Panel{{Grid: before, Title: message.New("draw.before")}, {Grid: after, Title: message.New("draw.after")}}
	}
	if shown < v.board.Rows()*v.board.Columns() {
		s.Notes = append(s.Notes, message.New("draw.cropped", "rows", v.board.Rows(), "columns", v.board.Columns()))
	}
	if winning < len(v.result.Cells) {
		s.Notes = append(s.Notes, message.New("draw.partly-seen", "seen", winning, "all", len(v.result.Cells)))
	}
	return s
}

// crossesGap reports whether the winning line runs through a cell of a gap.
func (v candyView) crossesGap(g Grid, row, column int) bool {
	winsAt := func(row, column int) bool {
		return v.wins(candy.Pos{Row: g.RowNumbers[row] - 1, Column: g.ColumnNumbers[column] - 1})
	}
	if g.RowNumbers[row] == Gap {
		return v.rule == candy.Line && winsAt(row-1, column) && winsAt(row+1, column)
	}
	return v.rule == candy.Line && winsAt(row, column-1) && winsAt(row, column+1)
}

// cells returns what a place holds before and after the swap.
func (v candyView) cells(at candy.Pos) (before, after Cell) {
	source := at
	if swap := v.result.Swap; v.result.HasSwap && at == swap.A {
		source = swap.B
	} else if v.result.HasSwap && at == swap.B {
		source = swap.A
	}
	before = Cell{Letter: v.letter(at), Moved: source != at}
	after = Cell{Letter: v.letter(source), Moved: source != at, Wins: v.wins(at)}
	after.From = Offset{int8(source.Row - at.Row), int8(source.Column - at.Column)}
	return before, after
}

func (v candyView) letter(at candy.Pos) byte { return v.board.At(at.Row, at.Column).String()[0] }

func (v candyView) wins(at candy.Pos) bool {
	_, found := slices.BinarySearchFunc(v.result.Cells, at, func(a, b candy.Pos) int {
		return cmp.Or(a.Row-b.Row, a.Column-b.Column)
	})
	return found
}

func (v candyView) sentence() *message.Message {
	won := message.New("draw.won-"+v.rule.String(), "n", v.result.Length, "color", v.result.Color)
	if !v.result.HasSwap {
		return message.New("draw.no-swap", "won", won)
	}
	swap, id := v.result.Swap, "draw.swap-leaves"
	if v.wins(swap.A) || v.wins(swap.B) {
		id = "draw.swap-makes"
	}
	name := func(at candy.Pos) *message.Message {
		return message.New("draw.candy", "color", v.board.At(at.Row, at.Column), "row", at.Row+1, "column", at.Column+1)
	}
	return message.New(id, "a", name(swap.A), "b", name(swap.B), "won", won)
}
