package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/judge"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/terminal"
)

// checkFlags are the command line of check.
type checkFlags struct {
	judge.Options
	game, input, save string
	json              bool
}

func (a *app) checkCommand() *cobra.Command {
	f := checkFlags{Options: judge.Options{ShrinkTime: judge.DefaultShrinkTime}}
	var output int64
	cmd := &cobra.Command{
		Use:   "check candy|puyo SOURCE | -- COMMAND [ARG...]",
		Short: "Find the smallest board that breaks your program, and name the mistake",
		Long: `Check builds your solution to Baekjoon 3085 (candy) or 11559 (puyo) and runs it on
the official samples, on boards aimed at known mistakes, and on random ones. It
shrinks the first board that fails, draws it, and names the mistake if it can.

SOURCE is one file in Python, C, C++, Java, Go, JavaScript, Rust or Kotlin. It
is built from a copy in a temporary folder. Anything else runs as a COMMAND.

This is not a sandbox: the program can do whatever you can.

The exit code is 0 for AC, 1 for WA, TLE, MLE, OLE, RE or CE, and 2 if the check
could not be made.`,
		Example: `  tilefall check puyo Main.java
  tilefall check candy 3085.py --lang ko --save failed.txt
  tilefall check candy 3085.py --input failed.txt
  tilefall check candy --cases 2000 --seed 7 -- pypy3 3085.py`,
		DisableFlagsInUseLine: true,
		ValidArgsFunction:     completeCheck,
		RunE: func(cmd *cobra.Command, args []string) error {
			f.Limits.Output = int(output)
			if err := f.parse(cmd, args); err != nil {
				return err
			}
			return a.check(cmd.Context(), f)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&f.Cases, "cases", 0, fmt.Sprintf("try `N` boards (default %d, or %d for Java and Kotlin)", judge.DefaultCases, judge.DefaultJVMCases))
	flags.Uint64Var(&f.Seed, "seed", 1, "make the random boards from seed `N`")
	flags.StringVar(&f.input, "input", "", "try only the boards in `FILE`")
	flags.StringVar(&f.save, "save", "", "write the failing board to `FILE`")
	flags.BoolVar(&f.json, "json", false, "print the report as JSON")
	flags.Var(flagValue{option.Time("time-limit", &f.Limits.Time, 1, option.Day)}, "time-limit", "CPU time for one case, as 2s or 500ms (default: the judge's)")
	flags.Var(flagValue{option.Size("memory-limit", &f.Limits.Memory, 1<<10, 1<<40)}, "memory-limit", "memory for one case, as 256MB or 1GB (default: the judge's)")
	flags.Var(flagValue{option.Size("output-limit", &output, 1<<10, 256<<20)}, "output-limit", "output for one case, as 64KB or 4MB (default 256KB)")
	flags.Var(flagValue{option.Time("shrink-time", &f.ShrinkTime, 0, option.Day)}, "shrink-time", "the longest to spend on shrinking; 0 turns it off")
	for _, name := range []string{"cases", "seed", "time-limit", "memory-limit", "output-limit", "shrink-time"} {
		cmd.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions)
	}
	return cmd
}

func completeCheck(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return []string{"candy", "puyo"}, cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}

func (f *checkFlags) parse(cmd *cobra.Command, args []string) error {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args, f.Command = args[:dash], args[dash:]
	}
	if len(args) == 0 {
		return usageError(cmd, fmt.Errorf("expected a game, candy or puyo, and then a program"))
	}
	switch f.game = args[0]; f.game {
	case "candy":
		f.Game = judge.Candy()
	case "puyo":
		f.Game = judge.Puyo()
	default:
		return usageError(cmd, fmt.Errorf("unknown game %q; use candy or puyo", f.game))
	}
	switch sources := args[1:]; {
	case len(sources) == 0 && len(f.Command) == 0, len(f.Command) > 0 && f.Command[0] == "":
		return usageError(cmd, fmt.Errorf("expected a source file, or -- and a command"))
	case len(sources) > 0 && len(f.Command) > 0:
		return usageError(cmd, fmt.Errorf("got both a source file and a command; expected one of them"))
	case len(sources) > 1:
		return usageError(cmd, fmt.Errorf("expected one source file, got %d; quote a name with spaces, and put -- before a command", len(sources)))
	case len(sources) == 1:
		f.Source = sources[0]
	}
	switch flags := cmd.Flags(); {
	case flags.Changed("cases") && (f.Cases < 1 || f.Cases > judge.MaxCases):
		return usageError(cmd, fmt.Errorf("--cases is %d; use 1 to %d", f.Cases, judge.MaxCases))
	case flags.Changed("input") && f.input == "", flags.Changed("save") && f.save == "":
		return usageError(cmd, fmt.Errorf("--input and --save need a file name"))
	case f.input != "" && flags.Changed("cases"):
		return usageError(cmd, fmt.Errorf("--cases has no effect with --input, which tries every board in the file"))
	}
	return nil
}

func (a *app) check(ctx context.Context, f checkFlags) (err error) {
	if f.input != "" {
		if f.Boards, err = a.checkBoards(f); err != nil {
			return err
		}
	}
	if err := f.checkSaveTarget(); err != nil {
		return err
	}
	ctx, stop := a.interruptible(ctx)
	defer stop()
	bar := a.startProgress()
	f.Jobs, f.Progress = a.jobs, a.checkProgress(bar)
	result, err := judge.Check(ctx, f.Options)
	bar.Stop()
	if err != nil {
		return f.describe(err, a.voice.Language)
	}

	for _, warning := range result.Warnings {
		a.warn(message.Verbatim(warning.In(a.voice.Language)))
	}
	var saveErr error
	if result.Failure != nil && f.save != "" {
		saveErr = a.writeFile(f.save, []byte(result.Failure.Input))
	}
	if saveErr != nil {
		f.save = "" // the report is still worth having, without its claim
	}
	// A reader that left early must not turn a failure into exit code 0.
	if err := a.printCheck(f, result); err != nil && !errors.Is(err, errClosedPipe) {
		return err
	}
	if saveErr == nil && result.Verdict != judge.Accepted {
		return exitFinding
	}
	return saveErr
}

func (a *app) printCheck(f checkFlags, result *judge.Report) error {
	if f.json {
		return writeSafeJSON(a.stdout, report.NewCheck(result, a.voice.Language))
	}
	var text bytes.Buffer
	if err := a.newCheckPrinter(&text, f).report(result); err != nil {
		return err
	}
	if _, err := a.stdout.Write(text.Bytes()); err != nil {
		return err
	}
	a.showUsage(result)
	return nil
}

func (a *app) checkProgress(bar *terminal.Progress) func(judge.Stage, int, int) {
	return func(stage judge.Stage, done, total int) {
		switch stage {
		case judge.Building:
			bar.Set(-1, message.Verbatim(message.CheckBuilding.In(a.voice.Language)))
		case judge.Searching:
			bar.Set(float64(done)/float64(total), message.Verbatim(message.CheckSearching.In(a.voice.Language, done, total)))
		case judge.Shrinking:
			bar.Set(-1, message.Verbatim(message.CheckShrinking.In(a.voice.Language, done)))
		case judge.Diagnosing:
			bar.Set(-1, message.Verbatim(message.CheckDiagnosing.In(a.voice.Language, done)))
		}
	}
}
