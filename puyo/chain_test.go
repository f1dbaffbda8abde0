package puyo_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
)

func field(t testing.TB, text string) puyo.Field {
	t.Helper()
	var f puyo.Field
	for y, row := range reference.ParsePuyo(text) {
		for x, letter := range row {
			c, ok := puyo.ParseCell(rune(letter))
			if !ok {
				t.Fatalf("%q is not a field", text)
			}
			f.Set(x, y, c)
		}
	}
	return f
}

func fields(t testing.TB, texts []string) []puyo.Field {
	all := make([]puyo.Field, len(texts))
	for i, text := range texts {
		all[i] = field(t, text)
	}
	return all
}

func TestChainsGivesThePublishedAnswers(t *testing.T) {
	cases := fixture.Table("puyo.tsv")
	for _, c := range fixture.Table("samples.tsv") {
		if c["game"] == "puyo" {
			cases = append(cases, fixture.Case{"field": c["board"], "chains": c["answer"]})
		}
	}
	for _, c := range cases {
		if got := field(t, c["field"]).Chains(); got != c.Int("chains") {
			t.Errorf("%s: %d chains, want %s", c["field"], got, c["chains"])
		}
	}
}

func TestRunGivesThePublishedScores(t *testing.T) {
	for _, c := range fixture.Table("tsu.tsv") {
		f := field(t, c["field"])
		f.Settle()
		want := puyo.Result{Chains: c.Int("chains"), Score: c.Int("score")}
		if got := f.Run(); got != want || f != field(t, c["final"]) {
			t.Errorf("%s: %+v ending in %v, want %+v ending in %s", c["field"], got, f, want, c["final"])
		}
	}
}

func TestEveryPathMatchesTheReference(t *testing.T) {
	texts := append(fixture.VariedFields(4000), fixture.HardFields(1500)...)
	starts := fields(t, texts)
	counts, results, finals := make([]uint8, len(starts)), make([]puyo.Result, len(starts)), slices.Clone(starts)
	puyo.CountChains(counts, starts)
	puyo.RunChains(results, finals)
	for i, start := range starts {
		wantSteps := reference.ParsePuyo(texts[i]).Steps()
		want, wantFinal := puyo.Result{Chains: len(wantSteps)}, start
		steps := start.Steps()
		if len(steps) != want.Chains || int(counts[i]) != want.Chains || start.Chains() != want.Chains {
			t.Fatalf("%v: Steps %d, CountChains %d, Chains %d, want %d", start, len(steps), counts[i], start.Chains(), want.Chains)
		}
		for j, wantStep := range wantSteps {
			checkStep(t, wantFinal, steps[j], wantStep)
			want.Score += wantStep.Score
			wantFinal = field(t, wantStep.Fell.String())
		}
		final := start
		if got := final.Run(); got != want || results[i] != want || final != wantFinal || finals[i] != wantFinal {
			t.Fatalf("%v: Run %+v to %v, RunChains %+v to %v, want %+v to %v", start, got, final, results[i], finals[i], want, wantFinal)
		}
	}
}

