package generate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
)

func countLetters(text, letters string) (kinds int) {
	for _, letter := range letters {
		if strings.ContainsRune(text, letter) {
			kinds++
		}
	}
	return kinds
}

func TestCandyKeepsToItsOptions(t *testing.T) {
	for n := range 2000 {
		options := CandyOptions{Rows: 1 + n%7, Columns: 2 + n%11, Colors: 2 + n%3, Clumping: float64(n%5) / 4}
		board, err := Candy(Random(1, uint64(n)), options)
		if err != nil {
			t.Fatal(err)
		}
		colors := countLetters(board.String(), "CPZY")
		if board.Rows() != options.Rows || board.Columns() != options.Columns || colors < 2 || colors > options.Colors {
			t.Fatalf("%+v gave %v", options, board)
		}
		if again, err := candy.Parse(CandyText(board)); err != nil || again.String() != board.String() {
			t.Fatalf("%q reads back as %v, %v", CandyText(board), again, err)
		}
	}
}

func TestCandySizes(t *testing.T) {
	if board, err := Candy(Random(1, 0), CandyOptions{Rows: 1, Columns: 1}); err != nil || len(board.String()) != 1 {
		t.Errorf("1×1 gave %v, %v", board, err)
	}
	for _, side := range []int{-1, 0, candy.MaxSide + 1} {
		if _, err := Candy(Random(1, 0), CandyOptions{Rows: 3, Columns: side}); err == nil {
			t.Errorf("a width of %d was accepted", side)
		}
	}
}

func TestClumpingMakesLongerLines(t *testing.T) {
	plain, _ := Candy(Random(1, 0), CandyOptions{Rows: 50, Columns: 50})
	clumped, _ := Candy(Random(1, 0), CandyOptions{Rows: 50, Columns: 50, Clumping: 0.95})
	if clumped.BestLine() < 2*plain.BestLine() {
		t.Errorf("the best line is %d with clumping and %d without", clumped.BestLine(), plain.BestLine())
	}
}

func checkJudgeField(t *testing.T, field puyo.Field) {
	t.Helper()
	again, err := puyo.Parse(PuyoText(field))
	if err != nil || again != field || !field.Settled() || field.Count(puyo.Garbage) > 0 || len(PuyoText(field)) != 84 {
		t.Fatalf("the judge could not send %v (%v)", field, err)
	}
}

func TestPuyoKeepsToItsOptions(t *testing.T) {
	for n := range 2000 {
		options := PuyoOptions{Colors: 1 + n%5, MinHeight: n % 13, MaxHeight: n%13 + n%7, Clumping: float64(n%3) / 2}
		field := Puyo(Random(1, uint64(n)), options)
		checkJudgeField(t, field)
		for x := range puyo.Columns {
			if height := field.Height(x); height < options.MinHeight || height > options.MaxHeight {
				t.Fatalf("%+v gave %v", options, field)
			}
		}
		if countLetters(field.String(), "RGBYP") > options.Colors {
			t.Fatalf("%+v gave %v", options, field)
		}
	}
}

func TestChainHasExactlyItsSteps(t *testing.T) {
	for steps := 0; steps <= MaxSteps; steps++ {
		const seeds = 30
		distinct := map[puyo.Field]bool{}
		for seed := range uint64(seeds) {
			field, err := Chain(Random(seed, 0), steps)
			if err != nil {
				t.Fatal(err)
			}
			checkJudgeField(t, field)
			if got := reference.ParsePuyo(field.String()).Chains(); got != steps {
				t.Fatalf("seed %d gave %d steps, want %d:\n%s", seed, got, steps, PuyoText(field))
			}
			distinct[field] = true
		}
		if len(distinct) != seeds {
			t.Errorf("%d seeds gave only %d fields of %d steps", seeds, len(distinct), steps)
		}
	}
	for _, steps := range []int{-1, MaxSteps + 1} {
		if _, err := Chain(Random(1, 0), steps); err == nil {
			t.Errorf("%d steps were accepted", steps)
		}
	}
}

// People store seeds, so what a seed gives must not drift.
func TestSeedsAreStable(t *testing.T) {
	hash := sha256.New()
	for n := range MaxSteps + 1 {
		random := Random(7, uint64(n))
		clumping := float64(n%3) / 3
		board, _ := Candy(random, CandyOptions{Rows: 3 + n, Columns: 9, Colors: n % 5, Clumping: clumping})
		field := Puyo(random, PuyoOptions{Colors: n % 6, MaxHeight: 12, Clumping: clumping})
		chain, _ := Chain(random, n)
		io.WriteString(hash, CandyText(board)+PuyoText(field)+PuyoText(chain))
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "d1b9f365341ee04e"; got != want {
		t.Errorf("the boards hash to %s, want %s", got, want)
	}
}

func BenchmarkChain(b *testing.B) {
	for _, steps := range []int{10, 17, 18} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := Chain(Random(seed, 0), steps); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestChainInKeepsToItsColors(t *testing.T) {
	for colors, longest := range map[int]int{1: 1, 2: 6, 3: 14, 4: MaxSteps, 5: MaxSteps} {
		for steps := range longest + 1 {
			field, err := ChainIn(t.Context(), Random(3, uint64(steps)), steps, colors)
			if err != nil || reference.ParsePuyo(field.String()).Chains() != steps || countLetters(field.String(), "RGBYP") > colors {
				t.Fatalf("%d steps in %d colors gave %v, %v", steps, colors, field, err)
			}
			checkJudgeField(t, field)
		}
	}
	if _, err := ChainIn(t.Context(), Random(3, 0), 2, 1); err == nil {
		t.Error("one color gave two steps")
	}
}

func TestAChainIsGivenUpWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ChainIn(ctx, Random(1, 0), MaxSteps, 2); err != context.Canceled {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}
