//go:build !(amd64 || arm64) || purego

package kernel

// Chains returns the number of steps in f's chain, and leaves f alone.
func (Kernel) Chains(f *Field) int { return chainsPortable(f) }

// Trace plays f's chain to its end, records each step, and returns their number.
func (Kernel) Trace(f *Field, trace *Trace) int { return tracePortable(f, trace) }

// Score plays f's chain to its end, and returns its number of steps and its points.
func (Kernel) Score(f *Field) (steps, points int) { return scorePortable(f) }

func (Kernel) decodeJudge(fields []Field, text []byte) int { return decodePortable(fields, text) }

// PlaceTriggers returns those of the choices that are among the pair's Triggers
// on f, and writes f with each of them placed to out, in order.
func (Kernel) PlaceTriggers(out *[MaxPlacements]Field, f *Field, pair *Pair, choices Placements) Placements {
	return placeTriggersPortable(out, f, pair, choices)
}

// Prefetch does nothing without assembly.
func Prefetch(*[128]byte) {}

func (Kernel) longestLine(t *Tile, best int) int {
	return longestLinePortable(t, best)
}
