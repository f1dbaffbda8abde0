// Package mistake is the table of known mistakes. Each is a faulty variant of a
// game's rules, so a program that answers as the variant does on every input
// probably shares its fault.
//
// To add a mistake, add one entry to the table of its game, its explanation to the
// catalog, and a program to e2e/check/mistakes_test.go. The tests then show that its
// examples expose it and that no other entry gives the same answers.
package mistake

import (
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// A Variant answers for a board, whose rows run from the top and are joined by '/'.
type Variant func(board string) int

// A Mistake is one way to get a problem wrong.
type Mistake struct {
	ID string // such as "candy/region"; part of the JSON, so it never changes

	// Examples are small boards that expose every variant and tell it from the
	// other mistakes. A puyo field may leave out its empty top rows.
	Examples string

	// Variants are the ways in which programs commit it. They differ in details
	// that the explanation leaves open, such as the order of the four directions.
	// A mistake with none has too many forms to list, and only a trace can name it.
	Variants []Variant
}

// Explanation tells the learner what the program does, and what it should do.
func (m Mistake) Explanation() *message.Message { return message.New("mistake." + m.ID) }

// Boards returns the examples, which are separated by spaces.
func (m Mistake) Boards() []string { return strings.Fields(m.Examples) }

// A grid is a board that a variant can change.
type grid [][]byte

type cell struct{ row, column int }

var up, down, left, right = cell{-1, 0}, cell{1, 0}, cell{0, -1}, cell{0, 1}

func newGrid(board string) grid {
	var g grid
	for row := range strings.SplitSeq(board, "/") {
		g = append(g, []byte(row))
	}
	return g
}

func (c cell) plus(step cell) cell { return cell{c.row + step.row, c.column + step.column} }

func (g grid) at(c cell) byte { return g[c.row][c.column] }

func (g grid) set(c cell, letter byte) { g[c.row][c.column] = letter }

func (g grid) contains(c cell) bool {
	return 0 <= c.row && c.row < len(g) && 0 <= c.column && c.column < len(g[0])
}

// cells yields every cell in reading order.
func (g grid) cells(yield func(cell) bool) {
	for row := range g {
		for column := range g[row] {
			if !yield(cell{row, column}) {
				return
			}
		}
	}
}

// marks returns a grid of the same shape, all zero.
func (g grid) marks() grid {
	marks := make(grid, len(g))
	for row := range marks {
		marks[row] = make([]byte, len(g[row]))
	}
	return marks
}

// flood marks and returns the unmarked cells of start's color that it can reach, breadth first.
func (g grid) flood(start cell, steps []cell, wrap bool, marks grid) []cell {
	group := []cell{start}
	marks.set(start, 1)
	for i := 0; i < len(group); i++ {
		for _, step := range steps {
			next := group[i].plus(step)
			if wrap {
				next.column = (next.column + len(g[0])) % len(g[0])
			}
			if g.contains(next) && marks.at(next) == 0 && g.at(next) == g.at(start) {
				marks.set(next, 1)
				group = append(group, next)
			}
		}
	}
	return group
}
