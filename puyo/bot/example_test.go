package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
)

// A game with the bot as its player, up to the first big chain.
func ExampleThink() {
	pairs, err := puyo.Sequence(2, 4)
	if err != nil {
		log.Fatal(err)
	}
	var field puyo.Field
	for i := 0; i+2 <= len(pairs) && !field.Dead(); i++ {
		position := bot.Position{Field: field, Pairs: pairs[i : i+2]}
		advice, err := bot.Think(context.Background(), position, bot.Options{Effort: bot.LowEffort})
		if err != nil {
			log.Fatal(err)
		}
		field.Place(pairs[i], advice.Choices[0].Placement)
		if chain := field.Run(); chain.Chains >= 10 {
			fmt.Println("fired ten steps or more")
			break
		}
	}
	// Output: fired ten steps or more
}

func ExamplePlay() {
	pairs, err := puyo.Sequence(2, 4)
	if err != nil {
		log.Fatal(err)
	}
	game, err := bot.Play(context.Background(), pairs, 2, bot.Options{Effort: bot.LowEffort})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("reached the target:", game.Best.Score >= bot.Target)
	// Output: reached the target: true
}
