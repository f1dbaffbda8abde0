package maker_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func goal(text string) nazo.Goal { return must(nazo.ParseGoal(text)) }

func generate(t testing.TB, options maker.Options) (all []maker.Made) {
	t.Helper()
	err := maker.Generate(t.Context(), options, func(made maker.Made) error {
		all = append(all, made)
		return nil
	})
	if err != nil || len(all) != max(options.Count, 1) {
		t.Fatalf("%+v gave %d puzzles and %v", options, len(all), err)
	}
	return all
}

// bruteForce replays every sequence of placements, and shares no search with the solver or the maker.
func bruteForce(p nazo.Puzzle) (solutions []string) {
	var extend func(played nazo.Solution, field puyo.Field)
	extend = func(played nazo.Solution, field puyo.Field) {
		move, placements := p.Moves[len(played)], []puyo.Placement{{}}
		if !move.IsDrop() {
			move.Placed, placements = true, slices.Collect(field.Placements(move.Pair))
		}
		for _, move.Placement = range placements {
			moves := append(slices.Clip(played), move)
			switch replay := must(nazo.Puzzle{Field: p.Field, Moves: moves, Goal: p.Goal}.Replay()); {
			case replay.SolvedAt > 0:
				solutions = append(solutions, moves.String())
			case !replay.Field.Dead() && len(moves) < len(p.Moves):
				extend(moves, replay.Field)
			}
		}
	}
	extend(nil, p.Field)
	return solutions
}

func solve(p nazo.Puzzle) (solutions []string) {
	must(nazo.Solve(context.Background(), p, nazo.Options{}, func(s nazo.Solution) error {
		solutions = append(solutions, s.String())
		return nil
	}))
	return solutions
}

// check requires all that Generate promises of one puzzle.
func check(t *testing.T, o maker.Options, made maker.Made, solver func(nazo.Puzzle) []string) {
	t.Helper()
	p := made.Puzzle
	colors, tallest, doubles := map[puyo.Cell]bool{}, 0, false
	for x := range puyo.Columns {
		tallest = max(tallest, p.Field.Height(x))
		for y := range puyo.Rows {
			if cell := p.Field.At(x, y); cell.IsColor() {
				colors[cell] = true
			}
		}
	}
	for _, m := range p.Moves {
		colors[m.Pair.Pivot], colors[m.Pair.Second] = true, true
		doubles = doubles || m.Pair.Pivot == m.Pair.Second
	}
	solutions := solver(p)
	for fault, found := range map[string]bool{
		"other solutions":  !slices.Equal(solutions, []string{made.Solution.String()}),
		"the wrong length": len(p.Moves) != o.Moves || len(made.Solution) != o.Moves,
		"a placed pair":    slices.ContainsFunc(p.Moves, func(m nazo.Move) bool { return m.Placed }),
		"a restless field": !p.Field.Settled() || p.Field.Chains() > 0 || p.Field.Dead(),
		"another goal":     p.Goal.IsZero() || !o.Goal.IsZero() && p.Goal != o.Goal,
		"the wrong colors": o.Colors != 0 && len(colors) != o.Colors,
		"a tall column":    o.Height != 0 && tallest > o.Height || tallest > puyo.VisibleRows,
		"a double":         o.NoDoubles && doubles,
		"wrong garbage":    o.Garbage != nil && p.Field.Count(puyo.Garbage) != *o.Garbage || p.Field.Count(puyo.HardGarbage) != o.HardGarbage,
		"the wrong level":  o.Level != maker.AnyLevel && made.Difficulty.Level != o.Level || made.Difficulty != must(maker.Rate(p, made.Solution)),
	} {
		if found {
			t.Errorf("%v %v %v has %s; it was made with %v, and is solved by %q", p.Field, p.Moves, p.Goal, fault, made.Solution, solutions)
		}
	}
}

