package maker_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

func permute(t testing.TB, p nazo.Puzzle, options maker.PermuteOptions) (deals []string) {
	t.Helper()
	err := maker.Permute(t.Context(), p, options, func(made maker.Made) error {
		deals = append(deals, fmt.Sprint(made.Puzzle.Moves, made.Solution))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return deals
}

// plainPermute lays the free puyos out in every order, and solves each new deal by brute force.
func plainPermute(p nazo.Puzzle, options maker.PermuteOptions) (deals []string) {
	var free []int
	var puyos []puyo.Cell
	for i, m := range p.Moves {
		if !m.IsDrop() && !slices.Contains(options.Pinned, i+1) {
			free, puyos = append(free, i), append(puyos, m.Pair.Pivot, m.Pair.Second)
		}
	}
	tried := map[string]bool{}
	var arrange func(laid, left []puyo.Cell)
	arrange = func(laid, left []puyo.Cell) {
		for i := range left {
			arrange(append(slices.Clip(laid), left[i]), slices.Delete(slices.Clone(left), i, i+1))
		}
		if len(left) > 0 {
			return
		}
		dealt := p.With(nil)
		for n, i := range free {
			a, b := laid[2*n], laid[2*n+1]
			if dealt.Moves[i].Pair = (puyo.Pair{Pivot: min(a, b), Second: max(a, b)}); a == b && options.NoDoubles {
				return
			}
		}
		if name := fmt.Sprint(dealt.Moves); !tried[name] {
			tried[name] = true
			if solutions := bruteForce(dealt); len(solutions) == 1 {
				deals = append(deals, name+" "+solutions[0])
			}
		}
	}
	arrange(nil, puyos)
	return deals
}

func checkPermute(t *testing.T, p nazo.Puzzle, options maker.PermuteOptions) (deals int) {
	t.Helper()
	got, want := permute(t, p, options), plainPermute(p, options)
	options.Jobs = 3
	if again := permute(t, p, options); !slices.Equal(got, again) {
		t.Errorf("three jobs give %q, not %q", again, got)
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("%v %v %v with %+v: got %q, want %q", p.Field, p.Moves, p.Goal, options, got, want)
	}
	return len(got)
}

func TestPermuteEveryGoalAgainstBruteForce(t *testing.T) {
	for i, text := range everyGoal {
		for _, made := range generate(t, maker.Options{Goal: goal(text), Moves: 2, Count: 2, Seed: uint64(i)}) {
			if checkPermute(t, made.Puzzle, maker.PermuteOptions{}) == 0 {
				t.Errorf("%s: the puzzle's own deal is missing", text)
			}
			checkPermute(t, made.Puzzle, maker.PermuteOptions{NoDoubles: true})
		}
	}
}

func TestPermutePinsAndDrops(t *testing.T) {
	p := generate(t, maker.Options{Goal: goal("chain=4"), Moves: 3, Colors: 3})[0].Puzzle
	for _, options := range []maker.PermuteOptions{{NoDoubles: true}, {Pinned: []int{2}}, {Pinned: []int{3, 1, 2}, NoDoubles: true}} {
		checkPermute(t, p, options)
	}
	drop := must(link.ParseText("RR....\npairs: GR (0,0,1,0,0,0) GR\ngoal: count-once:all=5"))
	drop.Field.Set(5, 0, puyo.HardGarbage)
	checkPermute(t, drop, maker.PermuteOptions{})
	checkPermute(t, drop, maker.PermuteOptions{Pinned: []int{2, 3}})
}

func TestPermuteSharesMakeUpTheWhole(t *testing.T) {
	p := generate(t, maker.Options{Goal: goal("chain=4"), Moves: 3, Colors: 3})[0].Puzzle
	want := permute(t, p, maker.PermuteOptions{})
	got := append(permute(t, p, maker.PermuteOptions{Shares: 2}), permute(t, p, maker.PermuteOptions{Share: 1, Shares: 2})...)
	if slices.Sort(got); len(want) == 0 || !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPermuteRefuses(t *testing.T) {
	p := must(link.ParseText("RR....\npairs: RR GG\ngoal: chain=1"))
	for id, err := range map[string]error{
		"make.no-such-move": maker.Permute(t.Context(), p, maker.PermuteOptions{Pinned: []int{3}}, nil),
		"make.negative":     maker.Permute(t.Context(), p, maker.PermuteOptions{Jobs: -1}, nil),
		"make.no-goal":      maker.Permute(t.Context(), nazo.Puzzle{Moves: p.Moves}, maker.PermuteOptions{}, nil),
	} {
		if message.Of(err).ID != id {
			t.Errorf("got %v, want %s", err, id)
		}
	}
}

func TestPermuteReportsProgressAndStops(t *testing.T) {
	endless := must(link.ParseText("pairs: RG BY RB GY RG BY RB GY RG BY RB GY\ngoal: chain=6"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := maker.PermuteOptions{Memory: 8 << 20, Progress: func(float64) { cancel() }}
	if err := maker.Permute(ctx, endless, options, func(maker.Made) error { return nil }); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}

func TestRateNeedsASolution(t *testing.T) {
	made := generate(t, maker.Options{Moves: 2})[0]
	if _, err := maker.Rate(made.Puzzle, made.Solution[:1]); err == nil {
		t.Error("half a solution was rated")
	}
	made.Puzzle.Moves[0].Pair = puyo.Pair{Pivot: puyo.Purple, Second: puyo.Purple}
	if _, err := maker.Rate(made.Puzzle, made.Solution); err == nil {
		t.Error("the solution of other pairs was rated")
	}
}

func BenchmarkPermute(b *testing.B) {
	for _, moves := range []int{4, 5} {
		b.Run(fmt.Sprint("moves=", moves), func(b *testing.B) {
			p := generate(b, maker.Options{Goal: goal("chain=6"), Moves: moves, Colors: 3})[0].Puzzle
			for b.Loop() {
				permute(b, p, maker.PermuteOptions{Jobs: 1})
			}
		})
	}
}

func TestFoundMayBeNil(t *testing.T) {
	puzzle, err := link.Parse("ishikawapuyo.net/simu/pn.html?100ba4bqA_A1e1q1__u04")
	if err != nil {
		t.Fatal(err)
	}
	if err := maker.Permute(t.Context(), puzzle, maker.PermuteOptions{}, nil); err != nil {
		t.Error(err)
	}
	if err := maker.Generate(t.Context(), maker.Options{Moves: 1}, nil); err != nil {
		t.Error(err)
	}
}
