package report

import "github.com/tilefall/tilefall/candy"

// Candy is a swap and what it wins.
type Candy struct {
	Length int      `json:"length"`
	Color  string   `json:"color"`
	Swap   *[2]Cell `json:"swap"`  // nil on a board of one color
	Cells  []Cell   `json:"cells"` // after the swap
}

// NewCandy reports a result of Best or Try.
func NewCandy(result candy.Result) Candy {
	report := Candy{Length: result.Length, Color: result.Color.String(), Cells: make([]Cell, len(result.Cells))}
	if result.HasSwap {
		report.Swap = &[2]Cell{CandyCell(result.Swap.A), CandyCell(result.Swap.B)}
	}
	for i, p := range result.Cells {
		report.Cells[i] = CandyCell(p)
	}
	return report
}

// CandyCell numbers a place on a candy board.
func CandyCell(p candy.Pos) Cell { return Cell{p.Row + 1, p.Column + 1} }
