package cli

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/app/stream"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

// A madeList prints puzzles as they are made, beside a progress bar.
type madeList struct {
	json bool
	bar  *terminal.Progress
	out  *stream.LineWriter
}

// listMade runs a search that Ctrl-C cancels, and keeps what it has printed.
func (a *session) listMade(ctx context.Context, list *madeList, search func(context.Context) error) error {
	ctx, stop := a.interruptible(ctx)
	defer stop()
	list.bar = a.startProgress()
	list.out = stream.NewLineWriter(list.bar.Beside(a.stdout))
	err := search(ctx)
	list.bar.Stop()
	return cmp.Or(list.out.Flush(), err)
}

func (l *madeList) add(puzzle maker.Made) error {
	if l.json {
		made, err := json.NewMade(puzzle)
		if err != nil {
			return err
		}
		return json.Write(l.out, made)
	}
	unplaced, err := json.PuzzleLink(puzzle.Puzzle)
	if err == nil {
		_, err = io.WriteString(l.out, unplaced+"\n")
	}
	return err
}

func (a *session) genPuzzleCommand() *cobra.Command {
	options := app.NewGenPuzzleOptions()
	var list madeList
	cmd := a.command("make.puzzle-", &cobra.Command{
		Use: "puzzle",
		Example: `  tilefall gen puzzle --goal chain=5 --moves 3 --colors 4
  tilefall gen puzzle --goal clear:all --moves 4 --difficulty hard --count 10 --seed 7
  tilefall gen puzzle --moves 2 --garbage 0 | tilefall render puyo -o puzzle.png`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			made := 0
			options.Puzzles.Jobs = a.jobs
			options.Puzzles.Progress = func(done float64) { list.bar.Set(done, message.New("make.made", "made", made)) }
			return a.listMade(cmd.Context(), &list, func(ctx context.Context) error {
				return app.GenPuzzles(ctx, options, app.Limits{}, func(puzzle maker.Made) error {
					made++
					return list.add(puzzle)
				})
			})
		},
	})
	a.flags(cmd, options.Options(app.Limits{})...)
	a.flags(cmd, option.Int("count", &options.Puzzles.Count, 1, option.Unbounded), option.Bool("json", &list.json))
	return takesNoArguments(cmd)
}

// A permuteRun is the command line of permute, and the worst outcome so far.
type permuteRun struct {
	options app.PermuteOptions
	madeList
	status exitStatus
}

func (a *session) permuteCommand() *cobra.Command {
	var run permuteRun
	cmd := a.command("make.permute-", &cobra.Command{
		Use: "permute [FILE|LINK...]",
		Example: `  tilefall permute 'https://ishikawapuyo.net/simu/pn.html?100ba4bqA_A1e1q1__u04'
  tilefall permute puzzle.txt --pin 1,4 --no-doubles
  tilefall permute puzzle.txt --limit 1 --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			run.options.Jobs = a.jobs
			run.options.Progress = func(done float64, found int) { run.bar.Set(done, message.New("make.dealt", "found", found)) }
			err := a.listMade(cmd.Context(), &run.madeList, func(ctx context.Context) error {
				return a.eachPuyo(ctx, args, app.Puzzles, func(p app.Puyo, _ string) error { return run.permute(ctx, p) })
			})
			if err == nil && run.status != 0 {
				return run.status
			}
			return err
		},
	})
	a.flags(cmd, run.options.Options(app.Limits{})...)
	a.flags(cmd, option.Size("memory", &run.options.Memory, minSolveMemory, maxSolveMemory), option.Bool("json", &run.json))
	return cmd
}

func (r *permuteRun) permute(ctx context.Context, p app.Puyo) error {
	dealt, err := app.Permute(ctx, p, r.options, r.add)
	r.bar.Restart()
	if err = cmp.Or(err, r.out.Flush()); err != nil {
		return err
	}
	switch {
	case dealt.Complete && dealt.Count == 0:
		p.Note(message.New("make.no-deal"))
		r.status = max(r.status, exitFinding)
	case dealt.Complete:
	case *dealt.Stopped == json.StoppedByInterrupt:
		return context.Canceled
	case *dealt.Stopped == json.StoppedByTimeout:
		p.Warn(message.New("solve.timed-out", "time", r.options.Timeout))
		r.status = exitFailure
	}
	return nil
}
