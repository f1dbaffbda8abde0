package nazo_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func ExampleSolve() {
	puzzle, err := link.ParseText("..B.B./..GRB./..GRY./BBBGRB\npairs: GR YY BY\ngoal: chain=5 & clear:all")
	if err != nil {
		log.Fatal(err)
	}
	summary, err := nazo.Solve(context.Background(), puzzle, nazo.Options{}, func(solution nazo.Solution) error {
		fmt.Println(solution)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", summary)
	// Output:
	// 45 6N 6S
	// {Count:1 Complete:true}
}

func ExampleSolveBest() {
	puzzle, err := link.ParseText("G...../RG..../RG....\npairs: RR GB")
	if err != nil {
		log.Fatal(err)
	}
	_, err = nazo.SolveBest(context.Background(), puzzle, nazo.ByChain, nazo.Options{}, func(solution nazo.Solution) error {
		replay, err := puzzle.With(solution).Replay()
		fmt.Println(solution, "makes a chain of", replay.Chains())
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1N 2N makes a chain of 2
	// 1N 23 makes a chain of 2
	// 1N 21 makes a chain of 2
}
