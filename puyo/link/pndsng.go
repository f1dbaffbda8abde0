package link

import (
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// https://pndsng.com/puyo/index.html?CELLS
// http://1st.geocities.jp/mattulwan/puyo_simulator/?CELLS, its old home
//
// All 78 cells are written, a letter each. A number after a letter repeats it.

var pndsngCells = cellAlphabet{"abecdfgkjhi", []string{"link.a-point-puyo", "link.an-iron-puyo", "link.a-wall"}}

func parsePndsng(a address) (puzzle nazo.Puzzle, err error) {
	found := parameters(a.query)
	switch page := strings.TrimSuffix(strings.TrimSuffix(a.path, "index.html"), "/"); {
	case page != "puyo" && page != "mattulwan/puyo_simulator":
		return puzzle, unknownPage(a, "puyo/index.html")
	case len(found) == 0:
		return puzzle, errNoField
	case len(found) > 1:
		return puzzle, unknownParameter(found[1])
	}
	var cells strings.Builder
	for text := strings.TrimSuffix(found[0], "="); text != ""; {
		rest := strings.TrimLeft(text[1:], "0123456789")
		count := 1
		if number := text[1 : len(text)-len(rest)]; number != "" {
			count, _ = strconv.Atoi(number) // an overflow gives the largest
		}
		if count > 1 && count > cellCount-cells.Len() {
			return puzzle, errLargeField
		}
		cells.WriteString(strings.Repeat(text[:1], count))
		text = rest
	}
	if puzzle.Field, err = pndsngCells.decode(cells.String()); err == nil && cells.Len() != cellCount {
		err = message.New("link.pndsng-cells", "cells", cells.Len(), "expected", cellCount)
	}
	return puzzle, err
}

func encodePndsng(field puyo.Field) string {
	cells := pndsngCells.encode(field)
	return "https://pndsng.com/puyo/index.html?" + strings.Repeat("a", cellCount-len(cells)) + cells
}
