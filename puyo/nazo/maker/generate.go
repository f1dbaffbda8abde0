package maker

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Made is a puzzle with exactly one solution.
type Made struct {
	Puzzle     nazo.Puzzle // no pair is placed
	Solution   nazo.Solution
	Difficulty Difficulty
}

// Generate makes new puzzles, and calls found with each on the caller's goroutine.
//
// Each has exactly one solution, which needs every pair. Nothing pops or floats
// at the start. No two of one call are the same but for mirroring, recoloring
// or a shift to the side.
//
// Options that counting shows to be impossible are refused at once. If a puzzle
// is not found within the budget, the error matches [nazo.ErrBudget]. An error
// from found, or the context's, ends the call and is returned. As in [nazo.Solve], found may be nil.
func Generate(ctx context.Context, options Options, found func(Made) error) error {
	options, err := options.checked()
	if err != nil {
		return err
	}
	type result struct {
		*search
		draft draft
	}
	numbers := func(yield func(int) bool) {
		for number := 0; number < options.Count && yield(number); number++ {
		}
	}
	work := func(ctx context.Context, number int) result {
		s := newSearch(ctx, options, number)
		d, _ := s.next()
		return result{s, d}
	}
	seen := map[fingerprint]bool{}
	done, jobs := 0.0, min(cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)), options.Count)
	return inOrder(ctx, jobs, numbers, work, reporter(options.Progress, &done), func(r result) error {
		// A repeat's own search goes on, so what replaces it does not depend on the jobs.
		for r.err == nil && seen[fingerprintOf(&r.draft)] {
			r.repeats++
			r.draft, _ = r.next()
		}
		if errors.Is(r.err, nazo.ErrBudget) {
			return message.New("make.budget", "number", len(seen)+1, "budget", options.Budget, "cause", nazo.ErrBudget)
		}
		if r.err != nil {
			return r.err
		}
		seen[fingerprintOf(&r.draft)] = true
		done = float64(len(seen)) / float64(options.Count)
		if found == nil {
			return nil
		}
		solution := r.draft.solution()
		puzzle := nazo.Puzzle{Field: puyo.Field(r.draft.field), Moves: solution, Goal: r.goal}.With(nil)
		return found(Made{puzzle, solution, r.rate(r.draft.field, solution)})
	})
}

// A fingerprint is the same for puzzles that differ only by mirroring,
// recoloring, a shift to the side, or the order within a pair. For each kind of
// cell it has the columns of the field, and then how many are in each pair.
type fingerprint [kernel.HardGarbage + 1][kernel.Columns + 1]uint16

func fingerprintOf(d *draft) fingerprint {
	filled := d.field.Filled()
	first, last := 0, kernel.Columns-1
	for first < last && filled.Height(first) == 0 {
		first++
	}
	for first < last && filled.Height(last) == 0 {
		last--
	}
	var plain, mirrored fingerprint
	for code := kernel.Garbage; code <= kernel.HardGarbage; code++ {
		cells := d.field.Cells(code)
		for x := first; x <= last; x++ {
			plain[code][x-first], mirrored[code][last-x] = cells.Lane(x), cells.Lane(x)
		}
	}
	byBits := func(a, b [kernel.Columns + 1]uint16) int { return slices.Compare(a[:], b[:]) }
	for _, f := range [...]*fingerprint{&plain, &mirrored} {
		for i, m := range d.moves {
			f[m.pivot][kernel.Columns] += 1 << (2 * i)
			f[m.second][kernel.Columns] += 1 << (2 * i)
		}
		slices.SortFunc(f[kernel.FirstColor:kernel.LastColor+1], byBits)
	}
	if slices.CompareFunc(mirrored[:], plain[:], byBits) < 0 {
		return mirrored
	}
	return plain
}
