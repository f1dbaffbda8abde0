package report

import (
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Replay is a link or a puzzle text, played up to its first unplaced pair.
// In its Puyo, chains and steps are the longest chain's, and the rest cover the
// whole game: allClear says that some chain was one.
type Replay struct {
	Puyo
	Moves     []Turn  `json:"moves"`
	Remaining []Move  `json:"remaining"`
	Goal      *string `json:"goal"`
	GoalMet   bool    `json:"goalMet"`
	SolvedAt  *int    `json:"solvedAt"` // the move that first met the goal, from 1
}

// A Move has a pair, with or without a placement, or else garbage. What it doesn't have is null.
type Move struct {
	Pair      *string            `json:"pair"`
	Placement *string            `json:"placement"`
	Garbage   *[puyo.Columns]int `json:"garbage"`
}

// A Turn is a move that was played. Its Puyo starts with the move's puyos on the field.
type Turn struct {
	Move
	Puyo
	GoalMet bool `json:"goalMet"`
	Dead    bool `json:"dead"`
}

// NewReplay reports what puzzle.Replay returned.
func NewReplay(puzzle nazo.Puzzle, replay nazo.Replay) Replay {
	report := Replay{
		Puyo:      newOutcome(replay.Longest),
		Moves:     make([]Turn, len(replay.Turns)),
		Remaining: NewMoves(replay.Remaining),
		Goal:      goalText(puzzle.Goal),
	}
	report.Start, report.Field = Rows(replay.Start, puyo.Rows), Rows(replay.Field, puyo.Rows)
	report.Score, report.Sent = replay.Score, replay.Sent
	for i, turn := range replay.Turns {
		report.Moves[i] = Turn{newMove(turn.Move), newOutcome(turn.Outcome), turn.GoalMet, turn.Dead}
		report.AllClear = report.AllClear || turn.AllClear
	}
	if replay.SolvedAt > 0 {
		report.GoalMet, report.SolvedAt = true, &replay.SolvedAt
	}
	return report
}

// NewMoves reports a puzzle's moves without playing them.
func NewMoves(moves []nazo.Move) []Move {
	report := make([]Move, len(moves))
	for i, move := range moves {
		report[i] = newMove(move)
	}
	return report
}

func newMove(move nazo.Move) Move {
	if move.IsDrop() {
		return Move{Garbage: &move.Garbage}
	}
	report := Move{Pair: new(move.Pair.String())}
	if move.Placed {
		report.Placement = new(move.Placement.String())
	}
	return report
}

func newOutcome(outcome nazo.Outcome) Puyo {
	return NewTsuChain(outcome.Start, outcome.Steps, outcome.Attack)
}

func goalText(goal nazo.Goal) *string {
	if goal.IsZero() {
		return nil
	}
	return new(goal.String())
}
