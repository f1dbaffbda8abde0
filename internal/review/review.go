// Package review finds, in a recorded game, the moves that cost something. It says only
// what a player can check on the field, and has no opinion on shapes. docs/review.md has the rules.
package review

import (
	"cmp"
	"slices"

	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A Review is a game, pair by pair.
type Review struct {
	Game
	Moves []Move
	Summary
}

// A Move is one pair, as it was played.
type Move struct {
	Number int // among the pairs, from 1
	Index  int // in the record's moves, which count garbage too
	Before puyo.Field
	Pairs  []puyo.Pair // those that the player could see, from the one in hand
	Option
	Threat
	Fell     int // the garbage that followed
	Findings []Finding

	options []Option // all ways to play its pair
	had     int      // the longest chain within reach before it
	dead    bool     // it, or the garbage after it, ended the game
}

// A Summary is a game in a few numbers.
type Summary struct {
	Longest     int       // chain
	Moments     []Finding // those that cost most, costliest first
	Puyos, Used int       // colored ones in all, and those that a good chain popped or is ready to
	Splits      int       // pairs
	SplitFrames int
}

// Of reviews a game, given the replay of its record.
func Of(game Game, replay nazo.Replay) Review {
	r := Review{Game: game}
	for i, turn := range replay.Turns {
		if !turn.Move.IsDrop() {
			r.Moves = append(r.Moves, newMove(game, i, len(r.Moves), turn))
		} else if len(r.Moves) > 0 {
			last := &r.Moves[len(r.Moves)-1]
			for _, count := range turn.Move.Garbage {
				last.Fell += count
			}
			last.dead = turn.Dead
		}
	}
	j := judge(r.Moves)
	for i := range r.Moves {
		if !j.longerChain(i) {
			j.lostChain(i)
		}
		j.allClear(i)
		j.leftovers(i)
		j.attack(i)
	}
	j.loss()
	r.sumUp(replay)
	return r
}

func newMove(game Game, index, pairs int, turn nazo.Turn) Move {
	m := Move{Number: pairs + 1, Index: index, Before: turn.Before, Option: try(turn.Before, turn.Move.Pair, turn.Move.Placement), dead: turn.Dead}
	m.options = options(turn.Before, turn.Move.Pair)
	_, m.had = potential(turn.Before)
	if pairs < len(game.Threats) {
		m.Threat = game.Threats[pairs]
	}
	for _, move := range game.Record.Moves[index:] {
		if len(m.Pairs) == coach.VisiblePairs {
			break
		}
		if !move.IsDrop() {
			m.Pairs = append(m.Pairs, move.Pair)
		}
	}
	return m
}

func (r *Review) sumUp(replay nazo.Replay) {
	const goodChain, moments = 4, 3
	ready := bestKey(replay.Field)
	r.Puyos = colored(replay.Start) + 2*len(r.Moves)
	for _, m := range r.Moves {
		r.Longest = max(r.Longest, m.Chains)
		r.Moments = append(r.Moments, m.Findings[:min(len(m.Findings), 1)]...)
		if frames := versus.SplitFrames(m.Before, m.Placement); frames > 0 {
			r.Splits, r.SplitFrames = r.Splits+1, r.SplitFrames+frames
		}
	}
	good := min(max(r.Longest, ready.Chains), goodChain)
	for _, m := range r.Moves {
		if m.Chains >= good {
			r.Used += colored(m.Start) - colored(m.Field)
		}
	}
	if left := ready.Field; ready.Chains >= max(good, 1) {
		left.Run()
		r.Used += colored(replay.Field) - colored(left)
	}
	slices.SortStableFunc(r.Moments, func(a, b Finding) int { return cmp.Compare(b.Cost, a.Cost) })
	r.Moments = r.Moments[:min(len(r.Moments), moments)]
}

func colored(f puyo.Field) int {
	return puyo.Columns*puyo.Rows - f.Count(puyo.Empty) - f.Count(puyo.Garbage) - f.Count(puyo.HardGarbage)
}
