package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/front/program"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/versus"
)

// maxSavedGames keeps a file of matches well under what its readers take.
const maxSavedGames = 2000

// A matchRun is the command line of match, and its score so far.
type matchRun struct {
	*session
	options  app.MatchOptions
	patience time.Duration
	save     string
	json     bool

	games int
	wins  [2]int
}

func (a *session) matchCommand() *cobra.Command {
	run := &matchRun{session: a, patience: 30 * time.Second}
	cmd := a.command("match.", &cobra.Command{
		Use: "match PLAYER PLAYER",
		Example: `  tilefall match level:8 level:7 --games 20
  tilefall match 'run:python3 examples/bot/bot.py' level:2 --games 10
  tilefall match level:8 builder --save match.json`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return usageError(cmd, message.New("match.two-players"))
			}
			return run.play(cmd.Context(), [2]string(args))
		},
	})
	a.flags(cmd, append(run.options.Options(), option.Time("timeout", &run.patience, time.Millisecond, 24*time.Hour),
		option.Text("save", "FILE", &run.save), option.Bool("json", &run.json))...)
	return cmd
}

func (r *matchRun) play(ctx context.Context, names [2]string) (err error) {
	var contestants [2]app.Contestant
	for i, name := range names {
		if contestants[i], err = app.BuiltIn(name); strings.HasPrefix(name, program.Prefix) {
			contestants[i], err = program.Contestant(name, r.patience, r.stderr)
		}
		if err != nil {
			return err
		}
	}
	if r.save != "" && r.options.Games > maxSavedGames {
		return message.New("match.too-many-to-save", "most", maxSavedGames)
	} else if r.save != "" {
		if err := r.mayWrite(r.save, isSavedMatch); err != nil {
			return err
		}
	}
	ctx, stop := r.interruptible(ctx)
	defer stop()
	bar := r.startProgress()
	defer bar.Stop()
	showProgress := func() {
		bar.Set(float64(r.games)/float64(max(r.options.Games, 1)), message.New("match.score", "first", r.wins[0], "second", r.wins[1]))
	}
	showProgress()
	out := bar.Beside(r.stdout)
	var saved bytes.Buffer
	r.options.Jobs = r.jobs
	err = app.Match(ctx, contestants, r.options, func(record versus.Record) error {
		if r.games++; record.Winner != nil {
			r.wins[*record.Winner]++
		}
		if showProgress(); r.save != "" {
			json.Write(&saved, record) // a buffer takes anything
		}
		if r.json {
			return json.Write(out, record)
		}
		_, err := io.WriteString(out, gameLine(record))
		return err
	})
	if !r.json && r.games > 0 {
		_, failure := io.WriteString(out, terminal.Escape(r.scoreLine(names))+"\n")
		err = cmp.Or(err, failure)
	}
	if saved.Len() > 0 { // even after Ctrl-C
		err = cmp.Or(r.writeFile(r.save, saved.Bytes(), isSavedMatch), err)
	}
	return err
}

func isSavedMatch(old []byte) bool {
	_, err := versus.ReadRecords(bytes.NewReader(old))
	return err == nil
}

// gameLine and scoreLine are English in every language, since scripts read them.
func gameLine(record versus.Record) string {
	var longest [2]int
	for _, move := range record.Moves {
		longest[move.Player] = max(longest[move.Player], move.Chains)
	}
	result, why := "1/2-1/2", ""
	if record.Winner != nil {
		result = [...]string{"1-0", "0-1"}[*record.Winner]
	}
	if record.Forfeit != "" {
		why = "\t" + terminal.Escape(record.Players[1-*record.Winner]+" forfeits: "+record.Forfeit)
	}
	return fmt.Sprintf("%d\t%s\t%d frames\tlongest chains %d and %d%s\n", record.Sequence, result, record.Frames, longest[0], longest[1], why)
}

// scoreLine counts a draw as half a win, and gives Wilson's interval.
func (r *matchRun) scoreLine(names [2]string) string {
	const z = 1.96
	n, draws := float64(r.games), r.games-r.wins[0]-r.wins[1]
	share := (float64(r.wins[0]) + float64(draws)/2) / n
	middle, reach := (share+z*z/2/n)/(1+z*z/n), z*math.Sqrt(share*(1-share)/n+z*z/4/n/n)/(1+z*z/n)
	return fmt.Sprintf("%s against %s: %d won, %d lost, %d drawn; %.1f%% (95%% interval: %.1f%% to %.1f%%)",
		names[0], names[1], r.wins[0], r.wins[1], draws, 100*share, 100*max(middle-reach, 0), 100*min(middle+reach, 1))
}
