package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/build"
	"github.com/tilefall/tilefall/internal/check/fix"
	"github.com/tilefall/tilefall/internal/check/local"
	"github.com/tilefall/tilefall/internal/check/report"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
)

// checkFlags are the command line of check.
type checkFlags struct {
	local.Options
	paths             []string // files and folders
	input, save, html string
	json, strict, fix bool
}

func (a *session) checkCommand() *cobra.Command {
	var f checkFlags
	f.Seed, f.ShrinkTime, f.TraceTime = 1, check.DefaultShrinkTime, check.DefaultTraceTime
	var output int64
	cmd := a.command("check.", &cobra.Command{
		Use: "check [GAME] SOURCE|FOLDER... | -- COMMAND [ARG...]",
		Example: `  tilefall check puyo Main.java
  tilefall check 3085.py --fix --html report.html
  tilefall check candy 3085.py --lang ko --save failed.txt
  tilefall check 11559 submissions --strict
  tilefall check candy --cases 2000 --seed 7 -- pypy3 3085.py`,
		DisableFlagsInUseLine: true,
		ValidArgsFunction:     completeCheck,
		RunE: func(cmd *cobra.Command, args []string) error {
			a.voice.Front = "check" // the reader's advice to use --rules is for other commands
			f.Limits.Output, f.Jobs = int(output), a.jobs
			if err := f.parse(cmd, args); err != nil {
				return usageError(cmd, err)
			}
			return a.check(cmd.Context(), f)
		},
	})
	a.flags(cmd,
		option.Int("cases", &f.Cases, 1, check.MaxCases), option.Seed(&f.Seed),
		option.Text("input", fileShape, &f.input), option.Text("save", fileShape, &f.save), option.Text("html", fileShape, &f.html),
		option.Bool("json", &f.json), option.Bool("strict", &f.strict),
		option.Bool("fix", &f.fix), option.Time("fix-time", &f.FixTime, 1, option.Day), option.Time("trace-time", &f.TraceTime, 1, option.Day),
		option.Time("time-limit", &f.Limits.Time, 1, option.Day), option.Time("shrink-time", &f.ShrinkTime, 0, option.Day),
		option.Size("memory-limit", &f.Limits.Memory, 1<<10, 1<<40), option.Size("output-limit", &output, 1<<10, 256<<20))
	return cmd
}

func completeCheck(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return []string{"candy", "puyo"}, cobra.ShellCompDirectiveDefault
	}
	return nil, cobra.ShellCompDirectiveDefault
}

func (f *checkFlags) parse(cmd *cobra.Command, args []string) error {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args, f.Command = args[:dash], args[dash:]
	}
	// A folder may be named after its game, and is then the only argument.
	if len(args) > 0 && (len(args) > 1 || f.Command != nil || !build.IsFolder(args[0])) {
		if f.Game = check.Named(args[0]); f.Game != nil {
			args = args[1:]
		}
	}
	f.paths = args
	if f.fix {
		f.FixTime = cmp.Or(f.FixTime, fix.DefaultBudget)
	}
	isWord := false
	if len(args) > 0 {
		_, unknown := source.ForFile(args[0])
		isWord = unknown != nil && !build.Exists(args[0]) && (len(args) > 1 || f.Command != nil)
	}
	switch flags := cmd.Flags(); {
	case isWord && f.Game == nil:
		return message.New("check.usage.unknown-game", "game", args[0])
	case len(args) == 0 && len(f.Command) == 0, len(f.Command) > 0 && f.Command[0] == "":
		return message.New("check.usage.no-program")
	case len(args) > 0 && len(f.Command) > 0:
		return message.New("check.usage.source-and-command")
	case isWord:
		return message.New("check.usage.stray-word", "word", args[0])
	case flags.Changed("input") && f.input == "", flags.Changed("save") && f.save == "", flags.Changed("html") && (f.html == "" || f.html == "-"):
		return message.New("check.usage.empty-file-name")
	case f.save == "-":
		return message.New("check.save-to-dash")
	case f.input != "" && flags.Changed("cases"):
		return message.New("check.usage.cases-with-input")
	case f.FixTime > 0 && len(f.Command) > 0:
		return message.New("check.usage.fix-command")
	case f.several() && f.save != "":
		return message.New("check.usage.save-many")
	case f.several() && f.html != "":
		return message.New("check.usage.html-many")
	case f.html != "" && filepath.Clean(f.html) == filepath.Clean(f.save):
		return message.New("check.usage.html-is-save")
	case f.several() && f.input != "" && f.Game == nil:
		return message.New("check.usage.input-many")
	case !f.several() && len(args) == 1:
		f.Source = args[0]
	}
	return nil
}

