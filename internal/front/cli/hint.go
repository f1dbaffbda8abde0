package cli

import (
	"bytes"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/internal/show/scene"
)

func (a *session) hintCommand() *cobra.Command {
	var options app.BotOptions
	var explain, asJSON bool
	cmd := a.command("hint.", &cobra.Command{
		Use: "hint [FILE|LINK...]",
		Example: `  echo .G..../RGG.../RRBBB. | tilefall hint --explain
  tilefall hint game.txt --effort high
  tilefall gen pairs --sequence 9690 | tilefall hint --visible 3 --json`,
	})
	a.flags(cmd, append(options.Options(app.Limits{}), option.Bool("explain", &explain), option.Bool("json", &asJSON))...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if explain && asJSON {
			return usageError(cmd, message.New("cli.explain-or-json"))
		}
		ctx, stop := a.interruptible(cmd.Context())
		defer stop()
		bar, first := a.startProgress(), true
		defer bar.Stop()
		options.Bot.Jobs = a.jobs
		options.Bot.Progress = func(done float64) { bar.Set(done, message.New("hint.thinking")) }
		return a.eachPuyo(ctx, args, app.Puzzles, func(p app.Puyo, _ string) error {
			bar.Restart()
			hint, err := app.Hint(ctx, p, options)
			if bar.Restart(); err != nil {
				return err
			}
			var out bytes.Buffer
			if !first && !asJSON {
				out.WriteByte('\n')
			}
			switch first = false; {
			case asJSON:
				json.Write(&out, json.NewHint(hint))
			case explain:
				a.explain(&out, scene.Hint(hint))
			default:
				writeHint(&out, hint)
			}
			_, err = bar.Beside(a.stdout).Write(out.Bytes())
			return err
		})
	}
	return cmd
}

// writeHint writes English in every language, since scripts read it.
func writeHint(w io.Writer, hint coach.Hint) {
	for _, t := range hint.Triggers {
		fmt.Fprintf(w, "key: %s: %s", keyWords(t), chainWords(t.Chains, t.Score))
		if !t.Reachable {
			io.WriteString(w, " (out of reach)")
		}
		io.WriteString(w, "\n")
	}
	if len(hint.Triggers) == 0 {
		io.WriteString(w, "no key puyos\n")
	}
	if hint.Field.Dead() {
		io.WriteString(w, "game over\n")
	}
	for _, c := range hint.Best() {
		fmt.Fprintf(w, "move: %v@%v: about %d points", hint.Pairs[0], c.Placement, c.Rounded())
		if c.Chains > 0 {
			fmt.Fprintf(w, " (pops %s)", chainWords(c.Chains, c.Score))
		}
		io.WriteString(w, "\n")
	}
	if plan := hint.Plan; plan != nil {
		io.WriteString(w, "plan: "+plan.Notation())
		if plan.Trigger != nil {
			io.WriteString(w, ", then "+keyWords(*plan.Trigger))
		}
		fmt.Fprintf(w, ": %s\n", chainWords(plan.Chain.Chains, plan.Chain.Score))
	}
}

func keyWords(t coach.Trigger) string {
	return fmt.Sprintf("%d %v in column %d", t.Needs, t.Color, t.X+1)
}

func chainWords(steps, score int) string { return fmt.Sprintf("%d-chain, %d points", steps, score) }
