package bot_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
)

var quick = bot.Options{Effort: 500}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fieldOf(text string) puyo.Field { return must(puyo.Parse(text)) }

func pairsOf(names ...string) (pairs []puyo.Pair) {
	for _, name := range names {
		pairs = append(pairs, must(puyo.ParsePair(name)))
	}
	return pairs
}

// A table plays moves cell by cell.
type table struct {
	field reference.PuyoField
	lost  [puyo.Columns]int // over the top
}

func (p *table) height(x int) (h int) {
	for h < puyo.Rows && p.field[h][x] != '.' {
		h++
	}
	return h
}

// reaches follows the rule as docs/puzzles.md words it.
func (p *table) reaches(at puyo.Placement) bool {
	walk := func(wall int) (open []int) {
		for _, way := range []int{-1, 1} {
			for x := 2; uint(x) < puyo.Columns && p.height(x) < wall; x += way {
				open = append(open, x)
			}
		}
		return open
	}
	open := walk(12)
	if slices.ContainsFunc(open, func(x int) bool { return p.height(x) == 11 }) || min(p.height(1), p.height(3)) >= 12 {
		open = walk(13)
	}
	return slices.Contains(open, at.X) && slices.Contains(open, at.SecondX()) && (at.Direction != puyo.Down || p.height(at.X) < 12)
}

func (p *table) drop(x int, c puyo.Cell) {
	if y := p.height(x); y < puyo.Rows {
		p.field[y][x] = c.String()[0]
	} else {
		p.lost[x]++
	}
}

func (p *table) pop() (chain puyo.Result) {
	for _, step := range p.field.Steps() {
		p.field, chain = step.Fell, puyo.Result{Chains: chain.Chains + 1, Score: chain.Score + step.Score}
	}
	return chain
}

func (p *table) dead() bool { return p.height(2) >= 12 }

func (p *table) play(t *testing.T, m bot.Move) puyo.Result {
	t.Helper()
	if p.dead() || !p.reaches(m.Placement) {
		t.Fatalf("%v cannot be played on %v", m, p.field)
	}
	if m.Placement.Direction == puyo.Down {
		m.Pair.Pivot, m.Pair.Second = m.Pair.Second, m.Pair.Pivot
	}
	p.drop(m.Placement.X, m.Pair.Pivot)
	p.drop(m.Placement.SecondX(), m.Pair.Second)
	if slices.Max(p.lost[:]) > 1 {
		t.Fatalf("%v loses a second puyo over one column of %v", m, p.field)
	}
	return p.pop()
}

func TestGamesReplayThroughTheReference(t *testing.T) {
	for number := 1; number <= 36; number++ {
		pairs := must(puyo.Sequence(number, 3+number%3))
		game := must(bot.Play(t.Context(), pairs, 1+number/3%3, quick))
		p := table{field: reference.ParsePuyo("......")}
		var best puyo.Result
		for i, m := range game.Moves {
			if m.Pair != pairs[i] || best.Score >= bot.GameScore {
				t.Fatalf("sequence %d has no move %d of %v", number, i+1, m.Pair)
			}
			if chain := p.play(t, m); chain.Score > best.Score && !p.dead() {
				best = chain
			}
		}
		ended := p.dead() || best.Score >= bot.GameScore || len(game.Moves) == bot.GameMoves
		if best != game.Best || p.dead() != game.Lost || !ended {
			t.Errorf("sequence %d: %+v replays as %+v, lost %v, ended %v", number, game, best, p.dead(), ended)
		}
	}
}

