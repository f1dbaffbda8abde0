package bot

import (
	"context"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// A game of [Play] ends with the first chain of GameScore points, after GameMoves moves, or when it is lost.
const (
	GameMoves = network.GameMoves
	GameScore = 80_000
)

// A Game is the record of one that the bot played.
type Game struct {
	Moves     []Move
	Best      puyo.Result // the chain with the highest score
	Lost      bool
	Positions int // the effort of all moves together
}

// Play plays one game from the empty field. The pairs come in order, and start
// over if they run out. The bot sees only the next few: visible counts the pair
// in hand too, from 1 to [MaxVisible]. If the context ends first, Play returns
// the game so far with the context's error.
func Play(ctx context.Context, pairs []puyo.Pair, visible int, options Options) (game Game, err error) {
	if visible < 1 || visible > MaxVisible {
		return game, &ArgumentError{"visible", message.New("bot.visible", "visible", visible, "most", MaxVisible)}
	}
	if err := checkPairs(pairs); err != nil {
		return game, err
	}
	progress := options.Progress
	options.Progress = nil
	for g := (puyo.Game{Pairs: pairs}); g.Placed < GameMoves && game.Best.Score < GameScore && !g.Over; {
		p := Position{Field: g.Field, Pairs: []puyo.Pair{g.Pair(0), g.Pair(1), g.Pair(2)}[:visible], MovesLeft: GameMoves - g.Placed, Overflowed: g.Overflowed}
		if progress != nil {
			progress(float64(len(game.Moves)) / GameMoves)
		}
		s, err := newSearch(ctx, p, options)
		if err != nil {
			return game, err
		}
		choices := s.rank()
		if err := ctx.Err(); err != nil {
			return game, err
		}
		m := Move{Pair: p.Pairs[0], Placement: choices[0].Placement, Placed: true}
		game.Moves, game.Positions = append(game.Moves, m), game.Positions+int(s.positions.Load())
		turn, _ := g.Play(m) // every choice is within reach
		if game.Lost = g.Over; !g.Over && turn.Score > game.Best.Score {
			game.Best = turn.Result
		}
	}
	return game, nil
}
