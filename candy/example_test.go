package candy_test

import (
	"fmt"
	"log"

	"github.com/tilefall/tilefall/candy"
)

func Example() {
	board, err := candy.Parse("5\nYCPZY\nCYZZP\nCCPPP\nYCYZC\nCPPZZ\n")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("line:", board.BestLine())
	fmt.Println("region:", board.BestRegion())
	// Output:
	// line: 4
	// region: 5
}

func ExampleBoard_Best() {
	board, _ := candy.Parse("CCP/CCP/PPC")
	best := board.Best(candy.Line)
	fmt.Println("swap", best.Swap.A, "and", best.Swap.B)
	fmt.Println("win", best.Length, best.Color, "at", best.Cells)

	after, _ := board.Swapped(best.Swap)
	for row := range after.Rows() {
		fmt.Println(board.Row(row), " ", after.Row(row))
	}
	// Output:
	// swap {1 2} and {2 2}
	// win 3 C at [{1 0} {1 1} {1 2}]
	// CCP   CCP
	// CCP   CCC
	// PPC   PPP
}

func ExampleBoard_Try() {
	board, _ := candy.Parse("CCP/CCP/PPC")
	result, _ := board.Try(candy.Region, candy.Swap{A: candy.Pos{Row: 2, Column: 1}, B: candy.Pos{Row: 2, Column: 2}})
	fmt.Println(result.Length, result.Color)

	_, err := board.Try(candy.Region, candy.Swap{A: candy.Pos{Row: 0, Column: 0}, B: candy.Pos{Row: 0, Column: 1}})
	fmt.Println(err)
	// Output:
	// 5 C
	// a swap needs two colors, but both cells are C
}

// A heat map gives each cell the best length of the swaps that move it.
func ExampleBoard_Swaps() {
	board, _ := candy.Parse("CCP/CCP/PPC")
	var heat [3][3]int
	for swap, length := range board.Swaps(candy.Line) {
		for _, p := range []candy.Pos{swap.A, swap.B} {
			heat[p.Row][p.Column] = max(heat[p.Row][p.Column], length)
		}
	}
	for _, row := range heat {
		fmt.Println(row)
	}
	// Output:
	// [0 2 2]
	// [2 2 3]
	// [2 3 3]
}

func ExampleBoard_AppendRow() {
	var board candy.Board
	for _, row := range []string{"CC", "YY", "YX"} {
		if err := board.AppendRow([]byte(row)); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(board, board.BestLine())
	// Output:
	// 3:2: unknown candy 'X'; use C, P, Z or Y
	// CC/YY 1
}
