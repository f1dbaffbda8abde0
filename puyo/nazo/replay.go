package nazo

import (
	"slices"

	"github.com/tilefall/tilefall/puyo"
)

// An Outcome is what became of a field when its chain ran to the end. If
// nothing popped, it has no steps.
type Outcome struct {
	Start    puyo.Field  // before the first step
	Steps    []puyo.Step // the chain
	Field    puyo.Field  // after the last step
	Score    int
	Attack   puyo.Attack // what earlier chains carried over to this one
	Sent     int         // garbage puyos, that carry included
	Sends    []Send      // the share of each step in that
	AllClear bool        // the chain left the field empty
}

// A Send is the garbage that one step sends to the opponent.
type Send struct {
	Garbage int
	Bonus   int // how many of those pay for an earlier all clear
}

// Run plays the chain that is ready on a field, as the first of a game. Floating
// puyos are taken as given; call [puyo.Field.Settle] first for the real game's rule.
func Run(field puyo.Field) Outcome {
	g := game{Replay: Replay{Field: field}}
	return g.run()
}

// A Verdict says where a replay stands with its goal.
type Verdict string

// The verdicts.
const (
	NoGoal     Verdict = "none"
	GoalOpen   Verdict = "open"   // not met so far, and a move can still be played
	GoalMet    Verdict = "met"    // by the move Replay.SolvedAt
	GoalMissed Verdict = "missed" // not met, and the moves have run out or the game is over
)

// A Turn is one move as it was played. The Outcome starts with the move's
// puyos on the field.
type Turn struct {
	Move   Move
	Before puyo.Field
	Outcome
	GoalMet bool // the goal holds after this move
	Dead    bool // column 3, row 12 is filled after this move; GoalMet outranks it
}

// A Replay is the story of a puzzle's placed moves.
//
// When no move was played, the chain that is ready on the field stands in for
// one: it is Longest, and gives Field, Score and Sent. It meets no goal.
type Replay struct {
	Start     puyo.Field // the puzzle's field, after any floating puyos fell
	Turns     []Turn     // the moves played
	Remaining []Move     // the moves to come
	Longest   Outcome    // the longest chain; of several, the first
	Field     puyo.Field // the field at the end
	Score     int        // over all moves
	Sent      int        // garbage puyos, over all moves
	SolvedAt  int        // the move that first met the goal, counting from 1; 0 if none did
	AllClear  bool       // some chain left the field empty
	GameOver  bool       // the last move played lost the game: it is Dead, and did not meet the goal
	Verdict   Verdict
}

// Chains returns the number of steps in the longest chain.
func (r Replay) Chains() int { return len(r.Longest.Steps) }

// Replay plays the moves up to the first pair that is not placed. Floating
// puyos fall first, and a group that is ready pops as part of the first move.
//
// A pair that is placed after the goal was met is played too, but garbage
// stops falling once the puzzle is solved or lost and no placed pair follows.
// A placement that cannot be reached, or a move after death, is a *MoveError.
func (p Puzzle) Replay() (Replay, error) {
	if err := p.Validate(); err != nil {
		return Replay{}, err
	}
	p.Field.Settle()
	g := game{Replay: Replay{Start: p.Field, Field: p.Field}, goal: p.Goal}
	playable, lastPair := playableMoves(p.Moves)
	for i, move := range p.Moves[:playable] {
		if i > lastPair && (g.dead() || g.SolvedAt > 0) {
			break
		}
		if err := g.play(move); err != nil {
			return Replay{}, &MoveError{Number: i + 1, Move: move, Err: err}
		}
	}
	if len(g.Turns) == 0 {
		g.run()
	}
	g.Remaining = slices.Clone(p.Moves[len(g.Turns):])
	g.Verdict = g.verdict()
	return g.Replay, nil
}

func (g *game) verdict() Verdict {
	switch {
	case g.goal.IsZero():
		return NoGoal
	case g.SolvedAt > 0:
		return GoalMet
	case len(g.Remaining) > 0 && !g.GameOver:
		return GoalOpen
	}
	return GoalMissed
}

// playableMoves counts the moves before the first unplaced pair, and gives the
// index of the last pair among them, or -1.
func playableMoves(moves []Move) (count, lastPair int) {
	lastPair = -1
	for i, move := range moves {
		if move.IsDrop() {
			continue
		}
		if !move.Placed {
			return i, lastPair
		}
		lastPair = i
	}
	return len(moves), lastPair
}

// A game is a replay in progress.
type game struct {
	Replay
	goal   Goal
	attack puyo.Attack
	popped tally
}

// dead is never true before the first move: death is judged after a chain.
func (g *game) dead() bool { return len(g.Turns) > 0 && g.Field.Dead() }

func (g *game) play(move Move) error {
	turn := Turn{Move: move, Before: g.Field}
	switch {
	case g.dead():
		return ErrDead
	case move.IsDrop():
		move.drop(&g.Field)
	case g.Field.CanReach(move.Placement):
		g.Field.Place(move.Pair, move.Placement)
	default:
		return ErrUnreachable
	}
	turn.Outcome = g.run()
	turn.GoalMet = g.goal.met(turn.Steps, g.popped, g.Field)
	turn.Dead = g.Field.Dead()
	g.GameOver = turn.Dead && !turn.GoalMet
	g.Turns = append(g.Turns, turn)
	if turn.GoalMet && g.SolvedAt == 0 {
		g.SolvedAt = len(g.Turns)
	}
	return nil
}

// run pops the field until it is quiet, and adds the chain to the totals.
func (g *game) run() Outcome {
	outcome := Outcome{Start: g.Field, Steps: g.Field.Steps(), Attack: g.attack}
	outcome.Sends = slices.Grow(outcome.Sends, len(outcome.Steps))
	for _, step := range outcome.Steps {
		g.Field = step.Field
		g.popped.add(step)
		outcome.Score += step.Score
		withoutBonus := puyo.Attack{Points: g.attack.Points}
		sent := g.attack.Send(step.Score)
		outcome.Sent += sent
		outcome.Sends = append(outcome.Sends, Send{Garbage: sent, Bonus: sent - withoutBonus.Send(step.Score)})
	}
	outcome.Field = g.Field
	if len(outcome.Steps) > 0 && g.Field == (puyo.Field{}) {
		outcome.AllClear, g.AllClear, g.attack.AllClear = true, true, true
	}
	g.Score += outcome.Score
	g.Sent += outcome.Sent
	if len(g.Turns) == 0 || len(outcome.Steps) > g.Chains() {
		g.Longest = outcome
	}
	return outcome
}
