package nazo_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// record builds a puzzle from moves as Move.String writes them.
func record(t *testing.T, field, moves, goal string) (p nazo.Puzzle) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var err error
	p.Field, err = puyo.Parse(field)
	check(err)
	p.Goal, err = nazo.ParseGoal(goal)
	check(err)
	for word := range strings.FieldsSeq(moves) {
		var m nazo.Move
		if g := &m.Garbage; word[0] == '(' {
			_, err = fmt.Sscanf(word, "(%d,%d,%d,%d,%d,%d)", &g[0], &g[1], &g[2], &g[3], &g[4], &g[5])
		} else if m.Pair, err = puyo.ParsePair(word[:2]); len(word) > 2 {
			check(err)
			m.Placed = true
			m.Placement, err = puyo.ParsePlacement(word[3:])
		}
		check(err)
		p.Moves = append(p.Moves, m)
	}
	return p
}

func replayed(t *testing.T, field, moves, goal string) nazo.Replay {
	t.Helper()
	replay, err := record(t, field, moves, goal).Replay()
	if err != nil {
		t.Fatal(err)
	}
	return replay
}

// tower is a third column of n garbage puyos.
func tower(n int) string { return strings.Repeat("..#.../", n-1) + "..#..." }

func TestGoalsOfOneMove(t *testing.T) {
	// Step 1 pops 4 red, 4 red, 5 green and 1 garbage; step 2 pops 4 blue. One yellow stays.
	const field, move = "B...../R..G.R/R..G.R/RB.G.R/RBB#GR", "GY@5N"
	goals := map[string]bool{
		"chain=2": true, "chain=1": false, "chain>=1": true, "chain>=3": false,
		"colors-once=2": true, "colors-once=1": true, "colors-once>=3": false, "colors-once=0": false,
		"colors-total=3": true, "colors-total=2": false, "colors-total>=2": true,
		"count-once:all=14": true, "count-once:all=13": false, "count-once:colored=13": true, "count-once:all=4": true,
		"count-once:R=8": true, "count-once:R=4": false, "count-once:garbage=1": true, "count-once:B>=5": false,
		"count-total:all=18": true, "count-total:all=14": false, "count-total:colored=17": true, "count-total:Y>=1": false,
		"places:all=3": true, "places:colored=1": true, "places:all=2": false, "places:R=2": true, "places:G>=2": false,
		"connected:all=4": true, "connected:G=5": true, "connected:G=4": false, "connected:all>=6": false, "connected:R=8": false,
		"clear:R": true, "clear:garbage": true, "clear:P": true, "clear:Y": false, "clear:colored": false, "clear:all": false,
		"chain=2&clear:B": true, "chain=2&clear:Y": false, "chain=1&clear:B": false, "places:R=2&clear:G": true,
		"none": false,
	}
	for goal, want := range goals {
		if got := replayed(t, field, move, goal).Turns[0].GoalMet; got != want {
			t.Errorf("%s met: %v, want %v", goal, got, want)
		}
	}
}

func TestWhenTheGoalIsMet(t *testing.T) {
	tests := []struct {
		name, field, moves, goal string
		solvedAt, played         int
	}{
		{"never before the first move", "R.....", "GG", "clear:B", 0, 0},
		{"nothing need pop", "R.....", "GG@1N", "clear:B", 1, 1},
		{"unplayed pairs don't count", "RR....", "RR@1N RB", "clear:all", 1, 1},
		{"the first success stands", "RR....", "RR@1N RB@1N", "clear:all", 1, 2},
		{"totals add up over moves", "RR..GG", "RR@1N GG@6N", "colors-total=2", 2, 2},
		{"a color counts once", "RR..RR", "RR@1N RR@6N", "colors-total>=2", 0, 2},
		{"a chain is of one move", "RR..GG", "RR@1N GG@6N", "chain>=2", 0, 2},
		{"a ready group pops in move 1", "RRRR..", "GB@6N", "chain=1", 1, 1},
		{"a drop is a move", "RRRR..", "(0,0,0,0,1,0) GB", "clear:all", 1, 1},
		{"dropped garbage counts", "......", "(0,0,4,0,2,0) RR@4N RR@4N", "clear:all", 3, 3},
		{"floating puyos fall first", "R...../....../.RR...", "RG@4N", "chain=1", 1, 1},
		{"row 13 counts for clear", tower(11), "GR@3N", "clear:R", 0, 1},
		{"row 14 is lost", ".#..../" + strings.Repeat(".##.../", 10) + ".##...", "GR@2N", "clear:R", 1, 1},
		{"success outranks death", tower(10), "GG@3N", "clear:R", 1, 1},
		{"no garbage after success", "RR....", "RR@1N (1,1,1,1,1,1)", "clear:all", 1, 1},
		{"no garbage after death", tower(10), "GG@3N (1,1,1,1,1,1)", "chain=1", 0, 1},
		{"garbage up to the unplaced pair", "......", "RG@1N (1,0,0,0,0,0) BB (0,1,0,0,0,0) YY@1N", "chain=1", 0, 2},
	}
	for _, tt := range tests {
		r := replayed(t, tt.field, tt.moves, tt.goal)
		if r.SolvedAt != tt.solvedAt || len(r.Turns) != tt.played {
			t.Errorf("%s: solved at %d with %d played, want %d with %d", tt.name, r.SolvedAt, len(r.Turns), tt.solvedAt, tt.played)
		}
		if got, want := len(r.Turns)+len(r.Remaining), len(strings.Fields(tt.moves)); got != want {
			t.Errorf("%s: %d moves played or remaining, want %d", tt.name, got, want)
		}
	}
}