func checkStep(t *testing.T, before puyo.Field, got puyo.Step, want reference.PuyoStep) {
	t.Helper()
	groups := make([]puyo.Group, len(want.Groups))
	var garbage, softened, shattered []puyo.Pos
	for y := puyo.Rows - 1; y >= 0; y-- {
		for x := range puyo.Columns {
			for i, cells := range want.Groups {
				if slices.Contains(cells, reference.PuyoCell{X: x, Y: y}) {
					groups[i].Color, _ = puyo.ParseCell(rune(want.Colors[i]))
					groups[i].Cells = append(groups[i].Cells, puyo.Pos{X: x, Y: y})
				}
			}
			was, is, at := before.At(x, y), want.Popped[y][x], puyo.Pos{X: x, Y: y}
			if was.IsGarbage() && is == '.' {
				garbage = append(garbage, at)
			}
			if was == puyo.HardGarbage && is == '.' {
				shattered = append(shattered, at)
			}
			if was == puyo.HardGarbage && is == '#' {
				softened = append(softened, at)
			}
		}
	}
	if !slices.Equal(got.Softened, softened) || !slices.Equal(got.Shattered, shattered) {
		t.Fatalf("%v: step %+v, want %v softened and %v shattered", before, got, softened, shattered)
	}
	if !reflect.DeepEqual(got.Groups, groups) || !slices.Equal(got.Garbage, garbage) || got.Field != field(t, want.Fell.String()) {
		t.Fatalf("%v: step %+v, want groups %v, garbage %v and field %v", before, got, groups, garbage, want.Fell)
	}
	if got.Score != want.Score || got.Base()*got.Multiplier() != want.Score {
		t.Fatalf("%v: score %d = %d × %d, want %d", before, got.Score, got.Base(), got.Multiplier(), want.Score)
	}
}

func TestHardGarbage(t *testing.T) {
	hidden := "H...../R...../R...../R...../R....." + strings.Repeat("/#.....", 8)
	for _, c := range []struct {
		name, start string
		want        puyo.Result
		final       string
	}{
		{"one hit softens", "RRRRH.", puyo.Result{Chains: 1, Score: 50}, "....#."},
		{"two hits shatter", "RR..../RH..../R.....", puyo.Result{Chains: 1, Score: 120}, "......"},
		{"two groups hit together", "R.G.../R.G.../R.G.../RHG...", puyo.Result{Chains: 1, Score: 480}, "......"},
		{"two steps hit in turn", ".G..../.R..../GR..../GR..../GRH...", puyo.Result{Chains: 2, Score: 370}, "......"},
		{"four make no group", "HHHH..", puyo.Result{}, "HHHH.."},
		{"row 13 is not hit", hidden, puyo.Result{Chains: 1, Score: 40}, "H....." + strings.Repeat("/#.....", 7)},
	} {
		f := field(t, c.start)
		if got := f.Run(); got != c.want || f != field(t, c.final) {
			t.Errorf("%s: %+v ending in %v, want %+v ending in %s", c.name, got, f, c.want, c.final)
		}
	}
	var f puyo.Field
	if f.DropHardGarbage([...]int{0, 2, 0, 1, 0, 0}); f.String() != ".H..../.H.H.." {
		t.Errorf("dropped as %v", f)
	}
}

func TestBatchesNeedRoomForEveryAnswer(t *testing.T) {
	two := make([]puyo.Field, 2)
	mustPanic(t, "CountChains", func() { puyo.CountChains(make([]uint8, 1, 8), two) })
	mustPanic(t, "RunChains", func() { puyo.RunChains(make([]puyo.Result, 1, 8), two) })

	counts := []uint8{9, 9, 9}
	puyo.CountChains(counts, nil)
	puyo.CountChains(counts, two)
	if want := []uint8{0, 0, 9}; !slices.Equal(counts, want) {
		t.Errorf("counts = %v, want %v", counts, want)
	}
}

func mustPanic(t *testing.T, name string, call func()) {
	t.Helper()
	defer func() {
		if recover() == nil {
			t.Errorf("%s did not panic", name)
		}
	}()
	call()
}

func TestAttackCarriesPointsAndAllClears(t *testing.T) {
	var attack puyo.Attack
	for i, turn := range []struct {
		allClear       bool
		score, garbage int
	}{{false, 40, 0}, {false, 40, 1}, {false, 320, 4}, {true, 0, 0}, {false, 40, 31}, {false, 50, 1}} {
		attack.AllClear = attack.AllClear || turn.allClear
		if got := attack.Send(turn.score); got != turn.garbage {
			t.Errorf("turn %d sends %d, want %d", i, got, turn.garbage)
		}
	}
	if attack != (puyo.Attack{}) {
		t.Errorf("left over: %+v", attack)
	}
}
