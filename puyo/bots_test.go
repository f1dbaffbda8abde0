package puyo_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
)

func anyFields() []string { return append(fixture.VariedFields(200), fixture.HardFields(200)...) }

func TestSequencesAreTheGames(t *testing.T) {
	for number, want := range map[int]string{
		1:     "[RR BR BY BY RG GG BG GB RR RY] [RB RG]",
		2:     "[RG BG GG BY YG RY BB BB GG BG] [RR BY]",
		9690:  "[GG BR YR BR YR BY YG GG GR YB] [RR RB]",
		65536: "[RB BB RG GY RR GY YR GR RG BY] [RB BY]",
	} {
		pairs, err := puyo.Sequence(number, 4)
		if got := fmt.Sprint(pairs[:10], pairs[126:]); err != nil || got != want {
			t.Errorf("sequence %d is %s, %v; want %s", number, got, err, want)
		}
		for _, colors := range []int{3, 5} {
			other, _ := puyo.Sequence(number, colors)
			text := fmt.Sprint(other)
			if !slices.Equal(other[:2], pairs[:2]) || strings.Contains(text, "Y") != (colors == 5) || strings.Contains(text, "P") != (colors == 5) {
				t.Errorf("sequence %d with %d colors is %s", number, colors, text)
			}
		}
	}
	for _, bad := range [][2]int{{0, 4}, {65537, 4}, {1, 2}, {1, 6}} {
		if _, err := puyo.Sequence(bad[0], bad[1]); err == nil {
			t.Errorf("Sequence%v is not refused", bad)
		}
	}
}

func TestKeysMatchABruteForce(t *testing.T) {
	total := 0
	for _, text := range anyFields() {
		rest := reference.ParsePuyo(text)
		rest.Settle()
		if steps := rest.Steps(); len(steps) > 0 {
			rest = steps[len(steps)-1].Fell
		}
		var want, got []string
		for color := puyo.Red; color <= puyo.Purple; color++ {
			for x := range puyo.Columns {
				trial, needs := rest, 0
				for y := 0; y < puyo.Rows && needs < 3 && trial.Chains() == 0; y++ {
					if trial[y][x] == '.' {
						trial[y][x], needs = color.String()[0], needs+1
					}
				}
				if trial.Chains() > 0 {
					want = append(want, fmt.Sprint(puyo.Key{X: x, Color: color, Needs: needs}, field(t, trial.String())))
				}
			}
		}
		var keys [puyo.MaxKeys]puyo.Key
		var keyed [puyo.MaxKeys]puyo.Field
		for i, key := range keys[:field(t, text).Keys(keys[:], keyed[:])] {
			got = append(got, fmt.Sprint(key, keyed[i]))
			dropped := field(t, rest.String())
			if dropped.DropKey(key); dropped != keyed[i] {
				t.Fatalf("%v: DropKey(%v) gives %v, want %v", rest, key, dropped, keyed[i])
			}
		}
		if total += len(want); !slices.Equal(got, want) {
			t.Fatalf("%s:\ngot  %v\nwant %v", text, got, want)
		}
	}
	if total < 1000 {
		t.Errorf("only %d keys were compared", total)
	}
	mustPanic(t, "Keys without room", func() { puyo.Field{}.Keys(make([]puyo.Key, puyo.MaxKeys), nil) })
}

// plainGroup returns the visible cells that are joined to one and hold the same.
func plainGroup(f puyo.Field, start puyo.Pos) []puyo.Pos {
	group := []puyo.Pos{start}
	for i := 0; i < len(group); i++ {
		for _, p := range neighbors(group[i]) {
			if p.Y < puyo.VisibleRows && f.At(p.X, p.Y) == f.At(start.X, start.Y) && !slices.Contains(group, p) {
				group = append(group, p)
			}
		}
	}
	return group
}

func neighbors(p puyo.Pos) []puyo.Pos {
	return slices.DeleteFunc([]puyo.Pos{{X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}},
		func(p puyo.Pos) bool { return uint(p.X) >= puyo.Columns || uint(p.Y) >= puyo.Rows })
}