func (f *checkFlags) several() bool {
	return len(f.paths) > 1 || len(f.paths) == 1 && build.IsFolder(f.paths[0])
}

// fails reports whether a result makes the exit code 1.
func (f *checkFlags) fails(r *check.Report) bool {
	return r.Verdict != check.Accepted || f.strict && (r.Rejections() != nil || r.Undefined != nil)
}

func (a *session) check(ctx context.Context, f checkFlags) (err error) {
	if f.save != "" {
		if err := a.mayWrite(f.save, check.IsInput); err != nil {
			return err
		}
	}
	if f.html != "" {
		if err := a.mayWrite(f.html, isCheckPage); err != nil {
			return err
		}
	}
	if read := a.boardReader(f.input); f.input != "" && f.Game == nil {
		f.ReadBoards = read
	} else if f.input != "" {
		if f.Boards, err = read(f.Game); err != nil {
			return err
		}
	}
	ctx, stop := a.interruptible(ctx)
	defer stop()
	if f.several() {
		return a.checkSeveral(ctx, f)
	}
	return a.checkOne(ctx, f)
}

// checkOne prints the report, and saves the board, before it looks for a fix.
func (a *session) checkOne(ctx context.Context, f checkFlags) error {
	bar := a.startProgress()
	f.Progress = checkProgress(bar, f.FixTime, func(stage *message.Message) *message.Message { return stage })
	var saveErr, printErr error
	f.Judged = func(r *check.Report) {
		bar.Restart()
		a.printNotices(f, r)
		if r.Failure != nil && f.save != "" {
			saveErr = a.writeFile(f.save, []byte(r.Failure.Input), check.IsInput)
		}
		if !f.json {
			printErr = a.printBlocks(bar.Beside(a.stdout), r, append(report.CheckWords(r, a.voice), a.saveWords(f, r, saveErr == nil)...))
		}
	}
	result, err := local.Check(ctx, f.Options)
	bar.Stop()
	if err != nil {
		return err
	}
	if f.json {
		printErr = a.printCheckJSON(a.stdout, f.Source, result)
	} else if printErr == nil {
		printErr = a.printBlocks(a.stdout, result, report.FixWords(result, a.voice))
		a.showUsage(result)
	}
	if f.html != "" && saveErr == nil {
		if saveErr = a.writeCheckPage(ctx, f, result); saveErr == nil {
			a.note(message.New("check.wrote-html", "file", f.html))
		}
	}
	// A reader that left early must not turn a failure into exit code 0.
	if printErr != nil && !errors.Is(printErr, errClosedPipe) {
		return printErr
	}
	if saveErr == nil && f.fails(result) {
		return exitFinding
	}
	return saveErr
}

func (a *session) boardReader(arg string) func(*check.Game) ([]string, error) {
	return func(game *check.Game) (boards []string, err error) {
		wanted := map[string]string{"candy": wantCandy, "puyo": wantJudge}[game.Name]
		err = a.withInput(arg, wanted, func(in app.Input) error {
			boards, err = local.ReadBoards(game, in.Source)
			return err
		})
		return boards, err
	}
}

// checkProgress shows the search for a fix by its budget, since it may end at any edit.
func checkProgress(bar *terminal.Progress, budget time.Duration, frame func(*message.Message) *message.Message) func(check.Stage, int, int) {
	var fixingSince time.Time
	return func(stage check.Stage, done, total int) {
		share, words := -1.0, stage.Words(done, total)
		if stage == check.Searching {
			share = float64(done) / float64(total)
		}
		if stage == check.Fixing && done == 0 {
			fixingSince = time.Now()
		}
		if stage >= check.Fixing {
			words = message.New("check.within-budget", "stage", words, "seconds", int(max(budget-time.Since(fixingSince), 0).Seconds()))
		}
		bar.Set(share, frame(words))
	}
}
