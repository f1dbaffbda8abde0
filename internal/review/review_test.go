package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/internal/review"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/versus"
)

func parse(t testing.TB, text string) nazo.Puzzle {
	t.Helper()
	p, err := link.ParseText(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func reviewOf(t testing.TB, game review.Game) review.Review {
	t.Helper()
	replay, err := game.Record.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return review.Of(game, replay)
}

func findings(r review.Review) string {
	var all []string
	for _, m := range r.Moves {
		for _, f := range m.Findings {
			if all = append(all, fmt.Sprint(f.Move, " ", f.ID())); f.Better != nil {
				all[len(all)-1] += " " + f.Better.Placement.String()
			}
		}
	}
	return strings.Join(all, ", ")
}

func TestFindings(t *testing.T) {
	// One yellow in column 5 starts a 4-chain.
	const steps = ".RGB../RGBY../RGBY../RGBY..\npairs: "
	const tall = "..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#.../..#...\npairs: "
	for _, c := range []struct{ name, text, want string }{
		{"a trigger that stays", steps + "PP@6N", ""},
		{"a buried trigger", steps + "PP@5N RB@5N", "2 buried 2N"},
		{"a cover that lengthens the chain", steps + "PP@5N PY@5N", ""},
		{"a cut", "B...../YY..../RY..../RGY..R/YYBR.B/YGYY.Y/RGYB.Y/RRBBGY/GGGYBG/BBBYGY\npairs: RG@43", "1 cut 4N"},
		{"an accident", "...B../" + steps + "BB@4N", "1 accident 1N"},
		{"a longer chain", steps + "RY@1N", "1 longer-chain 5N"},
		{"unused puyos", "PB..../BP..../PB..../BP..../PB..../BP..../PB..../BP..../PRGB../RGBY../RGBY../RGBY..\npairs: YP@5N", "1 unused"},
		{"an all clear", "RR....\npairs: RR@6N", "1 all-clear 1N"},
		{"an all clear in two", "pairs: RR@1N RR@6N", "2 all-clear 1N"},
		{"an all clear that is taken", "pairs: RR@1N RR@2N", ""},
		{"an all clear for the next pair too", "RG....\nRG....\npairs: RR@6N GG", "1 all-clear-next 2N"},
		{"a loss", tall + "RG@3N", "1 lost 1N"},
	} {
		if got := findings(reviewOf(t, review.Game{Record: parse(t, c.text)})); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func botGame(t testing.TB, sequence int) nazo.Puzzle {
	pairs, _ := puyo.Sequence(sequence, 4)
	game, p := puyo.Game{Pairs: pairs}, nazo.Puzzle{}
	for game.Placed < 60 {
		advice, err := bot.Think(t.Context(), bot.Position{Field: game.Field, Pairs: []puyo.Pair{game.Pair(0), game.Pair(1)}}, bot.Options{Effort: 300, Jobs: 1})
		if err != nil || len(advice.Choices) == 0 {
			break
		}
		p.Moves = append(p.Moves, puyo.Move{Pair: game.Pair(0), Placement: advice.Choices[0].Placement, Placed: true})
		game.Place(advice.Choices[0].Placement)
	}
	return p
}

func longestKey(field puyo.Field) int {
	for _, key := range coach.Triggers(field) {
		return key.Chains
	}
	return 0
}

// endingAt returns the game with another placement for one move, and none for those after it.
func endingAt(p nazo.Puzzle, i int, at puyo.Placement) nazo.Puzzle {
	p.Moves = slices.Clone(p.Moves)
	p.Moves[i].Placement = at
	for k := i + 1; k < len(p.Moves); k++ {
		p.Moves[k].Placed = false
	}
	return p
}

func TestAPlantedBlunderIsFoundFromWhatWasVisible(t *testing.T) {
	p, planted := botGame(t, 5), 0
	for i, m := range reviewOf(t, review.Game{Record: p}).Moves[:30] {
		if m.Potential != longestKey(m.Field) {
			t.Fatalf("move %d: the potential is %d, and hint gives %d", m.Number, m.Potential, longestKey(m.Field))
		}
		for at := range m.Before.Placements(m.Pairs[0]) {
			game := puyo.Game{Field: m.Before, Pairs: m.Pairs}
			if turn, _ := game.Place(at); game.Over || max(turn.Chains, longestKey(game.Field))+3 > min(longestKey(m.Before), m.Ready) {
				continue
			}
			blunder := endingAt(p, i, at)
			found := reviewOf(t, review.Game{Record: blunder}).Moves[i].Findings
			if planted++; len(found) == 0 || found[0].Better == nil {
				t.Fatalf("%v at move %d is not found", at, m.Number)
			}
			blunder.Moves = blunder.Moves[:i+coach.VisiblePairs]
			if blind := reviewOf(t, review.Game{Record: blunder}).Moves[i].Findings; blind[0].Better.Placement != found[0].Better.Placement {
				t.Errorf("move %d: the better move depends on pairs out of sight", m.Number)
			}
			break
		}
	}
	if planted < 5 {
		t.Errorf("only %d blunders could be planted", planted)
	}
}

func TestRenamingTheColorsChangesNothing(t *testing.T) {
	seen := 0
	for sequence := 1; sequence <= 4; sequence++ {
		p := botGame(t, sequence)
		renamed := nazo.Puzzle{Moves: slices.Clone(p.Moves)}
		rename := func(c puyo.Cell) puyo.Cell { return puyo.Red + (2*(c-puyo.Red)+puyo.Cell(sequence))%5 }
		for i, move := range p.Moves {
			renamed.Moves[i].Pair = puyo.Pair{Pivot: rename(move.Pair.Pivot), Second: rename(move.Pair.Second)}
		}
		a, b := reviewOf(t, review.Game{Record: p}), reviewOf(t, review.Game{Record: renamed})
		if seen += len(a.Moments); findings(a) != findings(b) || a.Used != b.Used {
			t.Errorf("sequence %d: %q and %d used, but renamed %q and %d", sequence, findings(a), a.Used, findings(b), b.Used)
		}
	}
	if seen == 0 {
		t.Error("these games have no findings to compare")
	}
}

func TestAnAttackThatCouldHaveBeenAnswered(t *testing.T) {
	p := parse(t, ".RGB../RGBY../RGBY../RGBY..\npairs: YP@6N (3,3,3,3,3,3)")
	for waiting, want := range map[int]string{18: "1 unanswered 5N", 60: "", 0: ""} {
		got := findings(reviewOf(t, review.Game{Record: p, Threats: []review.Threat{{Waiting: waiting, Rate: 70}}}))
		if got != want {
			t.Errorf("%d waiting: got %q, want %q", waiting, got, want)
		}
	}
}

func TestALossByForce(t *testing.T) {
	// Two rows fall after the second move. Column 3 has room for them only if the first pair stays off it.
	tower := strings.Repeat("..#.../", 8) + "..#...\npairs: "
	threats := []review.Threat{{Waiting: 12, Rate: 70}, {Waiting: 12, Rate: 70}}
	for moves, want := range map[string]string{"RG@3N BY@1N": "1 lost-by-force 1N", "RG@1N BY@3N": "2 lost 1N"} {
		p := parse(t, tower+moves+" (2,2,2,2,2,2)")
		if got := findings(reviewOf(t, review.Game{Record: p, Threats: threats})); got != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
		unseen := []review.Threat{{Rate: 70}, {Rate: 70}}
		if got := findings(reviewOf(t, review.Game{Record: p, Threats: unseen})); got != "" {
			t.Errorf("%s, with no warning of the attack: got %q", moves, got)
		}
	}
}

func TestASideOfAMatchEndsOnTheMatchsField(t *testing.T) {
	match, err := versus.Start(3, 4, 1)
	weak, _ := bot.Level(1, 0)
	other, _ := bot.Level(2, 0)
	if err != nil || match.Play(t.Context(), [2]versus.Player{weak, other}) != nil {
		t.Fatal("no match", err)
	}
	for player := range 2 {
		game, err := review.FromMatch(match.Record, player)
		replay, _ := game.Record.Replay()
		if err != nil || replay.Field != match.Game(player).Field || len(game.Threats) != match.Game(player).Placed {
			t.Errorf("player %d: %v, ending on\n%v", player, err, replay.Field)
		}
	}
}

func BenchmarkSixtyMoves(b *testing.B) {
	game := review.Game{Record: botGame(b, 1)}
	for b.Loop() {
		reviewOf(b, game)
	}
}
