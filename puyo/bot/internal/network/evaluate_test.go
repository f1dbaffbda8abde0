package network

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo"
)

// restingFields are of all heights, and more than fill a chunk.
func restingFields(t testing.TB) (fields []puyo.Field) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 5*chunk + 7 {
		f, err := puyo.Parse(fixture.Field(rng, []string{"RGBY", "RGBYP", "RGBY#H"}[i%3], puyo.Rows, i%puyo.Rows, puyo.Rows))
		if err != nil {
			t.Fatal(err)
		}
		f.Run()
		fields = append(fields, f)
	}
	return fields
}

// plainMain tries the keys one by one: the longest chain, then the fewest puyos, then the last key.
func plainMain(f puyo.Field) (main puyo.Key, chain puyo.Result, left puyo.Field) {
	left = f
	for color := puyo.Red; color <= puyo.Purple; color++ {
		for x := range puyo.Columns {
			for needs := 1; needs <= 3 && f.CanReach(puyo.Placement{X: x}); needs++ {
				key, trial := puyo.Key{X: x, Color: color, Needs: needs}, f
				trial.DropKey(key)
				if r := trial.Run(); r.Chains > 0 {
					if r.Chains > chain.Chains || r.Chains == chain.Chains && needs <= main.Needs {
						main, chain, left = key, r, trial
					}
					break
				}
			}
		}
	}
	return main, chain, left
}

func TestFeaturesMatchThePlainCalls(t *testing.T) {
	fields := restingFields(t)
	features := make([]Features, len(fields))
	new(Evaluator).Describe(features, fields, 20)
	for i, f := range fields {
		in := features[i].Inputs
		main, chain, left := plainMain(f)
		got := []int{int(features[i].Score), int(in[mainAt]), int(in[shapeAt+12]), int(in[shapeAt+13])}
		want := []int{chain.Score, 3*chain.Chains + (4-main.Needs)%4, f.Connections().Twos, f.Connections().Threes}
		for x := range puyo.Columns {
			got, want = append(got, int(in[shapeAt+x]), int(in[leftoverAt+x])), append(want, f.Height(x), left.Height(x))
		}
		if !slices.Equal(got, want) || slices.Max(in[:]) >= kernel.InputValues {
			t.Fatalf("%v: got %v, want %v, in %v", f, got, want, in)
		}
	}
}

func TestAValueDoesNotDependOnItsBatch(t *testing.T) {
	fields, e := restingFields(t), new(Evaluator)
	together, alone := make([]int32, len(fields)), make([]int32, 1)
	if allocations := testing.AllocsPerRun(1, func() { e.Values(together, fields, 20, Learned()) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	for i, f := range fields {
		if e.Values(alone, fields[i:i+1], 20, Learned()); alone[0] != together[i] {
			t.Fatalf("%v is worth %d alone, and %d in a batch", f, alone[0], together[i])
		}
	}
}

func TestTheWeightsReadBackAndCannotOverflow(t *testing.T) {
	w := new(Weights)
	if err := w.Decode(learnedFile); err != nil || !bytes.Equal(w.Encode(), learnedFile) {
		t.Fatalf("weights.bin does not read back: %v", err)
	}
	answer := 0.0
	for neuron, output := range w[len(w)-1] {
		sum := 0
		for rows := range slices.Chunk(w[:len(w)-1], kernel.InputValues) {
			most := 0
			for _, row := range rows {
				most = max(most, int(row[neuron]), -int(row[neuron]))
			}
			sum += most
		}
		if answer += float64(sum) * float64(max(output, -output)); sum >= 1<<15-1 || answer >= 1<<31 {
			t.Errorf("neuron %d can reach %d, and the answer %.0f", neuron, sum, answer)
		}
	}
	if new(Weights).Decode(learnedFile[1:]) == nil || new(Weights).Decode(append(w.Encode(), 0)) == nil {
		t.Error("a file of the wrong length is taken")
	}
}

func TestExpectedUndoesWorth(t *testing.T) {
	for _, score := range []int{0, 40, 30_000, 80_000, Target, 130_000} {
		if got := Expected(Worth(score)); got > score || got < score-10 {
			t.Errorf("%d comes back as %d", score, got)
		}
	}
	for worth := -1000; worth < 120_000; worth += 97 {
		if Expected(worth) > Expected(worth+97) {
			t.Fatalf("Expected falls after %d", worth)
		}
	}
}
