package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/service"
	"github.com/tilefall/tilefall/internal/stream"
	"github.com/tilefall/tilefall/internal/terminal"
)

const (
	minSolveMemory = 32 << 20 // the program itself needs much of this
	maxSolveMemory = 1 << 40
)

// A solveRun is the command line of solve, and the state that its puzzles share.
type solveRun struct {
	*app
	options service.SearchOptions
	json    bool

	out   *stream.LineWriter
	bar   *terminal.Progress
	tally solveTally
}

func (a *app) solveCommand() *cobra.Command {
	run := &solveRun{app: a}
	cmd := a.command("solve.", &cobra.Command{
		Use: "solve [FILE|LINK...]",
		Example: `  tilefall solve puzzle.txt
  tilefall solve 'https://ishikawapuyo.net/simu/pn.html?g009g0_c1c1__u02'
  tilefall solve puzzle.txt --limit 2
  tilefall solve links.txt --timeout 30s --json`,
		RunE: func(cmd *cobra.Command, args []string) error { return run.solveAll(cmd.Context(), args) },
	})
	a.flags(cmd, run.options.Options(service.Limits{})...)
	a.flags(cmd, option.Size("memory", &run.options.Memory, minSolveMemory, maxSolveMemory), option.Bool("json", &run.json))
	return cmd
}

func (r *solveRun) solveAll(ctx context.Context, args []string) error {
	ctx, stop := r.interruptible(ctx)
	defer stop()
	r.bar = r.startProgress()
	r.out = stream.NewLineWriter(r.bar.Beside(r.stdout))
	r.options.Jobs, r.options.Progress = r.jobs, r.showProgress
	err := r.eachPuyo(ctx, args, service.Puzzles, func(p service.Puyo, arg string) error {
		return r.solve(ctx, p, resultName(p, arg, len(args)))
	})
	r.bar.Stop()
	if err = cmp.Or(r.out.Flush(), err); err != nil {
		return err
	}
	if r.tally.puzzles > 1 {
		r.note(r.tally.message())
	}
	return r.tally.exitStatus()
}

// solve returns nil after a timeout, since the next puzzle gets its own time.
func (r *solveRun) solve(ctx context.Context, p service.Puyo, name string) error {
	var out service.SolutionWriter = &plainSolutions{r.out, p.AsPuzzle(), name, r.options.Timeout}
	if r.json {
		out = report.NewSolveWriter(r.out, p.AsPuzzle())
	}
	r.bar.Restart() // the estimate is for this puzzle alone
	r.showProgress(0, 0)
	verdict, err := service.Solve(ctx, p, r.options, out)
	r.bar.Restart() // the next puzzle may have yet to be typed
	if err != nil {
		return err
	}
	r.tally.add(verdict)
	switch verdict.Stop() {
	case report.StoppedByInterrupt:
		return context.Canceled
	case report.StoppedByTimeout:
		// Whoever cannot read the verdict should still learn why the command fails.
		if err = r.out.Flush(); r.json || !r.screen().Terminal {
			p.Warn(message.New("solve.timed-out", "time", r.options.Timeout))
		}
	}
	return err
}

func (r *solveRun) showProgress(done float64, found int) {
	if r.tally.puzzles == 0 {
		r.bar.Set(done, message.New("solve.found", "found", found))
	} else {
		r.bar.Set(done, message.New("solve.found-in", "puzzle", r.tally.puzzles+1, "found", found))
	}
}
