package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// A choice is a flag that takes one of a few words.
type choice struct {
	value *string
	words []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.words, "|") }

func (c choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.words, word) {
		last := len(c.words) - 1
		return fmt.Errorf("use %s or %s", strings.Join(c.words[:last], ", "), c.words[last])
	}
	*c.value = word
	return nil
}

// choiceFlag adds a flag that takes one of two or more words, which the shell
// completes. Its default is what value holds.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, words ...string) {
	cmd.Flags().Var(choice{value, words}, name, usage)
	completeFlag(cmd, name, words...)
}

// completeFlag has the shell offer these words for a flag, and no file names.
func completeFlag(cmd *cobra.Command, name string, words ...string) {
	err := cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	if err != nil {
		panic(err)
	}
}

// flagError puts plain words in place of strconv's.
func flagError(cmd *cobra.Command, err error) error {
	text := err.Error()
	if bad, ok := errors.AsType[*strconv.NumError](err); ok {
		cause := "use a whole number"
		switch {
		case bad.Func == "ParseBool":
			cause = "use true or false, or no value"
		case bad.Err == strconv.ErrRange:
			cause = "the number is out of range"
		case bad.Func == "ParseUint":
			cause += ", 0 or more"
		}
		text = strings.Replace(text, bad.Error(), cause, 1)
	}
	return usageError(cmd, "%s", text)
}

// requireGame sets up a command whose subcommands are the games. Only a missing
// or unknown game reaches it, and that matters more than the flags.
func requireGame(cmd *cobra.Command) {
	cmd.Args, cmd.FParseErrWhitelist.UnknownFlags = cobra.ArbitraryArgs, true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageError(cmd, "name a game: candy or puyo")
		}
		return usageError(cmd, "unknown game %q; use candy or puyo", args[0])
	}
}
