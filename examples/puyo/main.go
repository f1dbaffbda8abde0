// Puyo solves Baekjoon 11559. It can be submitted as it is.
//
// In one step, every group of four or more pops, and only then do the puyos
// fall. The answer is the number of steps, not the number of groups.
package main

import (
	"bufio"
	"fmt"
	"os"
)

const (
	rows, columns = 12, 6
	empty         = '.'
)

type cell struct{ row, column int }

func main() {
	in := bufio.NewReader(os.Stdin)
	field := make([][]byte, rows)
	for row := range field {
		fmt.Fscan(in, &field[row])
	}
	steps := 0
	for pop(field) {
		fall(field)
		steps++
	}
	fmt.Println(steps)
}

// pop removes every group of four or more, and reports whether there was one.
func pop(field [][]byte) bool {
	var seen [rows][columns]bool
	popped := false
	for row := range field {
		for column := range field[row] {
			if field[row][column] == empty || seen[row][column] {
				continue
			}
			if group := collect(field, cell{row, column}, &seen); len(group) >= 4 {
				for _, c := range group {
					field[c.row][c.column] = empty
				}
				popped = true
			}
		}
	}
	return popped
}

// collect returns the puyos that are joined to one and share its color.
func collect(field [][]byte, start cell, seen *[rows][columns]bool) []cell {
	color := field[start.row][start.column]
	seen[start.row][start.column] = true
	group := []cell{start}
	for i := 0; i < len(group); i++ {
		for _, step := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			row, column := group[i].row+step.row, group[i].column+step.column
			inside := row >= 0 && row < rows && column >= 0 && column < columns
			if inside && !seen[row][column] && field[row][column] == color {
				seen[row][column] = true
				group = append(group, cell{row, column})
			}
		}
	}
	return group
}

// fall moves every puyo down as far as it can go.
func fall(field [][]byte) {
	for column := 0; column < columns; column++ {
		floor := rows - 1
		for row := rows - 1; row >= 0; row-- {
			if color := field[row][column]; color != empty {
				field[row][column] = empty
				field[floor][column] = color
				floor--
			}
		}
	}
}
