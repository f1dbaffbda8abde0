package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	minSolveMemory = 32 << 20 // the program itself needs much of this
	maxSolveMemory = 1 << 40
)

type solveFlags struct {
	limit   int
	timeout time.Duration
	memory  int64
	json    bool
}

func (a *app) solveCommand() *cobra.Command {
	f := solveFlags{memory: nazo.DefaultMemory}
	cmd := &cobra.Command{
		Use:   "solve [FILE|LINK...]",
		Short: "Find every solution of a puzzle (nazo puyo)",
		Long: `Solve finds every solution of each puzzle: a link, a file with one link a line,
or a puzzle text. It prints one solution a line, with a tab and a link that
replays it, and then a line that says whether the answer is unique.

A placement is the pivot's column, from 1, and where the second puyo goes: 3N
above, 3S below, 34 and 32 beside. A garbage drop is --.

` + puzzleTextHelp + `

The exit code is 0 if every puzzle has a solution, 1 if one has none, 2 after
bad input or a timeout, and 130 after Ctrl-C. A search that was stopped prints
what it had found, marked incomplete.`,
		Example: `  tilefall solve puzzle.txt
  tilefall solve 'https://ishikawapuyo.net/simu/pn.html?g009g0_c1c1__u02'
  tilefall solve puzzle.txt --limit 2           # is the answer unique?
  tilefall solve links.txt --timeout 30s --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.check(cmd); err != nil {
				return err
			}
			return a.solve(cmd.Context(), args, f)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&f.limit, "limit", 0, "stop a puzzle after `N` solutions (default: find all)")
	flags.Var(secondsFlag{&f.timeout, true}, "timeout", "stop a puzzle after this long, as 30s or 5m (default: never)")
	flags.Var(sizeFlag{&f.memory, maxSolveMemory}, "memory", "the most that a search may use; less is slower, never wrong (default "+formatSize(f.memory)+")")
	flags.BoolVar(&f.json, "json", false, "print one JSON object a puzzle")
	for _, name := range [...]string{"limit", "timeout", "memory"} {
		completeFlag(cmd, name)
	}
	return cmd
}

func (f solveFlags) check(cmd *cobra.Command) error {
	switch {
	case f.limit < 0:
		return usageError(cmd, "--limit is %d; use 1 or more, or 0 for all", f.limit)
	case f.memory < minSolveMemory:
		return usageError(cmd, "--memory is %s; use %s or more", formatSize(f.memory), formatSize(minSolveMemory))
	}
	return nil
}

// A solveRun is the state that the puzzles of one command share.
type solveRun struct {
	*app
	solveFlags
	out   *batchWriter
	bar   *progress
	tally solveTally

	notedPlacements bool
}

func (a *app) solve(parent context.Context, args []string, flags solveFlags) error {
	ctx, stop := a.interruptible(parent)
	defer stop()
	run := solveRun{app: a, solveFlags: flags, bar: a.startProgress()}
	run.out = newBatchWriter(a.besideProgress(run.bar))
	err := a.readPuzzlesUntil(ctx, args, func(p givenPuzzle) error { return run.solve(ctx, p) })
	run.bar.stop()
	if err = cmp.Or(run.out.Flush(), err); err != nil {
		return err
	}
	if run.tally.puzzles > 1 {
		a.notef("%v", run.tally)
	}
	return run.tally.exitStatus()
}

// solve returns nil after a timeout, since the next puzzle gets its own time.
func (r *solveRun) solve(ctx context.Context, p givenPuzzle) error {
	if err := r.admit(p); err != nil {
		return err
	}
	var printer solvePrinter = &plainSolutions{w: r.out, puzzle: p, flags: r.solveFlags}
	if r.json {
		printer = report.NewSolveWriter(r.out, p.Puzzle)
	}
	verdict, err := r.search(ctx, p.Puzzle, printer.Add)
	if err != nil {
		return cmp.Or(r.stdout.failure(), p.errorf("%w", err))
	}
	if err := printer.Close(verdict); err != nil {
		return err
	}
	r.tally.add(verdict)
	switch verdict.Stop() {
	case report.StoppedByInterrupt:
		return context.Canceled
	case report.StoppedByTimeout:
		// Whoever cannot read the verdict should still learn why the command fails.
		if err = r.out.Flush(); r.json || !r.screen().terminal {
			r.warnf("%v", p.errorf("the search timed out after %v, so its result is incomplete", r.timeout))
		}
	}
	return err
}

// admit refuses a puzzle that cannot be solved, and points out what may surprise.
func (r *solveRun) admit(p givenPuzzle) error {
	if p.Goal.IsZero() {
		return p.errorf("there is no goal to solve for; in a puzzle text ('tilefall convert --to text' makes one), add a line such as 'goal: chain=3'")
	}
	if len(p.Moves) == 0 {
		r.warnf("%v", p.errorf("the puzzle has no pairs to play"))
	}
	for _, move := range p.Moves {
		if move.Placed && !r.notedPlacements {
			r.notedPlacements = true
			r.notef("%v", p.errorf("solve ignores placements, and starts from the first pair; 'tilefall puyo' replays them"))
		}
	}
	return nil
}

func (r *solveRun) search(ctx context.Context, puzzle nazo.Puzzle, found func(nazo.Solution) error) (report.Verdict, error) {
	if r.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.timeout)
		defer cancel()
	}
	meter := startSolveMeter(r.bar, r.tally.puzzles+1)
	defer meter.clear()
	options := nazo.Options{Jobs: r.jobs, Limit: r.limit, Memory: r.memory, Progress: meter.show}
	summary, err := nazo.Solve(ctx, puzzle, options, func(solution nazo.Solution) error {
		meter.found++
		return found(solution)
	})
	return report.NewVerdict(summary.Count, summary.Complete, err)
}
