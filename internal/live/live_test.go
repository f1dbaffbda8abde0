package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fieldOf(h heights) (field puyo.Field) {
	field.DropGarbage(h)
	return field
}

func TestSteeringReachesExactlyTheLegalPlacements(t *testing.T) {
	for n := range 4 * 4 * 4 * 4 * 4 * 4 {
		var h heights
		for x := range h {
			h[x] = 10 + n>>(2*x)&3
		}
		field := fieldOf(h)
		if field.Dead() {
			continue
		}
		steered, legal := map[puyo.Placement]bool{}, map[puyo.Placement]bool{}
		for _, node := range Steering(field) {
			steered[node.Placement] = true
		}
		for at := range field.Placements(puyo.Pair{Pivot: puyo.Red, Second: puyo.Blue}) {
			legal[at] = true
			if poses := path(field, at); poses[0] != spawn.numbers() || poses[len(poses)-1][1] != at.X+1 || poses[len(poses)-1][2] != int(at.Direction) {
				t.Fatalf("%v: the path to %v is %v", h, at, poses)
			}
		}
		if !reflect.DeepEqual(steered, legal) {
			t.Fatalf("%v: steers to %v, want %v", h, steered, legal)
		}
	}
}

func TestKicks(t *testing.T) {
	pose := func(at string, y int) Pose { return Pose{must(puyo.ParsePlacement(at)), y} }
	for name, c := range map[string]struct {
		h      heights
		from   Pose
		action Action
		to     Pose
		moves  bool
	}{
		"off the wall":       {heights{}, pose("6N", 5), Clockwise, pose("56", 5), true},
		"off a column":       {heights{0, 9}, pose("3N", 5), Counterclockwise, pose("43", 5), true},
		"off the floor":      {heights{}, pose("34", 0), Clockwise, pose("3S", 1), true},
		"no turn in a well":  {heights{0, 9, 0, 9}, pose("3N", 5), Clockwise, Pose{}, false},
		"a flip in a well":   {heights{0, 9, 0, 9}, pose("3N", 5), Flip, pose("3S", 6), true},
		"no flip outside it": {heights{0, 9}, pose("3N", 5), Flip, Pose{}, false},
		"not into row 14":    {heights{12, 12}, pose("12", 12), Clockwise, Pose{}, false},
	} {
		if to, moves := c.h.act(c.from, c.action); moves != c.moves || moves && to != c.to {
			t.Errorf("%s: got %v, %v", name, to, moves)
		}
	}
}

func lookAt(looks []Look, frame int) Look {
	i := len(looks) - 1
	for looks[i].Frame > frame {
		i--
	}
	look := looks[i]
	look.Frame, look.Rate = 0, 0
	return look
}

// This plays as a screen does, from forecasts alone, and holds each frame of them against the saved match.
func TestForecastsTellWhatTheRecordDoes(t *testing.T) {
	for seed := range uint32(12) {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		outline := versus.Record{Sequence: 1 + int(seed), Colors: 3, Seed: seed, Players: [2]string{"나", "level:1"}, Winner: new(1)}
		forecast := must(Step(must(versus.Start(outline.Sequence, 3, seed)).Match, nil))
		var shown [][2]Look
		resignsAt := 700 + 30_000*int(seed%3)
		for frame := 0; frame < min(forecast.Frames, resignsAt); frame++ {
			for player := range 2 {
				if look := lookAt(forecast.Sides[player], frame); look.Until == nil && random.IntN(20) == 0 {
					legal := slices.Collect(look.Field.Placements(must(puyo.ParsePair(look.Pair))))
					d := Decision{player, frame, legal[random.IntN(len(legal))].String(), random.IntN(40), []*int{nil, new(frame - 3), new(frame + 9)}[random.IntN(3)]}
					if forecast = must(Step(must(versus.Restore(forecast.State)), &d)); forecast.Move != nil {
						outline.Moves = append(outline.Moves, *forecast.Move)
					}
				}
			}
			shown = append(shown, [2]Look{lookAt(forecast.Sides[0], frame), lookAt(forecast.Sides[1], frame)})
		}
		outline.Frames = len(shown)
		if resumed := must(Step(must(Resume(outline)).Match, nil)); resumed.Frames != forecast.Frames || !reflect.DeepEqual(resumed.Steering, forecast.Steering) {
			t.Fatalf("seed %d: resumes as %s, want %s", seed, resumed.State, forecast.State)
		}
		record := must(Finish(outline))
		whole := must(TimelineOf(record))
		if resigned := len(shown) == resignsAt; whole.Frames != len(shown) || resigned != (record.Forfeit != "") || !resigned && !reflect.DeepEqual(whole.Winner, forecast.Winner) {
			t.Fatalf("seed %d: ends at %d with %q, want %d", seed, whole.Frames, record.Forfeit, len(shown))
		}
		for frame, looks := range shown {
			for player, got := range looks {
				want := lookAt(whole.Sides[player], frame)
				if got.Until == nil || want.Until == nil {
					got.Until, got.Path, want.Until, want.Path = nil, nil, nil, nil
				}
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("seed %d, frame %d: showed %+v, want %+v", seed, frame, got, want)
				}
			}
		}
		code := Encode(record)
		if again, err := Decode(code); err != nil || !reflect.DeepEqual(again, record) {
			t.Fatalf("seed %d: %s gives %+v, %v", seed, code, again, err)
		}
		for size := range len(code) {
			if _, err := Decode(code[:size]); err == nil {
				t.Fatalf("%s is read when cut to %d letters", code, size)
			}
		}
	}
}
