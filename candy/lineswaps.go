package candy

// eachLineSwap yields every swap with the longest line that it leaves.
//
// That line either passes through a swapped cell, or is what the swap spares
// of a run. A swap cuts four runs at most, so the five longest are enough.
func (b *Board) eachLineSwap(yield func(Swap, int) bool) {
	longest := b.longestRuns()
	window := newRunWindow(b)
	for swap := range b.eachSwap {
		window.advanceTo(swap.A.Row + 2)
		length := max(window.lineAt(swap.A, swap.B), window.lineAt(swap.B, swap.A))
		for i := 0; i < len(longest) && longest[i].length > length; i++ {
			length = max(length, longest[i].spared(swap))
		}
		if !yield(swap, length) {
			return
		}
	}
}

// longestRuns returns the five longest runs, longest first.
func (b *Board) longestRuns() (longest [5]segment) {
	offer := func(run segment) {
		for i := len(longest) - 1; i >= 0 && longest[i].length < run.length; i-- {
			if i+1 < len(longest) {
				longest[i+1] = longest[i]
			}
			longest[i] = run
		}
	}
	window := newRunWindow(b)
	for row := range b.rows {
		window.advanceTo(row)
		for column, runs := range window.row(row) {
			if runs.left == 0 {
				offer(segment{Pos{row, column}, int(runs.right) + 1, false})
			}
			if runs.up == 0 {
				offer(segment{Pos{row, column}, int(runs.down) + 1, true})
			}
		}
	}
	return longest
}

// cellRuns says how many more cells of a cell's color follow it in each direction.
type cellRuns struct {
	color                 Color
	left, right, up, down uint16
}

// A runWindow moves down a board and knows the runs of the last four rows,
// which is all that the swaps of one row can join.
type runWindow struct {
	board *Board
	next  int // the first row not yet read
	cells []cellRuns
}

const windowRows = 4

func newRunWindow(b *Board) runWindow {
	return runWindow{board: b, cells: make([]cellRuns, windowRows*b.columns)}
}

func (w *runWindow) row(row int) []cellRuns {
	return w.cells[row&(windowRows-1)*w.board.columns:][:w.board.columns]
}

func (w *runWindow) advanceTo(row int) {
	for ; w.next <= row && w.next < w.board.rows; w.next++ {
		w.read(w.next)
	}
}

func (w *runWindow) read(row int) {
	cells, above := w.row(row), w.row(row-1)
	for column := range cells {
		p := Pos{row, column}
		runs := cellRuns{color: w.board.at(p)}
		if column > 0 && cells[column-1].right > 0 {
			runs.left, runs.right = cells[column-1].left+1, cells[column-1].right-1
		} else {
			for w.board.at(Pos{row, column + int(runs.right) + 1}) == runs.color {
				runs.right++
			}
		}
		if above[column].down > 0 {
			runs.up, runs.down = above[column].up+1, above[column].down-1
		} else {
			for w.board.at(Pos{row + int(runs.down) + 1, column}) == runs.color {
				runs.down++
			}
		}
		cells[column] = runs
	}
}

// lineAt returns the longest line through a cell once it has its donor's candy.
func (w *runWindow) lineAt(hole, donor Pos) int {
	color := w.row(donor.Row)[donor.Column].color
	neighbor := func(row, column int) *cellRuns {
		if p := (Pos{row, column}); p != donor && w.board.contains(p) {
			if runs := &w.row(row)[column]; runs.color == color {
				return runs
			}
		}
		return nil
	}
	across, along := 1, 1
	if runs := neighbor(hole.Row, hole.Column-1); runs != nil {
		across += 1 + int(runs.left)
	}
	if runs := neighbor(hole.Row, hole.Column+1); runs != nil {
		across += 1 + int(runs.right)
	}
	if runs := neighbor(hole.Row-1, hole.Column); runs != nil {
		along += 1 + int(runs.up)
	}
	if runs := neighbor(hole.Row+1, hole.Column); runs != nil {
		along += 1 + int(runs.down)
	}
	return max(across, along)
}
