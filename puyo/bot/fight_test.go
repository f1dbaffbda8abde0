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

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/versus"
)

func level(n, seed int) versus.Player { return must(bot.Level(n, uint64(seed))) }

func duel(t testing.TB, sequence, colors int, a, b versus.Player) versus.Record {
	match := must(versus.Start(sequence, colors, uint32(sequence)))
	if err := match.Play(t.Context(), [2]versus.Player{a, b}); err != nil || match.Record.Forfeit != "" {
		t.Fatal(err, match.Record.Forfeit)
	}
	return match.Record
}

// views returns what the players saw in a few matches.
func views(t *testing.T) (all []versus.View) {
	for sequence := 1; sequence <= 3; sequence++ {
		record := duel(t, sequence, 2+sequence, level(6, 1), level(6, 2))
		replay := must(record.Replay())
		for i, ok := replay.Next(); ok; i, ok = replay.Next() {
			all = append(all, replay.View(record.Moves[i].Player))
		}
	}
	return all
}

func TestRenamingTheColorsChangesNothingInAFight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, view := range views(t) {
		names := random.Perm(5)
		rename := func(c puyo.Cell) puyo.Cell {
			if c.IsColor() {
				return puyo.Red + puyo.Cell(names[c-puyo.Red])
			}
			return c
		}
		renamed := view
		for _, side := range []*versus.Side{&renamed.You, &renamed.Opponent} {
			for n, pair := range side.Pairs {
				side.Pairs[n] = puyo.Pair{Pivot: rename(pair.Pivot), Second: rename(pair.Second)}
			}
			for cell := range puyo.Columns * puyo.Rows {
				side.Field.Set(cell%6, cell/6, rename(side.Field.At(cell%6, cell/6)))
			}
		}
		options := bot.Options{Effort: 200 + 3000*(i%20/19)}
		want, got := must(bot.Think(t.Context(), bot.PositionOf(view), options)), must(bot.Think(t.Context(), bot.PositionOf(renamed), options))
		if !reflect.DeepEqual(got.Choices, want.Choices) {
			t.Fatalf("%+v gives %v, and renamed %v", view, want.Choices, got.Choices)
		}
		var ranked []puyo.Placement
		for _, choice := range want.Choices {
			ranked = append(ranked, choice.Placement)
		}
		legal := slices.Collect(view.You.Field.Placements(view.You.Pairs[0]))
		if len(ranked) != len(legal) || slices.ContainsFunc(legal, func(at puyo.Placement) bool { return !slices.Contains(ranked, at) }) || want.Plan.Moves[0].Placement != ranked[0] {
			t.Fatalf("%+v: ranks %v, and plans %v", view, ranked, want.Plan)
		}
	}
}

func TestTheFighterSeesNoPairThatAPlayerWouldNot(t *testing.T) {
	for _, view := range views(t) {
		if view.Opponent.FreeAt > view.Frame {
			other := view
			other.Opponent.Pairs[2] = puyo.Pair{Pivot: puyo.Purple, Second: puyo.Red}
			if must(level(6, 0)(t.Context(), view)) != must(level(6, 0)(t.Context(), other)) {
				t.Fatalf("%+v: the move depends on a hidden pair", view)
			}
		}
	}
}

func TestTheFighterBuildsOnUntilItMustFire(t *testing.T) {
	stairs := must(puyo.Parse(".GYBR./.RGYBR/.RGYBR/.RGYBR")) // one red in column 1 starts five steps
	buried := puyo.Field{}
	buried.DropGarbage([puyo.Columns]int{9, 9, 9, 9, 9, 9})
	for name, c := range map[string]struct {
		position bot.Position
		fires    bool
	}{
		"in time":           {bot.Position{Ready: 60, Opponent: &versus.Side{}}, true},
		"to finish":         {bot.Position{Opponent: &versus.Side{Field: buried}}, true},
		"with time to grow": {bot.Position{Coming: 300, Opponent: &versus.Side{FreeAt: 900}}, false},
	} {
		c.position.Field, c.position.Pairs = stairs, pairsOf("RY", "GB", "YB")
		plan := must(bot.Think(t.Context(), c.position, bot.Options{})).Plan
		if fires := len(plan.Moves) == 1 && plan.Chain.Chains >= 3; fires != c.fires {
			t.Errorf("%s: plans %v", name, plan)
		}
	}
}

