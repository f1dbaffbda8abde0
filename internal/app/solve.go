package app

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// SolveOptions are those of a search for a puzzle's solutions.
type SolveOptions struct {
	SearchOptions
	Best       nazo.Measure // if set, the best chain is sought instead of the goal
	AnyOrder   bool
	Budget     int // positions
	KeepPlaced bool
}

// Options lists the settings.
func (o *SolveOptions) Options(limits Limits) []option.Option {
	return append(o.SearchOptions.Options(limits),
		option.Choice("best", &o.Best, func(by nazo.Measure) string { return string(by) }, nazo.ByChain, nazo.ByScore),
		option.Bool("any-order", &o.AnyOrder),
		option.Int("budget", &o.Budget, 0, option.Unbounded))
}

// PlacementsIgnored is the id of the note on a puzzle that comes with an answer.
const PlacementsIgnored = "solve.placements-ignored"

// A SolutionWriter shows one puzzle's result as the search goes.
type SolutionWriter interface {
	Add(nazo.Solution) error
	Close(json.Verdict) error
}

// JSONWriter reports the search of a puzzle as one line of JSON.
func (p Puyo) JSONWriter(w io.Writer, options SolveOptions) *json.SolveWriter {
	writer := json.NewSolveWriter(w, p.AsPuzzle())
	writer.Line, writer.Title, writer.WithChains = max(p.Line, 1), cmp.Or(p.Title, p.AsPuzzle().Title), options.Best != ""
	return writer
}

// Solve writes a puzzle's solutions, and then its verdict. A search that is cut
// short by its limit, its timeout, its budget or the context is no error: the verdict says so.
func Solve(ctx context.Context, p Puyo, options SolveOptions, out SolutionWriter) (json.Verdict, error) {
	puzzle := p.AsPuzzle()
	switch {
	case puzzle.Goal.IsZero() && options.Best == "":
		return json.Verdict{}, p.Fault(message.New("solve.no-goal"))
	case len(puzzle.Moves) == 0:
		p.Warn(message.New("solve.no-pairs"))
	case !options.KeepPlaced && slices.ContainsFunc(puzzle.Moves, func(move nazo.Move) bool { return move.Placed }):
		p.Note(message.New(PlacementsIgnored))
	}
	ctx, cancel := options.begin(ctx, p.from.Limits)
	defer cancel()

	var found int
	var first nazo.Solution
	var writeErr error
	var positions int64
	summary, err := options.search(ctx, puzzle, &positions, func(done float64) { options.Progress(done, found) }, func(solution nazo.Solution) error {
		if found++; found == 1 {
			first = solution
		}
		writeErr = out.Add(solution)
		return writeErr
	})
	verdict, err := json.NewVerdict(summary.Count, summary.Complete, err)
	if err != nil {
		return verdict, cmp.Or(writeErr, p.Fault(err))
	}
	if options.Budget > 0 {
		verdict.Positions = &positions // which otherwise depend on the number of cores
	}
	if err = out.Close(verdict); err == nil && options.Best != "" && first != nil {
		p.Note(bestNote(options.Best, json.LastChain(puzzle, first), verdict))
	}
	if err == nil && options.Best == "" && verdict.Complete && verdict.Count == 0 && len(puzzle.Moves) > 0 {
		if why := hopeless(puzzle); why != nil {
			p.Note(message.New("solve.never", "goal", puzzle.Goal, "why", why))
		}
	}
	return verdict, err
}

func (o *SolveOptions) search(ctx context.Context, puzzle nazo.Puzzle, positions *int64, progress func(float64), found func(nazo.Solution) error) (nazo.Summary, error) {
	options := nazo.Options{Jobs: o.Jobs, Limit: o.Limit, AnyOrder: o.AnyOrder, Memory: o.Memory, Budget: int64(o.Budget), Positions: positions, Progress: progress}
	options.KeepPlaced, options.Share, options.Shares = o.KeepPlaced, o.Share, o.Shares
	if o.Best != "" {
		return nazo.SolveBest(ctx, puzzle, o.Best, options, found)
	}
	return nazo.Solve(ctx, puzzle, options, found)
}

func bestNote(by nazo.Measure, chain nazo.Outcome, verdict json.Verdict) *message.Message {
	best := message.New("solve.best-chain", "steps", len(chain.Steps))
	if by == nazo.ByScore {
		best = message.New("solve.best-score", "points", chain.Score)
	}
	if !verdict.Complete && verdict.Stop() != json.StoppedAtLimit {
		return message.New("solve.best-so-far", "best", best)
	}
	return best
}
