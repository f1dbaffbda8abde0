package json

import (
	"io"
	"strconv"

	"github.com/tilefall/tilefall/candy"
)

// WriteCandy writes a result of Best or Try on one line, a piece at a time,
// since a region may have millions of cells. The swap is null on a board of one color.
//
//	{"length":2,"color":"P","swap":[CELL,CELL],"cells":[CELL,CELL]}
func WriteCandy(w io.Writer, result candy.Result) error {
	const piece = 32 << 10
	out := strconv.AppendInt([]byte(`{"length":`), int64(result.Length), 10)
	out = append(out, `,"color":"`+result.Color.String()+`","swap":`...)
	if result.HasSwap {
		out = append(candyCell(result.Swap.A).appendTo(append(out, '[')), ',')
		out = append(candyCell(result.Swap.B).appendTo(out), ']')
	} else {
		out = append(out, "null"...)
	}
	out = append(out, `,"cells":[`...)
	for i, p := range result.Cells {
		if i > 0 {
			out = append(out, ',')
		}
		if out = candyCell(p).appendTo(out); len(out) >= piece {
			if _, err := w.Write(out); err != nil {
				return err
			}
			out = out[:0]
		}
	}
	_, err := w.Write(append(out, "]}\n"...))
	return err
}

// A Swap is two neighbors, and the length that exchanging them gives.
type Swap struct {
	Length int     `json:"length"`
	Swap   [2]Cell `json:"swap"`
}

// Swaps lists every swap of a board, in reading order.
func Swaps(board candy.Board, rule candy.Rule) []Swap {
	swaps := []Swap{}
	for swap, length := range board.Swaps(rule) {
		swaps = append(swaps, Swap{length, [2]Cell{candyCell(swap.A), candyCell(swap.B)}})
	}
	return swaps
}

func candyCell(p candy.Pos) Cell { return Cell{p.Row + 1, p.Column + 1} }
