package link

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// https://www.puyop.com/s/FIELD_MOVES

const puyopDigits digits = sharedDigits + "[]"

var puyopCells = cellAlphabet{"012345678", []string{"hard garbage", "an iron puyo"}}

func parsePuyop(a address) (puzzle nazo.Puzzle, err error) {
	text, ok := strings.CutPrefix(a.path, "s/")
	if !ok {
		return puzzle, fmt.Errorf("unknown page %.60q; expected s/FIELD", a.path)
	}
	if found := parameters(a.query); len(found) > 0 {
		return puzzle, unknownParameter(found[0])
	}
	field, moves, _ := strings.Cut(strings.TrimSuffix(text, "/"), "_")
	moves, rest, _ := strings.Cut(moves, "_")
	if strings.Trim(rest, "_") != "" {
		return puzzle, unsupported("a part after the moves")
	}
	if cells, ok := strings.CutPrefix(field, "="); ok {
		puzzle.Field, err = puyopCells.decode(cells)
	} else {
		puzzle.Field, err = puyopDigits.unpack(field, puyopCells)
	}
	if err != nil {
		return puzzle, err
	}
	puzzle.Moves, err = puyopDigits.moves(moves, decodePuyopMove)
	return puzzle, err
}

// A move is two digits: a = 5×pivot + second, and b = 8×column + 2×direction,
// with columns from 1, or 0 when the pair is not placed.
func decodePuyopMove(a, b int) (move nazo.Move, err error) {
	if a/5 >= len(colorsByCode) {
		return move, unsupported("a move that is not a pair of colors (%q), such as a garbage drop,", puyopDigits[a])
	}
	move.Pair = puyo.Pair{Pivot: colorsByCode[a/5], Second: colorsByCode[a%5]}
	switch {
	case b == 0:
		return move, nil
	case b%2 != 0:
		return move, unsupported("the placement code %q", puyopDigits[b])
	case b/8 < 1 || b/8 > puyo.Columns:
		return move, errors.New("the placement is outside the field")
	}
	move.Placement, move.Placed = puyo.Placement{X: b/8 - 1, Direction: directionsByCode[b%8/2]}, true
	return move, nil
}

func encodePuyopMove(move nazo.Move) (a, b int) {
	if move.Placed {
		b = 8*(move.Placement.X+1) + 2*directionCode(move.Placement.Direction)
	}
	return 5*colorCode(move.Pair.Pivot) + colorCode(move.Pair.Second), b
}

func encodePuyop(puzzle nazo.Puzzle) string {
	link := "https://www.puyop.com/s/" + puyopDigits.pack(puzzle.Field)
	if len(puzzle.Moves) > 0 {
		link += "_" + puyopDigits.encodeMoves(puzzle.Moves, encodePuyopMove)
	}
	return link
}
