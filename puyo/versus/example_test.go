package versus_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/versus"
)

// Player 0 fills the columns in turn, and player 1 piles everything on the third.
func ExampleMatch() {
	pairs, err := puyo.Sequence(1, 4)
	if err != nil {
		log.Fatal(err)
	}
	match := versus.New(pairs, 0)
	for player, ok := match.Next(); ok; player, ok = match.Next() {
		game, at := match.Game(player), puyo.Placement{X: 2}
		if player == 0 {
			at.X = game.Placed % puyo.Columns
		}
		if err := match.Place(player, versus.Quickest(game.Field, at)); err != nil {
			log.Fatal(err)
		}
	}
	winner, _ := match.Result()
	fmt.Println("player", winner, "wins at frame", match.Frame())
	// Output: player 0 wins at frame 240
}

func ExampleRecording_Play() {
	match, err := versus.Start(1, 4, 0)
	if err != nil {
		log.Fatal(err)
	}
	weak, _ := bot.Level(1, 0)
	strong, _ := bot.Level(6, 0)
	if err := match.Play(context.Background(), [2]versus.Player{weak, strong}); err != nil {
		log.Fatal(err)
	}
	fmt.Println("winner:", *match.Record.Winner)
	// Output: winner: 1
}