func TestMasksAndConnectionsMatchCellByCell(t *testing.T) {
	for _, text := range anyFields() {
		f := field(t, text)
		var plain, byGroups [puyo.Columns*puyo.Rows + 1]int // the puyos in groups of each size
		for c := puyo.Empty; c <= puyo.HardGarbage; c++ {
			mask, near := f.Mask(c), 0
			for i := range puyo.Columns * puyo.Rows {
				p := puyo.Pos{X: i % puyo.Columns, Y: i / puyo.Columns}
				has := f.At(p.X, p.Y) == c
				beside := slices.ContainsFunc(neighbors(p), func(q puyo.Pos) bool { return f.At(q.X, q.Y) == c })
				n := mask.Neighbors()
				got := [...]bool{mask.Has(p.X, p.Y), mask.Column(p.X)>>p.Y&1 == 1, n.Has(p.X, p.Y),
					n.And(mask).Has(p.X, p.Y), n.Or(mask).Has(p.X, p.Y), n.Without(mask).Has(p.X, p.Y)}
				if want := [...]bool{has, has, beside, beside && has, beside || has, beside && !has}; got != want {
					t.Fatalf("%s: %v at %v: got %v, want %v", text, c, p, got, want)
				}
				if beside {
					near++
				}
				if has && c.IsColor() && p.Y < puyo.VisibleRows {
					plain[len(plainGroup(f, p))]++
				}
			}
			var back puyo.Mask
			if data, _ := json.Marshal(mask); json.Unmarshal(data, &back) != nil || back != mask {
				t.Fatalf("%s: the mask %s reads back as %v", text, data, back)
			}
			if mask.Count() != f.Count(c) || mask.Neighbors().Count() != near {
				t.Fatalf("%s: the mask of %v has stray cells", text, c)
			}
			for group := range mask.Visible().Groups() {
				if c.IsColor() {
					byGroups[group.Count()] += group.Count()
				}
			}
		}
		if want := (puyo.Connections{Ones: plain[1], Twos: plain[2] / 2, Threes: plain[3] / 3}); f.Connections() != want || byGroups != plain {
			t.Fatalf("%s: %+v and groups %v; want %+v and %v", text, f.Connections(), byGroups, want, plain)
		}
	}
}

func TestPopPlaysTheReferencesSteps(t *testing.T) {
	for _, text := range anyFields() {
		f, steps := field(t, text), reference.ParsePuyo(text).Steps()
		for i, step := range steps {
			emptied := field(t, step.Popped.String()).Mask(puyo.Empty).Without(f.Mask(puyo.Empty))
			if gone, score := f.Pop(i + 1); gone != emptied || score != step.Score || f != field(t, step.Fell.String()) {
				t.Fatalf("%s: step %d scores %d and leaves %v; want %d and %v", text, i+1, score, f, step.Score, step.Fell)
			}
		}
		before := f
		if gone, score := f.Pop(len(steps) + 1); gone.Count() != 0 || score != 0 || f != before {
			t.Fatalf("%s: something happens after the last step", text)
		}
	}
}

func TestHashTellsNearlyEqualFieldsApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	seen, low, high := map[uint64]puyo.Field{}, [64]int{}, [64]int{}
	var f puyo.Field
	for i := range 64_000 {
		if i%20 == 0 {
			f = puyo.Field{}
		}
		f.Set(rng.IntN(puyo.Columns), rng.IntN(puyo.Rows), puyo.Cell(1+rng.IntN(7)))
		if other, found := seen[f.Hash()]; found && other != f {
			t.Fatalf("%v and %v collide", f, other)
		}
		seen[f.Hash()] = f
	}
	for hash := range seen {
		low[hash%64]++
		high[hash>>58]++
	}
	if most := max(slices.Max(low[:]), slices.Max(high[:])); most > len(seen)/64*12/10 {
		t.Errorf("%d of %d hashes share six bits", most, len(seen))
	}
}

func TestJudgingAPositionDoesNotAllocate(t *testing.T) {
	f, sum := field(t, ".G..../RGG.../RRBBB."), 0
	if allocations := testing.AllocsPerRun(10, func() {
		var keys [puyo.MaxKeys]puyo.Key
		var keyed [puyo.MaxKeys]puyo.Field
		var results [puyo.MaxKeys]puyo.Result
		puyo.RunChains(results[:], keyed[:f.Keys(keys[:], keyed[:])])
		for group := range f.Mask(puyo.Red).Neighbors().Groups() {
			sum += group.Count()
		}
		trial := f
		trial.DropKey(keys[0])
		_, score := trial.Pop(1)
		sum += score + f.Connections().Threes + int(f.Hash()&1)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func ExampleField_Keys() {
	field, _ := puyo.Parse("G...../RR..../RGGG..")
	var keys [puyo.MaxKeys]puyo.Key
	var fields [puyo.MaxKeys]puyo.Field
	var results [puyo.MaxKeys]puyo.Result
	n := field.Keys(keys[:], fields[:])
	puyo.RunChains(results[:], fields[:n])
	for i, key := range keys[:n] {
		if results[i].Chains > 1 {
			fmt.Printf("%d %v in column %d: %d steps\n", key.Needs, key.Color, key.X+1, results[i].Chains)
		}
	}
	// Output:
	// 1 R in column 2: 2 steps
	// 1 R in column 3: 2 steps
}

func BenchmarkJudgingAPosition(b *testing.B) {
	all := fields(b, fixture.VariedFields(1000))
	for i := range all {
		all[i].Settle()
		all[i].Run()
	}
	var keys [puyo.MaxKeys]puyo.Key
	var keyed [puyo.MaxKeys]puyo.Field
	for _, c := range []struct {
		name string
		call func(puyo.Field) int
	}{
		{"Mask", func(f puyo.Field) int { return f.Mask(puyo.Red).Count() }},
		{"Hash", func(f puyo.Field) int { return int(f.Hash()) }},
		{"Connections", func(f puyo.Field) int { return f.Connections().Twos }},
		{"Keys", func(f puyo.Field) int { return f.Keys(keys[:], keyed[:]) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				c.call(all[i%1000])
			}
		})
	}
}
