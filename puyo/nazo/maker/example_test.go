package maker_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

func ExampleGenerate() {
	options := maker.Options{Goal: nazo.Goal{Kind: nazo.Chain, N: 5}, Moves: 3, Colors: 4, Level: maker.Hard, Count: 2}
	err := maker.Generate(context.Background(), options, func(made maker.Made) error {
		// link.Encode(made.Puzzle, link.Ishikawa) gives a link to share.
		replay, err := made.Puzzle.With(made.Solution).Replay()
		fmt.Println(made.Difficulty.Level, "puzzle: move", replay.SolvedAt, "sets off", replay.Chains(), "steps")
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// hard puzzle: move 3 sets off 5 steps
	// hard puzzle: move 3 sets off 5 steps
}

func ExamplePermute() {
	puzzle, err := link.Parse("https://ishikawapuyo.net/simu/pn.html?100ba4bqA_A1e1q1__u04")
	if err != nil {
		log.Fatal(err)
	}
	err = maker.Permute(context.Background(), puzzle, maker.PermuteOptions{}, func(deal maker.Made) error {
		fmt.Println(deal.Puzzle.Moves, deal.Solution)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// [RY GG GB] 34 56 54
	// [GG RY GB] 56 34 54
}
