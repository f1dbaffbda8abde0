package nazo

import (
	"slices"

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
type Move = puyo.Move

// Validate reports a move or a goal that is malformed; a move's error is a
// *MoveError. Whether the placements can be played is for Replay to say.
func (p Puzzle) Validate() error {
	for i, move := range p.Moves {
		if err := move.Validate(); err != nil {
			return &MoveError{Number: i + 1, Move: move, Err: err}
		}
	}
	return p.Goal.Validate()
}

// With returns a copy of the puzzle that replays a solution: its own pairs have the
// solution's placements, whatever pairs the solution names, and any later ones are not placed.
func (p Puzzle) With(solution Solution) Puzzle {
	p.Moves = slices.Clone(p.Moves)
	for i := range p.Moves {
		move := &p.Moves[i]
		move.Placement, move.Placed = puyo.Placement{}, false
		if i < len(solution) && solution[i].Placed && !solution[i].IsDrop() && !move.IsDrop() {
			move.Placement, move.Placed = solution[i].Placement, true
		}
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
	ErrUnreachable = puyo.ErrUnreachable
	ErrDead        = puyo.ErrGameOver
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
