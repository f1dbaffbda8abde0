package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Puzzles reads puzzles to search: under Tsu's rules, and never before they are whole.
var Puzzles = input.PuyoOptions{Rules: input.Tsu, AwaitPuzzle: true}

// SearchOptions are those of every search. Zero means as much as the limits allow.
type SearchOptions struct {
	Limit   int // results
	Timeout time.Duration
	Memory  int64
	Jobs    int

	Progress func(done float64, found int)
}

// Options lists the settings that the user may lower.
func (o *SearchOptions) Options(limits Limits) []option.Option {
	return []option.Option{
		option.Int("limit", &o.Limit, 0, cmp.Or(limits.Solutions, option.Unbounded)),
		option.Time("timeout", &o.Timeout, 0, cmp.Or(limits.Search, option.Day)),
	}
}

// begin fills in what was left to the limits, and starts the clock.
func (o *SearchOptions) begin(ctx context.Context, limits Limits) (context.Context, context.CancelFunc) {
	o.Limit, o.Memory = cmp.Or(o.Limit, limits.Solutions), cmp.Or(o.Memory, limits.Memory)
	if o.Progress == nil {
		o.Progress = func(float64, int) {}
	}
	if timeout := cmp.Or(o.Timeout, limits.Search); timeout > 0 {
		return context.WithTimeout(ctx, timeout)
	}
	return ctx, func() {}
}

// PlacementsIgnored is the id of the note on a puzzle that comes with an answer.
const PlacementsIgnored = "solve.placements-ignored"

// A SolutionWriter shows one puzzle's result as the search goes.
type SolutionWriter interface {
	Add(nazo.Solution) error
	Close(report.Verdict) error
}

// Solve writes a puzzle's solutions, and then its verdict. A search that is cut
// short by its limit, its timeout or the context is no error: the verdict says so.
func Solve(ctx context.Context, p Puyo, options SearchOptions, out SolutionWriter) (report.Verdict, error) {
	puzzle := p.AsPuzzle()
	switch {
	case puzzle.Goal.IsZero():
		return report.Verdict{}, p.Fault(message.New("solve.no-goal"))
	case len(puzzle.Moves) == 0:
		p.Warn(message.New("solve.no-pairs"))
	case slices.ContainsFunc(puzzle.Moves, func(move nazo.Move) bool { return move.Placed }):
		p.Note(message.New(PlacementsIgnored))
	}
	ctx, cancel := options.begin(ctx, p.from.Limits)
	defer cancel()

	found := 0
	var writeErr error
	progress := func(done float64) { options.Progress(done, found) }
	search := nazo.Options{Jobs: options.Jobs, Limit: options.Limit, Memory: options.Memory, Progress: progress}
	summary, err := nazo.Solve(ctx, puzzle, search, func(solution nazo.Solution) error {
		found++
		writeErr = out.Add(solution)
		return writeErr
	})
	verdict, err := report.NewVerdict(summary.Count, summary.Complete, err)
	if err != nil {
		return verdict, cmp.Or(writeErr, p.Fault(err))
	}
	return verdict, out.Close(verdict)
}
