package bot_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/versus"
)

// untuned is the first of the sequences that no setting was chosen on.
const untuned = 20_001

// firingAt is the builder, made to fire any chain of so many steps that it has in hand.
func firingAt(steps int) versus.Player {
	return func(ctx context.Context, view versus.View) (versus.Input, error) {
		input, err := bot.Builder(ctx, view)
		most := 0
		for at := range view.You.Field.Placements(view.You.Pairs[0]) {
			game := puyo.Game{Field: view.You.Field, Pairs: view.You.Pairs[:]}
			if turn, _ := game.Place(at); turn.Chains >= steps && turn.Score > most && !game.Over {
				input, most = versus.Quickest(view.You.Field, at), turn.Score
			}
		}
		return input, err
	}
}

// Each iteration is a game. The two change sides after each.
func benchmarkDuels(b *testing.B, name string, strength int, other versus.Player) {
	b.Run(name, func(b *testing.B) {
		wins := 0
		for n := 0; b.Loop(); n++ {
			players := [2]versus.Player{other, other}
			players[n%2] = level(strength, n)
			if winner := duel(b, untuned+n, 4, players[0], players[1]).Winner; winner != nil && *winner == n%2 {
				wins++
			}
		}
		b.ReportMetric(100*float64(wins)/float64(b.N), "%won")
	})
}

func BenchmarkAgainstBuilders(b *testing.B) {
	for _, steps := range []int{3, 5, 8, 10} {
		benchmarkDuels(b, fmt.Sprint("fires", steps), bot.MaxLevel, firingAt(steps))
	}
	benchmarkDuels(b, "builder", bot.MaxLevel, bot.Builder)
}

func BenchmarkLadder(b *testing.B) {
	for n := 2; n <= bot.MaxLevel; n++ {
		benchmarkDuels(b, fmt.Sprint("level", n), n, level(n-1, 0))
	}
}

// Four rows fall after move 16, and no more. The bot must last until move 60. Its opponent
// stands by, with an empty field or with the one that the bot had when the garbage fell.
func BenchmarkDigging(b *testing.B) {
	alive, left, splits, moves := 0, 0, 0, 0
	for n := 0; b.Loop(); n++ {
		game, player := puyo.Game{Pairs: must(puyo.Sequence(untuned+n, 4))}, level(bot.MaxLevel, n)
		var view versus.View
		for game.Placed < 60 && !game.Over {
			view.You = versus.Side{Field: game.Field, Pairs: [3]puyo.Pair{game.Pair(0), game.Pair(1), game.Pair(2)}}
			if n%2 == 0 && game.Placed < 16 {
				view.Opponent = view.You
			}
			at := must(player(b.Context(), view)).Placement
			if moves++; game.Field.Height(at.X) != game.Field.Height(at.SecondX()) {
				splits++
			}
			if must(game.Place(at)); game.Placed == 16 {
				game.Play(puyo.Move{Garbage: [puyo.Columns]int{4, 4, 4, 4, 4, 4}}) // which fails only if the game is over
			}
		}
		if !game.Over {
			alive, left = alive+1, left+game.Field.Count(puyo.Garbage)
		}
	}
	b.ReportMetric(100*float64(alive)/float64(b.N), "%alive")
	b.ReportMetric(float64(left)/float64(alive), "garbage-left")
	b.ReportMetric(100*float64(splits)/float64(moves), "%split")
}
