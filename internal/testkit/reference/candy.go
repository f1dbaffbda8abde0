package reference

import "slices"

// A CandyCell is a row and a column, counted from 0 at the top left.
type CandyCell struct{ Row, Column int }

// A CandySwap is a cell and the one to its right or below it.
type CandySwap struct{ A, B CandyCell }

// A CandyBoard is rows of letters. Its methods change it only while they run.
type CandyBoard [][]byte

// NewCandyBoard returns the board of these rows, of which there is at least one.
func NewCandyBoard(rows []string) CandyBoard {
	board := make(CandyBoard, len(rows))
	for i, row := range rows {
		board[i] = []byte(row)
	}
	return board
}

// EachSwap makes every swap in turn, in reading order and right before down,
// calls visit, and takes the swap back.
func (b CandyBoard) EachSwap(visit func(CandySwap)) {
	for row := range b {
		for column := range b[row] {
			for _, other := range [...]CandyCell{{row, column + 1}, {row + 1, column}} {
				if b.at(other) == 0 || b.at(other) == b[row][column] {
					continue
				}
				x, y := &b[row][column], &b[other.Row][other.Column]
				*x, *y = *y, *x
				visit(CandySwap{CandyCell{row, column}, other})
				*x, *y = *y, *x
			}
		}
	}
}

// BestLine answers Baekjoon 3085 as most accepted solutions do: it rescans
// the whole board after every swap.
func (b CandyBoard) BestLine() int { return b.best(b.LongestLine) }

// BestLineTouched rescans only the rows and columns that a swap touches. It
// remembers the longest run of each line, so that it is right on every board.
func (b CandyBoard) BestLineTouched() int {
	inRow, inColumn := make([]int, len(b)), make([]int, len(b[0]))
	for row := range inRow {
		inRow[row] = b.longestInRow(row)
	}
	for column := range inColumn {
		inColumn[column] = b.longestInColumn(column)
	}
	standing := max(slices.Max(inRow), slices.Max(inColumn))
	best := 0
	b.EachSwap(func(s CandySwap) {
		for row := s.A.Row; row <= s.B.Row; row++ {
			best = max(best, b.longestInRow(row))
		}
		for column := s.A.Column; column <= s.B.Column; column++ {
			best = max(best, b.longestInColumn(column))
		}
		if best < standing {
			best = max(best, maxOutside(inRow, s.A.Row, s.B.Row), maxOutside(inColumn, s.A.Column, s.B.Column))
		}
	})
	if best == 0 {
		return standing
	}
	return best
}

func maxOutside(values []int, first, last int) int {
	best := 0
	for i, value := range values {
		if i < first || i > last {
			best = max(best, value)
		}
	}
	return best
}

// BestRegion fills every region again after every swap.
func (b CandyBoard) BestRegion() int {
	return b.best(func() int {
		largest := 0
		for _, region := range b.Regions() {
			largest = max(largest, len(region))
		}
		return largest
	})
}

// best returns the highest measure after a swap, or without one if there is none.
func (b CandyBoard) best(measure func() int) int {
	best := 0
	b.EachSwap(func(CandySwap) { best = max(best, measure()) })
	if best == 0 {
		return measure()
	}
	return best
}

// LongestLine returns the longest run of one letter in a row or a column.
func (b CandyBoard) LongestLine() int {
	longest := 0
	for row := range b {
		longest = max(longest, b.longestInRow(row))
	}
	for column := range b[0] {
		longest = max(longest, b.longestInColumn(column))
	}
	return longest
}

func (b CandyBoard) longestInRow(row int) int {
	longest, run, cells := 1, 1, b[row]
	for column := 1; column < len(cells); column++ {
		if cells[column] != cells[column-1] {
			run = 0
		}
		run++
		longest = max(longest, run)
	}
	return longest
}

func (b CandyBoard) longestInColumn(column int) int {
	longest, run := 1, 1
	for row := 1; row < len(b); row++ {
		if b[row][column] != b[row-1][column] {
			run = 0
		}
		run++
		longest = max(longest, run)
	}
	return longest
}

// Lines returns the cells of every run, in the reading order of their first
// cells, and the horizontal one before the vertical.
func (b CandyBoard) Lines() [][]CandyCell {
	var lines [][]CandyCell
	for row := range b {
		for column, letter := range b[row] {
			for _, step := range [...]CandyCell{{0, 1}, {1, 0}} {
				if b.at(CandyCell{row - step.Row, column - step.Column}) == letter {
					continue
				}
				var line []CandyCell
				for c := (CandyCell{row, column}); b.at(c) == letter; c = (CandyCell{c.Row + step.Row, c.Column + step.Column}) {
					line = append(line, c)
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// Regions returns the cells of every 4-connected region of one letter, in the
// reading order of their first cells.
func (b CandyBoard) Regions() [][]CandyCell {
	var regions [][]CandyCell
	width := len(b[0])
	seen := make([]bool, len(b)*width)
	for row := range b {
		for column, letter := range b[row] {
			if seen[row*width+column] {
				continue
			}
			seen[row*width+column] = true
			region := []CandyCell{{row, column}}
			for i := 0; i < len(region); i++ {
				for _, step := range [...]CandyCell{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
					c := CandyCell{region[i].Row + step.Row, region[i].Column + step.Column}
					if b.at(c) == letter && !seen[c.Row*width+c.Column] {
						seen[c.Row*width+c.Column] = true
						region = append(region, c)
					}
				}
			}
			regions = append(regions, region)
		}
	}
	return regions
}

// at returns the letter of a cell, or 0 outside the board.
func (b CandyBoard) at(c CandyCell) byte {
	if c.Row < 0 || c.Row >= len(b) || c.Column < 0 || c.Column >= len(b[0]) {
		return 0
	}
	return b[c.Row][c.Column]
}
