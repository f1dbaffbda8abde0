package nazo

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// DefaultMemory is the cap on a search's memory, in bytes, unless Options sets another.
const DefaultMemory = 512 << 20

// Options tune a search. The zero value finds every solution, on all cores.
type Options struct {
	// Jobs is the number of goroutines that search. Zero means GOMAXPROCS.
	Jobs int
	// Limit stops the search at that many solutions. Zero means no limit.
	Limit int
	// AnyOrder gives up the order of the solutions, to find the first ones sooner.
	// With a small Limit it can reach puzzles that are too long to search through.
	// Unless there is one job, which solutions come first may differ between runs.
	AnyOrder bool
	// Memory caps the search's memory, in bytes. Zero means DefaultMemory. A
	// small cap makes a long search slower, never wrong.
	Memory int64
	// Budget stops the search, with ErrBudget, soon after it has made that many
	// positions. Unlike a deadline it gives the same result on every run, and for
	// that the search uses one goroutine, whatever Jobs says. Zero means no budget.
	Budget int64
	// Positions, if set, has the work done added to it before the search returns: the fields
	// that it made by placing a move. With one job and one Memory that is the same on every run
	// and kernel; several jobs race to share what they learn. It may change between releases.
	Positions *int64
	// KeepPlaced leaves the pairs that the puzzle has placed where they are, and searches the rest.
	KeepPlaced bool
	// Shares, if above 1, cuts the search into that many parts, for programs that share no memory. This call
	// does only the part numbered Share, from 0. Progress still counts the whole: at d, this part has
	// passed on all that it has in the first d of the search. Sorted together, the parts' solutions are the puzzle's,
	// though under AnyOrder they may overlap.
	Share, Shares int
	// Progress is told now and then, on the caller's goroutine, what share of a
	// long search is done, from 0 to 1.
	Progress func(done float64)
}

// A Summary says how a search ended. Programs compare it as a whole, so it gains no fields.
type Summary struct {
	Count    int  // the solutions passed to the callback
	Complete bool // the whole search ended, so there are no others
}

// ErrBudget ends a search that has used up Options.Budget.
var ErrBudget error = message.New("nazo.budget")

// errLimit ends a search that has found as many solutions as were asked for.
var errLimit = errors.New("enough solutions")

// maxLateSolutions is the most that are passed on once the context has ended.
// Millions may be waiting for a slow callback, which would put off the stop.
const maxLateSolutions = 10_000

// Solve finds the puzzle's solutions. It calls found with each, on the caller's
// goroutine and in the order of [puyo.Field.Placements], whatever the number of
// jobs. A nil found only counts them. Floating puyos fall first, and placements
// that the puzzle already has are ignored, unless Options.KeepPlaced is set.
//
// If found returns an error, the search stops and Solve returns it. If the
// context ends first, Solve passes on up to 10,000 more of those that it has
// found, which need not be the next in order, and returns the context's error.
func Solve(ctx context.Context, puzzle Puzzle, options Options, found func(Solution) error) (Summary, error) {
	if err := cmp.Or(puzzle.solvable(), options.validate(), ctx.Err()); err != nil {
		return Summary{}, err
	}
	return puzzle.solve(ctx, options.withDefaults(), found)
}

func (p Puzzle) solve(ctx context.Context, options Options, found func(Solution) error) (Summary, error) {
	var summary Summary
	late := 0
	accept := func(path []uint8) error {
		if err := ctx.Err(); err != nil {
			if late++; late > maxLateSolutions {
				return err
			}
		}
		summary.Count++
		if found != nil {
			if err := found(p.solution(path)); err != nil {
				return err
			}
		}
		if summary.Count == options.Limit {
			return errLimit
		}
		return nil
	}
	plan := newPlan(p)
	defer plan.release()
	if options.KeepPlaced {
		plan.keepPlaced()
	}
	positions, err := plan.search(ctx, options, accept)
	options.count(positions)
	summary.Complete = err == nil
	if err == errLimit {
		err = nil
	}
	return summary, err
}

func (p Puzzle) solvable() error {
	switch {
	case p.Goal.IsZero():
		return message.New("nazo.no-goal")
	case len(p.Moves) > maxMoves:
		return message.New("nazo.too-many-moves", "moves", len(p.Moves), "most", maxMoves)
	}
	return p.With(nil).Validate()
}

func (o Options) validate() error {
	if o.Jobs < 0 || o.Limit < 0 || o.Memory < 0 || o.Budget < 0 || o.Share < 0 || o.Share >= max(o.Shares, 1) {
		return message.New("nazo.negative-option")
	}
	return nil
}

func (o Options) count(positions int64) {
	if o.Positions != nil {
		*o.Positions += positions
	}
}

func (o Options) withDefaults() Options {
	if o.Budget > 0 {
		o.Jobs = 1
	}
	if o.Jobs == 0 {
		o.Jobs = runtime.GOMAXPROCS(0)
	}
	if o.Memory == 0 {
		o.Memory = DefaultMemory
	}
	if o.Progress == nil {
		o.Progress = func(float64) {}
	}
	return o
}

// solution turns the kernel's placement numbers into moves.
func (p Puzzle) solution(path []uint8) Solution {
	solution := slices.Clone(p.Moves[:len(path)])
	for i, number := range path {
		if move := &solution[i]; !move.IsDrop() {
			move.Placed = true
			move.Placement = puyo.Placement{X: int(number / kernel.Directions), Direction: puyo.Direction(number % kernel.Directions)}
		}
	}
	return solution
}
