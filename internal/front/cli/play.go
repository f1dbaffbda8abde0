package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/bot"
)

func (a *session) playCommand() *cobra.Command {
	var options app.PlayOptions
	var asJSON bool
	cmd := a.command("play.", &cobra.Command{
		Use: "play",
		Example: `  tilefall play --sequence 9690
  tilefall play --games 100 --effort low
  tilefall play --visible 3 --json`,
	})
	a.flags(cmd, append(options.Options(), option.Bool("json", &asJSON))...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := a.interruptible(cmd.Context())
		defer stop()
		var tally playTally
		bar := a.startProgress()
		defer bar.Stop()
		out := bar.Beside(a.stdout)
		options.Bot.Jobs = a.jobs
		options.Bot.Progress = func(done float64) { bar.Set(done, message.New("play.game", "number", tally.games+1)) }
		err := app.Play(ctx, options, func(game json.Game) error {
			if tally.add(game); asJSON {
				return json.Write(out, game)
			}
			_, err := fmt.Fprintf(out, "%d\t%d\t%d\t%s\n", game.Sequence, game.Chains, game.Score, game.Link)
			return err
		})
		if !asJSON && tally.games > 0 {
			_, failure := io.WriteString(out, tally.line())
			err = cmp.Or(err, failure)
		}
		return err
	}
	return takesNoArguments(cmd)
}

// A playTally sums up the games of a run.
type playTally struct {
	games, onTarget, finished int
	steps, points             int64
}

func (t *playTally) add(game json.Game) {
	t.games++
	t.steps, t.points = t.steps+int64(game.Chains), t.points+int64(game.Score)
	if game.Score >= bot.Target {
		t.onTarget++
	}
	if game.Score >= bot.GameScore {
		t.finished++
	}
}

// line is English in every language, since scripts read it. It is the only line without a tab.
func (t playTally) line() string {
	n, games := float64(t.games), "games"
	if t.games == 1 {
		games = "game"
	}
	return fmt.Sprintf("%d %s: mean %.0f points and %.1f steps; %d (%.1f%%) reached %d points, %d (%.1f%%) reached %d\n",
		t.games, games, float64(t.points)/n, float64(t.steps)/n,
		t.onTarget, 100*float64(t.onTarget)/n, bot.Target, t.finished, 100*float64(t.finished)/n, bot.GameScore)
}

func (a *session) genPairsCommand() *cobra.Command {
	var options app.GenPairsOptions
	var asJSON bool
	cmd := a.command("pairs.", &cobra.Command{
		Use: "pairs --sequence N",
		Example: `  tilefall gen pairs --sequence 9690 --count 10
  tilefall gen pairs --sequence 1 | tilefall hint`,
	})
	a.flags(cmd, append(options.Options(), option.Bool("json", &asJSON))...)
	cmd.RunE = func(*cobra.Command, []string) error {
		pairs, err := app.GenPairs(options)
		switch {
		case err != nil:
			return err
		case asJSON:
			return json.Write(a.stdout, pairs)
		}
		_, err = io.WriteString(a.stdout, pairs.Text)
		return err
	}
	return takesNoArguments(cmd)
}