// A change that is only meant to be faster must leave this alone.
func TestFightSignatureOnEveryKernel(t *testing.T) {
	const want = "3750 98fda812"
	defer func(k kernel.Kernel) { kernel.Active = k }(kernel.Active)
	guessing := func(ctx context.Context, view versus.View) (versus.Input, error) {
		advice, err := bot.Think(ctx, bot.PositionOf(view), bot.Options{Effort: 2000})
		return versus.Quickest(view.You.Field, advice.Choices[0].Placement), err
	}
	for _, k := range kernel.Usable() {
		kernel.Active = k
		record, sum := duel(t, 1, 4, guessing, level(7, 0)), crc32.NewIEEE()
		for _, move := range record.Moves {
			fmt.Fprint(sum, move.Placement)
		}
		if got := fmt.Sprintf("%d %08x", record.Frames, sum.Sum32()); got != want {
			t.Errorf("%v: got %q, want %q", k, got, want)
		}
	}
}

func TestALevelBeatsTheOneTwoBelow(t *testing.T) {
	for n := 3; n < bot.MaxLevel; n++ {
		wins := 0
		for sequence := 1; sequence <= 6; sequence++ {
			if winner := duel(t, sequence, 4, level(n, 0), level(n-2, 0)).Winner; winner != nil && *winner == 0 {
				wins++
			}
		}
		if wins < 4 {
			t.Errorf("level %d wins %d of 6", n, wins)
		}
	}
}

func TestOddFightsAreAnsweredOrRefused(t *testing.T) {
	full := must(puyo.Parse("..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#..."))
	floating := must(puyo.Parse("RRRRH./....../GGHG.."))
	for _, p := range []bot.Position{
		{Opponent: &versus.Side{}},
		{Field: floating, Opponent: &versus.Side{Field: floating, Falling: 99, Pairs: [3]puyo.Pair{{Pivot: 99}}}},
		{Ready: 1 << 30, Coming: 1 << 30, Frame: 1 << 30, Opponent: &versus.Side{Field: full, Ready: 1 << 30, FreeAt: 1 << 30}},
	} {
		for _, p.Pairs = range [][]puyo.Pair{pairsOf("RG"), pairsOf("RG", "BY", "PP", "RR")} {
			if advice, err := bot.Think(t.Context(), p, quick); err != nil || len(advice.Choices) != 22 {
				t.Errorf("%+v: %v, %v", p, advice, err)
			}
		}
	}
	if advice, err := bot.Think(t.Context(), bot.Position{Field: full, Pairs: pairsOf("RG"), Opponent: &versus.Side{}}, quick); err != nil || advice.Choices != nil {
		t.Errorf("a lost game: %v, %v", advice, err)
	}
	_, negative := bot.Think(t.Context(), bot.Position{Pairs: pairsOf("RG"), Opponent: &versus.Side{Ready: -1}}, quick)
	_, ninth := bot.Level(9, 0)
	_, noPair := level(1, 0)(t.Context(), versus.View{})
	for name, err := range map[string]error{"Opponent.Ready": negative, "level": ninth, "Pairs": noPair} {
		if bad, ok := errors.AsType[*bot.ArgumentError](err); !ok || bad.Name != name {
			t.Errorf("%s: got %v", name, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bot.Think(ctx, bot.Position{Pairs: pairsOf("RG", "BY"), Opponent: &versus.Side{}}, bot.Options{Effort: bot.MaxEffort}); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}
