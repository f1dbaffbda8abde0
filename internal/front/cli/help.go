package cli

import (
	"cmp"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
)

// A command's help is the catalog's texts under its id: ID.short is its line in
// a list, ID.long, if there is one, opens its help, and ID.flag-NAME is a flag's.

const idKey = "id"

// command gives a command its id, and with it its help.
func (a *session) command(id string, cmd *cobra.Command) *cobra.Command {
	cmd.Annotations = map[string]string{idKey: id}
	return cmd
}

// describe words the short help of a command, its flags and all below it. Only
// help and completion need that, so other runs start without reading the catalog.
func (a *session) describe(cmd *cobra.Command) {
	id := cmd.Annotations[idKey]
	if id == "" {
		return
	}
	cmd.Short = a.voice.Text(id + "short")
	if cmd.HasParent() && cmd.Parent().Name() == "completion" {
		cmd.Short = a.voice.Text("cli.completion-shell", "shell", cmd.Name())
	}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { flag.Usage = a.voice.Text(id + "flag-" + flag.Name) })
	for _, sub := range cmd.Commands() {
		a.describe(sub)
	}
}

// helpWidth keeps lines easy to read on a wide terminal.
const helpWidth = 100

// help stands in for cobra's, which speaks only English, and neither wraps nor aligns wide characters.
func (a *session) help(cmd *cobra.Command, _ []string) {
	a.describe(cmd.Root())
	width := min(a.screen().Width, helpWidth)
	var out strings.Builder
	about := cmp.Or(cmd.Long, cmd.Short)
	if id := cmd.Annotations[idKey] + "long"; message.Has(id) {
		about = a.voice.Text(id, "puzzleText", message.New("cli.puzzle-text"))
	}
	for line := range strings.Lines(about) {
		if line = strings.TrimSuffix(line, "\n"); strings.HasPrefix(line, " ") {
			out.WriteString(line + "\n") // a table or an example
		} else {
			out.WriteString(strings.Join(wrap.Lines(line, width), "\n") + "\n")
		}
	}
	section := func(heading, body string) {
		if body != "" {
			out.WriteString("\n" + a.voice.Text(heading) + "\n" + body + "\n")
		}
	}
	var commands [][2]string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			commands = append(commands, [2]string{sub.Name(), sub.Short})
		}
	}
	section("cli.usage", "  "+cmd.UseLine())
	section("cli.examples", cmd.Example)
	section("cli.commands", table(commands, width))
	section("cli.flags", table(flagRows(cmd.LocalFlags()), width))
	section("cli.global-flags", table(flagRows(cmd.InheritedFlags()), width))
	io.WriteString(a.stdout, out.String())
}

func flagRows(flags *pflag.FlagSet) (rows [][2]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "    --" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", --" + flag.Name
		}
		if flag.NoOptDefVal == "" {
			name += " " + flag.Value.Type()
		}
		rows = append(rows, [2]string{name, flag.Usage})
	})
	return rows
}

// table sets texts beside their names, or below a name that is too long.
func table(rows [][2]string, width int) string {
	column := 0
	for _, row := range rows {
		if n := len(row[0]) + 4; n <= width*2/5 {
			column = max(column, n)
		}
	}
	column = max(column, 8)
	var lines []string
	for _, row := range rows {
		name := "  " + row[0]
		if len(name)+2 > column {
			lines, name = append(lines, name), ""
		}
		for _, line := range wrap.Lines(row[1], width-column) {
			lines, name = append(lines, wrap.Pad(name, column)+line), ""
		}
	}
	return strings.Join(lines, "\n")
}

// adoptBuiltIns translates cobra's own commands, and mends their answering an
// argument that they don't know with exit code 0.
func (a *session) adoptBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			a.command("cli.help-", cmd).Long = ""
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if topic, _, _ := root.Find(args); topic == root {
					return knownCommand(root, args)
				}
				return nil
			}
		case "completion":
			a.command("cli.completion-", cmd)
			cmd.Args, cmd.RunE = knownCommand, root.RunE
			for _, shell := range cmd.Commands() {
				takesNoArguments(a.command("cli.completion-", shell))
			}
		}
	}
}
