// Package cli is the tilefall command: one file a subcommand, and the helpers
// that they share.
package cli

import (
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
)

// maxJobs bounds --jobs, because every job has buffers of its own.
const maxJobs = 1024

// An app is what every command shares: the standard streams and the global flags.
type app struct {
	stdin    io.Reader
	stdout   *output // not buffered
	stderr   *console
	jobs     int
	language message.Language
	signals  signals
}

func newApp(stdin io.Reader, stdout, stderr io.Writer) *app {
	return &app{stdin: stdin, stdout: &output{w: stdout}, stderr: &console{w: stderr}}
}

// Main runs the command line in os.Args and returns the exit code.
func Main() int {
	cobra.MousetrapHelpText = ""
	a := newApp(os.Stdin, os.Stdout, os.Stderr)
	a.watchSignals()
	return a.run(os.Args[1:])
}

func (a *app) run(args []string) int {
	root := a.rootCommand()
	root.SetArgs(args)
	return a.exitCode(root.Execute())
}

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.candyCommand(),
		a.puyoCommand(),
		a.renderCommand(),
		a.checkCommand(),
		a.genCommand(),
		a.solveCommand(),
		a.convertCommand(),
		a.serveCommand(),
		a.versionCommand(),
	}
}

func (a *app) rootCommand() *cobra.Command {
	var language string
	root := &cobra.Command{
		Use:   "tilefall",
		Short: "Answer, explain, check and solve tile-matching boards",
		Long: `Tilefall answers and explains two tile-matching games: the candy swap of
Baekjoon 3085, and the Puyo Puyo chains of Baekjoon 11559 and of the real game.`,
		Example: `  tilefall candy board.txt
  tilefall puyo field.txt --explain
  tilefall check puyo Main.java`,
		Version:       buildVersion(),
		Args:          knownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			return a.applyGlobalFlags(language)
		},
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)

	flags := root.PersistentFlags()
	flags.IntVar(&a.jobs, "jobs", 0, "use `N` threads (default: one a core)")
	flags.StringVar(&language, "lang", "", "explain in `en|ko` (default: the locale)")
	completeFlag(root, "jobs")
	completeFlag(root, "lang", "en", "ko")
	root.AddCommand(a.commands()...)
	refuseUnknownTopics(root)
	return root
}

func (a *app) applyGlobalFlags(language string) (err error) {
	if kernel.SelectionError != nil {
		return kernel.SelectionError
	}
	if a.jobs < 0 || a.jobs > maxJobs {
		return fmt.Errorf("--jobs is %d; use 1 to %d, or 0 for one a core", a.jobs, maxJobs)
	}
	if a.jobs == 0 {
		a.jobs = runtime.GOMAXPROCS(0)
	}
	if language == "" {
		a.language = localeLanguage(os.Getenv, systemLocale)
		return nil
	}
	a.language, err = message.ParseLanguage(language)
	return err
}

// knownCommand stands in for cobra's own check, whose suggestions take several lines.
func knownCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	parent.SuggestionsMinimumDistance = 2
	if near := parent.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q; did you mean %q?", args[0], near[0])
	}
	return usageError(parent, "unknown command %q", args[0])
}

// refuseUnknownTopics mends cobra's help and completion commands, which answer
// an argument that they don't know with exit code 0.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if topic, _, _ := root.Find(args); topic == root {
					return knownCommand(root, args)
				}
				return nil
			}
		case "completion":
			cmd.Args, cmd.RunE = knownCommand, root.RunE
		}
	}
}
