package puyo_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
)

// A copy of a game goes on by itself, so a search needs no undo.
func ExampleGame() {
	pairs, err := puyo.Sequence(1, 4) // RR BR BY BY ...
	if err != nil {
		log.Fatal(err)
	}
	game := puyo.Game{Pairs: pairs}
	for game.Score == 0 && !game.Over {
		best := puyo.Placement{X: game.Placed % puyo.Columns}
		for at := range game.Field.Placements(game.Pair(0)) {
			trial := game
			if turn, _ := trial.Place(at); turn.Chains > 0 {
				best = at
			}
		}
		if _, err := game.Place(best); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Placed, "pairs,", game.Score, "points:", game.Field)
	// Output: 5 pairs, 40 points: ..YY../GBBB..
}

func TestGamesMatchTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 0))
	allClears, overflows := 0, 0
	for n := range 400 {
		pairs := make([]puyo.Pair, 7)
		for i := range pairs {
			pairs[i] = puyo.Pair{Pivot: puyo.Red + puyo.Cell(random.IntN(1+n%4)), Second: puyo.Red + puyo.Cell(random.IntN(1+n%4))}
		}
		game, field := puyo.Game{Pairs: pairs}, reference.ParsePuyo("......")
		var placed, score, points, bonus int
		var overflowed [puyo.Columns]bool
		drop := func(x int, c puyo.Cell) (landed bool) {
			for y := range puyo.Rows {
				if field[y][x] == '.' {
					field[y][x] = c.String()[0]
					return true
				}
			}
			return false
		}
		for !game.Over && placed < 60 {
			var turn puyo.Turn
			var err error
			if x := random.IntN(60); x < puyo.Columns {
				var move puyo.Move
				move.Garbage[x] = 1
				drop(x, puyo.Garbage)
				turn, err = game.Play(move)
			} else {
				pair := pairs[placed%len(pairs)]
				choices := slices.Collect(game.Field.Placements(pair))
				at := choices[random.IntN(len(choices))]
				if at.Direction == puyo.Down {
					pair.Pivot, pair.Second = pair.Second, pair.Pivot
				}
				if placed++; !drop(at.X, pair.Pivot) || !drop(at.SecondX(), pair.Second) {
					overflowed[at.X], overflows = true, overflows+1
				}
				turn, err = game.Place(at)
			}
			want := puyo.Turn{Start: turn.Start}
			start := field
			for _, step := range field.Steps() {
				field, points = step.Fell, points+step.Score
				want.Chains, want.Score, want.Sent = want.Chains+1, want.Score+step.Score, want.Sent+points/70+bonus
				points, bonus = points%70, 0
			}
			if want.AllClear = want.Chains > 0 && field == reference.ParsePuyo("......"); want.AllClear {
				bonus, allClears = 30, allClears+1
			}
			score += want.Score
			if err != nil || turn != want || reference.ParsePuyo(turn.Start.String()) != start || reference.ParsePuyo(game.Field.String()) != field ||
				game.Placed != placed || game.Score != score || game.Attack != (puyo.Attack{Points: points, AllClear: bonus > 0}) ||
				game.Overflowed != overflowed || game.Over != (field[11][2] != '.') {
				t.Fatalf("from %s: got %+v, %v and %+v; want %+v and %v", start, turn, err, game, want, field)
			}
		}
	}
	if allClears == 0 || overflows == 0 {
		t.Errorf("the games had %d all clears and %d overflows", allClears, overflows)
	}
}

func TestAMoveThatCannotBePlayedChangesNothing(t *testing.T) {
	game := puyo.Game{Pairs: []puyo.Pair{redBlue}}
	game.Field.DropGarbage([puyo.Columns]int{1: 13, 2: 10})
	refuse := func(move puyo.Move, want error) {
		t.Helper()
		before := fmt.Sprint(game)
		if _, err := game.Play(move); err == nil || want != nil && !errors.Is(err, want) || fmt.Sprint(game) != before {
			t.Errorf("%v: got %v, want %v", move, err, want)
		}
	}
	refuse(puyo.Move{Pair: redBlue, Placed: true}, puyo.ErrUnreachable)
	refuse(puyo.Move{Pair: redBlue}, puyo.ErrNotPlaced)
	refuse(puyo.Move{Pair: redBlue, Placement: puyo.Placement{X: 6}, Placed: true}, nil)
	refuse(puyo.Move{Garbage: [puyo.Columns]int{-1}}, nil)
	if _, err := game.Place(puyo.Placement{X: 2}); err != nil || !game.Over {
		t.Fatal(game, err)
	}
	refuse(puyo.Move{}, puyo.ErrGameOver)
}

func TestAGameDoesNotAllocate(t *testing.T) {
	pairs, _ := puyo.Sequence(1, 3)
	score := 0
	if allocations := testing.AllocsPerRun(5, func() {
		game := puyo.Game{Pairs: pairs}
		for !game.Over {
			game.Place(puyo.Placement{X: game.Placed % puyo.Columns})
			game.Play(puyo.Move{Garbage: [puyo.Columns]int{2: 1}})
		}
		score = game.Score
	}); allocations > 0 || score == 0 {
		t.Errorf("%v allocations, %d points", allocations, score)
	}
}
