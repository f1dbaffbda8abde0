package kernel

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// restingField returns a field of any height where nothing pops, some with garbage of both kinds.
func restingField(rng *rand.Rand) reference.PuyoField {
	letters := []string{"RGB", "RGBY", "RGBYP", "RGBYP#H"}[rng.IntN(4)]
	r := reference.ParsePuyo(fixture.Field(rng, letters, Rows, rng.IntN(Rows), Rows))
	if steps := r.Steps(); len(steps) > 0 {
		return steps[len(steps)-1].Fell
	}
	return r
}

// plainKey drops puyos one by one until something pops.
func plainKey(r reference.PuyoField, color Code, x int) (keyed reference.PuyoField, needs int) {
	for y := range Rows {
		if r[y][x] == '.' && needs < 3 {
			r[y][x] = Letters[color]
			if needs++; r.Chains() > 0 {
				return r, needs
			}
		}
	}
	return r, 0
}

func TestKeysMatchABruteForce(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		rng := rand.New(rand.NewPCG(1, 2))
		var seen [4]int
		for i := range 1500 {
			r, among := restingField(rng), AllKeys
			if i%4 == 0 {
				among = KeySet(rng.Uint64())
			}
			f := fromReference(r)
			var out [MaxKeys]Field
			var cells KeyCells
			got, next := k.PlaceKeys(&out, &cells, &f, among), 0
			var want KeySet
			for left := among & AllKeys; left != 0; left &= left - 1 {
				color, x := left.Next()
				keyed, needs := plainKey(r, color, x)
				if seen[needs]++; needs == 0 {
					continue
				}
				want |= left & -left
				if cells.Needs(color, x) != needs || toReference(out[next]) != keyed {
					t.Fatalf("%v: %c in column %d needs %d and gives\n%v, want %d and\n%v",
						r, Letters[color], x+1, cells.Needs(color, x), toReference(out[next]), needs, keyed)
				}
				next++
			}
			if got != want {
				t.Fatalf("%v: keys %#x, want %#x", r, got, want)
			}
		}
		if min(seen[1], seen[2], seen[3]) < 500 {
			t.Errorf("too few keys of some size: %v", seen)
		}
	})
}

func TestLinksMatchCellByCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		r := restingField(rng)
		matching := func(dx, dy int) (p Plane) {
			for y := max(-dy, 0); y < VisibleRows; y++ {
				for x := range Columns - dx {
					if c := r[y][x]; c != '.' && c != '#' && c != 'H' && c == r[y+dy][x+dx] {
						p = p.Or(CellAt(x, y))
					}
				}
			}
			return p
		}
		f := fromReference(r)
		var got Links
		got.Find(&f)
		if want := (Links{matching(0, -1), matching(1, 0), matching(1, -1), matching(1, 1)}); got != want {
			t.Fatalf("%v: links %x, want %x", r, got, want)
		}
	}
}

func TestInferMatchesPlainArithmetic(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	network, weights := new(Network), new([Inputs][InputValues][Neurons]int16)
	for j := range Neurons {
		network.Output[j] = int16(rng.IntN(2001) - 1000)
		for i := range Inputs * InputValues {
			weights[i/InputValues][i%InputValues][j] = int16(rng.IntN(601) - 300)
		}
	}
	for i := range Inputs * InputValues {
		network.SetRow(i/InputValues, i%InputValues, &weights[i/InputValues][i%InputValues])
	}
	eachKernel(t, func(t *testing.T, k Kernel) {
		for range 500 {
			var inputs [Inputs]uint8
			for i := range inputs {
				inputs[i] = uint8(rng.Uint32())
			}
			var want, sum int32
			var sums [Neurons]int16
			k.Activate(&sums, network, &inputs)
			for j := range Neurons {
				if sum >>= 31; j%4 == 0 { // what the neuron before it in the word borrowed
					sum = 0
				}
				for i, value := range inputs {
					sum += int32(weights[i][value%InputValues][j])
				}
				want += max(sum, 0) * int32(network.Output[j])
				if int32(sums[j]) != max(sum, 0) {
					t.Fatalf("%v: neuron %d has %d, want %d", inputs, j, sums[j], sum)
				}
			}
			if got := k.Infer(network, &inputs); got != want {
				t.Fatalf("%v: got %d, want %d", inputs, got, want)
			}
		}
	})
}

func TestMixMatchesPlainArithmetic(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	eachKernel(t, func(t *testing.T, k Kernel) {
		for count := 1; count < 80; count++ {
			var got, want Row
			rows, by := make([]Row, count), make([]float32, count)
			for i := range rows {
				by[i] = float32(rng.NormFloat64()) * float32(rng.IntN(3))
				for j := range want {
					rows[i][j] = float32(rng.NormFloat64())
					want[j] += float32(by[i] * rows[i][j])
				}
			}
			if k.Mix(&got, rows, by); got != want {
				t.Fatalf("%d rows: got %v, want %v", count, got, want)
			}
		}
	})
}