func TestReplayTotals(t *testing.T) {
	// Three all clears: 40 points, 40 more, and two colors at once for 8 × 10 × 3.
	r := replayed(t, "RR....", "RR@1N GG@12 GG@34 BB@12 BR@1N RR@2N BR@3N", "")
	var got []string
	for _, turn := range r.Turns {
		got = append(got, fmt.Sprint(len(turn.Steps), turn.Score, turn.Sent, turn.AllClear))
	}
	want := "1 40 0 true, 0 0 0 false, 1 40 31 true, 0 0 0 false, 0 0 0 false, 0 0 0 false, 1 240 33 true"
	if strings.Join(got, ", ") != want {
		t.Errorf("chains, score, sent and all clear a move:\n got %s\nwant %s", strings.Join(got, ", "), want)
	}
	if r.Chains() != 1 || r.Longest.Score != 40 || r.Score != 320 || r.Sent != 64 {
		t.Errorf("longest %d for %d points, score %d, sent %d; want the first 1 for 40, 320, 64", r.Chains(), r.Longest.Score, r.Score, r.Sent)
	}
	if got, want := r.Turns[6].Attack, (puyo.Attack{Points: 10, AllClear: true}); got != want {
		t.Errorf("carried %+v into the last move, want %+v", got, want)
	}
}

