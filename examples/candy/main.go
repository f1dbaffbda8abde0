// Candy solves Baekjoon 3085. It can be submitted as it is.
//
// It tries every swap. Only the rows and columns of the two swapped cells can
// change, so it scans just those again and remembers the rest.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	board := make([][]byte, n)
	for row := range board {
		fmt.Fscan(in, &board[row])
	}
	fmt.Println(bestLine(board))
}

// bestLine returns the longest run that one swap can leave on the board.
func bestLine(board [][]byte) int {
	n := len(board)
	inRow, inColumn := make([]int, n), make([]int, n)
	for i := range board {
		inRow[i], inColumn[i] = longestRun(board, i, 0, 0, 1), longestRun(board, 0, i, 1, 0)
	}

	best := 0
	try := func(r1, c1, r2, c2 int) {
		if r2 == n || c2 == n || board[r1][c1] == board[r2][c2] {
			return
		}
		board[r1][c1], board[r2][c2] = board[r2][c2], board[r1][c1]
		for i := range board {
			across, down := inRow[i], inColumn[i]
			if i == r1 || i == r2 {
				across = longestRun(board, i, 0, 0, 1)
			}
			if i == c1 || i == c2 {
				down = longestRun(board, 0, i, 1, 0)
			}
			best = larger(best, larger(across, down))
		}
		board[r1][c1], board[r2][c2] = board[r2][c2], board[r1][c1]
	}
	for row := range board {
		for column := range board[row] {
			try(row, column, row, column+1)
			try(row, column, row+1, column)
		}
	}
	return best
}

// longestRun walks from a cell to the edge, and returns the longest run of one color.
func longestRun(board [][]byte, row, column, rowStep, columnStep int) int {
	longest, run, color := 0, 0, byte(0)
	for row < len(board) && column < len(board) {
		if board[row][column] != color {
			run, color = 0, board[row][column]
		}
		run++
		longest = larger(longest, run)
		row, column = row+rowStep, column+columnStep
	}
	return longest
}

// larger stands in for max, which the judge's Go may not have.
func larger(a, b int) int {
	if a > b {
		return a
	}
	return b
}
