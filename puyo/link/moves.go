package link

import (
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// moves reads a list of two digits a move, as ishikawa and puyop have.
func (d digits) moves(text string, decode func(a, b int) (nazo.Move, error)) ([]nazo.Move, error) {
	values, err := d.values(text, "moves")
	if err != nil {
		return nil, err
	}
	if len(values)%2 != 0 {
		return nil, message.New("link.odd-moves")
	}
	var moves []nazo.Move
	for ; len(values) > 0; values = values[2:] {
		move, err := decode(values[0], values[1])
		if err != nil {
			return nil, inMove(moves, err)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func (d digits) encodeMoves(moves []nazo.Move, encode func(nazo.Move) (a, b int)) string {
	text := make([]byte, 0, 2*len(moves))
	for _, move := range moves {
		a, b := encode(move)
		text = append(text, d[a], d[b])
	}
	return string(text)
}