func TestTurnKeepsEveryField(t *testing.T) {
	r := replayed(t, "RR....", "GB@6N RR@1N", "")
	turn := r.Turns[1]
	got := fmt.Sprint(turn.Before, turn.Start, turn.Field, r.Longest.Start)
	if want := ".....B/RR...G R...../R....B/RR...G .....B/.....G R...../R....B/RR...G"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFieldsOwnChainStandsInForNoMove(t *testing.T) {
	r := replayed(t, "G...../RRRR../.GGG..", "BB", "chain=1")
	if len(r.Turns) != 0 || len(r.Remaining) != 1 || r.SolvedAt != 0 {
		t.Errorf("%d played, %d remaining, solved at %d; want 0, 1, 0", len(r.Turns), len(r.Remaining), r.SolvedAt)
	}
	if r.Start.String() != "GRRR../RGGG.." || r.Chains() != 0 {
		t.Errorf("started from %v and chained %d; the red should fall away from its group first", r.Start, r.Chains())
	}
	r = replayed(t, "G...../RRRR../RGGG..", "", "")
	if r.Chains() != 2 || r.Score != 420 || r.Sent != 6 || r.Field != (puyo.Field{}) || !r.Longest.AllClear {
		t.Errorf("%d chains, score %d, sent %d, field %v; want 2, 420, 6 and an all clear", r.Chains(), r.Score, r.Sent, r.Field)
	}
}

func TestReplayNamesTheMoveThatCannotBePlayed(t *testing.T) {
	tests := []struct {
		field, moves, prefix string
		want                 error
	}{
		{strings.Repeat("...#../", 11) + "...#..", "RG@1N (1,0,0,0,0,0) RG@5N", "move 3, RG@5N: ", nazo.ErrUnreachable},
		{tower(10), "RG@3N BB@1N", "move 2, BB@1N: ", nazo.ErrDead},
		{tower(11), "(0,0,1,0,0,0) BB@1N", "move 2, BB@1N: ", nazo.ErrDead},
		{tower(10), "RG@3N (1,0,0,0,0,0) BB@1N", "move 2, (1,0,0,0,0,0): ", nazo.ErrDead},
	}
	for _, tt := range tests {
		_, err := record(t, tt.field, tt.moves, "").Replay()
		if _, typed := errors.AsType[*nazo.MoveError](err); !typed || !errors.Is(err, tt.want) || !strings.HasPrefix(err.Error(), tt.prefix) {
			t.Errorf("%s: got %v, want %s%v", tt.moves, err, tt.prefix, tt.want)
		}
	}
}

func TestDeathIsJudgedAfterTheChain(t *testing.T) {
	r := replayed(t, "..R.../..R.../"+tower(8), "RR@3N GB@1N", "")
	if r.Turns[0].Dead || len(r.Turns) != 2 {
		t.Errorf("a pair that fills the death cell and pops ended the game")
	}
}

func TestValidateRefusesMadeUpMoves(t *testing.T) {
	pair := puyo.Pair{Pivot: puyo.Red, Second: puyo.Blue}
	for _, move := range []nazo.Move{
		{Pair: puyo.Pair{Pivot: puyo.Red}},
		{Pair: puyo.Pair{Pivot: puyo.Garbage, Second: 9}},
		{Pair: pair, Garbage: [puyo.Columns]int{1}},
		{Pair: pair, Placed: true, Placement: puyo.Placement{X: 5, Direction: puyo.Right}},
		{Garbage: [puyo.Columns]int{-1}},
		{Garbage: [puyo.Columns]int{14}},
	} {
		_, err := nazo.Puzzle{Moves: []nazo.Move{{Pair: pair}, move}}.Replay()
		if moveError, ok := errors.AsType[*nazo.MoveError](err); !ok || moveError.Number != 2 {
			t.Errorf("%v: got %v, want an error in move 2", move, err)
		}
	}
}

func TestWithKeepsOnlyTheSolutionsPlacements(t *testing.T) {
	puzzle := record(t, "......", "RG@1N (0,0,0,0,1,0) BB@2N YY@3N", "")
	solution := nazo.Solution(record(t, "......", "RG@3S (0,0,0,0,1,0) BB@45", "").Moves)
	got := fmt.Sprint(solution, puzzle.With(solution).Moves, puzzle.Moves)
	if want := "3S -- 45 [RG@3S (0,0,0,0,1,0) BB@45 YY] [RG@1N (0,0,0,0,1,0) BB@2N YY@3N]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAPlacementOutsideTheFieldIsNamedByItsPair(t *testing.T) {
	move := nazo.Move{Pair: puyo.Pair{Pivot: puyo.Red, Second: puyo.Green}, Placement: puyo.Placement{Direction: puyo.Left}, Placed: true}
	const want = "move 1, RG: the placement is outside the field"
	if err := (nazo.Puzzle{Moves: []nazo.Move{move}}).Validate(); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestReplayGivesTheVerdict(t *testing.T) {
	for _, tt := range []struct {
		field, moves, goal string
		verdict            nazo.Verdict
		gameOver           bool
	}{
		{"RR....", "RR@1N", "", nazo.NoGoal, false},
		{"RR....", "RR@1N GG", "chain=1", nazo.GoalMet, false},
		{"RR....", "RR@6N GG", "chain=1", nazo.GoalOpen, false},
		{"RR....", "RR@6N GG@6N", "chain=1", nazo.GoalMissed, false},
		{tower(10), "RG@3N GG", "chain=1", nazo.GoalMissed, true},
		{tower(10), "RG@3N GG", "clear:B", nazo.GoalMet, false},
	} {
		if r := replayed(t, tt.field, tt.moves, tt.goal); r.Verdict != tt.verdict || r.GameOver != tt.gameOver {
			t.Errorf("%+v: got %s, game over %v", tt, r.Verdict, r.GameOver)
		}
	}
}

func TestAStepsShareOfTheGarbage(t *testing.T) {
	// An all clear of 40 points, and then steps of 40 and 320.
	r := replayed(t, "RR....", "RR@1N RR@1N RG@1N GG@3N RG@2N", "")
	if got, want := fmt.Sprint(r.Longest.Sends, r.AllClear), "[{31 30} {4 0}] true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if alone := nazo.Run(r.Longest.Start); fmt.Sprint(alone.Sends, alone.Sent) != "[{0 0} {5 0}] 5" {
		t.Errorf("with nothing carried over, the chain sends %v, %d in all", alone.Sends, alone.Sent)
	}
}

func TestHardGarbageCountsWhenItDisappears(t *testing.T) {
	for moves, want := range map[string]int{"RR@1N": 0, "RR@1N RR@1N RR@1N": 3, "RR@23": 1} {
		if r := replayed(t, "R...../RH#...", moves, "count-total:garbage>=1"); r.SolvedAt != want {
			t.Errorf("%s: solved at %d, want %d", moves, r.SolvedAt, want)
		}
	}
}

func TestWithKeepsThePuzzlesOwnMoves(t *testing.T) {
	red, green := nazo.Move{Pair: puyo.Pair{Pivot: puyo.Red, Second: puyo.Red}}, nazo.Move{Pair: puyo.Pair{Pivot: puyo.Green, Second: puyo.Green}}
	puzzle := nazo.Puzzle{Moves: []nazo.Move{red, green, {Garbage: [6]int{1}}, green}, Goal: nazo.Goal{Kind: nazo.Chain, N: 1}}
	red.Placed = true
	played := puzzle.With(nazo.Solution{red, red, red, {}, red})
	replay, err := played.Replay()
	if got := fmt.Sprint(played.Moves); got != "[RR@1N GG@1N (1,0,0,0,0,0) GG]" || err != nil || replay.Verdict != nazo.GoalOpen {
		t.Errorf("got %s, %s, %v", got, replay.Verdict, err)
	}
}
