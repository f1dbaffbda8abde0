package check

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// A fake is a program that answers for a board without a process. It times out by answering -1.
type fake func(board string) int

func (f fake) Run(_ context.Context, input Input, limits Limits) (Result, error) {
	rows := slices.DeleteFunc(strings.Fields(input.Text), func(row string) bool { return row[0] >= '0' && row[0] <= '9' })
	if answer := f(strings.Join(rows, "/")); answer >= 0 {
		return Result{Stdout: strconv.Itoa(answer) + "\n"}, nil
	}
	return Result{Excess: TooSlow, Time: limits.Time}, nil
}

func (f fake) solution() Solution { return Solution{Program: f, Language: &source.Language{}} }

func isCandy(board string) bool { return Candy().Validate(board) == nil }

// solving is right on one game's boards unless wrong says by how much it is off, and prints 0 for the other's.
func solving(game *Game, wrong func(board string) int) fake {
	return func(board string) int {
		if isCandy(board) != (game.Name == "candy") {
			return 0
		}
		return referenceAnswer(board) + wrong(board)
	}
}

func when(holds bool, by int) int {
	if holds {
		return by
	}
	return 0
}

func anyStep(board string, holds func(puyo.Step) bool) bool {
	return slices.ContainsFunc(field(board).Steps(), holds)
}

func anyGroup(board string, holds func(puyo.Group) bool) bool {
	return anyStep(board, func(s puyo.Step) bool { return slices.ContainsFunc(s.Groups, holds) })
}