func TestUnseenPairsNeverChangeAMove(t *testing.T) {
	pairs, others := must(puyo.Sequence(7, 4)), must(puyo.Sequence(8, 5))
	for visible := 1; visible <= bot.MaxVisible; visible++ {
		whole := must(bot.Play(t.Context(), pairs, visible, quick))
		for _, same := range []int{3, 9, 20, 30} {
			game := must(bot.Play(t.Context(), slices.Concat(pairs[:same], others), visible, quick))
			if blind := same - visible + 1; !slices.Equal(game.Moves[:blind], whole.Moves[:blind]) {
				t.Errorf("seeing %d pairs, the first %d moves depend on what follows pair %d", visible, blind, same)
			}
		}
	}
	seen := must(bot.Think(t.Context(), bot.Position{Pairs: pairs[:bot.MaxVisible]}, quick))
	if all := must(bot.Think(t.Context(), bot.Position{Pairs: pairs}, quick)); !reflect.DeepEqual(all, seen) {
		t.Error("Think looks beyond MaxVisible")
	}
}

// A change that is only meant to be faster must leave this alone.
func TestSignatureOnEveryKernelAndNumberOfJobs(t *testing.T) {
	const want = "{14 112540} 123749 3a68a250"
	defer func(k kernel.Kernel) { kernel.Active = k }(kernel.Active)
	for i, k := range append(kernel.Usable(), kernel.Active) {
		kernel.Active = k
		game := must(bot.Play(t.Context(), must(puyo.Sequence(1, 4)), 2, bot.Options{Effort: 3000, Jobs: 1 + i}))
		if got := fmt.Sprintf("%v %d %08x", game.Best, game.Positions, crc32.ChecksumIEEE(fmt.Append(nil, game.Moves))); got != want {
			t.Errorf("%v, %d jobs: got %q, want %q", k, 1+i, got, want)
		}
	}
}

func TestAdviceHoldsOnAnyField(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		letters := []string{"RGBY", "RGBYP", "RGBY###", "RGBYP#H"}[i%4]
		text := fixture.Field(rng, letters, puyo.Rows, []int{0, 9, 11}[i%3], puyo.Rows)
		pairs := must(puyo.Sequence(1+i, 5))[10 : 11+i%3]
		advice := must(bot.Think(t.Context(), bot.Position{Field: fieldOf(text), Pairs: pairs, MovesLeft: i % 5}, quick))
		start := table{field: reference.ParsePuyo(text)}
		if start.pop(); start.dead() {
			if len(advice.Choices) > 0 {
				t.Fatalf("%s is lost, but has choices", text)
			}
			continue
		}
		var survives []bool
		for _, choice := range advice.Choices {
			p := start
			p.play(t, bot.Move{Pair: pairs[0], Placement: choice.Placement, Placed: true})
			if survives = append(survives, !p.dead()); p.dead() && choice.Expected != 0 {
				t.Fatalf("%s: %+v loses the game", text, choice)
			}
		}
		all := slices.Collect(fieldOf(start.field.String()).Placements(pairs[0]))
		if len(advice.Choices) != len(all) || !survives[0] && slices.Contains(survives, true) {
			t.Fatalf("%s, %v: of %v the choices are %v, which survive: %v", text, pairs, all, advice.Choices, survives)
		}

		p, plan := start, advice.Plan
		var chain puyo.Result
		for n, m := range plan.Moves {
			if chain = p.play(t, m); m.Guessed != (n >= len(pairs)) || !m.Guessed && m.Pair != pairs[n] {
				t.Fatalf("%s, %v: the plan is %v", text, pairs, plan)
			}
		}
		for range plan.Key.Needs {
			p.drop(plan.Key.X, plan.Key.Color)
			chain = p.pop()
		}
		if plan.Moves[0].Placement != advice.Choices[0].Placement || chain != plan.Chain {
			t.Fatalf("%s: the plan %+v for %v gives %+v", text, plan, advice.Choices[0], chain)
		}
	}
}

func TestTheLastMoveTakesWhatThereIs(t *testing.T) {
	position := bot.Position{Field: fieldOf("G...../RR..../RGGG.."), Pairs: pairsOf("RY", "BB"), MovesLeft: 1}
	if advice := must(bot.Think(t.Context(), position, quick)); advice.Choices[0].Expected != 360 || advice.Plan.Chain.Chains != 2 {
		t.Errorf("got %+v", advice)
	}
}

