package maker

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// PermuteOptions narrow the deals that [Permute] tries. The zero value tries all, on all cores.
type PermuteOptions struct {
	// Pinned has the numbers of the moves that stay as they are. They count from
	// 1, garbage drops included.
	Pinned []int
	// NoDoubles leaves out the deals in which a pair that is not pinned has one color.
	NoDoubles bool

	// Jobs is the number of deals solved at once. Zero means GOMAXPROCS.
	Jobs int
	// Memory caps the memory of all jobs together, in bytes. Zero means [nazo.DefaultMemory].
	Memory int64
	// Shares, if above 1, cuts the deals into that many parts. This call tries only the part numbered Share, from 0.
	Share, Shares int
	// Progress is told now and then, on the caller's goroutine, about what share
	// of the deals is done, from 0 to 1.
	Progress func(done float64)
}

// Permute tries every way to deal the puyos of a puzzle's pairs into pairs again,
// and calls found, on the caller's goroutine, with each deal that has exactly one
// solution. As in [nazo.Solve], that may end before the last pair.
//
// The field, the goal and any garbage drops stay. RG and GR are the same pair, so
// only the first is tried; the deals come in the order of R, G, B, Y and P.
// An error from found, or the context's, ends the call and is returned. As in [nazo.Solve], found may be nil.
func Permute(ctx context.Context, puzzle nazo.Puzzle, options PermuteOptions, found func(Made) error) error {
	puzzle = puzzle.With(nil)
	puzzle.Field.Settle()
	d, err := newDealer(puzzle, options)
	if err != nil {
		return err
	}
	jobs := cmp.Or(options.Jobs, runtime.GOMAXPROCS(0))
	search := nazo.Options{Jobs: 1, Limit: 2, Memory: max(cmp.Or(options.Memory, nazo.DefaultMemory)/int64(jobs), 1)}
	type result struct {
		Made
		unique bool
		done   float64
		err    error
	}
	work := func(ctx context.Context, dealt deal) result {
		r := result{Made: Made{Puzzle: puzzle}, done: dealt.done}
		r.Puzzle.Moves = dealt.moves
		summary, err := nazo.Solve(ctx, r.Puzzle, search, func(solution nazo.Solution) error {
			r.Solution = solution
			return nil
		})
		if r.unique, r.err = summary.Count == 1, err; r.unique && err == nil {
			r.Difficulty, r.err = Rate(r.Puzzle, r.Solution)
		}
		return r
	}
	done := 0.0
	deals := func(yield func(deal) bool) {
		nth := -1
		d.dealFrom(0, 0, 1, func(dealt deal) bool {
			nth++
			return nth%max(options.Shares, 1) != options.Share || yield(dealt)
		})
	}
	return inOrder(ctx, jobs, deals, work, reporter(options.Progress, &done), func(r result) error {
		if done = r.done; r.err != nil || !r.unique || found == nil {
			return r.err
		}
		return found(r.Made)
	})
}

// A deal is one way to make a puzzle's moves.
type deal struct {
	moves []nazo.Move
	done  float64 // about what share of all deals come no later
}

type dealer struct {
	moves     []nazo.Move
	free      []int                // the moves to deal
	stock     [puyo.Purple + 1]int // the puyos not dealt yet, by color
	noDoubles bool
}

func newDealer(puzzle nazo.Puzzle, options PermuteOptions) (*dealer, error) {
	switch err := puzzle.Validate(); {
	case err != nil:
		return nil, err
	case puzzle.Goal.IsZero():
		return nil, message.New("make.no-goal")
	case options.Jobs < 0 || options.Memory < 0 || options.Share < 0 || options.Share >= max(options.Shares, 1):
		return nil, message.New("make.negative")
	}
	for _, number := range options.Pinned {
		if number < 1 || number > len(puzzle.Moves) {
			return nil, message.New("make.no-such-move", "number", number, "moves", len(puzzle.Moves))
		}
	}
	d := &dealer{moves: slices.Clone(puzzle.Moves), noDoubles: options.NoDoubles}
	for i, m := range puzzle.Moves {
		if !m.IsDrop() && !slices.Contains(options.Pinned, i+1) {
			d.free = append(d.free, i)
			d.stock[m.Pair.Pivot]++
			d.stock[m.Pair.Second]++
		}
	}
	return d, nil
}

// dealFrom yields every way to deal the free moves from the nth on. Those deals
// take a share of the progress, which begins at start.
func (d *dealer) dealFrom(nth int, start, share float64, yield func(deal) bool) bool {
	if nth == len(d.free) {
		return yield(deal{slices.Clone(d.moves), min(start+share, 1)})
	}
	var pairs []puyo.Pair
	for a := puyo.Red; a <= puyo.Purple; a++ {
		for b := a; b <= puyo.Purple; b++ {
			pair := puyo.Pair{Pivot: a, Second: b}
			// Without doubles, no color can have more puyos than there are pairs to come.
			d.take(pair, 1)
			if d.stock[a] >= 0 && d.stock[b] >= 0 && (!d.noDoubles || a != b && slices.Max(d.stock[:]) < len(d.free)-nth) {
				pairs = append(pairs, pair)
			}
			d.take(pair, -1)
		}
	}
	for i, pair := range pairs {
		d.moves[d.free[nth]].Pair = pair
		each := share / float64(len(pairs))
		d.take(pair, 1)
		more := d.dealFrom(nth+1, start+float64(i)*each, each, yield)
		d.take(pair, -1)
		if !more {
			return false
		}
	}
	return true
}

func (d *dealer) take(pair puyo.Pair, n int) {
	d.stock[pair.Pivot] -= n
	d.stock[pair.Second] -= n
}
