package cli

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/review"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/internal/show/scene"
)

func (a *session) reviewCommand() *cobra.Command {
	options := app.ReviewOptions{Player: app.AsLinked}
	var asJSON bool
	cmd := a.command("review.", &cobra.Command{
		Use: "review [FILE|LINK...]",
		Example: `  tilefall review game.txt
  tilefall match level:3 level:4 --games 1 --save match.json && tilefall review match.json --player 1`,
	})
	a.flags(cmd, append(options.Options(), option.Bool("json", &asJSON))...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		gap := ""
		write := func(r review.Review) error {
			var out bytes.Buffer
			if asJSON {
				json.Write(&out, json.NewReview(r, a.voice, false))
			} else {
				out.WriteString(gap)
				a.explainReview(&out, r)
			}
			gap = "\n"
			_, err := a.stdout.Write(out.Bytes())
			return err
		}
		err := a.refuseOwnOutput(args)
		for _, arg := range inputArgs(args) {
			if err == nil {
				err = a.withInput(arg, wantPuyo(app.Puzzles.Rules), func(in app.Input) error { return app.EachReview(in, options, write) })
			}
		}
		return err
	}
	return cmd
}

func (a *session) explainReview(out *bytes.Buffer, r review.Review) {
	a.explain(out, scene.ReviewSummary(r))
	for i := range r.Moves {
		for _, finding := range r.Moves[i].Findings {
			out.WriteByte('\n')
			a.explain(out, scene.Finding(&r.Moves[i], finding))
		}
	}
}
