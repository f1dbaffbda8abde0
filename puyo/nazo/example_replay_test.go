package nazo_test

import (
	"fmt"
	"log"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func ExampleParseGoal() {
	goal, err := nazo.ParseGoal("clear:red & chain >= 3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(goal)
	fmt.Println(goal == nazo.Goal{Kind: nazo.Chain, N: 3, AtLeast: true, Clear: nazo.Red})
	// Output:
	// chain>=3&clear:R
	// true
}

func ExamplePuzzle_Replay() {
	puzzle, err := link.ParseText("R...../R.G.../R.G...\npairs: BG@4S RG@2N YY\ngoal: chain=1")
	if err != nil {
		log.Fatal(err)
	}
	replay, err := puzzle.Replay()
	if err != nil {
		log.Fatal(err)
	}
	for _, turn := range replay.Turns {
		fmt.Println(turn.Move, "scores", turn.Score, "and leaves", turn.Field)
	}
	fmt.Println("solved by move", replay.SolvedAt, "with", replay.Remaining, "to spare")
	// Output:
	// BG@4S scores 0 and leaves R...../R.GB../R.GG..
	// RG@2N scores 240 and leaves ...B..
	// solved by move 2 with [YY] to spare
}
