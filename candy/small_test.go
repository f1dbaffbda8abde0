package candy

import (
	"math/rand/v2"
	"testing"
)

// The two searches share no code, and are quick enough to compare on far more
// boards than the reference can.
func TestSmallSearchMatchesStrips(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3085))
	for range 30_000 {
		b, err := New(min(1+random.IntN(70), wordCells), min(1+random.IntN(70), wordCells))
		if err != nil {
			t.Fatal(err)
		}
		// Thinning out the bits makes one color common, and so the lines long.
		thinning, cells := max(0, random.IntN(8)-3), firstCells(b.columns)
		for i := range b.words {
			w := word{random.Uint64() & cells, random.Uint64() & cells}
			for range thinning {
				w = word{w.low & random.Uint64(), w.high & random.Uint64()}
			}
			b.words[i] = w
		}
		if small, strips := b.longestSmall(), b.longestSegment(true); small != strips {
			t.Fatalf("the small search gives %d and the strips give %d on %v", small, strips, b)
		}
	}
}
