package nazo_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func ishikawa(t testing.TB, query string) nazo.Puzzle {
	t.Helper()
	p, err := link.Parse("https://ishikawapuyo.net/simu/pn.html?" + query)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func solutions(t testing.TB, p nazo.Puzzle, options nazo.Options) []string {
	t.Helper()
	var all []string
	summary, err := nazo.Solve(t.Context(), p, options, func(s nazo.Solution) error {
		all = append(all, s.String())
		return nil
	})
	if want := (nazo.Summary{Count: len(all), Complete: len(all) != options.Limit || options.Limit == 0}); err != nil || summary != want {
		t.Fatalf("Solve = %+v, %v; want %+v", summary, err, want)
	}
	return all
}

// bruteForce replays every sequence of placements, with no prune and no merge.
func bruteForce(t *testing.T, p nazo.Puzzle) (all []string) {
	p.Field.Settle()
	var extend func(played nazo.Solution, field puyo.Field)
	extend = func(played nazo.Solution, field puyo.Field) {
		if len(played) == len(p.Moves) {
			return
		}
		move := p.Moves[len(played)]
		placements := []puyo.Placement{{}}
		if !move.IsDrop() {
			move.Placed, placements = true, slices.Collect(field.Placements(move.Pair))
		}
		for _, move.Placement = range placements {
			moves := append(played[:len(played):len(played)], move)
			replay, err := nazo.Puzzle{Field: p.Field, Moves: moves, Goal: p.Goal}.Replay()
			if err != nil {
				t.Fatal(err)
			}
			var popped tally
			var last []puyo.Step
			for _, turn := range replay.Turns {
				for _, step := range turn.Steps {
					popped.add(step)
				}
				last = turn.Steps
			}
			switch solved := met(p.Goal, last, popped, replay.Field); {
			case solved != (replay.SolvedAt > 0):
				t.Fatalf("%v on %v: the replay meets %v at move %d", moves, p.Field, p.Goal, replay.SolvedAt)
			case solved:
				all = append(all, moves.String())
			case !replay.Field.Dead():
				extend(moves, replay.Field)
			}
		}
	}
	extend(nil, p.Field)
	return all
}

// randomPuzzle draws a puzzle with at most so many sequences of placements.
func randomPuzzle(t *testing.T, rng *rand.Rand, kind nazo.Kind, sequences int) nazo.Puzzle {
	palette := []string{"RG", "RGB", "RGB#", "RGBY", "RGBYP#", "RG###", "RGB.", "RGH", "RGB#H"}[rng.IntN(9)]
	heights := [][2]int{{0, 1}, {0, 3}, {0, 3}, {0, 7}, {0, 13}, {9, 13}, {11, 12}}[rng.IntN(7)]
	var field puyo.Field
	for x := range puyo.Columns {
		for y := range heights[0] + rng.IntN(heights[1]-heights[0]+1) {
			cell, _ := puyo.ParseCell(rune(palette[rng.IntN(len(palette))]))
			field.Set(x, y, cell)
		}
	}
	if rng.IntN(10) != 0 {
		// Most puzzles start quiet. Recoloring what would pop keeps a tall field tall.
		field.Settle()
		for steps := field.Steps(); steps != nil; steps = field.Steps() {
			at := steps[0].Groups[0].Cells[rng.IntN(4)]
			field.Set(at.X, at.Y, puyo.Garbage+puyo.Cell(rng.IntN(4)))
		}
	}
	p := nazo.Puzzle{Field: field}
	colors := len(strings.Trim(palette, "#.H"))
	color := func() puyo.Cell { return puyo.Red + puyo.Cell(rng.IntN(colors)) }
	for len(p.Moves) < 7 {
		move := nazo.Move{Pair: puyo.Pair{Pivot: color(), Second: color()}}
		switch {
		case rng.IntN(8) == 0:
			move = nazo.Move{Garbage: [6]int{rng.IntN(2), rng.IntN(3), rng.IntN(2), 0, rng.IntN(2), rng.IntN(5)}, Hard: rng.IntN(3) == 0}
		case move.Pair.Pivot == move.Pair.Second:
			sequences /= 11
		default:
			sequences /= 22
		}
		if sequences == 0 {
			break
		}
		p.Moves = append(p.Moves, move)
	}

	selector := func() nazo.Selector { return nazo.All + nazo.Selector(rng.IntN(3+colors)) }
	p.Goal = nazo.Goal{Kind: kind}
	if kind == nazo.NoCount || rng.IntN(6) == 0 {
		p.Goal.Clear = selector()
	}
	if kind != nazo.NoCount {
		p.Goal.AtLeast = rng.IntN(2) == 0
		p.Goal.N = rng.IntN(map[nazo.Kind]int{nazo.Chain: 5, nazo.ColorsOnce: 3, nazo.CountOnce: 11, nazo.Places: 3, nazo.Connected: 8, nazo.ColorsTotal: 4, nazo.CountTotal: 14}[kind])
	}
	for kind.Selects() && p.Goal.Validate() != nil {
		p.Goal.Of = selector()
	}
	return p
}

func TestSolveMatchesBruteForce(t *testing.T) {
	for kind := nazo.NoCount; kind <= nazo.CountTotal; kind++ {
		t.Run(kind.String(), func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(uint64(kind), 5))
			solvable := 0
			for i := range 250 {
				sequences := 500
				if i%25 == 0 {
					sequences = 30000 // enough for the table and the workers
				}
				p := randomPuzzle(t, rng, kind, sequences)
				if i%2 == 1 { // so that the last two moves go through the screen, at no cost to brute force
					p.Moves = slices.Insert(p.Moves, 0, nazo.Move{Garbage: [6]int{5: 1}})
				}
				want := bruteForce(t, p)
				if got := solutions(t, p, nazo.Options{Jobs: 1 + i%3}); !slices.Equal(got, want) {
					t.Fatalf("%v %v %v:\n got %d: %.300s\nwant %d: %.300s", p.Field, p.Moves, p.Goal, len(got), fmt.Sprint(got), len(want), fmt.Sprint(want))
				}
				solvable += min(len(want), 1)
			}
			if solvable < 30 || solvable > 220 {
				t.Errorf("%d of the puzzles have a solution: too few or too many to test the prunes", solvable)
			}
		})
	}
}