func TestTheLargestEffortFitsTheArrays(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	oneGuess := bot.Options{Effort: bot.MaxEffort, Jobs: 1, Progress: func(float64) { cancel() }}
	if _, err := bot.Think(ctx, bot.Position{Pairs: pairsOf("RG", "BY", "RB")}, oneGuess); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestTheContextEndsTheSearch(t *testing.T) {
	pairs, hard := must(puyo.Sequence(1, 4)), bot.Options{Effort: bot.MaxEffort, Jobs: 1}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	if _, err := bot.Think(ctx, bot.Position{Pairs: pairs}, hard); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Think: %v", err)
	}
	ctx, cancel = context.WithCancel(t.Context())
	defer cancel()
	stopHalfway := bot.Options{Effort: 1, Progress: func(done float64) {
		if done >= 0.5 {
			cancel()
		}
	}}
	if game, err := bot.Play(ctx, pairs, 2, stopHalfway); !errors.Is(err, context.Canceled) || len(game.Moves) != bot.GameMoves/2 {
		t.Errorf("Play: %d moves, %v", len(game.Moves), err)
	}
}

func TestBadQuestionsAreRefused(t *testing.T) {
	pairs := pairsOf("RG")
	think := func(p bot.Position, o bot.Options) error { _, err := bot.Think(t.Context(), p, o); return err }
	play := func(pairs []puyo.Pair, visible int) error {
		_, err := bot.Play(t.Context(), pairs, visible, quick)
		return err
	}
	for _, c := range []struct {
		err        error
		name, want string
	}{
		{think(bot.Position{}, quick), "Pairs", "the bot needs a pair to place"},
		{think(bot.Position{Pairs: append(pairs, puyo.Pair{Pivot: puyo.Garbage, Second: 99})}, quick), "Pairs", "pair 2 is not two colored puyos"},
		{think(bot.Position{Pairs: pairs, MovesLeft: -1}, quick), "MovesLeft", "MovesLeft is negative"},
		{think(bot.Position{Pairs: pairs}, bot.Options{Jobs: -1}), "Jobs", "Jobs is negative"},
		{think(bot.Position{Pairs: pairs}, bot.Options{Effort: -1}), "Effort", "the effort is -1; it can be up to 10000000 positions"},
		{play(nil, 2), "Pairs", "the bot needs a pair to place"},
		{play(pairs, 4), "visible", "the bot can see 1 to 3 pairs, not 4"},
	} {
		if bad, ok := errors.AsType[*bot.ArgumentError](c.err); !ok || bad.Name != c.name || c.err.Error() != c.want {
			t.Errorf("got %v, want %s", c.err, c.want)
		}
	}
}

// BenchmarkStrength plays one game an iteration, so give it a count: -benchtime 200x.
func BenchmarkStrength(b *testing.B) {
	for _, effort := range []int{bot.LowEffort, bot.DefaultEffort, bot.HighEffort} {
		b.Run(fmt.Sprint(effort), func(b *testing.B) {
			var games, moves, positions, points, onTarget float64
			for ; b.Loop(); games++ {
				game := must(bot.Play(b.Context(), must(puyo.Sequence(1001+int(games), 4)), 2, bot.Options{Effort: effort}))
				moves, positions, points = moves+float64(len(game.Moves)), positions+float64(game.Positions), points+float64(game.Best.Score)
				if game.Best.Score >= bot.Target {
					onTarget++
				}
			}
			b.ReportMetric(100*onTarget/games, "%target")
			b.ReportMetric(points/games, "points")
			b.ReportMetric(b.Elapsed().Seconds()*1e3/moves, "ms/move")
			b.ReportMetric(b.Elapsed().Seconds()*1e9/positions, "ns/position")
		})
	}
}