var everyGoal = []string{
	"chain=4", "chain>=3", "chain=3&clear:all", "chain>=2&clear:garbage",
	"clear:all", "clear:colored", "clear:garbage", "clear:P",
	"colors-once=2", "colors-once>=2", "colors-total=2", "colors-total>=2",
	"count-once:all=10", "count-once:R>=6", "count-once:garbage=3", "count-once:colored=9&clear:B",
	"count-total:all=18", "count-total:G=8", "count-total:colored>=16", "count-total:garbage>=4",
	"places:all=2", "places:Y>=2", "connected:all=6", "connected:B>=7",
}

func TestEveryGoalAgainstBruteForce(t *testing.T) {
	for i, text := range everyGoal {
		t.Run(text, func(t *testing.T) {
			for _, o := range []maker.Options{
				{Moves: 1, Colors: 2, Count: 4}, {Moves: 1, Colors: 5, Count: 4},
				{Moves: 2, Colors: 2, Count: 3}, {Moves: 2, Colors: 3, Count: 3}, {Moves: 2, Colors: 5, Count: 3},
				{Moves: 3, Colors: 4, Count: 2},
			} {
				o.Goal, o.Seed = goal(text), uint64(i)
				for _, made := range generate(t, o) {
					check(t, o, made, bruteForce)
				}
			}
		})
	}
}

func TestLongPuzzles(t *testing.T) {
	o := maker.Options{Goal: goal("chain=12"), Moves: 4, Colors: 4}
	check(t, o, generate(t, o)[0], bruteForce)
	for _, o := range []maker.Options{{Moves: 5, Count: 3}, {Moves: 5, Goal: goal("clear:all")}, {Moves: maker.MaxMoves}} {
		for _, made := range generate(t, o) {
			check(t, o, made, solve)
		}
	}
}

func TestOptionsAreKept(t *testing.T) {
	for _, o := range []maker.Options{
		{}, {Garbage: new(0)}, {Garbage: new(1)}, {Garbage: new(15)}, {HardGarbage: 2}, {Garbage: new(0), HardGarbage: 1, Goal: goal("clear:garbage")},
		{Height: 2}, {Height: 4, Goal: goal("chain=5")}, {NoDoubles: true, Colors: 2},
		{Level: maker.Easy}, {Level: maker.Normal}, {Level: maker.Hard},
	} {
		o.Moves, o.Count = 2, 10
		for _, made := range generate(t, o) {
			check(t, o, made, bruteForce)
		}
	}
}

func TestScoreRisesWithLevelAndMoves(t *testing.T) {
	mean := func(moves int, level maker.Level) (sum float64) {
		for _, made := range generate(t, maker.Options{Goal: goal("chain=5"), Moves: moves, Level: level, Count: 20}) {
			sum += made.Difficulty.Score / 20
		}
		return sum
	}
	means := []float64{mean(1, maker.Easy), mean(1, maker.Hard), mean(2, maker.Easy), mean(2, maker.Normal), mean(2, maker.Hard), mean(3, maker.Easy), mean(3, maker.Hard)}
	if !slices.IsSorted(means) {
		t.Errorf("the mean scores are %.2f", means)
	}
}

// likeness is the least spelling of a puzzle under every recoloring, mirrored or not.
func likeness(p nazo.Puzzle) string {
	var spellings []string
	var recolor func(to, left string)
	recolor = func(to, left string) {
		for i := range left {
			recolor(to+left[i:i+1], left[:i]+left[i+1:])
		}
		if left != "" {
			return
		}
		paint := func(c puyo.Cell) byte { return (to + ".#")[strings.Index("RGBYP.#", c.String())] }
		var plain, mirrored, pairs []byte
		for i := range puyo.Rows * puyo.Columns {
			x, y := i%puyo.Columns, i/puyo.Columns
			plain, mirrored = append(plain, paint(p.Field.At(x, y))), append(mirrored, paint(p.Field.At(puyo.Columns-1-x, y)))
		}
		for _, m := range p.Moves {
			a, b := paint(m.Pair.Pivot), paint(m.Pair.Second)
			pairs = append(pairs, min(a, b), max(a, b))
		}
		spellings = append(spellings, string(plain)+string(pairs), string(mirrored)+string(pairs))
	}
	recolor("", "RGBYP")
	return slices.Min(spellings)
}