func TestSolveKnownTraps(t *testing.T) {
	typed := func(text string) nazo.Puzzle {
		p, err := link.ParseText(text)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	for _, c := range []struct {
		name   string
		puzzle nazo.Puzzle
		count  int // 0: any
		among  []string
	}{
		// From the tests of 24ik/pon2.
		{"death ends the search", ishikawa(t, "M0MM0MM0MM0MM0MM0MM0MM0MM0EM0ES0E9_c1c1__u01"), 2, []string{"45 4N", "45 43"}},
		{"dropped garbage counts", typed("......\npairs: (0,0,4,0,2,0) RR RR\ngoal: clear:all"), 1, []string{"-- 4N 4N"}},
		{"garbage to come counts", typed("RRR...\npairs: (0,0,0,1,0,0) RG\ngoal: count-once:garbage=1"), 8, []string{"-- 1N", "-- 34"}},
		// By りさ, number 522 in the collection of 24ik/pon2.
		{"a puyo lost in row 14", ishikawa(t, "w02g0Cg0yw0Qw0O80i80Q80Qw0x80AM_G161C1__x16"), 0, []string{"45 5N 4S"}},
		{"colors popped earlier", ishikawa(t, "802802802_o1q1__a02"), 36, nil},
		// By けんろう, number 894 in that collection.
		{"a full column 2", ishikawa(t, "860860Me889M8S9NNNSNe9eNS9NeSSNN9N_G1G101__200"), 0, []string{"2N 3N 34"}},
		{"a solution may be short", typed("RR....\npairs: RR RR\ngoal: chain=1"), 0, []string{"1N", "6N 1N"}},
	} {
		got := solutions(t, c.puzzle, nazo.Options{})
		if c.count != 0 && len(got) != c.count || slices.ContainsFunc(c.among, func(s string) bool { return !slices.Contains(got, s) }) {
			t.Errorf("%s: got %q, want %d with %q", c.name, got, c.count, c.among)
		}
	}
}

// manySolutions is five pairs on an empty field, and a two-step chain.
func manySolutions(t *testing.T) nazo.Puzzle { return ishikawa(t, "_01c1e1c101__u02") }

func TestOrderDependsOnNeitherJobsNorMemory(t *testing.T) {
	p := manySolutions(t)
	want := solutions(t, p, nazo.Options{Jobs: 1})
	if len(want) < 10000 {
		t.Fatalf("only %d solutions", len(want))
	}
	for _, options := range []nazo.Options{{Jobs: 2}, {Jobs: 16}, {Jobs: 4, Memory: 1}, {Jobs: 3, Memory: 1 << 14}} {
		if !slices.Equal(solutions(t, p, options), want) {
			t.Errorf("%+v changes the solutions", options)
		}
		if options.Limit = 2; !slices.Equal(solutions(t, p, options), want[:2]) {
			t.Errorf("%+v does not give the first two", options)
		}
	}
}

func TestSolveStops(t *testing.T) {
	endless := ishikawa(t, "_c1c1c1c1c1c1c1c1c1c1c1c1c1c1__v01")
	ctx, cancel := context.WithCancel(t.Context())
	summary, err := nazo.Solve(ctx, endless, nazo.Options{Memory: 1 << 16}, func(nazo.Solution) error { cancel(); return nil })
	if !errors.Is(err, context.Canceled) || summary.Complete || summary.Count == 0 {
		t.Errorf("cancelled while searching: %+v, %v", summary, err)
	}
	if summary, err = nazo.Solve(ctx, ishikawa(t, "802802802_o1q1__a02"), nazo.Options{}, nil); !errors.Is(err, context.Canceled) || summary.Complete {
		t.Errorf("cancelled before: %+v, %v", summary, err)
	}
	full := errors.New("disk full")
	for _, p := range []nazo.Puzzle{endless, ishikawa(t, "802802802_o1q1__a02")} {
		if summary, err = nazo.Solve(t.Context(), p, nazo.Options{Memory: 1 << 16}, func(nazo.Solution) error { return full }); err != full || summary.Count != 1 || summary.Complete {
			t.Errorf("a failing callback: %+v, %v", summary, err)
		}
	}
}

func TestProgressRisesToOne(t *testing.T) {
	var reported []float64
	solutions(t, manySolutions(t), nazo.Options{Progress: func(done float64) { reported = append(reported, done) }})
	if len(reported) < 10 || !slices.IsSorted(reported) || reported[len(reported)-1] != 1 {
		t.Errorf("progress: %v", reported)
	}
}

func TestSolveRefuses(t *testing.T) {
	good := manySolutions(t)
	for want, c := range map[string]struct {
		puzzle  nazo.Puzzle
		options nazo.Options
	}{
		"no goal":     {puzzle: nazo.Puzzle{Moves: good.Moves}},
		"512 at most": {puzzle: nazo.Puzzle{Moves: slices.Repeat(good.Moves, 103), Goal: good.Goal}},
		"two colored": {puzzle: nazo.Puzzle{Moves: []nazo.Move{{Pair: puyo.Pair{Pivot: puyo.Garbage}}}, Goal: good.Goal}},
		"negative":    {good, nazo.Options{Limit: -1}},
	} {
		if summary, err := nazo.Solve(t.Context(), c.puzzle, c.options, nil); err == nil || !strings.Contains(err.Error(), want) || summary.Complete {
			t.Errorf("got %+v, %v; want an error with %q", summary, err, want)
		}
	}
	if got := solutions(t, nazo.Puzzle{Goal: nazo.Goal{Clear: nazo.All}}, nazo.Options{}); got != nil {
		t.Errorf("a puzzle without moves has the solutions %q", got)
	}
}