func checkFake(t *testing.T, s Solution, game *Game) *Report {
	t.Helper()
	r, err := Check(t.Context(), s, Options{Game: game, Seed: 1, Jobs: 2, ShrinkTime: time.Hour})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func noteIDs(notes []*message.Message) string {
	var ids []string
	for _, note := range notes {
		ids = append(ids, NoteID(note))
	}
	return strings.Join(ids, " ")
}

func TestEvidenceNamesTheConditionAndNoOther(t *testing.T) {
	for _, tt := range []struct {
		game        *Game
		want, words string
		wrong       func(board string) int
	}{
		{Puyo(), "too-high groups-at-once", "2 or more groups", func(b string) int {
			return when(anyStep(b, func(s puyo.Step) bool { return len(s.Groups) > 1 }), 5)
		}},
		{Puyo(), "too-low after-a-fall", "too low by exactly 1", func(b string) int { return when(referenceAnswer(b) > 1, -1) }},
		{Puyo(), "too-low color-pops", "group of P", func(b string) int {
			return when(anyGroup(b, func(g puyo.Group) bool { return g.Color == puyo.Purple }), -1)
		}},
		{Puyo(), "group-size", "7 or more", func(b string) int {
			return when(anyGroup(b, func(g puyo.Group) bool { return len(g.Cells) >= 7 }), strings.Count(b, "R")%2*2-1)
		}},
		{Puyo(), "too-high height", "at least 12 high", func(b string) int { return when(b[:6] != "......", 1) }},
		{Candy(), "too-high size", "6×6 or larger", func(b string) int { return when(side(b) > 5, 1) }},
		{Candy(), "too-high color-present", "has a Y", func(b string) int { return when(strings.Contains(b, "Y"), 2) }},
	} {
		t.Run(tt.want, func(t *testing.T) {
			t.Parallel()
			r := checkFake(t, solving(tt.game, tt.wrong).solution(), tt.game)
			f := r.Failure
			if f == nil || f.Evidence == nil {
				t.Fatalf("got %+v", f)
			}
			words := message.New("common.verbatim", "text", f.Evidence.Claims).Error()
			if noteIDs(f.Evidence.Claims) != tt.want || !strings.Contains(words, tt.words) {
				t.Errorf("got %s: %s", noteIDs(f.Evidence.Claims), words)
			}
			if f.Passing == nil {
				if tt.want != "too-high size" {
					t.Errorf("no twin for\n%s", f.Input)
				}
				return
			}
			differences := 0
			for i := range f.Board {
				differences += when(f.Board[i] != f.Passing.Board[i], 1)
			}
			if differences != 1 || tt.wrong(f.Passing.Board) != 0 || tt.game.Validate(f.Passing.Board) != nil {
				t.Errorf("the twin of\n%sis\n%s", f.Input, f.Passing.Input)
			}
		})
	}
}

func TestAClaimCoversTheBoardShown(t *testing.T) {
	hangs := solving(Puyo(), func(b string) int { return when(Puyo().Size(b) >= 20, -99) })
	f := checkFake(t, hangs.solution(), Puyo()).Failure
	if f.Evidence == nil || !strings.Contains(f.Evidence.Claims[0].Error(), "20 or more puyos") || Puyo().Size(f.Board) != 20 {
		t.Errorf("got %+v for\n%s", f.Evidence, f.Input)
	}
}

func TestChanceFailuresSupportNoClaim(t *testing.T) {
	for _, game := range Games() {
		r := checkFake(t, solving(game, func(board string) (hash int) {
			for _, letter := range board {
				hash = (hash*31 + int(letter)) % 1_000_003
			}
			return when(hash%4 == 0, 1)
		}).solution(), game)
		if got := noteIDs(r.Failure.Evidence.Claims); got != "too-high" {
			t.Errorf("%s: claims %q", game.Name, got)
		}
	}
}

func TestEveryTraitHasWords(t *testing.T) {
	for _, game := range Games() {
		for _, trait := range game.traits(game.samples[0]) {
			if id := "check.only." + trait.id; !message.Has(id) && !message.Has(id+"."+game.Name) {
				t.Errorf("the catalog lacks %s", id)
			}
		}
	}
}

func TestUntimedReportsOnlyAnEndlessLoop(t *testing.T) {
	slowFrom := func(size int) Solution {
		s := solving(Candy(), func(b string) int { return when(side(b) >= size, -99) }).solution()
		s.Untimed = true
		return s
	}
	if r := checkFake(t, slowFrom(50), Candy()); r.Verdict != Accepted || r.Cases != DefaultCases-3 || noteIDs(r.Hints) != "large-unjudged" {
		t.Errorf("got %+v", r)
	}
	if r := checkFake(t, slowFrom(6), Candy()); r.Verdict != TimeLimit || noteIDs(r.Hints) != "endless-loop" {
		t.Errorf("got %+v", r)
	}
}

// A slowProgram is right, given enough time for the largest boards.
type slowProgram time.Duration

func (p slowProgram) Run(ctx context.Context, input Input, limits Limits) (Result, error) {
	result, err := fake(referenceAnswer).Run(ctx, input, limits)
	if strings.HasPrefix(input.Text, "50") {
		if result.Time = min(time.Duration(p), limits.Time); result.Time == limits.Time {
			result.Excess = TooSlow
		}
	}
	return result, err
}

func TestSlownessIsMeasured(t *testing.T) {
	for needs, want := range map[time.Duration]Overtime{3900 * time.Millisecond: {3900 * time.Millisecond, true}, time.Minute: {5 * time.Second, false}} {
		r := checkFake(t, Solution{Program: slowProgram(needs), Language: &source.Language{}}, Candy())
		if r.Verdict != TimeLimit || *r.Failure.Overtime != want || noteIDs(r.Hints) != "only-slow rescan" {
			t.Errorf("got %+v", r.Failure)
		}
	}
}

func TestTheGameIsFoundByTrying(t *testing.T) {
	for i, game := range Games() {
		for _, off := range []int{0, 1} {
			if got, err := Guess(t.Context(), solving(game, func(string) int { return off }).solution(), Limits{}); err != nil || got.Name != game.Name {
				t.Errorf("%s, off by %d: got %v, %v", game.Name, off, got, err)
			}
		}
		if r := checkFake(t, solving(game, func(string) int { return 0 }).solution(), Games()[1-i]); !r.SolvesOtherGame() {
			t.Errorf("%s as the other game: hints %q", game.Name, noteIDs(r.Hints))
		}
	}
	for text, want := range map[string]string{"if f[11][x] != '.':": "puyo", "n = int(input())\na[i][j], a[i][j+1] = b": "candy"} {
		hangs := fake(func(string) int { return -1 }).solution()
		hangs.Text = text
		if got, err := Guess(t.Context(), hangs, Limits{}); err != nil || got.Name != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	if got, err := Guess(t.Context(), fake(func(string) int { return 3 }).solution(), Limits{}); err == nil {
		t.Errorf("a constant was taken for %s", got.Name)
	}
}

func TestTheGameIsFoundInAPath(t *testing.T) {
	for path, want := range map[string]string{
		"BOJ_3085.java": "candy", "p03085.py": "candy", "13085.py": "", `백준\11559. Puyo Puyo\Main.java`: "puyo", "사탕 게임.py": "candy",
		"\u1108\u116e\u110b\u116d.c": "puyo", "puyo/candy.py": "candy", "3085-11559/a.c": "", "puyo/week1/a.c": "", "": "",
	} {
		got := ""
		if game := NamedInPath(path); game != nil {
			got = game.Name
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestADoubtfulGameIsAskedForWithTheCrash(t *testing.T) {
	crashesOnCandy := program(func(_ context.Context, input Input, _ Limits) (Result, error) {
		if input.Text[0] == '.' {
			return Result{Stdout: "0"}, nil
		}
		return Result{ExitCode: 1, Stderr: "a.js:3\n\nTypeError: no such row\n    at main"}, nil
	})
	if got, err := Guess(t.Context(), Solution{Program: crashesOnCandy, Language: &source.Language{}}, Limits{}); err == nil || !strings.Contains(err.Error(), "TypeError: no such row") {
		t.Errorf("got %v, %v", got, err)
	}
}

type program func(context.Context, Input, Limits) (Result, error)

func (p program) Run(ctx context.Context, input Input, limits Limits) (Result, error) {
	return p(ctx, input, limits)
}

func TestAHastyFailureMustRepeat(t *testing.T) {
	right := solving(Puyo(), func(string) int { return 0 })
	slow := right.solution()
	slow.Program = program(func(ctx context.Context, input Input, limits Limits) (Result, error) {
		if strings.Contains(input.Text, "RRRRRR") && limits.Time < 900*time.Millisecond {
			return Result{Excess: TooSlow}, nil
		}
		return right.Run(ctx, input, limits)
	})
	unlikeInABatch := right.solution()
	unlikeInABatch.Batch = func(context.Context, []Input, Limits) (map[int]string, error) { return map[int]string{2: "99"}, nil }
	for _, s := range []Solution{slow, unlikeInABatch} {
		if r := checkFake(t, s, Puyo()); r.Verdict != Accepted || r.Cases != DefaultCases || r.Failure != nil {
			t.Errorf("got %+v", r)
		}
	}
}

func TestAnEndlessLoopGetsTheWholeLimitOnce(t *testing.T) {
	hangs := solving(Puyo(), func(b string) int { return when(referenceAnswer(b) == 2, -99) })
	var whole atomic.Int32
	s := hangs.solution()
	s.Program = program(func(ctx context.Context, input Input, limits Limits) (Result, error) {
		result, err := hangs.Run(ctx, input, limits)
		whole.Add(int32(when(result.Time == time.Second, 1)))
		return result, err
	})
	// With a second core, a run of a heavier board may also begin.
	if r := must(Check(t.Context(), s, Options{Game: Puyo(), Jobs: 1, ShrinkTime: time.Hour})); r.Verdict != TimeLimit || whole.Load() != 1 || Puyo().Size(r.Failure.Board) != 8 {
		t.Errorf("%d runs to the limit, and %+v", whole.Load(), r.Failure)
	}
}