// There are few puzzles this small, so the search meets many repeats.
var tiny = maker.Options{Goal: goal("chain=2"), Moves: 1, Colors: 2, Garbage: new(0), Height: 3, Count: 80}

func TestARunHasNoRepeats(t *testing.T) {
	seen := map[string]bool{}
	for _, made := range generate(t, tiny) {
		key := likeness(made.Puzzle)
		if seen[key] {
			t.Errorf("%v %v is a repeat", made.Puzzle.Field, made.Puzzle.Moves)
		}
		seen[key] = true
	}
}

func TestPuzzlesDependOnTheSeedAlone(t *testing.T) {
	for _, o := range []maker.Options{tiny, {Moves: 3, Count: 40}} {
		spell := func(jobs, count int, seed uint64) string {
			o.Jobs, o.Count, o.Seed = jobs, count, seed
			return fmt.Sprint(generate(t, o)[:20])
		}
		count := o.Count
		want := spell(1, count, 7)
		if spell(5, count, 7) != want || spell(2, 20, 7) != want || spell(1, 20, 8) == want {
			t.Errorf("%+v: the jobs or the count changed the puzzles, or the seed did not", o)
		}
	}
}

// The limits are around the means of published puzzles of this size; see docs/puzzles.md.
func TestPuzzlesLookAuthored(t *testing.T) {
	const count = 200
	var columns, tallest, leftOver float64
	for _, made := range generate(t, maker.Options{Goal: goal("chain=5"), Moves: 3, Colors: 4, Count: count}) {
		top := 0
		for x := range puyo.Columns {
			height := made.Puzzle.Field.Height(x)
			top, columns = max(top, height), columns+float64(min(height, 1))/count
		}
		end := must(made.Puzzle.With(made.Solution).Replay()).Field
		tallest, leftOver = tallest+float64(top)/count, leftOver+float64(puyo.Rows*puyo.Columns-end.Count(puyo.Empty))/count
	}
	if columns < 4.5 || tallest > 6 || leftOver > 1 {
		t.Errorf("on average %.1f columns, %.1f high, and %.1f puyos left over", columns, tallest, leftOver)
	}
}

func TestImpossibleRequestsAreRefusedAtOnce(t *testing.T) {
	for _, c := range []struct {
		id      string
		options maker.Options
	}{
		{"range", maker.Options{Moves: 7}},
		{"range", maker.Options{Colors: 1}},
		{"range", maker.Options{Height: 13}},
		{"range", maker.Options{Garbage: new(-1)}},
		{"range", maker.Options{Level: maker.Hard + 1}},
		{"negative", maker.Options{Count: -1}},
		{"zero", maker.Options{Goal: goal("chain>=0")}},
		{"too-few", maker.Options{Goal: goal("connected:R=3")}},
		{"too-few", maker.Options{Goal: goal("count-total:all=2")}},
		{"needs-colors", maker.Options{Goal: goal("colors-once=4"), Colors: 3}},
		{"needs-colors", maker.Options{Goal: goal("colors-total>=6")}},
		{"colors-left", maker.Options{Goal: goal("colors-total=2&clear:all"), Colors: 3}},
		{"needs-garbage", maker.Options{Goal: goal("clear:garbage"), Garbage: new(0)}},
		{"needs-garbage", maker.Options{Goal: goal("count-once:garbage=5"), Garbage: new(4)}},
		{"garbage-left", maker.Options{Goal: goal("count-total:garbage=2&clear:all"), Garbage: new(3)}},
		{"no-room", maker.Options{Goal: goal("chain=20")}},
		{"no-room", maker.Options{Goal: goal("chain=5"), Height: 2}},
		{"no-room", maker.Options{Goal: goal("places:R=5"), Garbage: new(60)}},
		{"no-room", maker.Options{Goal: goal("clear:all"), Colors: 5, Height: 2}},
		{"no-room", maker.Options{Garbage: new(12), Height: 2}},
	} {
		c.options.Moves, c.options.Budget = max(c.options.Moves, 2), 1
		if err := maker.Generate(t.Context(), c.options, nil); message.Of(err).ID != "make."+c.id {
			t.Errorf("%+v: got %v, want %s", c.options, err, c.id)
		}
	}
}

