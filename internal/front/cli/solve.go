package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/app/stream"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
)

const (
	minSolveMemory = 32 << 20 // the program itself needs much of this
	maxSolveMemory = 1 << 40
)

// A solveRun is the command line of solve, and the state that its puzzles share.
type solveRun struct {
	*session
	options   app.SolveOptions
	keepGoing bool
	json      bool

	out   *stream.LineWriter
	bar   *terminal.Progress
	tally solveTally
}

func (a *session) solveCommand() *cobra.Command {
	run := &solveRun{session: a}
	cmd := a.command("solve.", &cobra.Command{
		Use: "solve [FILE|LINK...]",
		Example: `  tilefall solve puzzle.txt
  tilefall solve 'https://ishikawapuyo.net/simu/pn.html?g009g0_c1c1__u02'
  tilefall solve puzzle.txt --limit 2
  tilefall solve links.txt --timeout 30s --keep-going --json
  tilefall solve long.txt --limit 1 --any-order
  tilefall solve puzzle.txt --best score --limit 1`,
		RunE: func(cmd *cobra.Command, args []string) error { return run.solveAll(cmd.Context(), args) },
	})
	a.flags(cmd, run.options.Options(app.Limits{})...)
	a.flags(cmd, option.Size("memory", &run.options.Memory, minSolveMemory, maxSolveMemory), option.Bool("keep-going", &run.keepGoing), option.Bool("json", &run.json))
	return cmd
}

func (r *solveRun) solveAll(ctx context.Context, args []string) error {
	if err := r.refuseOwnOutput(args); err != nil {
		return err
	}
	ctx, stop := r.interruptible(ctx)
	defer stop()
	r.bar = r.startProgress()
	r.out = stream.NewLineWriter(r.bar.Beside(r.stdout))
	r.options.Jobs, r.options.Progress = r.jobs, r.showProgress
	var err error
	for _, arg := range inputArgs(args) {
		if err = r.solveEach(ctx, arg, len(args)); err != nil {
			break
		}
	}
	r.bar.Stop()
	if err = cmp.Or(r.out.Flush(), err); err != nil {
		return err
	}
	if r.tally.puzzles > 1 {
		r.note(r.tally.message())
	}
	return r.tally.exitStatus()
}

// solveEach solves the puzzles of one argument among so many.
func (r *solveRun) solveEach(ctx context.Context, arg string, args int) error {
	options := app.Puzzles
	options.KeepGoing = r.keepGoing
	err := r.eachPuyo(ctx, []string{arg}, options, func(p app.Puyo, _ string) error {
		name := resultName(p.Place(), arg, args)
		if p.Err != nil {
			return r.passOver(ctx, p.Err, resultName(message.Position{Name: inputName(arg), Line: p.Line}, arg, args))
		}
		return r.passOver(ctx, r.solve(ctx, p, name), name)
	})
	return r.passOver(ctx, err, resultName(message.Position{Name: inputName(arg)}, arg, args))
}

// passOver gives a puzzle that has failed a verdict, under --keep-going. Otherwise, and
// if the whole run must end, it returns the error.
func (r *solveRun) passOver(ctx context.Context, err error, name string) error {
	if err == nil || !r.keepGoing || ctx.Err() != nil {
		return err
	}
	if failure := r.out.Flush(); failure != nil {
		return failure
	}
	r.tally.addFailure()
	r.tell(err)
	if r.json {
		return json.WriteUnsolved(r.out, err, r.voice)
	}
	return writeVerdict(r.out, name, "error: "+terminal.Escape(message.Voice{}.Cause(err)))
}

// solve returns nil after a timeout, since the next puzzle gets its own time.
func (r *solveRun) solve(ctx context.Context, p app.Puyo, name string) error {
	var out app.SolutionWriter = &plainSolutions{r.out, p.AsPuzzle(), name, &r.options}
	if r.json {
		out = p.JSONWriter(r.out, r.options)
	}
	r.bar.Restart() // the estimate is for this puzzle alone
	r.showProgress(0, 0)
	verdict, err := app.Solve(ctx, p, r.options, out)
	r.bar.Restart() // the next puzzle may have yet to be typed
	if err != nil {
		return err
	}
	r.tally.add(verdict)
	var warning *message.Message
	switch verdict.Stop() {
	case json.StoppedByInterrupt:
		return context.Canceled
	case json.StoppedByTimeout:
		warning = message.New("solve.timed-out", "time", r.options.Timeout)
	case json.StoppedByBudget:
		warning = message.New("solve.over-budget", "budget", r.options.Budget)
	default:
		return nil
	}
	// Whoever cannot read the verdict should still learn why the command fails.
	if err = r.out.Flush(); r.json || !r.screen().Terminal {
		p.Warn(warning)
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
