package link

import (
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// https://www.puyop.com/s/FIELD_MOVES

const puyopDigits digits = sharedDigits + "[]"

var puyopCells = cellAlphabet{"0123456789", []string{"link.an-iron-puyo", "link.a-wall"}}

func parsePuyop(a address) (puzzle nazo.Puzzle, err error) {
	text, ok := strings.CutPrefix(a.path, "s/")
	if !ok {
		return puzzle, unknownPage(a, "s/")
	}
	if found := parameters(a.query); len(found) > 0 {
		return puzzle, unknownParameter(found[0])
	}
	field, moves, _ := strings.Cut(strings.TrimSuffix(text, "/"), "_")
	moves, rest, _ := strings.Cut(moves, "_")
	if strings.Trim(rest, "_") != "" {
		return puzzle, unsupported(message.New("link.a-third-part"))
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
		return move, unsupported(message.New("link.a-puyop-move", "code", rune(puyopDigits[a])))
	}
	move.Pair = puyo.Pair{Pivot: colorsByCode[a/5], Second: colorsByCode[a%5]}
	switch {
	case b == 0:
		return move, nil
	case b%2 != 0:
		return move, unsupported(message.New("link.a-placement-code", "code", rune(puyopDigits[b])))
	case b/8 < 1 || b/8 > puyo.Columns:
		return move, message.New("link.outside")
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
	field := "=" + puyopCells.encode(puzzle.Field)
	if puzzle.Field.Count(puyo.HardGarbage) == 0 {
		field = puyopDigits.pack(puzzle.Field)
	}
	link := "https://www.puyop.com/s/" + field
	if len(puzzle.Moves) > 0 {
		link += "_" + puyopDigits.encodeMoves(puzzle.Moves, encodePuyopMove)
	}
	return link
}