// hopeless asks for more puzzles than one row can hold, which counting does not show.
var hopeless = maker.Options{Goal: goal("chain=2"), Moves: 1, Colors: 2, Height: 1, Garbage: new(0), Count: 1000}

func TestTheBudgetEndsAHopelessSearch(t *testing.T) {
	o := hopeless
	o.Budget = 200_000
	err := maker.Generate(t.Context(), o, func(maker.Made) error { return nil })
	if !errors.Is(err, nazo.ErrBudget) || !strings.Contains(err.Error(), "200,000 positions") {
		t.Errorf("got %v", err)
	}
}

func TestGenerateStops(t *testing.T) {
	o := hopeless
	o.Budget = 1 << 62
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := maker.Generate(ctx, o, func(maker.Made) error { return nil }); err != context.DeadlineExceeded {
		t.Errorf("at a deadline: %v", err)
	}
	calls, full := 0, errors.New("full")
	if err := maker.Generate(t.Context(), maker.Options{Moves: 2, Count: 1000}, func(maker.Made) error { calls++; return full }); err != full || calls != 1 {
		t.Errorf("after the callback's error: %v, and %d calls", err, calls)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, c := range []struct {
		goal          string
		moves, colors int
	}{{"chain=3", 2, 2}, {"chain=4", 3, 3}, {"chain=5", 3, 4}, {"chain=12", 4, 4}, {"chain=7", 5, 4}, {"chain=8", 6, 4}} {
		b.Run(fmt.Sprint(c.goal, ",moves=", c.moves), func(b *testing.B) {
			generate(b, maker.Options{Goal: goal(c.goal), Moves: c.moves, Colors: c.colors, Count: b.N, Jobs: 1})
		})
	}
}

// Whatever is asked for, the answer is a puzzle that keeps every promise, or a refusal.
func TestRandomRequests(t *testing.T) {
	random, made := rand.New(rand.NewPCG(1, 1)), 0
	for range 400 {
		o := maker.Options{Moves: 1 + random.IntN(3), Colors: random.IntN(6), Height: random.IntN(13), NoDoubles: random.IntN(4) == 0, Budget: 100_000}
		o.Goal = nazo.Goal{Kind: nazo.Kind(random.IntN(8)), Clear: nazo.Selector(random.IntN(2) * random.IntN(9))}
		if o.Goal.Kind != nazo.NoCount {
			o.Goal.N, o.Goal.AtLeast = 1+random.IntN(1+random.IntN(20)), random.IntN(2) == 0
		}
		if o.Goal.Kind.Selects() {
			o.Goal.Of = nazo.Selector(1 + random.IntN(8))
		}
		if random.IntN(2) == 0 {
			o.Garbage, o.HardGarbage = new(random.IntN(8)), random.IntN(2)*random.IntN(3)
		}
		err := maker.Generate(t.Context(), o, func(m maker.Made) error {
			made++
			check(t, o, m, solve)
			return nil
		})
		if _, worded := errors.AsType[*message.Message](err); err != nil && !worded {
			t.Errorf("%+v: %v", o, err)
		}
	}
	if made < 100 {
		t.Errorf("only %d requests gave a puzzle", made)
	}
}
