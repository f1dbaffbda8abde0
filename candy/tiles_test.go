package candy

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/internal/kernel"
)

// randomBoard makes one color common by thinning out the bits, and so the lines long and the regions large.
func randomBoard(t *testing.T, random *rand.Rand, rows, columns, thinning int) Board {
	b, err := New(rows, columns)
	if err != nil {
		t.Fatal(err)
	}
	for i := range b.words {
		cells := firstCells(columns - i%b.stride*wordCells)
		keep := ^uint64(0)
		for range thinning {
			keep &= random.Uint64() | random.Uint64()
		}
		b.words[i] = word{Low: random.Uint64() & keep & cells, High: random.Uint64() & keep & cells}
	}
	return b
}

func eachKernel(test func()) {
	defer func(active kernel.Kernel) { kernel.Active = active }(kernel.Active)
	for _, kernel.Active = range kernel.Usable() {
		test()
	}
}

// The two searches share no code, and are quick enough to compare on far more
// boards than the reference can.
func TestTilesMatchStrips(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3085))
	for range 10_000 {
		b := randomBoard(t, random, 1+random.IntN(70), 1+random.IntN(70)+random.IntN(2)*random.IntN(100), max(0, random.IntN(12)-4))
		want := b.longestSegment(true)
		eachKernel(func() {
			if got := b.longestLine(); got != want {
				t.Fatalf("%v gives %d and the strips give %d on %v", kernel.Active, got, want, b)
			}
		})
	}
}

func TestALineAcrossTheEdgeOfATileIsFound(t *testing.T) {
	for _, vertical := range []bool{false, true} {
		for _, length := range []int{longestInTiles - 1, longestInTiles, longestInTiles + 1} {
			for start := range 2*kernel.MaxTileRows - length {
				line := segment{Pos{0, start}, length, false}
				b, _ := New(1, 2*kernel.MaxTileRows)
				if vertical {
					line = segment{Pos{start, 0}, length, true}
					b, _ = New(2*kernel.MaxTileRows, 1)
				}
				for i := -start; b.contains(line.at(i)); i++ {
					if i < 0 || i == length-1 || i > length { // the donor lies beyond the line's end
						b.setCode(line.at(i), uint64(1+(i+start)%3))
					}
				}
				if got := b.BestLine(); got != length {
					t.Fatalf("%+v: got %d", line, got)
				}
			}
		}
	}
}

func TestFillingMatchesTheForest(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 3085))
	answered := 0
	for range 4000 {
		b := randomBoard(t, random, min(5+random.IntN(70), wordCells), min(5+random.IntN(70), wordCells), random.IntN(3))
		if got, ok := b.bestRegionByFilling(); ok {
			if answered++; got != b.bestRegionByForest() {
				t.Fatalf("filling gives %d and the forest gives %d on %v", got, b.bestRegionByForest(), b)
			}
		}
	}
	if answered < 500 {
		t.Errorf("filling answered only %d boards", answered)
	}
}
