package cli

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
)

// A flagValue is an option as pflag wants it.
type flagValue struct{ option.Option }

func (flagValue) String() string { return "" } // the help names each default in words

func (f flagValue) Type() string {
	if f.Shape == "" {
		return "bool" // which completion knows to take no value
	}
	return f.Shape
}

// fileShape is the Shape of an option for which the shell completes file names.
const fileShape = "FILE"

// flags gives a command a flag for each option. The help of each is ID.flag-NAME.
func (a *session) flags(cmd *cobra.Command, options ...option.Option) {
	a.flagsIn(cmd.Flags(), cmd, options...)
}

func (a *session) flagsIn(set *pflag.FlagSet, cmd *cobra.Command, options ...option.Option) {
	for _, o := range options {
		shorthand := map[string]string{"output": "o"}[o.Name]
		flag := set.VarPF(flagValue{o}, o.Name, shorthand, "")
		if o.Shape == "" {
			flag.NoOptDefVal = "true"
		} else if o.Shape != fileShape {
			cmd.RegisterFlagCompletionFunc(o.Name, cobra.FixedCompletions(o.Words, cobra.ShellCompDirectiveNoFileComp))
		}
	}
}

// flagError words pflag's errors from the catalog.
func flagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		err = message.New("cli.unknown-flag", "flag", dashes+unknown.GetSpecifiedName())
	} else if empty, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = message.New("cli.flag-needs-value", "name", empty.GetFlag().Name)
	} else if bad, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		err = message.New("cli.unknown-flag", "flag", bad.GetSpecifiedFlag())
	}
	return usageError(cmd, err)
}

// usageError is for a command line that makes no sense. It points to the help.
func usageError(cmd *cobra.Command, cause error) error {
	return message.New("cli.see-help", "cause", cause, "command", cmd.CommandPath())
}

// takesNoArguments sets up a command that has only flags.
func takesNoArguments(cmd *cobra.Command) *cobra.Command {
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return usageError(cmd, message.New("cli.unexpected-argument", "argument", args[0]))
		}
		return nil
	}
	return cmd
}

// groups sets up a command that is only a name for its subcommands. Only a
// missing or unknown one reaches it, and that matters more than the flags.
func groups(cmd *cobra.Command, subcommands ...*cobra.Command) *cobra.Command {
	cmd.AddCommand(subcommands...)
	cmd.Args, cmd.FParseErrWhitelist.UnknownFlags = cobra.ArbitraryArgs, true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var names []string
		for _, sub := range subcommands {
			names = append(names, sub.Name())
		}
		if len(args) == 0 {
			return usageError(cmd, message.New("cli.name-a-kind", "advice", option.UseOneOf(names...)))
		}
		return usageError(cmd, message.New("cli.unknown-kind", "kind", args[0], "advice", option.UseOneOf(names...)))
	}
	return cmd
}
