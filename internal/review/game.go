package review

import (
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A Game is one player's record.
type Game struct {
	// Record has the moves, with the garbage that fell between them.
	Record nazo.Puzzle
	// Threats has, in a match, what hung over the player as each pair was due.
	Threats []Threat
	// Names are, in a match, the player's and the opponent's.
	Names    [2]string
	Sequence int
}

// A Threat is the garbage that a player could see coming, and what it took to cancel it.
type Threat struct {
	Waiting int
	Rate    int // points a puyo
	Attack  puyo.Attack
}

func (t Threat) canceledBy(score int) int {
	if score == 0 || t.Rate == 0 {
		return 0
	}
	bonus := puyo.Attack{AllClear: t.Attack.AllClear}
	return (score+t.Attack.Points)/t.Rate + bonus.Send(1)
}

// FromMatch returns one player's side of a match, with some more of its pairs to play on with.
func FromMatch(record versus.Record, player int) (game Game, err error) {
	const morePairs = 30
	replay, err := record.Replay()
	if err != nil {
		return game, err
	}
	game.Names, game.Sequence = [2]string{record.Players[player], record.Players[1-player]}, record.Sequence
	for i, ok := replay.Next(); ok; i, ok = replay.Next() {
		move := record.Moves[i]
		if move.Player != player {
			continue
		}
		view := replay.View(player)
		you := view.You
		game.Threats = append(game.Threats, Threat{you.Ready + you.Coming, view.Rate, puyo.Attack{Points: you.Remainder, AllClear: you.AllClear}})
		game.Record.Moves = append(game.Record.Moves, puyo.Move{Pair: you.Pairs[0], Placement: move.Placement, Placed: true})
		if move.Fell != nil {
			game.Record.Moves = append(game.Record.Moves, puyo.Move{Garbage: *move.Fell})
		}
	}
	end := replay.Game(player)
	for i := range morePairs {
		game.Record.Moves = append(game.Record.Moves, puyo.Move{Pair: end.Pair(i)})
	}
	return game, nil
}
