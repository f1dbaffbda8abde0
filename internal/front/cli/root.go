// Package cli is the tilefall command: one file a subcommand, each of which
// turns its flags into a call of package app, and prints the result.
package cli

import (
	"cmp"
	"io"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
)

// maxJobs bounds --jobs, because every job has buffers of its own.
const maxJobs = 1024

// A session is what every command shares: the standard streams and the global flags.
type session struct {
	stdin   io.Reader
	stdout  *output // not buffered
	stderr  *terminal.Console
	errFile io.Writer // what stderr writes to
	jobs    int
	voice   message.Voice
	signals signals

	saidPlacementsIgnored atomic.Bool // a list of solved links would say it for each
}

func newSession(stdin io.Reader, stdout, stderr io.Writer) *session {
	return &session{stdin: stdin, stdout: &output{w: stdout}, stderr: terminal.NewConsole(stderr), errFile: stderr, voice: message.Voice{Front: "cli"}}
}

// Main runs the command line in os.Args and returns the exit code.
func Main() int {
	cobra.MousetrapHelpText = ""
	a := newSession(os.Stdin, os.Stdout, os.Stderr)
	a.voice.Language = terminal.Language()
	a.watchSignals()
	return a.run(os.Args[1:])
}

func (a *session) run(args []string) int {
	a.chooseLanguage(args)
	root := a.rootCommand()
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		a.describe(root)
	}
	root.SetArgs(args)
	return a.exitCode(root.Execute())
}

// chooseLanguage finds --lang before the flags are parsed, so that their help and their errors follow it.
func (a *session) chooseLanguage(args []string) {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		code, found := strings.CutPrefix(args[i], "--lang=")
		if args[i] == "--lang" && i+1 < len(args) {
			code, found = args[i+1], true
		}
		if language, err := message.ParseLanguage(code); found && err == nil {
			a.voice.Language = language
		}
	}
}

func (a *session) commands() []*cobra.Command {
	return []*cobra.Command{
		a.candyCommand(),
		a.puyoCommand(),
		a.renderCommand(),
		a.checkCommand(),
		a.genCommand(),
		a.solveCommand(),
		a.hintCommand(),
		a.reviewCommand(),
		a.playCommand(),
		a.matchCommand(),
		a.permuteCommand(),
		a.convertCommand(),
		a.serveCommand(),
		a.versionCommand(),
	}
}

func (a *session) rootCommand() *cobra.Command {
	root := a.command("cli.root-", &cobra.Command{
		Use: "tilefall COMMAND",
		Example: `  tilefall candy board.txt
  tilefall puyo field.txt --explain
  tilefall check puyo Main.java`,
		Version:       buildVersion(),
		Args:          knownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			a.jobs = cmp.Or(a.jobs, runtime.GOMAXPROCS(0))
			return kernel.SelectionError
		},
	})
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(a.help)

	a.flagsIn(root.PersistentFlags(), root, option.Int("jobs", &a.jobs, 0, maxJobs), option.Language(&a.voice.Language))
	root.PersistentFlags().BoolP("help", "h", false, "")
	root.Flags().BoolP("version", "v", false, "")
	root.AddCommand(a.commands()...)
	a.adoptBuiltIns(root)
	return root
}

// knownCommand stands in for cobra's own check, whose suggestions take several lines.
func knownCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	parent.SuggestionsMinimumDistance = 2
	if near := parent.SuggestionsFor(args[0]); len(near) > 0 {
		return message.New("cli.did-you-mean", "command", args[0], "near", near[0])
	}
	return usageError(parent, message.New("cli.unknown-command", "command", args[0]))
}
