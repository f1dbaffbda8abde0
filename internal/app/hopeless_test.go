package app

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func TestAGoalThatCanNeverBeMetSaysWhy(t *testing.T) {
	field, _ := puyo.Parse("B#..../RRRGG.")
	moves := []nazo.Move{{Pair: puyo.Pair{Pivot: puyo.Red, Second: puyo.Green}}, {Pair: puyo.Pair{Pivot: puyo.Green, Second: puyo.Red}}}
	for text, want := range map[string]string{
		"colors-total=35": "solve.never-colors", "colors-once>=3": "solve.never-colors", "colors-once=0": "solve.never-few",
		"chain=3": "solve.never-groups", "places:R=2": "solve.never-groups", "connected:colored=6": "solve.never-puyos",
		"count-total:all=11": "solve.never-puyos", "count-once:R=3": "solve.never-few", "connected:G=2": "solve.never-few",
		"clear:all": "solve.never-clear", "clear:R": "", "chain=2": "", "count-once:garbage=1": "", "count-once:R=0": "",
	} {
		goal, err := nazo.ParseGoal(text)
		got := ""
		if why := hopeless(nazo.Puzzle{Field: field, Moves: moves, Goal: goal}); why != nil {
			got = why.ID
		}
		if err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestNoHopelessPuzzleHasASolution(t *testing.T) {
	random, reasons := rand.New(rand.NewPCG(1, 2)), 0
	color := func() puyo.Cell { return puyo.Red + puyo.Cell(random.IntN(2)) }
	for range 5000 {
		p := nazo.Puzzle{Moves: []nazo.Move{{Pair: puyo.Pair{Pivot: color(), Second: color()}}, {Pair: puyo.Pair{Pivot: color(), Second: color()}}}}
		for range random.IntN(12) {
			p.Field.Set(random.IntN(4), random.IntN(4), puyo.Garbage+puyo.Cell(random.IntN(4)))
		}
		p.Goal = nazo.Goal{Kind: nazo.Kind(random.IntN(8)), Clear: nazo.Selector(random.IntN(2) * random.IntN(6))}
		if p.Goal.Kind != nazo.NoCount {
			p.Goal.N, p.Goal.AtLeast = random.IntN(7), random.IntN(2) == 0
		}
		if p.Goal.Kind.Selects() {
			p.Goal.Of = nazo.All + nazo.Selector(random.IntN(5))
		}
		if why := hopeless(p); why != nil && p.Validate() == nil {
			reasons++
			if summary, err := nazo.Solve(t.Context(), p, nazo.Options{Limit: 1}, nil); err != nil || summary.Count > 0 {
				t.Fatalf("%v has a solution (%v), though %v", p, err, why)
			}
		}
	}
	if reasons < 1000 {
		t.Errorf("only %d puzzles were hopeless", reasons)
	}
}
