package nazo_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo/nazo"
)

func TestSharesMakeUpTheWhole(t *testing.T) {
	for _, p := range []nazo.Puzzle{manySolutions(t), ishikawa(t, "oo0ho0hwrqb_21G1E1__w05"), ishikawa(t, "_010101010101__u01")} {
		want := solutions(t, p, nazo.Options{})
		var got []string
		for share := range 3 {
			got = append(got, solutions(t, p, nazo.Options{Jobs: 1 + share, Share: share, Shares: 3})...)
		}
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%v: the shares have %d solutions, and the whole has %d", p.Moves, len(got), len(want))
		}
	}
	if _, err := nazo.Solve(t.Context(), manySolutions(t), nazo.Options{Share: 2, Shares: 2}, nil); err == nil {
		t.Error("a share that there is not was searched")
	}
}

func TestKeepPlacedFindsTheSolutionsThatBeginSo(t *testing.T) {
	rng, tried := rand.New(rand.NewPCG(6, 18)), 0
	for i := range 300 {
		p := randomPuzzle(t, rng, nazo.Kind(i)%(nazo.CountTotal+1), []int{500, 30000}[i%10/9])
		all := solutions(t, p, nazo.Options{})
		if len(all) == 0 {
			continue
		}
		chosen, err := p.ParseSolution(all[rng.IntN(len(all))])
		if err != nil {
			t.Fatal(err)
		}
		begun := chosen[:1+rng.IntN(len(chosen))]
		want := slices.DeleteFunc(all, func(s string) bool { return !strings.HasPrefix(s, begun.String()) })
		if got := solutions(t, p.With(begun), nazo.Options{KeepPlaced: true}); !slices.Equal(got, want) {
			t.Fatalf("%v %v %v after %v: got %v, want %v", p.Field, p.Moves, p.Goal, begun, got, want)
		}
		tried++
	}
	if tried < 50 {
		t.Errorf("only %d puzzles had a solution", tried)
	}
}
