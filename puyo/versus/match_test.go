package versus_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/internal/timing"
	"github.com/tilefall/tilefall/puyo/versus"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// dabbler returns a player that fires chains of so many steps, joins puyos otherwise, and dawdles for up to so many frames.
func dabbler(seed uint64, steps, slowest int) versus.Player {
	return func(_ context.Context, view versus.View) (input versus.Input, _ error) {
		var random rand.PCG
		random.Seed(seed, uint64(view.Frame))
		field, most := view.You.Field, -1<<30
		for at := range field.Placements(view.You.Pairs[0]) {
			game := puyo.Game{Field: field, Pairs: view.You.Pairs[:]}
			turn, _ := game.Place(at)
			joined := game.Field.Connections()
			value := 4*joined.Twos + 10*joined.Threes - 2*field.Height(at.X) - game.Field.Height(2) + int(random.Uint64()%6)
			if turn.Chains >= steps || turn.Chains > 0 && field.Height(2) > 6 {
				value += 100 * turn.Chains
			}
			if value > most {
				input, most = versus.Quickest(field, at), value
			}
		}
		input.Frames += int(random.Uint64() % uint64(slowest+1))
		return input, nil
	}
}

func TestMatchesFollowThePlainReferenceAndConserveGarbage(t *testing.T) {
	var offset, crossed, allClears, late int
	for n := range 60 {
		pairs := must(puyo.Sequence(1+n, 3+n%2))
		if n%5 == 0 {
			pairs = append([]puyo.Pair{{Pivot: puyo.Red, Second: puyo.Red}, {Pivot: puyo.Red, Second: puyo.Red}}, pairs...)
		}
		slowest := []int{0, 3, 400}[n%3]
		players := [2]versus.Player{dabbler(uint64(n), 1+n%4/2, slowest), dabbler(uint64(n+n%7), 1+n%4/2, slowest)}
		match, plain := versus.New(pairs, uint32(n)), plainMatch{pairs: pairs}
		for i := range plain.sides {
			plain.sides[i] = plainSide{field: reference.ParsePuyo("......"), wait: -1}
		}
		for over := false; !over && plain.frame < 16_000; plain.frame++ {
			for range 2 { // a pair may lock in the frame in which it is due
				match.Advance(plain.frame)
				if !plain.step(&match) {
					t.Fatalf("match %d, frame %d: the wrong garbage falls", n, plain.frame)
				}
				_, over = match.Result()
				for i := range players {
					if s := &plain.sides[i]; s.wait < 0 && !over {
						s.input = must(players[i](t.Context(), match.View(i)))
						if s.wait = s.input.Frames; match.Place(i, s.input) != nil {
							t.Fatalf("match %d, frame %d: %v is refused", n, plain.frame, s.input)
						}
					}
				}
				if over {
					break
				}
			}
			waiting := 0
			for i := range plain.sides {
				s, d := &plain.sides[i], match.Display(i)
				if d.Phase != s.phase || d.Ready != s.ready || d.Coming != s.comes || d.Score != s.score || d.AllClear != s.allClear || d.Lost != s.lost ||
					match.Game(i).Attack.Points != s.points || s.wait > 0 && d.Length-d.Elapsed != s.wait || d.Elapsed == 0 && reference.ParsePuyo(d.After.String()) != s.field {
					t.Fatalf("match %d, frame %d, player %d:\ngot  %+v\nwant %+v", n, plain.frame, i, d, *s)
				}
				if waiting += d.Ready + d.Coming; s.wait > 0 {
					s.wait--
				}
				if s.allClear {
					allClears++
				}
			}
			if plain.made != plain.offset+plain.fallen+waiting {
				t.Fatalf("match %d, frame %d: %d garbage made, but %d offset, %d fallen and %d waiting", n, plain.frame, plain.made, plain.offset, plain.fallen, waiting)
			}
		}
		if winner, over := match.Result(); over && winner != versus.Draw && !plain.sides[1-winner].lost {
			t.Errorf("match %d: the wrong player wins", n)
		}
		if offset, crossed = offset+plain.offset-2*plain.crossed, crossed+plain.crossed; plain.rate() < 52 {
			late++
		}
	}
	if min(offset, crossed, allClears, late) == 0 {
		t.Errorf("the matches miss a rule: %d offset, %d crossed, %d frames of all clear, %d in margin time", offset, crossed, allClears, late)
	}
}

func TestTimesAreTheMeasuredOnes(t *testing.T) {
	field := must(puyo.Parse("R...../G...../R....."))
	for at, want := range map[string]int{"3N": 50, "3S": 48, "6N": 56, "1N": 48, "21": 46 + 28} {
		steering, _, landing := timing.Pair(&field, must(puyo.ParsePlacement(at)))
		if steering+landing != want {
			t.Errorf("%s takes %d frames, want %d", at, steering+landing, want)
		}
	}
	match := versus.New(must(puyo.Sequence(1, 4)), 0)
	match.Place(0, versus.Quickest(puyo.Field{}, puyo.Placement{X: 2}))
	if match.Advance(49); match.Due(0) {
		t.Error("the second pair is due at frame 49")
	} else if match.Advance(50); !match.Due(0) {
		t.Error("the second pair is not due at frame 50")
	}
	for _, c := range [][3]int{{0, 6, 60}, {6, 10, 55}, {12, 12, 40}, {0, 18, 75}, {0, 24, 81}, {6, 30, 75}} {
		var field puyo.Field
		field.DropGarbage(timing.Spread(6*c[0], 0))
		if got := timing.Garbage(&field, timing.Spread(c[1], 0)); got != c[2] {
			t.Errorf("%d garbage onto row %d takes %d frames, want %d", c[1], c[0], got, c[2])
		}
	}
}

func TestNoColumnGetsMoreGarbageThanAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var totals [puyo.Columns]int
	for n := range 30_000 {
		for x, count := range timing.Spread(1+n%5, random.Uint64()) {
			totals[x] += count
		}
	}
	for _, total := range totals {
		if total < 14_700 || total > 15_300 {
			t.Fatal(totals)
		}
	}
}

func played(t *testing.T, sequence int, players [2]versus.Player) *versus.Recording {
	match := must(versus.Start(sequence, 3, uint32(sequence)))
	if err := match.Play(t.Context(), players); err != nil {
		t.Fatal(err)
	}
	return match
}

func TestExchangingThePlayersMirrorsTheMatch(t *testing.T) {
	for sequence := 1; sequence <= 100; sequence++ {
		a, b := dabbler(1, 2, sequence%3), dabbler(2, 1+sequence%2, 0)
		one, other := played(t, sequence, [2]versus.Player{a, b}), played(t, sequence, [2]versus.Player{b, a})
		if one.Display(0) != other.Display(1) || one.Display(1) != other.Display(0) || one.Frame() != other.Frame() {
			t.Fatalf("sequence %d ends differently", sequence)
		}
	}
}

// With no new input, a side must come to be just as the view said.
func TestAViewForeseesRunningChainsAndHidesInputs(t *testing.T) {
	chains := 0
	for sequence := 1; sequence <= 30; sequence++ {
		match, players := versus.New(must(puyo.Sequence(sequence, 3)), 0), [2]versus.Player{dabbler(1, 2, 0), dabbler(2, 2, 50)}
		for player, ok := match.Next(); ok; player, ok = match.Next() {
			view, later := match.View(player), match
			if phase := match.Display(1 - player).Phase; phase != versus.Steering && view.Opponent.Falling == 0 {
				chains += view.Opponent.Chains
				later.Advance(view.Opponent.FreeAt)
				want := view.Opponent
				want.Chains = 0
				if then := later.View(player); then.Opponent != want || later.Display(1-player).Elapsed != 0 || then.You.Ready != view.You.Ready+view.You.Coming {
					t.Fatalf("foresaw %+v, and then saw %+v", view, then)
				}
			}
			before := match.View(1 - player)
			if match.Place(player, must(players[player](t.Context(), view))); match.View(1-player) != before {
				t.Fatal("the opponent sees an input before it locks")
			}
		}
	}
	if chains < 100 {
		t.Errorf("only %d steps were foreseen", chains)
	}
}

func TestLosingInOneFrameIsADraw(t *testing.T) {
	match := versus.New(must(puyo.Sequence(1, 4)), 0)
	for player, ok := match.Next(); ok; player, ok = match.Next() {
		match.Place(player, versus.Quickest(match.Game(player).Field, puyo.Placement{X: 2}))
	}
	if winner, over := match.Result(); !over || winner != versus.Draw || match.Frame() != 240 {
		t.Errorf("got %d, %v at frame %d", winner, over, match.Frame())
	}
}

func TestBadInputsAreRefused(t *testing.T) {
	match := versus.New(must(puyo.Sequence(1, 4)), 0)
	match.Advance(100)
	for input, want := range map[versus.Input]error{
		{Frames: 99}: versus.ErrTiming, {Frames: 1 << 30}: versus.ErrTiming, {Frames: 100, Drop: -1}: versus.ErrTiming, {Frames: 100, Drop: 31}: versus.ErrTiming,
		{Frames: 100, Placement: puyo.Placement{X: 6}}: puyo.ErrUnreachable,
	} {
		if err := match.Place(0, input); !errors.Is(err, want) {
			t.Errorf("%v: got %v, want %v", input, err, want)
		}
	}
	if err := match.Place(0, versus.Input{Frames: 100}); err != nil || !errors.Is(match.Place(0, versus.Input{Frames: 100}), versus.ErrNotDue) {
		t.Errorf("got %v, or a second input was taken", err)
	}
	match.Advance(1 << 30)
	if winner, over := match.Result(); !over || winner != versus.Draw || match.Frame() != versus.MaxFrames {
		t.Errorf("an endless match ends with %d, %v at frame %d", winner, over, match.Frame())
	}
}

func TestAMatchDoesNotAllocate(t *testing.T) {
	pairs, players := must(puyo.Sequence(1, 3)), [2]versus.Player{dabbler(1, 2, 0), dabbler(2, 2, 50)}
	var inputs []versus.Input
	match := versus.New(pairs, 0)
	for player, ok := match.Next(); ok; player, ok = match.Next() {
		inputs = append(inputs, must(players[player](t.Context(), match.View(player))))
		match.Place(player, inputs[len(inputs)-1])
	}
	if allocations := testing.AllocsPerRun(3, func() {
		match = versus.New(pairs, 0)
		for _, input := range inputs {
			player, _ := match.Next()
			match.View(player)
			match.Display(player)
			match.Place(player, input)
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
