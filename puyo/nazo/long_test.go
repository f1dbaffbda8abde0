package nazo_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// everyMove plays every sequence of placements, with no prune and no merge, until visit says
// that one has ended. It is quicker than bruteForce, and knows nothing of goals.
func everyMove(p nazo.Puzzle, visit func(played nazo.Solution, chain puyo.Result, after puyo.Field) (ended bool)) {
	moves := slices.Clone(p.Moves)
	var extend func(depth int, field puyo.Field)
	finish := func(depth int, field puyo.Field) {
		if chain := field.Run(); !visit(moves[:depth+1], chain, field) && !field.Dead() && depth+1 < len(moves) {
			extend(depth+1, field)
		}
	}
	extend = func(depth int, field puyo.Field) {
		move := &moves[depth]
		switch {
		case move.Hard:
			field.DropHardGarbage(move.Garbage)
			finish(depth, field)
		case move.IsDrop():
			field.DropGarbage(move.Garbage)
			finish(depth, field)
		default:
			for at := range field.Placements(move.Pair) {
				next := field
				next.Place(move.Pair, at)
				move.Placement, move.Placed = at, true
				finish(depth, next)
			}
		}
	}
	if p.Field.Settle(); len(moves) > 0 {
		extend(0, p.Field)
	}
}

// endingWith lists the sequences that end at their first chain of some sort.
func endingWith(p nazo.Puzzle, wanted func(chain puyo.Result, after puyo.Field) bool) (all []string) {
	everyMove(p, func(played nazo.Solution, chain puyo.Result, after puyo.Field) bool {
		ends := wanted(chain, after)
		if ends {
			all = append(all, played.String())
		}
		return ends
	})
	return all
}

func bestOf(p nazo.Puzzle) (best puyo.Result) {
	everyMove(p, func(_ nazo.Solution, chain puyo.Result, _ puyo.Field) bool {
		best = puyo.Result{Chains: max(best.Chains, chain.Chains), Score: max(best.Score, chain.Score)}
		return false
	})
	return best
}

// scarcePuzzle has few colored puyos, some of them on towers of garbage, so that its
// best chain needs nearly all. That is where the bounds cut, and could cut too much.
func scarcePuzzle(rng *rand.Rand, sequences int) (p nazo.Puzzle) {
	colors := 2 + rng.IntN(2)
	color := func() puyo.Cell { return puyo.Red + puyo.Cell(rng.IntN(colors)) }
	tall := rng.IntN(3) == 0
	for x := range puyo.Columns {
		floor := rng.IntN(2)
		if tall {
			floor = 8 + rng.IntN(4) - 2*(x/2&1)
		}
		for y := range min(floor+rng.IntN(2)*rng.IntN(5), puyo.Rows) {
			if p.Field.Set(x, y, color()); y < floor || p.Field.Chains() > 0 {
				p.Field.Set(x, y, []puyo.Cell{puyo.Garbage, puyo.Garbage, puyo.HardGarbage}[rng.IntN(3)])
			}
		}
	}
	for {
		move := nazo.Move{Pair: puyo.Pair{Pivot: color(), Second: color()}}
		switch {
		case rng.IntN(12) == 0:
			move = nazo.Move{Garbage: [6]int{rng.IntN(2), rng.IntN(2), 0, 1, 0, rng.IntN(2)}, Hard: rng.IntN(2) == 0}
		case move.Pair.Pivot == move.Pair.Second || rng.IntN(3) == 0:
			move.Pair.Second = move.Pair.Pivot
			sequences /= 11
		default:
			sequences /= 22
		}
		if sequences == 0 {
			return p
		}
		p.Moves = append(p.Moves, move)
	}
}

func same(t *testing.T, p nazo.Puzzle, what string, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("%v %v, %s:\n got %d: %.300s\nwant %d: %.300s", p.Field, p.Moves, what, len(got), fmt.Sprint(got), len(want), fmt.Sprint(want))
	}
}

func TestGoalsWithNothingToSpare(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 1))
	for i := range 300 {
		sequences := 12_000
		if i%20 == 0 {
			sequences = 700_000 // enough for the tables and the workers
		}
		p := scarcePuzzle(rng, sequences)
		best := bestOf(p)
		cleared := []nazo.Selector{nazo.Red, nazo.Colored}[i/2%2]
		for _, p.Goal = range []nazo.Goal{{Kind: nazo.Chain, N: best.Chains}, {Kind: nazo.Chain, N: max(best.Chains-i%2, 1), AtLeast: true, Clear: cleared}} {
			want := endingWith(p, func(chain puyo.Result, after puyo.Field) bool {
				for cell := puyo.Red; cell <= puyo.Blue; cell++ {
					if p.Goal.Clear.Matches(cell) && after.Count(cell) > 0 {
						return false
					}
				}
				return chain.Chains == p.Goal.N || p.Goal.AtLeast && chain.Chains > p.Goal.N
			})
			same(t, p, p.Goal.String(), solutions(t, p, nazo.Options{Jobs: 1 + i%3}), want)
		}
	}
}

func TestSolveBestMatchesBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 1))
	for i := range 200 {
		p := randomPuzzle(t, rng, nazo.Chain, 6000)
		if i%40 == 0 {
			p = scarcePuzzle(rng, 700_000)
		}
		best := bestOf(p)
		for by, wanted := range map[nazo.Measure]func(puyo.Result, puyo.Field) bool{
			nazo.ByChain: func(chain puyo.Result, _ puyo.Field) bool { return chain.Chains == max(best.Chains, 1) },
			nazo.ByScore: func(chain puyo.Result, _ puyo.Field) bool { return chain.Score == max(best.Score, 1) },
		} {
			var got []string
			summary, err := nazo.SolveBest(t.Context(), p, by, nazo.Options{Jobs: 1 + i%3}, func(s nazo.Solution) error {
				got = append(got, s.String())
				return nil
			})
			if err != nil || !summary.Complete || summary.Count != len(got) {
				t.Fatalf("%+v, %v", summary, err)
			}
			same(t, p, string(by), got, endingWith(p, wanted))
		}
	}
}

func typed(t testing.TB, text string) nazo.Puzzle {
	t.Helper()
	p, err := link.ParseText(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSolveBestPassesOnItsRecordWhenStopped(t *testing.T) {
	p, chains := typed(t, "pairs: RG BY RG BY RB GY RB GY RY GB RY GB"), 0
	summary, err := nazo.SolveBest(t.Context(), p, nazo.ByChain, nazo.Options{Budget: 300_000}, func(s nazo.Solution) error {
		replay, err := p.With(s).Replay()
		chains = replay.Chains()
		return err
	})
	if !errors.Is(err, nazo.ErrBudget) || summary.Count != 1 || summary.Complete || chains < 1 {
		t.Errorf("got %+v, %v, and a chain of %d", summary, err, chains)
	}
	if _, err := nazo.SolveBest(t.Context(), p, "size", nazo.Options{}, nil); err == nil {
		t.Error("an unknown measure was taken")
	}
}

func TestAnyOrderGivesEachSolutionOnce(t *testing.T) {
	for _, p := range []nazo.Puzzle{manySolutions(t), typed(t, "B.....\npairs: RG BG RB GG RB RB\ngoal: chain=3&clear:all")} {
		want := solutions(t, p, nazo.Options{})
		slices.Sort(want)
		for jobs := 1; jobs <= 3; jobs++ {
			got := solutions(t, p, nazo.Options{Jobs: jobs, AnyOrder: true})
			slices.Sort(got)
			same(t, p, "any order", got, want)
		}
	}
}

func TestAnyOrderReachesWhatTheFixedOrderCannot(t *testing.T) {
	for _, goal := range []string{"chain>=5", "count-once:all>=20", "connected:R>=11", "places:all=3", "chain>=4&clear:all"} {
		p := typed(t, "pairs: RG RB GB RR GB RG RB GB RR GB RG RB GB RR\ngoal: "+goal)
		options := nazo.Options{Limit: 1, Budget: 4_000_000, AnyOrder: true}
		summary, err := nazo.Solve(t.Context(), p, options, func(s nazo.Solution) error {
			replay, err := p.With(s).Replay()
			if replay.SolvedAt != len(s) {
				t.Errorf("%s: %v is solved at move %d", goal, s, replay.SolvedAt)
			}
			return err
		})
		if summary.Count != 1 || err != nil {
			t.Errorf("%s: %+v, %v", goal, summary, err)
		}
	}
}

// A puyo that is lost above row 13 need not be cleared, wherever it was dropped.
func TestPuyosLostAboveTheField(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 2))
	color := func() puyo.Cell { return puyo.Red + puyo.Cell(rng.IntN(3)) }
	solvable := 0
	for range 1500 {
		p := nazo.Puzzle{Goal: nazo.Goal{Kind: nazo.Chain, N: 1, Clear: nazo.Red + nazo.Selector(rng.IntN(3))}}
		for x := range puyo.Columns {
			height := 10 + rng.IntN(3) - 3*(x/2&1)
			for y := range height {
				p.Field.Set(x, y, puyo.Garbage)
			}
			if x/2 == 1 {
				p.Field.Set(x, height-1, color())
				p.Field.Set(x, height-2, color())
			}
		}
		for range 3 {
			p.Moves = append(p.Moves, nazo.Move{Pair: puyo.Pair{Pivot: color(), Second: color()}})
		}
		cleared := puyo.Red + puyo.Cell(p.Goal.Clear-nazo.Red)
		want := endingWith(p, func(chain puyo.Result, after puyo.Field) bool { return chain.Chains == 1 && after.Count(cleared) == 0 })
		same(t, p, p.Goal.String(), solutions(t, p, nazo.Options{}), want)
		solvable += min(len(want), 1)
	}
	if solvable < 100 {
		t.Errorf("only %d puzzles have a solution", solvable)
	}
}
