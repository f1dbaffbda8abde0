package puyo

import (
	"fmt"

	"github.com/tilefall/tilefall/internal/message"
)

// A Pair is the two puyos that a player steers. Second turns around Pivot.
type Pair struct{ Pivot, Second Cell }

// ParsePair reads two color letters, pivot first, such as "RB".
func ParsePair(text string) (Pair, error) {
	if len(text) == 2 {
		pivot, _ := ParseCell(rune(text[0]))
		second, _ := ParseCell(rune(text[1]))
		if pivot.IsColor() && second.IsColor() {
			return Pair{pivot, second}, nil
		}
	}
	return Pair{}, message.New("puyo.not-a-pair", "text", text)
}

// String returns the two letters, pivot first.
func (p Pair) String() string { return p.Pivot.String() + p.Second.String() }

// A Direction says where a pair's second puyo is, seen from the pivot.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// String returns "up", "right", "down" or "left".
func (d Direction) String() string {
	if d > Left {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return [...]string{"up", "right", "down", "left"}[d]
}

// A Placement is where and how a pair is dropped.
type Placement struct {
	X         int // the pivot's column, from 0
	Direction Direction
}

// ParsePlacement reads the notation of [Placement.String].
func ParsePlacement(text string) (Placement, error) {
	if len(text) == 2 {
		at := Placement{X: int(text[0]) - '1'}
		known := true
		switch text[1] {
		case 'N', 'n':
		case 'S', 's':
			at.Direction = Down
		case text[0] + 1:
			at.Direction = Right
		case text[0] - 1:
			at.Direction = Left
		default:
			known = false
		}
		if known && at.Valid() {
			return at, nil
		}
	}
	return Placement{}, message.New("puyo.not-a-placement", "text", text)
}

// String returns the players' notation, in which columns count from 1: the
// pivot's column, and then N if the second puyo is above it, S if below, or
// else the second puyo's column. Examples are "3N" and "34".
func (p Placement) String() string {
	if !p.Valid() {
		return fmt.Sprintf("Placement(%d, %d)", p.X, uint8(p.Direction))
	}
	second := byte('1' + p.SecondX())
	switch p.Direction {
	case Up:
		second = 'N'
	case Down:
		second = 'S'
	}
	return string([]byte{byte('1' + p.X), second})
}

// SecondX returns the second puyo's column.
func (p Placement) SecondX() int {
	switch p.Direction {
	case Right:
		return p.X + 1
	case Left:
		return p.X - 1
	}
	return p.X
}

// Valid reports whether p is one of the 22 placements that lie within the walls.
func (p Placement) Valid() bool {
	return p.Direction <= Left && uint(p.X) < Columns && uint(p.SecondX()) < Columns
}
