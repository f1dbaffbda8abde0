package nazo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// A Puzzle is a field, the moves to play on it in order, and a goal. Without a
// goal it is a game record, and without moves just a field.
type Puzzle struct {
	Field puyo.Field
	Moves []Move
	Goal  Goal

	// The credit, which plays no part in the game. Of the formats, only the puzzle text holds it.
	Title, Author string
}

// A Move is a pair, with its placement if that is known, or a garbage drop.
type Move struct {
	Pair      puyo.Pair         // the zero Pair makes the move a garbage drop
	Placement puyo.Placement    // where the pair goes, if Placed
	Placed    bool              // ignored in a garbage drop, which leaves no choice
	Garbage   [puyo.Columns]int // how many fall on each column in a garbage drop, up to puyo.Rows
	Hard      bool              // the garbage that falls is hard
}

// IsDrop reports whether the move is a garbage drop rather than a pair.
func (m Move) IsDrop() bool { return m.Pair == puyo.Pair{} }

// String writes a pair as "RB", a placed pair as "RB@43", a garbage drop as
// "(0,1,0,0,0,1)", and a drop of hard garbage as "[0,1,0,0,0,1]".
func (m Move) String() string {
	switch {
	case m.IsDrop():
		var counts [puyo.Columns]string
		for x, count := range m.Garbage {
			counts[x] = strconv.Itoa(count)
		}
		if m.Hard {
			return "[" + strings.Join(counts[:], ",") + "]"
		}
		return "(" + strings.Join(counts[:], ",") + ")"
	case m.Placed:
		return m.Pair.String() + "@" + m.Placement.String()
	}
	return m.Pair.String()
}

func (m *Move) drop(field *puyo.Field) {
	if m.Hard {
		field.DropHardGarbage(m.Garbage)
	} else {
		field.DropGarbage(m.Garbage)
	}
}

func (m Move) validate() error {
	if m.IsDrop() {
		if slices.Min(m.Garbage[:]) < 0 || slices.Max(m.Garbage[:]) > puyo.Rows {
			return message.New("nazo.drop-size", "most", puyo.Rows)
		}
		return nil
	}
	switch {
	case !m.Pair.Pivot.IsColor() || !m.Pair.Second.IsColor():
		return message.New("nazo.pair-colors")
	case m.Garbage != [puyo.Columns]int{} || m.Hard:
		return message.New("nazo.pair-and-drop")
	case m.Placed && !m.Placement.Valid():
		return message.New("nazo.outside")
	}
	return nil
}

// Validate reports a move or a goal that is malformed; a move's error is a
// *MoveError. Whether the placements can be played is for Replay to say.
func (p Puzzle) Validate() error {
	for i, move := range p.Moves {
		if err := move.validate(); err != nil {
			return &MoveError{Number: i + 1, Move: move, Err: err}
		}
	}
	return p.Goal.Validate()
}

// With returns a copy of the puzzle that replays a solution: it has the
// solution's placements, and any later pairs are not placed.
func (p Puzzle) With(solution Solution) Puzzle {
	p.Moves = slices.Clone(p.Moves)
	for i := copy(p.Moves, solution); i < len(p.Moves); i++ {
		p.Moves[i].Placement, p.Moves[i].Placed = puyo.Placement{}, false
	}
	return p
}

// A MoveError says which move of a puzzle is malformed or cannot be played.
type MoveError struct {
	Number int // counts from 1, garbage drops included
	Move   Move
	Err    error // ErrUnreachable, ErrDead, or what is malformed
}

// The reasons why a well-formed move cannot be played.
var (
	ErrUnreachable error = message.New("nazo.unreachable")
	ErrDead        error = message.New("nazo.dead")
)

// Error names the move by its number and its notation, and gives the reason.
func (e *MoveError) Error() string { return e.message().Error() }

// As lets Tilefall's own front ends word the error in their language.
func (e *MoveError) As(target any) bool { return message.Provide(target, e.message()) }

func (e *MoveError) message() *message.Message {
	move := e.Move
	move.Placed = move.Placed && move.Placement.Valid() // any other has no notation
	return message.New("nazo.move", "number", e.Number, "move", move, "reason", e.Err)
}

// Unwrap returns the reason.
func (e *MoveError) Unwrap() error { return e.Err }
