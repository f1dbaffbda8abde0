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
	game := puyo.Game{Field: field}
	outcome, _ := play(&game, Move{}) // a drop of no garbage
	return outcome
}

// play plays a move, and tells its chain step by step.
func play(game *puyo.Game, move Move) (Outcome, error) {
	attack := game.Attack
	turn, err := game.Play(move)
	outcome := Outcome{Start: turn.Start, Steps: turn.Start.Steps(), Field: game.Field, Score: turn.Score, Attack: attack, Sent: turn.Sent, AllClear: turn.AllClear}
	outcome.Sends = slices.Grow(outcome.Sends, turn.Chains)
	for _, step := range outcome.Steps {
		withoutBonus := puyo.Attack{Points: attack.Points}
		sent := attack.Send(step.Score)
		outcome.Sends = append(outcome.Sends, Send{Garbage: sent, Bonus: sent - withoutBonus.Send(step.Score)})
	}
	return outcome, err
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
	Game      puyo.Game `json:"-"` // as the moves left it, to play on from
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
	r := Replay{Start: p.Field, Game: puyo.Game{Field: p.Field}}
	judge := referee{plan: newPlan(Puzzle{Goal: p.Goal})}
	playable, lastPair := playableMoves(p.Moves)
	for i, move := range p.Moves[:playable] {
		if i > lastPair && (r.Game.Over || r.SolvedAt > 0) {
			break
		}
		before := r.Game.Field
		outcome, err := play(&r.Game, move)
		if err != nil {
			return Replay{}, &MoveError{Number: i + 1, Move: move, Err: err}
		}
		met := !p.Goal.IsZero() && judge.meets(outcome.Start)
		r.add(outcome)
		r.Turns = append(r.Turns, Turn{move, before, outcome, met, r.Game.Over})
		if r.GameOver = r.Game.Over && !met; met && r.SolvedAt == 0 {
			r.SolvedAt = len(r.Turns)
		}
	}
	if len(r.Turns) == 0 {
		r.add(Run(p.Field))
	}
	switch r.Remaining = slices.Clone(p.Moves[len(r.Turns):]); {
	case p.Goal.IsZero():
		r.Verdict = NoGoal
	case r.SolvedAt > 0:
		r.Verdict = GoalMet
	case len(r.Remaining) > 0 && !r.GameOver:
		r.Verdict = GoalOpen
	default:
		r.Verdict = GoalMissed
	}
	return r, nil
}

// add adds the next chain to the totals.
func (r *Replay) add(chain Outcome) {
	r.Field, r.Score, r.Sent, r.AllClear = chain.Field, r.Score+chain.Score, r.Sent+chain.Sent, r.AllClear || chain.AllClear
	if len(r.Turns) == 0 || len(chain.Steps) > r.Chains() {
		r.Longest = chain
	}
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
