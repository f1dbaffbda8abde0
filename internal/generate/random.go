package generate

import "math/rand/v2"

// Random returns the random source of a seed's nth board. Each board has its
// own, so it does not matter how many are made, or in what order.
func Random(seed, n uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, n))
}

// palette returns a random choice of count colors, or of all for a count of 0.
func palette[Color any](random *rand.Rand, colors []Color, count, least int) []Color {
	random.Shuffle(len(colors), func(i, j int) { colors[i], colors[j] = colors[j], colors[i] })
	if count == 0 {
		return colors
	}
	return colors[:min(max(count, least), len(colors))]
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func chance(random *rand.Rand, probability float64) bool {
	return probability > 0 && random.Float64() < probability
}
