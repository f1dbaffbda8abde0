package link

import (
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// https://ishikawapuyo.net/simu/pn.html?FIELD_MOVES__GOAL

const ishikawaDigits digits = sharedDigits + ".-"

var ishikawaCells = cellAlphabet{"0123456978", []string{"link.a-wall", "link.an-iron-puyo"}}

func parseIshikawa(a address) (puzzle nazo.Puzzle, err error) {
	switch a.path {
	case "simu/pe.html", "simu/ps.html", "simu/pv.html", "simu/pn.html":
	default:
		return puzzle, unknownPage(a, "simu/pe.html, ps.html, pv.html, pn.html")
	}
	field, moves, goal, err := splitIshikawa(a)
	if err != nil {
		return puzzle, err
	}
	if rows, ok := strings.CutPrefix(field, "~"); ok {
		puzzle.Field, err = parseIshikawaRows(rows)
	} else {
		puzzle.Field, err = ishikawaDigits.unpack(field, ishikawaCells)
	}
	if err != nil {
		return puzzle, err
	}
	if puzzle.Moves, err = ishikawaDigits.moves(moves, decodeIshikawaMove); err != nil {
		return puzzle, err
	}
	puzzle.Goal, err = parseIshikawaGoal(goal)
	return puzzle, err
}

func splitIshikawa(a address) (field, moves, goal string, err error) {
	found := parameters(a.query)
	switch {
	case !a.hasQuery || len(found) == 0 && a.query != "":
		return "", "", "", errNoField
	case len(found) == 0:
		return "", "", "", nil
	case len(found) > 1:
		return "", "", "", unknownParameter(found[1])
	}
	// A program that rewrites the query takes it for a key, and gives it an empty value.
	parts := strings.Split(strings.TrimSuffix(found[0], "="), "_")
	if len(parts) == 3 && parts[1] == "" {
		return parts[0], "", parts[2], nil // FIELD__GOAL
	}
	parts = append(parts, "", "", "")
	if parts[2] != "" || strings.Join(parts[4:], "") != "" {
		return "", "", "", message.New("link.underscores")
	}
	return parts[0], parts[1], parts[3], nil
}

// parseIshikawaRows reads the form with one character a cell, in which a dot
// ends a row early.
func parseIshikawaRows(text string) (puyo.Field, error) {
	const letters, codes = "rgbypojwtikRGBYPOJWTIK", "1234566788912345667889"
	var cells strings.Builder
	for piece := range strings.SplitSeq(text, ".") {
		cells.WriteString(piece)
		if short := len(piece) % puyo.Columns; short > 0 || piece == "" {
			cells.WriteString(strings.Repeat("0", puyo.Columns-short))
		}
	}
	return ishikawaCells.decode(strings.Map(func(r rune) rune {
		if i := strings.IndexRune(letters, r); i >= 0 {
			return rune(codes[i])
		}
		return r
	}, cells.String()))
}

// A move is two digits. For a pair, a = 2×pivot + 12×second, and b = 2×column +
// 12×direction, or odd when it is not placed. A pivot of 5 makes it a garbage
// drop: every column gets a/12, and one more where b has its bit.
const ishikawaDrop = 10

func decodeIshikawaMove(a, b int) (move nazo.Move, err error) {
	switch {
	case a%2 != 0:
		return move, unsupported(message.New("link.a-branch"))
	case a/12 >= len(colorsByCode):
		return move, unsupported(message.New("link.a-special-move", "code", rune(ishikawaDigits[a])))
	case a%12 == ishikawaDrop:
		for x := range move.Garbage {
			move.Garbage[x] = a/12 + b>>(puyo.Columns-1-x)&1
		}
		return move, nil
	}
	move.Pair = puyo.Pair{Pivot: colorsByCode[a%12/2], Second: colorsByCode[a/12]}
	if b%2 != 0 {
		return move, nil
	}
	if b/12 >= len(directionsByCode) {
		return move, message.New("link.bad-placement", "code", rune(ishikawaDigits[b]))
	}
	move.Placement, move.Placed = puyo.Placement{X: b % 12 / 2, Direction: directionsByCode[b/12]}, true
	return move, nil
}

func encodeIshikawaMove(move nazo.Move) (a, b int) {
	if move.IsDrop() {
		everywhere := max(slices.Max(move.Garbage[:])-1, 0)
		for _, count := range move.Garbage {
			b = b<<1 | (count - everywhere)
		}
		return ishikawaDrop + 12*everywhere, b
	}
	a = 2*colorCode(move.Pair.Pivot) + 12*colorCode(move.Pair.Second)
	if !move.Placed {
		return a, 1
	}
	return a, 2*move.Placement.X + 12*directionCode(move.Placement.Direction)
}

func ishikawaHoldsDrop(drop nazo.Move) bool {
	most := slices.Max(drop.Garbage[:])
	return !drop.Hard && most <= 5 && most-slices.Min(drop.Garbage[:]) <= 1
}

func encodeIshikawa(puzzle nazo.Puzzle) string {
	query := encodeIshikawaField(puzzle.Field)
	moves := ishikawaDigits.encodeMoves(puzzle.Moves, encodeIshikawaMove)
	page := "pe"
	switch {
	case !puzzle.Goal.IsZero():
		page, query = "pn", query+"_"+moves+"__"+encodeIshikawaGoal(puzzle.Goal)
	case hasPlacements(puzzle.Moves):
		page, query = "pv", query+"_"+moves
	case moves != "":
		page, query = "ps", query+"_"+moves
	}
	return "https://ishikawapuyo.net/simu/" + page + ".html?" + query
}

// encodeIshikawaField writes every row of the longer form in full, since one
// that ends early can hide an empty row under it.
func encodeIshikawaField(field puyo.Field) string {
	if field.Count(puyo.HardGarbage) == 0 {
		return ishikawaDigits.pack(field)
	}
	cells := ishikawaCells.encode(field)
	return "~" + strings.Repeat("0", (cellCount-len(cells))%puyo.Columns) + cells
}

func hasPlacements(moves []nazo.Move) bool { return lossOfMoves(moves)&LostPlacements != 0 }
